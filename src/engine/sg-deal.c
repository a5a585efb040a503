/* The shuffle, and the usual start points. */
#include "engine/sg-deal.h"

GRand *
sg_rand_new (guint64 seed)
{
  const guint32 halves[] = { (guint32) seed, (guint32) (seed >> 32) };

  return g_rand_new_with_seed_array (halves, G_N_ELEMENTS (halves));
}

SgDeal
sg_deal_shuffle (const SgPosition *position, GRand *rand)
{
  SgTile unseen[SG_N_TILES] = { 0 };
  guint n_left = sg_position_list_unseen (position, unseen);
  SgDeal deal;

  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      deal.tiles[place] = SG_NO_TILE;
      if (position->faces[place] == SG_FACE_DOWN && n_left > 0)
        {
          int drawn = g_rand_int_range (rand, 0, (int) n_left);

          deal.tiles[place] = unseen[drawn];
          unseen[drawn] = unseen[--n_left];
        }
    }
  return deal;
}

gboolean
sg_deal_fits (const SgDeal *self, const SgPosition *position)
{
  SgTile unseen[SG_N_TILES];
  SgPosition open = *position;

  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      if ((position->faces[place] == SG_FACE_DOWN) != (self->tiles[place] != SG_NO_TILE))
        return FALSE;
      if (self->tiles[place] != SG_NO_TILE)
        open.faces[place] = sg_face (self->tiles[place], 0);
    }
  return sg_position_list_unseen (&open, unseen) == 0;
}

SgTile
sg_deal_under (const SgDeal *self, SgMove move)
{
  return sg_move_is_pass (move) ? SG_NO_TILE : self->tiles[move.place];
}

SgSpotSet
sg_side_usual_points (SgSide side, guint n_stones)
{
  static const guint order[SG_POINTS_PER_SIDE] = { 0, 4, 2, 1, 3 };
  SgSpotSet points = 0;

  for (guint i = 0; i < MIN (n_stones, G_N_ELEMENTS (order)); i++)
    points |= sg_spots_of (sg_side_point (side, order[i]));
  return points;
}
