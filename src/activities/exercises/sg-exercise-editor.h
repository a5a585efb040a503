/* Makes one exercise. It sets the hooks of a controller of its own, on whose board the author shows
 * the goal. Each change is proved anew, off the main thread.
 *
 * Signal: "changed", when the goal has.
 * Properties: what a page shows, listed in sg_exercise_editor_class_init(). */
#pragma once

#include "course/sg-set.h"
#include "play/sg-controller.h"

#define SG_TYPE_EXERCISE_EDITOR (sg_exercise_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgExerciseEditor, sg_exercise_editor, SG, EXERCISE_EDITOR, GObject)

/* `set` is the number of the set that it is meant for, or 0 for a new one. */
SgExerciseEditor *sg_exercise_editor_new (const SgPosition *position, guint set);

/* Begins with an exercise of that set, whose place it is to take. */
SgExerciseEditor *sg_exercise_editor_new_for_step (const SgStep *step, guint set);

SgController *sg_exercise_editor_get_controller (SgExerciseEditor *self);

/* As much of the goal stays as has a meaning in the new position. */
const SgPosition *sg_exercise_editor_get_position (SgExerciseEditor *self);
void sg_exercise_editor_set_position (SgExerciseEditor *self, const SgPosition *position);

guint sg_exercise_editor_get_set (SgExerciseEditor *self);
void sg_exercise_editor_set_set (SgExerciseEditor *self, guint set);

/* The index of the exercise whose place it takes, or G_MAXUINT. */
guint sg_exercise_editor_get_index (SgExerciseEditor *self);

const SgGoal *sg_exercise_editor_get_goal (SgExerciseEditor *self);

/* Takes one of the goal's listed moves off the list. */
void sg_exercise_editor_drop_move (SgExerciseEditor *self, guint index);

/* Starts the proof again, and so has its outcome worded in the present language. */
void sg_exercise_editor_prove (SgExerciseEditor *self);
void sg_exercise_editor_stop (SgExerciseEditor *self);
gboolean sg_exercise_editor_is_proving (SgExerciseEditor *self);

/* Whether the goal is proved and the question is not too long, so that it can be put in a set. */
gboolean sg_exercise_editor_is_ready (SgExerciseEditor *self);
void sg_exercise_editor_put (SgExerciseEditor *self, SgLesson *set);
