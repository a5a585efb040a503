/* What a tap on a player offers: an animal or a person takes the seat over, or the player leaves.
 * Once the game is over, someone who has left can join the next. */
#pragma once

#include <gtk/gtk.h>

#include "activities/play/sg-game-history.h"

void sg_show_seat_choices (GtkWindow *parent, SgGameHistory *history, SgSide side);
