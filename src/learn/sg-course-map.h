/* A course as one learner sees it: its content and their progress together. It is an SgStepSource.
 *
 * Property: "begun", whether any step is done. */
#pragma once

#include "course/sg-course.h"
#include "learn/sg-step-source.h"

#define SG_TYPE_COURSE_MAP (sg_course_map_get_type ())
G_DECLARE_FINAL_TYPE (SgCourseMap, sg_course_map, SG, COURSE_MAP, GObject)

SgCourseMap *sg_course_map_new (SgCourse *course, SgProgress *progress);

SgCourse *sg_course_map_get_course (SgCourseMap *self);
SgProgress *sg_course_map_get_progress (SgCourseMap *self);

gboolean sg_course_map_is_begun (SgCourseMap *self);
guint sg_course_map_count_stars (SgCourseMap *self);

/* The first step that has not been done, or NULL. */
const SgStep *sg_course_map_find_next (SgCourseMap *self);
