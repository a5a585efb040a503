/* The library: every game that has a move. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_GAMES_PAGE (sg_games_page_get_type ())
G_DECLARE_FINAL_TYPE (SgGamesPage, sg_games_page, SG, GAMES_PAGE, SgPage)
