/* Questions about who sits at a game's table, in each language there. */
#pragma once

#include <gtk/gtk.h>

#include "activities/play/sg-game-history.h"
#include "session/sg-activity.h"

/* What a tap on a player offers: an animal or a person takes the seat over, or the player leaves.
 */
void sg_show_seat_choices (GtkWindow *parent, SgGameHistory *history, SgSide side);

/* Plays again. If anyone has left the game, it first asks whether they are back. */
void sg_ask_who_plays_again (GtkWindow *parent, SgActivity *play);
