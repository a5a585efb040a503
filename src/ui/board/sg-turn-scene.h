/* Shows a turn on the board. Games and lessons do it in the same way. */
#pragma once

#include "play/sg-turn.h"
#include "ui/board/sg-board-view.h"

/* The game's position, with the last route and the half-made move. */
void sg_scene_init_for_turn (SgScene *scene, SgTurn *turn);

/* Sets the scene, and animates what the turn's last action did. */
void sg_board_view_show_turn (SgBoardView *view, const SgScene *scene, SgTurn *turn);

/* Animates the move before the game's cursor. */
void sg_board_view_play_last_move (SgBoardView *view, SgGame *game);
