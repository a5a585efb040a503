/* The board as a player sees it from their seat, so that what is known of south serves all four. */
#pragma once

#include "engine/sg-position.h"

enum
{
  /* A runner is on a square or on one of its own start points. */
  SG_N_RUNNER_STOPS = SG_N_SQUARES + SG_POINTS_PER_SIDE
};

extern SgStop sg_views[SG_N_SIDES][SG_N_STOPS];

/* The stop that is to south what `stop` is to `side`. */
static inline SgStop
sg_view (SgSide side, SgStop stop)
{
  return sg_views[side][stop];
}

/* For a stone of `side`: 5 on its start, 4 to 1 on the rows of squares, and 0 on its finish. */
int sg_rows_to_go (SgSide side, SgStop stop);

/* Negative for a move backwards, and 0 for a pass. */
int sg_move_rows_gained (SgSide side, SgMove move);

guint sg_count_players (const SgPosition *position);
