/* The path: a road that winds over tiles from row to row, with a station on every other tile and
 * the player's stone before the next. It scrolls by itself, and begins where the player stands.
 *
 * It is one stop for Tab. The arrow keys, Home and End go from station to station.
 *
 * Signal: "activated", with a station's index in the tally. */
#pragma once

#include <gtk/gtk.h>

#include "learn/sg-tally.h"

#define SG_TYPE_ROAD_VIEW (sg_road_view_get_type ())
G_DECLARE_FINAL_TYPE (SgRoadView, sg_road_view, SG, ROAD_VIEW, GtkWidget)

/* Call it once. The stone has the picture `art`, and walks up from the station `from`. */
void sg_road_view_show (SgRoadView *self, const SgTally *tally, const char *art, guint from);
