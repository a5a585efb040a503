/* The built-in lessons, in order, and the learner's progress through them.
 *
 * Property: "finished-steps", their ids. Ids of steps that this version lacks are kept. */
#pragma once

#include "learn/sg-lesson.h"

#define SG_TYPE_COURSE (sg_course_get_type ())
G_DECLARE_FINAL_TYPE (SgCourse, sg_course, SG, COURSE, GObject)

SgCourse *sg_course_new (void);

/* The puzzles are a course of their own, with a lesson for each number of turns. */
SgCourse *sg_course_new_puzzles (void);

guint sg_course_get_n_lessons (SgCourse *self);
const SgLesson *sg_course_get_lesson (SgCourse *self, guint index);

/* These give NULL if there is no such step. */
const SgStep *sg_course_find_step (SgCourse *self, const char *id);
const SgStep *sg_course_explain (SgCourse *self, SgReason reason);

/* The step before (-1) or after (1) another, across lessons. */
const SgStep *sg_course_get_neighbour (SgCourse *self, const SgStep *step, int direction);

gboolean sg_course_is_finished (SgCourse *self, const SgStep *step);
guint sg_course_count_finished (SgCourse *self, const SgLesson *lesson);

/* Where to go on: the first unfinished step of a lesson, or of any if `lesson` is NULL. When all
 * are finished it is the first. */
const SgStep *sg_course_find_resume (SgCourse *self, const SgLesson *lesson);

void sg_course_finish (SgCourse *self, const SgStep *step);
void sg_course_reset (SgCourse *self);
