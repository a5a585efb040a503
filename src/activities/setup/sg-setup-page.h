/* The New Game page: the setup editor beside a live board. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_SETUP_PAGE (sg_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (SgSetupPage, sg_setup_page, SG, SETUP_PAGE, SgPage)
