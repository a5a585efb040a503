/* Positions for the computer player's tests. */
#include "sg-samples.h"

#include <string.h>

static void
scatter_stones (SgPosition *position, SgSide side, GRand *rand)
{
  SgSpotSet allowed = sg_side_start (side) | sg_side_finish (side);
  guint n = g_rand_int_range (rand, 1, SG_POINTS_PER_SIDE + 1);

  /* Stones kept to the points make full starts and near finishes common. */
  if (g_rand_int_range (rand, 0, 4) != 0)
    allowed |= sg_board_squares ();
  while (sg_spots_count (position->stones[side]) < n
         && (allowed & ~sg_position_occupied (position)) != 0)
    position->stones[side] |= sg_spots_of (g_rand_int_range (rand, 0, SG_N_STOPS)) & allowed
                              & ~sg_position_occupied (position);
}

static SgPosition
draw_position (GRand *rand)
{
  SgPosition position = { .mover = g_rand_int_range (rand, 0, SG_N_SIDES) };
  int percent_face_up;
  SgDeal deal;

  position.rules = g_rand_boolean (rand) ? SG_RULES_STANDARD : SG_RULES_PRINTED;
  position.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
  memset (position.faces, SG_FACE_DOWN, sizeof position.faces);
  deal = sg_deal_shuffle (&position, rand);
  percent_face_up = g_rand_int_range (rand, 10, 130);
  for (guint place = 0; place < SG_N_PLACES; place++)
    if (g_rand_int_range (rand, 0, 100) < percent_face_up)
      position.faces[place] = sg_face (deal.tiles[place], g_rand_int (rand));
  SG_FOREACH_SIDE (side)
    if (side == position.mover || g_rand_boolean (rand))
      scatter_stones (&position, side, rand);
  return position;
}

SgPosition
sg_sample_position (GRand *rand)
{
  for (;;)
    {
      SgPosition position = draw_position (rand);
      g_autofree char *text = sg_position_to_string (&position);

      if (sg_position_parse (text, &position, NULL))
        return position;
    }
}

SgPosition
sg_sample_open_position (GRand *rand)
{
  for (;;)
    {
      SgPosition position = sg_sample_position (rand);

      if (sg_position_status (&position) == SG_STATUS_PLAYING)
        return position;
    }
}

SgPosition
sg_sample_after (const SgPosition *position, SgMove move)
{
  g_assert_false (sg_position_lifts_face_down (position, move));
  return sg_position_after (position, move, SG_NO_TILE);
}
