/* The first page: learn, play, choose a language, or take up an unfinished game. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_WELCOME_PAGE (sg_welcome_page_get_type ())
G_DECLARE_FINAL_TYPE (SgWelcomePage, sg_welcome_page, SG, WELCOME_PAGE, SgPage)
