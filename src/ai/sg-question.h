/* What the computer player is asked. */
#pragma once

#include "ai/sg-ladder.h"
#include "engine/sg-moves.h"

/* Microseconds since any fixed moment. */
typedef gint64 (*SgClock) (void);

/* Any field after `rung` may be left zero. */
typedef struct
{
  /* Any valid position. */
  const SgPosition *position;
  /* The game's earlier positions, oldest first, without `position` itself. A move that brings one
   * back is valued as a draw. */
  const SgPosition *earlier;
  guint n_earlier;
  /* From 1 to SG_N_RUNGS. */
  guint rung;
  /* Without `time_ms`, the same question always has the same answer. One seed can serve a whole
   * game. */
  guint64 seed;
  /* Search for this long, in place of the rung's work budget. Those that choose without a
   * search take no notice. */
  guint time_ms;
  /* Read with g_atomic_int_get(). Once it is not zero, the best answer so far comes at once. */
  const gint *cancelled;
  /* What measures `time_ms`, if not g_get_monotonic_time(). */
  SgClock clock;
} SgQuestion;
