/* How a game stands, and the players' places as far as they are decided. */
#pragma once

#include "game/sg-seat-change.h"

typedef struct
{
  SgStatus status;
  /* Who alone has the first place, or SG_SIDE_NONE. A win stands while the others play on. */
  SgSide winner;
  /* From 1, and equals share one. 0 for a seat that was never taken, for those who are still
   * playing, and in a draw among all. */
  guint places[SG_N_SIDES];
  /* Whether one player has had the seat all along, and has not left. Only then is its result
   * anybody's. */
  gboolean whole[SG_N_SIDES];
} SgResult;

/* `resigned` is read only with SG_STATUS_RESIGNED. */
SgResult sg_result_make (const SgPosition *position, const SgSeating *seating, SgStatus status,
                         SgSide resigned);

/* What the others are ranked by: the most stones finished, and then the fewest rows to go. */
guint sg_count_finished (const SgPosition *position, SgSide side);
guint sg_count_rows_to_go (const SgPosition *position, SgSide side);

/* Only one of two players may. */
gboolean sg_result_may_resign (const SgPosition *position, SgSide side);

/* Whether the game is over with places, and more than the two that a winner's name gives. */
gboolean sg_result_shows_places (const SgResult *self);
