/* Asks who is playing. Players are also added and edited here. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_PLAYERS_PAGE (sg_players_page_get_type ())
G_DECLARE_FINAL_TYPE (SgPlayersPage, sg_players_page, SG, PLAYERS_PAGE, SgPage)
