/* A course as one learner sees it: its content and their progress together, as lists.
 *
 * Properties: "lessons", a list of SgLessonItem; "n-basic", how many of them come before the
 * practice game; the "fraction" of steps done, and a "summary" of it; "begun" and "underway". */
#pragma once

#include "course/sg-course.h"
#include "learn/sg-lesson-item.h"

#define SG_TYPE_COURSE_MAP (sg_course_map_get_type ())
G_DECLARE_FINAL_TYPE (SgCourseMap, sg_course_map, SG, COURSE_MAP, GObject)

SgCourseMap *sg_course_map_new (SgCourse *course, SgProgress *progress);

SgCourse *sg_course_map_get_course (SgCourseMap *self);
SgProgress *sg_course_map_get_progress (SgCourseMap *self);

/* The map holds these. */
SgLessonItem *sg_course_map_get_lesson_item (SgCourseMap *self, const SgLesson *lesson);
SgStepItem *sg_course_map_get_step_item (SgCourseMap *self, const SgStep *step);

/* Where to go on: the first step that has not been done, or else the first. */
const SgStep *sg_course_map_find_resume (SgCourseMap *self);
