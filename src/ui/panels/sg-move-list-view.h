/* The game's moves. Choosing one moves the game's cursor to just after it. */
#pragma once

#include <adwaita.h>

#include "game/sg-game.h"

#define SG_TYPE_MOVE_LIST_VIEW (sg_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveListView, sg_move_list_view, SG, MOVE_LIST_VIEW, AdwBin)

/* The list follows the game from then on. */
void sg_move_list_view_set_game (SgMoveListView *self, SgGame *game);
