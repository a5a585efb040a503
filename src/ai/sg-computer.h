/* The computer player. It is handed positions and never the deal, so it cannot peek, and it treats
 * face-down tiles as chance. A call blocks until it has the answer. Calls share nothing, so any
 * number of threads may ask at once. */
#pragma once

#include "engine/sg-moves.h"

enum
{
  SG_N_LEVELS = 5
};

/* Microseconds since any fixed moment. */
typedef gint64 (*SgClock) (void);

/* Any field after `level` may be left zero. */
typedef struct
{
  /* Any valid position. */
  const SgPosition *position;
  /* The game's earlier positions, oldest first, without `position` itself. A move that brings one
   * back is valued as a draw. */
  const SgPosition *earlier;
  guint n_earlier;
  /* From 1 to SG_N_LEVELS. */
  guint level;
  /* Without `time_ms`, the same question always has the same answer. One seed can serve a whole
   * game. */
  guint64 seed;
  /* Search for this long, in place of the level's work budget. Levels 1 and 2 choose without a
   * search, and take no notice. */
  guint time_ms;
  /* Read with g_atomic_int_get(). Once it is not zero, the best answer so far comes at once. */
  const gint *cancelled;
  /* What measures `time_ms`, if not g_get_monotonic_time(). */
  SgClock clock;
} SgQuestion;

/* A legal move, which may be a pass, even if cancelled. The game must not be over. */
SgMove sg_computer_choose (const SgQuestion *question);

typedef struct
{
  SgMove move;
  /* The mover's expected share of the win after the move, a draw being an equal share. It is 1 or 0
   * only if the win or the loss is proven, whatever tiles are turned up. */
  double chance;
} SgRating;

/* Rates every legal move, best first, and returns their number: 0 if the game is over. Here the
 * level sets only the effort, from a few milliseconds to a fifth of a second. Unless it is stopped
 * early, it proves every move that wins at once, or that lets the next player do so. */
guint sg_computer_rate_moves (const SgQuestion *question, SgRating ratings[SG_MAX_MOVES]);
