/* The tutor's current step: the real board, and a panel that asks and answers. */
#pragma once

#include <adwaita.h>

#include "session/sg-session.h"

#define SG_TYPE_LESSON_PAGE (sg_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (SgLessonPage, sg_lesson_page, SG, LESSON_PAGE, AdwBin)

GtkWidget *sg_lesson_page_new (SgSession *session);
