/* The plain move generator. */
#include "sg-plain.h"

/* The stop that the path reaches, if it crosses the laid tile and no face-down one. */
static SgStop
follow (const SgPosition *position, SgLink link, SgPlace laid, SgFace face)
{
  gboolean crossed = FALSE;

  while (!sg_link_is_stop (link))
    {
      SgPlace place = sg_port_place (link);
      SgFace lying = place == laid ? face : position->faces[place];

      if (lying == SG_FACE_DOWN)
        return SG_NOWHERE;
      crossed |= place == laid;
      link = sg_board_links[place][sg_face_exit (lying, sg_port_edge (link))];
    }
  return crossed ? sg_link_to_stop (link) : SG_NOWHERE;
}

static void
list_runs (const SgPosition *position, SgSide side, SgSpotSet stones, SgMoveList *list)
{
  SgSpotSet empty = ~sg_position_occupied (position);
  guint n_rotations = sg_tile_n_rotations (position->swap_tile);
  SgFace unturned = sg_face (position->swap_tile, 0);

  SG_FOREACH_SPOT (from, stones & sg_position_runners (position, side))
    {
      SgSpotSet open = (empty | sg_spots_of (from)) & (sg_board_squares () | sg_side_finish (side));
      const SgExits *exits = sg_stop_exits (from);

      for (guint place = 0; place < SG_N_PLACES; place++)
        for (guint face = unturned; face < unturned + n_rotations; face++)
          {
            SgSpotSet unreached = open;

            for (guint i = 0; i < exits->n; i++)
              {
                SgStop to = follow (position, exits->ports[i], place, face);

                if (!sg_spots_has (unreached, to))
                  continue;
                unreached &= ~sg_spots_of (to);
                list->moves[list->n++] = (SgMove){ place, face, from, to };
              }
          }
    }
}

void
sg_plain_list_moves (const SgPosition *position, SgMoveList *list)
{
  SgSpotSet start = sg_side_start (position->mover);

  list->n = 0;
  if (sg_position_winner (position) != SG_SIDE_NONE)
    return;
  if (position->rules == SG_RULES_STANDARD && (start & ~sg_position_occupied (position)) == 0)
    list_runs (position, position->mover, start, list);
  if (list->n == 0)
    list_runs (position, position->mover, G_MAXUINT64, list);
  if (list->n > 0)
    return;

  SG_FOREACH_SIDE (side)
    if (list->n == 0)
      list_runs (position, side, G_MAXUINT64, list);
  list->n = MIN (list->n, 1);
  list->moves[0] = SG_PASS;
}

guint64
sg_plain_perft (const SgPosition *position, guint depth)
{
  guint64 total = 0;
  SgMoveList list;

  if (depth == 0)
    return 1;
  sg_plain_list_moves (position, &list);
  if (depth == 1)
    return list.n;

  for (const SgMove *move = list.moves; move < list.moves + list.n; move++)
    {
      SgTile tiles[SG_N_TILES] = { 0 };
      guint n = sg_position_list_handed (position, *move, tiles);

      while (n-- > 0)
        {
          SgPosition next = sg_position_after (position, *move, tiles[n]);

          total += sg_plain_perft (&next, depth - 1);
        }
    }
  return total;
}
