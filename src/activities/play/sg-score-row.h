/* A player's row of the scoreboard, with how many of their stones have finished. */
#pragma once

#include <gtk/gtk.h>

/* A GtkListBoxCreateWidgetFunc for an SgScore. */
GtkWidget *sg_score_row_new (gpointer score, gpointer data);
