/* Full screen is a zoom: text, icons, controls, menus, tooltips and dialogs all grow, in every
 * window. A widget need do nothing, unless it counts pixels in its own code. A kind of control that
 * the program has not used before needs its sizes in ui/zoom.css. */
#pragma once

#include <glib.h>

/* 1 is the usual size, and the least. */
void sg_zoom_set (double zoom);
double sg_zoom_get (void);
