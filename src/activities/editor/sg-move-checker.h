/* "Is this move allowed?": one move is made on a copy of a position, with no highlights to help,
 * and the judge answers. The lifted tile is never shown, as nobody knows what a face-down one is.
 *
 * Properties: "controller"; "allowed" and "refused", the answer; "headline" and "advice". */
#pragma once

#include "play/sg-controller.h"

#define SG_TYPE_MOVE_CHECKER (sg_move_checker_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveChecker, sg_move_checker, SG, MOVE_CHECKER, GObject)

/* `game` has no move and no computer, and is the checker's alone. */
SgMoveChecker *sg_move_checker_new (SgGame *game);

SgController *sg_move_checker_get_controller (SgMoveChecker *self);

/* Puts the position back, for another move. A tap after an allowed one does so too. */
void sg_move_checker_restart (SgMoveChecker *self);
