/* The legal moves as a list of sentences, for a player who cannot see the paths. */
#pragma once

#include <gtk/gtk.h>

#include "play/sg-controller.h"

/* Activating a row plays its move. The window closes when anything changes, or the page goes. */
void sg_show_legal_moves (GtkWidget *page, SgController *controller);
