/* The buttons of a turn, with their keys and the wheel. */
#pragma once

#include "play/sg-turn.h"
#include "ui/board/sg-board-view.h"

#define SG_TYPE_TURN_CONTROLS (sg_turn_controls_get_type ())
G_DECLARE_FINAL_TYPE (SgTurnControls, sg_turn_controls, SG, TURN_CONTROLS, GtkBox)

/* Makes the keys work anywhere on `page`, and the wheel over its board. Call it once. */
void sg_turn_controls_attach (SgTurnControls *self, GtkWidget *page, SgBoardView *board);

/* Shows the buttons for the turn as it is now, or none for NULL. Pass is offered when the player
 * must pass, and also if `offer_pass` is set. */
void sg_turn_controls_update (SgTurnControls *self, SgTurn *turn, gboolean offer_pass);
