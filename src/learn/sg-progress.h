/* Which steps one learner has done, and which of them only with help. The rest have a star.
 *
 * It follows from the learner's attempts. Those at steps that this version lacks count for the
 * steps that replace them.
 *
 * Signal: "changed". */
#pragma once

#include "course/sg-course.h"
#include "player/sg-player.h"

/* A few tasks, with a bit for each that is done, and for each of those that has its star. */
typedef struct
{
  guint n;
  guint done;
  guint gold;
} SgStarRow;

void sg_star_row_add (SgStarRow *self, guint index, SgOutcome outcome);
gboolean sg_star_row_is_done (SgStarRow self);
guint sg_star_row_count (SgStarRow self);

/* Where to go on: the first that is not done, or else the first without a star, or else 0. */
guint sg_star_row_find_resume (SgStarRow self);

/* Such as "2 of 4 stars", translated. */
char *sg_star_row_dup_words (SgStarRow self);

#define SG_TYPE_PROGRESS (sg_progress_get_type ())
G_DECLARE_FINAL_TYPE (SgProgress, sg_progress, SG, PROGRESS, GObject)

/* One that is nobody's, and is not stored. */
SgProgress *sg_progress_new (void);

SgProgress *sg_progress_new_for (SgPlayer *player, SgKind kind);

gboolean sg_progress_has (SgProgress *self, const SgStep *step);
gboolean sg_progress_has_star (SgProgress *self, const SgStep *step);
guint sg_progress_count (SgProgress *self, const SgLesson *lesson);
guint sg_progress_count_stars (SgProgress *self, const SgLesson *lesson);

/* Not for a collection, which may be too long. */
SgStarRow sg_progress_get_row (SgProgress *self, const SgLesson *lesson);

/* Those that a release gave for steps which the lesson no longer has. */
guint sg_progress_count_cut_stars (SgProgress *self, const SgLesson *lesson);

/* Whether the step has been helped with today, so that it can earn no star before tomorrow. */
gboolean sg_progress_was_helped (SgProgress *self, const SgStep *step);

/* The lesson's first step that has not been done, or NULL. */
const SgStep *sg_progress_find_next (SgProgress *self, const SgLesson *lesson);

/* Logs an attempt as it stands. A mistake costs no star, as it is how a rule is learnt, and a star
 * is never taken away. */
void sg_progress_record (SgProgress *self, const SgStep *step, SgAttempt *attempt);

/* Reads the attempts again, after one has been logged past it. */
void sg_progress_reset (SgProgress *self);

/* Adds up one of the two counts above over a course's lessons. */
guint sg_progress_add_up (SgProgress *self, SgCourse *course,
                          guint (*count) (SgProgress *self, const SgLesson *lesson));
