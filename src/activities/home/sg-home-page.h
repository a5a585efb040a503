/* The first page: learn, play, choose a language, or take up an unfinished game. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_HOME_PAGE (sg_home_page_get_type ())
G_DECLARE_FINAL_TYPE (SgHomePage, sg_home_page, SG, HOME_PAGE, SgPage)
