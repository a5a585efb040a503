/* The list of lessons, with the learner's progress. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_LEARN_PAGE (sg_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (SgLearnPage, sg_learn_page, SG, LEARN_PAGE, SgPage)
