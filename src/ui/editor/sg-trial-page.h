/* Is This Move Allowed?, for the edited position. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_TRIAL_PAGE (sg_trial_page_get_type ())
G_DECLARE_FINAL_TYPE (SgTrialPage, sg_trial_page, SG, TRIAL_PAGE, SgPage)
