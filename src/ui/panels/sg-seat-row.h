/* One seat's row in a setup: its colour, who has it, their name, their stones and their language.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

#define SG_TYPE_SEAT_ROW (sg_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (SgSeatRow, sg_seat_row, SG, SEAT_ROW, GtkBox)

/* A column with a row for each side, which follows the setup and is hidden while the side is empty.
 * The seats of a position have no choice of stones. */
GtkWidget *sg_seat_rows_new (SgSession *session, SgSetup *setup, gboolean with_stones);
