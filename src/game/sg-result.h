/* How a game stands, and the players' places once it is decided. */
#pragma once

#include "engine/sg-moves.h"

typedef struct
{
  SgStatus status;
  /* Who alone has the first place, or SG_SIDE_NONE. */
  SgSide winner;
  /* From 1, and equals share one. 0 for an empty seat, while play goes on, and in a draw. */
  guint places[SG_N_SIDES];
} SgResult;

/* `resigned` is read only with SG_STATUS_RESIGNED. */
SgResult sg_result_make (const SgPosition *position, SgStatus status, SgSide resigned);

/* Only one of two players may. */
gboolean sg_result_may_resign (const SgPosition *position, SgSide side);

/* Whether there are places, and more than the two that a winner's name gives. */
gboolean sg_result_shows_places (const SgResult *self);
