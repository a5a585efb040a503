/* Gives a controller's events their sounds, in time with the board that shows them. */
#pragma once

#include "play/sg-controller.h"
#include "ui/board/sg-board-view.h"

/* Call it after sg_board_link_to(), so that the board has started a move when it is asked for its
 * times. There is sound while the board is mapped and the setting "sound" is on. */
void sg_board_add_sound (SgBoardView *board, SgController *controller, GSettings *settings);
