/* A row of the Games page. It uses the page's actions, with its game's number. */
#pragma once

#include <adwaita.h>

#include "player/sg-kept-game.h"

#define SG_TYPE_GAME_ROW (sg_game_row_get_type ())
G_DECLARE_FINAL_TYPE (SgGameRow, sg_game_row, SG, GAME_ROW, AdwBin)

void sg_game_row_show (SgGameRow *self, SgKeptGame *game);
