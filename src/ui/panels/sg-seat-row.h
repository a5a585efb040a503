/* One player's choices in the setup editor: a colour, a name, and person or computer. */
#pragma once

#include <gtk/gtk.h>

#include "game/sg-setup.h"

#define SG_TYPE_SEAT_ROW (sg_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (SgSeatRow, sg_seat_row, SG, SEAT_ROW, GtkBox)

/* The row follows the setup, and is hidden while its side is empty. */
GtkWidget *sg_seat_row_new (SgSetup *setup, SgSide side);

/* The same with nothing but its colours, and those large. */
GtkWidget *sg_seat_row_new_colours (SgSetup *setup, SgSide side);
