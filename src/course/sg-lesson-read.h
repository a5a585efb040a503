/* Reading a lesson's XML. The format is described in docs/lessons.md. */
#pragma once

#include "course/sg-lesson.h"

/* Accepts only a lesson that passes sg_lesson_validate(). An error names the line or the step. */
SgLesson *sg_lesson_parse (const char *xml, gsize length, GError **error);

/* The same for a set of exercises, within its limits. The set is not yet checked or sealed. */
SgLesson *sg_lesson_parse_set (const char *xml, GError **error);
