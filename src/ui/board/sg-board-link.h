/* Joins a board to a controller. */
#pragma once

#include "play/sg-controller.h"
#include "ui/board/sg-board-view.h"

/* From then on the board's taps and drags go to the controller, and the controller's events are
 * animated on the board and spoken. */
void sg_board_link_to (SgBoardView *board, SgController *controller);
