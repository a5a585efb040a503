/* Lessons in order, which never change once loaded. Who has done what is in an SgProgress. */
#pragma once

#include <gio/gio.h>

#include "course/sg-lesson.h"

#define SG_TYPE_COURSE (sg_course_get_type ())
G_DECLARE_FINAL_TYPE (SgCourse, sg_course, SG, COURSE, GObject)

/* A folder's .lesson files in order of name, or a table of puzzles with a lesson for each number of
 * turns. Either may be a resource. An error names the file, the line or step, and the cause. */
SgCourse *sg_course_load_lessons (GFile *folder, GError **error);
SgCourse *sg_course_load_puzzles (GFile *file, GError **error);

/* Takes a set of exercises as its only lesson. */
SgCourse *sg_course_new_for_set (SgLesson *set);

/* The built-in ones, which are loaded once, on any thread. */
SgCourse *sg_course_ref_lessons (void);
SgCourse *sg_course_ref_puzzles (void);

guint sg_course_get_n_lessons (SgCourse *self);
const SgLesson *sg_course_get_lesson (SgCourse *self, guint index);
const SgStep *sg_course_get_first_step (SgCourse *self);

/* These give NULL if there is no such step. A step is also found by an id that it replaces. */
const SgStep *sg_course_find_step (SgCourse *self, const char *id);
const SgStep *sg_course_explain (SgCourse *self, SgReason reason);

/* The step after another, across lessons. */
const SgStep *sg_course_get_next (SgCourse *self, const SgStep *step);
