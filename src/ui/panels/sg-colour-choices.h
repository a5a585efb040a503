/* A swatch for each colour that a seat can have. It follows the setup. */
#pragma once

#include <gtk/gtk.h>

#include "game/sg-setup.h"

/* In a popover, a choice closes that. */
GtkWidget *sg_colour_choices_new (SgSetup *setup, SgSide side);
