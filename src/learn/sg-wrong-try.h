/* One wrong try, and its line in the log of attempts, which docs/store.md describes. */
#pragma once

#include "engine/sg-judge.h"

typedef enum
{
  /* The rules refused it. */
  SG_TRY_REFUSED,
  /* It was legal, and missed the goal. */
  SG_TRY_MOVE,
  /* A wrong answer to a question. */
  SG_TRY_TAP,
} SgTryKind;

enum
{
  /* Enough for three turns among four players. */
  SG_WRONG_TRY_MOST_MOVES = 16
};

typedef struct
{
  SgTryKind kind;

  /* REFUSED: what the learner was told, the mistake behind it, and the verdict's half-move. */
  SgReason reason;
  SgReason broken;
  SgMove tried;
  /* Whether a path did lead to its end, so that it was no stray tap. */
  gboolean has_path;
  /* TAP */
  SgSpot tapped;

  /* From the step's beginning. A wrong move is among them. */
  guint n_moves;
  SgMove moves[SG_WRONG_TRY_MOST_MOVES];

  /* Once read: how many times it was made in its attempt. */
  guint n_times;
} SgWrongTry;

void sg_wrong_try_write (const SgWrongTry *self, GString *lines);

/* The different SgWrongTry of an attempt, in order. A log may have come in anyone's backup, so
 * lines that make no sense are left out, and the moves need not be legal. */
GArray *sg_wrong_tries_read (const char *lines);

/* How many were made, with their repeats. */
guint sg_wrong_tries_count (const char *lines);

/* The refusal again, in the position after its moves. It has no reason if the line has no more
 * than its code. */
SgVerdict sg_wrong_try_judge (const SgWrongTry *self, const SgPosition *position);
