/* Makes one exercise. It is the guide of a controller of its own, on whose board the author shows
 * the goal. Each change is proved anew, off the main thread.
 *
 * Signal: "changed", when the goal has.
 * Properties: what a page shows, listed in sg-maker-state.c. */
#pragma once

#include "course/sg-set.h"
#include "play/sg-controller.h"

#define SG_TYPE_MAKER (sg_maker_get_type ())
G_DECLARE_FINAL_TYPE (SgMaker, sg_maker, SG, MAKER, GObject)

/* `set` is the number of the set that it is meant for, or 0 for a new one. */
SgMaker *sg_maker_new (const SgPosition *position, guint set);

/* Begins with an exercise of that set, whose place it is to take. */
SgMaker *sg_maker_new_for_step (const SgStep *step, guint set);

SgController *sg_maker_get_controller (SgMaker *self);

/* As much of the goal stays as has a meaning in the new position. */
const SgPosition *sg_maker_get_position (SgMaker *self);
void sg_maker_set_position (SgMaker *self, const SgPosition *position);

/* An SgTask. What was shown for the others is kept. */
guint sg_maker_get_task (SgMaker *self);
void sg_maker_set_task (SgMaker *self, guint task);

guint sg_maker_get_turns (SgMaker *self);
void sg_maker_set_turns (SgMaker *self, guint n_turns);

/* As it was typed. An empty one stands for the task's own. */
const char *sg_maker_get_question (SgMaker *self);
void sg_maker_set_question (SgMaker *self, const char *question);

guint sg_maker_get_set (SgMaker *self);
void sg_maker_set_set (SgMaker *self, guint set);

/* The index of the exercise whose place it takes, or G_MAXUINT. */
guint sg_maker_get_index (SgMaker *self);

const SgGoal *sg_maker_get_goal (SgMaker *self);

/* Takes one of the goal's listed moves off the list. */
void sg_maker_drop_move (SgMaker *self, guint index);

/* Starts the proof again, and so has its outcome worded in the present language. */
void sg_maker_prove (SgMaker *self);
void sg_maker_stop (SgMaker *self);
gboolean sg_maker_is_proving (SgMaker *self);

/* Whether the goal is proved, and the question is not too long. Only then can it be put in a set.
 */
gboolean sg_maker_is_ready (SgMaker *self);
void sg_maker_put (SgMaker *self, SgLesson *set);
