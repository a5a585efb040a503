/* Where an exercise is made. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_EXERCISE_EDITOR_PAGE (sg_exercise_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SgExerciseEditorPage, sg_exercise_editor_page, SG, EXERCISE_EDITOR_PAGE,
                      SgPage)
