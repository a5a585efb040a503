/* The one way in to players, classes and a teacher's tools. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_TEACHING_PAGE (sg_teaching_page_get_type ())
G_DECLARE_FINAL_TYPE (SgTeachingPage, sg_teaching_page, SG, TEACHING_PAGE, SgPage)
