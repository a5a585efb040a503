/* The twelve animals, to choose one from. */
#pragma once

#include <gtk/gtk.h>

#include "player/sg-standing.h"

/* Each is a toggle for an SG_CHOICE action, with its rung. With `standing`, those that the player
 * has beaten have a star. */
GtkWidget *sg_animal_grid_new (const char *action, SgStanding *standing);

GtkWidget *sg_animal_grid_get_button (GtkWidget *grid, guint rung);
