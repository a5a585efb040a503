/* One station of the path: its tile or its animal, and below it a plate with its name and stars. It
 * paints all of that itself, so that the stations which are out of view cost a launch next to
 * nothing. */
#pragma once

#include <gtk/gtk.h>

#include "activities/home/sg-road-pieces.h"

#define SG_TYPE_STATION_BUTTON (sg_station_button_get_type ())
G_DECLARE_FINAL_TYPE (SgStationButton, sg_station_button, SG, STATION_BUTTON, GtkButton)

/* Its width, and how far its tile's centre is below its top, in tiles. */
#define SG_STATION_WIDTH 1.9
#define SG_STATION_RISE 0.78

/* `is_reached` is set up to the station that `is_next`. */
GtkWidget *sg_station_button_new (SgRoadPieces *pieces, const SgStand *stand, gboolean is_reached,
                                  gboolean is_next);

/* The height of a widget's letters, in pixels. */
double sg_widget_get_em (GtkWidget *widget);

/* The height that one needs where a tile is `unit` pixels wide. */
int sg_station_button_find_height (double unit, double em);
