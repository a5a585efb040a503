/* An exercise that is being made: a position, the goal so far for each task, and the proof of the
 * chosen task's goal. Prove it again after changing any of these. */
#pragma once

#include "course/sg-exercise.h"
#include "paint/sg-scene.h"

typedef struct
{
  SgPosition position;
  SgTask task;
  SgGoal goals[SG_N_TASKS];
  /* Until the author chooses them, a win has as few turns as can be proved. */
  gboolean has_turns;

  /* Set while a proof runs. It ends with the right first moves, or the cause why there are none. */
  GCancellable *proving;
  gboolean proved;
  SgProof proof;
  char *cause;
  void (*searched) (gpointer data);
  gpointer data;
} SgExerciseDraft;

void sg_exercise_draft_init (SgExerciseDraft *self, void (*searched) (gpointer data),
                             gpointer data);
void sg_exercise_draft_clear (SgExerciseDraft *self);

/* Keeps as much of each goal as has a meaning in the new position. */
void sg_exercise_draft_set_position (SgExerciseDraft *self, const SgPosition *position);

/* Makes a spot the end to reach, or the start or first tile of the path, if it can be that. */
gboolean sg_exercise_draft_take_spot (SgExerciseDraft *self, SgSpot spot);

/* Only a win needs a search. That runs on another thread, and then reports to `searched`, unless it
 * is cancelled. Any other proof is over when this returns. */
void sg_exercise_draft_prove (SgExerciseDraft *self);

/* The spots that show what is asked, and the whole scene for any task but SG_TASK_MOVES. */
SgSpotSet sg_exercise_draft_find_rings (const SgExerciseDraft *self);
void sg_exercise_draft_make_scene (const SgExerciseDraft *self, SgScene *scene);

/* What is proved, why nothing is, or what the author should show next; translated. */
char *sg_exercise_draft_dup_status (const SgExerciseDraft *self);
