/* The tutor's current step: the real board, and a panel that asks and answers. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_LESSON_PAGE (sg_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (SgLessonPage, sg_lesson_page, SG, LESSON_PAGE, SgPage)
