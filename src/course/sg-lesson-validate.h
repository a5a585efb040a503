/* Whether a lesson that has been read can be done. */
#pragma once

#include "course/sg-lesson.h"

/* Sets an error, and is FALSE. Only what a set of exercises can cause is translated. */
#define SG_REFUSE_CONTENT(error, ...) \
  (g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, __VA_ARGS__), FALSE)

/* Checks the ids, and plays each step's history and solutions through the judge. A puzzle's first
 * move must be legal, but proving that it wins is too slow for here. */
gboolean sg_lesson_validate (const SgLesson *self, GError **error);
