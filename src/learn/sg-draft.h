/* An exercise that is being made: a position, the goal so far for each task, and the proof of the
 * chosen task's goal. After changing any of these, call sg_draft_prove(). */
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
} SgDraft;

void sg_draft_init (SgDraft *self);
void sg_draft_clear (SgDraft *self);

/* Keeps as much of each goal as has a meaning in the new position. */
void sg_draft_set_position (SgDraft *self, const SgPosition *position);

/* Makes a spot the end to reach, or the start or first tile of the path, if it can be that. */
gboolean sg_draft_take_spot (SgDraft *self, SgSpot spot);

/* Only a win needs a search. That runs on another thread, and then reports to `searched`, unless it
 * is cancelled. Any other proof is over when this returns. */
void sg_draft_prove (SgDraft *self, void (*searched) (gpointer data), gpointer data);

/* The spots that show what is asked, and the whole scene for any task but SG_TASK_MOVES. */
SgSpotSet sg_draft_find_rings (const SgDraft *self);
void sg_draft_make_scene (const SgDraft *self, SgScene *scene);

/* What is proved, why nothing is, or what the author should show next; translated. */
char *sg_draft_dup_status (const SgDraft *self);
