/* Stations in rows that wind from side to side, as many to a row as fit. A path joins them, and
 * is lit after each that has the CSS class "achieved". */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_TRAIL_VIEW (sg_trail_view_get_type ())
G_DECLARE_FINAL_TYPE (SgTrailView, sg_trail_view, SG, TRAIL_VIEW, GtkWidget)

/* The path runs through the station's SgBoardPicture. */
void sg_trail_view_append (SgTrailView *self, GtkWidget *station);
