/* The legal moves as a list of sentences, for a player who cannot see the paths. */
#pragma once

#include <gtk/gtk.h>

#include "play/sg-turn.h"

/* Activating a row plays its move. Destroy the window when the turn changes. */
GtkWindow *sg_show_legal_moves (GtkWindow *parent, SgTurn *turn);
