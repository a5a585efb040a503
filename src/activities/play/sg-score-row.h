/* A player's row of the scoreboard, with how many of their stones have finished. */
#pragma once

#include <gtk/gtk.h>

/* A GtkListBoxCreateWidgetFunc for an SgScore and the SgGameHistory. A tap on the row offers the
 * choices of its seat. */
GtkWidget *sg_score_row_new (gpointer score, gpointer history);
