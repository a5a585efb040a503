/* The stars that a win against an animal would give, and the help that costs them. Dots never come
 * unasked to a game that has had none: while they would cost a star, or the game was begun without
 * them from the path, they wait for the button Show Dots.
 *
 * Properties: "hint-costs", "undo-costs" and "dots-cost"; "withholds-dots", for that button. */
#pragma once

#include "play/sg-controller.h"
#include "player/sg-standing.h"

#define SG_TYPE_STAKES (sg_stakes_get_type ())
G_DECLARE_FINAL_TYPE (SgStakes, sg_stakes, SG, STAKES, GObject)

/* `standing` says which stars are won already, and so cost nothing. Without it, none does. */
SgStakes *sg_stakes_new (SgController *controller, SgStanding *standing);

/* Call it before the game comes to the board. */
void sg_stakes_begin (SgStakes *self, SgGame *game);

/* For each new turn: whether it shows possible moves. If so, that is noted in the game. */
gboolean sg_stakes_allow_dots (SgStakes *self);

void sg_stakes_show_dots (SgStakes *self);

/* Notes a press of Hint in the game. */
void sg_stakes_take_hint (SgStakes *self);
