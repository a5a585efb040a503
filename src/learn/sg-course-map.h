/* A course as one learner sees it: its content and their progress together. It is an SgStepSource,
 * which leads through puzzles from the gentlest of each group. */
#pragma once

#include "course/sg-course.h"
#include "learn/sg-step-source.h"

#define SG_TYPE_COURSE_MAP (sg_course_map_get_type ())
G_DECLARE_FINAL_TYPE (SgCourseMap, sg_course_map, SG, COURSE_MAP, GObject)

SgCourseMap *sg_course_map_new (SgCourse *course, SgProgress *progress);

SgCourse *sg_course_map_get_course (SgCourseMap *self);
SgProgress *sg_course_map_get_progress (SgCourseMap *self);

/* The step at which a lesson is taken up. */
const SgStep *sg_course_map_find_resume (SgCourseMap *self, const SgLesson *lesson);
