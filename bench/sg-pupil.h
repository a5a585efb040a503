/* A simulated learner, who walks the path's drills and puzzles through the program's own rounds, a
 * stage a day, and does each day's puzzle too. */
#pragma once

#include "learn/sg-learner.h"

typedef struct
{
  /* It solves a task whose stones cross at most so many tiles in all, and otherwise guesses. */
  guint span;
  /* The chances that it slips at a task that it could solve: once, and at each tile. */
  double slip;
  double slip_per_tile;
} SgPupil;

typedef enum
{
  SG_CHORE_DRILL,
  SG_CHORE_PUZZLE,
  SG_CHORE_DAILY,
  SG_N_CHORES
} SgChoreKind;

typedef struct
{
  SgChoreKind kind;
  gboolean succeeded;
  gboolean is_repeat;
} SgChore;

/* An SgChore for each task, in order. The player must have no attempts. */
GArray *sg_pupil_walk (const SgPupil *self, SgPlayer *player, guint64 seed);
