/* Which steps one learner has done, and which of them only with help. The rest have a star.
 *
 * Properties: "finished-steps" and "helped-steps", their ids. Ids of steps that this version lacks
 * are kept, and count for the steps that replace them. */
#pragma once

#include "course/sg-lesson.h"

#define SG_TYPE_PROGRESS (sg_progress_get_type ())
G_DECLARE_FINAL_TYPE (SgProgress, sg_progress, SG, PROGRESS, GObject)

SgProgress *sg_progress_new (void);

gboolean sg_progress_has (SgProgress *self, const SgStep *step);
gboolean sg_progress_has_star (SgProgress *self, const SgStep *step);
guint sg_progress_count (SgProgress *self, const SgLesson *lesson);
guint sg_progress_count_stars (SgProgress *self, const SgLesson *lesson);

/* The lesson's first step that has not been done, or NULL. */
const SgStep *sg_progress_find_next (SgProgress *self, const SgLesson *lesson);

/* A star is never taken away. */
void sg_progress_add (SgProgress *self, const SgStep *step, gboolean star);
void sg_progress_reset (SgProgress *self);
