/* The machine's sets of exercises. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_EXERCISES_PAGE (sg_exercises_page_get_type ())
G_DECLARE_FINAL_TYPE (SgExercisesPage, sg_exercises_page, SG, EXERCISES_PAGE, SgPage)
