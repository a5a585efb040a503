/* What the maker's files share. */
#pragma once

#include "activities/exercises/sg-exercise-editor.h"

struct _SgExerciseEditor
{
  GObject parent_instance;

  SgController *controller;
  SgPosition position;
  char *question;
  guint set;
  guint index;

  SgTask task;
  SgGoal goals[SG_N_TASKS];
  /* Until the author chooses them, a win has as few turns as can be proved. */
  gboolean has_turns;

  /* Set while a proof runs. It ends with the right first moves, or the cause why there are none. */
  GCancellable *proving;
  gboolean proved;
  SgProof proof;
  char *cause;
  /* The answer to a tap or a move that changed nothing, still to be translated. */
  const char *remark;
};

/* The places over which a path leaves a stop and comes to an end. */
SgSpotSet sg_exercise_editor_find_ways (SgExerciseEditor *self, SgSpot stop);

/* Whether the author has shown what the task needs. */
gboolean sg_exercise_editor_has_goal (SgExerciseEditor *self);

void sg_exercise_editor_add_highlights (gpointer data, SgScene *scene);
char *sg_exercise_editor_describe (gpointer data, const SgEvent *event);
void sg_exercise_editor_add_properties (SgExerciseEditorClass *klass);
