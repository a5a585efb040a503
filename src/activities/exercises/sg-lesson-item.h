/* A set of exercises in a list, with one learner's progress.
 *
 * Properties: whether every step is "done"; its "stars" in words, and as a "tally"; all as
 * a "sentence". */
#pragma once

#include <gio/gio.h>

#include "activities/exercises/sg-step-item.h"

#define SG_TYPE_LESSON_ITEM (sg_lesson_item_get_type ())
G_DECLARE_FINAL_TYPE (SgLessonItem, sg_lesson_item, SG, LESSON_ITEM, GObject)

/* The lesson's course must outlive it. */
SgLessonItem *sg_lesson_item_new (const SgLesson *lesson, SgProgress *progress);

const SgLesson *sg_lesson_item_get_lesson (SgLessonItem *self);

/* SgStepItem */
GListModel *sg_lesson_item_get_steps (SgLessonItem *self);
