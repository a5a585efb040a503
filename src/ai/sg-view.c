/* The board as a player sees it from their seat. */
#include "ai/sg-view.h"

enum
{
  SQUARES_PER_ROW = 4
};

SgStop sg_views[SG_N_SIDES][SG_N_STOPS];

static SgStop
turn_anticlockwise (SgStop stop)
{
  if (stop < SG_N_SQUARES)
    return stop % SQUARES_PER_ROW * SQUARES_PER_ROW + SQUARES_PER_ROW - 1 - stop / SQUARES_PER_ROW;
  return sg_side_point ((sg_stop_side (stop) + SG_N_SIDES - 1) % SG_N_SIDES,
                        (stop - SG_N_SQUARES) % SG_POINTS_PER_SIDE);
}

__attribute__ ((constructor)) static void
fill_views (void)
{
  SG_FOREACH_SIDE (side)
    for (guint stop = 0; stop < SG_N_STOPS; stop++)
      sg_views[side][stop] =
          side == SG_SIDE_SOUTH ? stop : turn_anticlockwise (sg_views[side - 1][stop]);
}

int
sg_rows_to_go (SgSide side, SgStop stop)
{
  if (stop < SG_N_SQUARES)
    return SQUARES_PER_ROW - sg_view (side, stop) / SQUARES_PER_ROW;
  return sg_stop_side (stop) == side ? SQUARES_PER_ROW + 1 : 0;
}

int
sg_move_rows_gained (SgSide side, SgMove move)
{
  if (sg_move_is_pass (move))
    return 0;
  return sg_rows_to_go (side, move.from) - sg_rows_to_go (side, move.to);
}

guint
sg_count_players (const SgPosition *position)
{
  guint n = 0;

  SG_FOREACH_SIDE (side)
    n += position->stones[side] != 0;
  return n;
}
