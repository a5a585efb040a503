/* The page on which a game is played, or the practice game. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_PLAY_PAGE (sg_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SgPlayPage, sg_play_page, SG, PLAY_PAGE, SgPage)
