/* Makes everything in every window larger: text, icons, controls, menus, tooltips and dialogs. A
 * widget need do nothing, unless it counts pixels in its own code. */
#pragma once

#include <glib.h>

/* 1 is the usual size, and the least. */
void sg_zoom_set (double zoom);
double sg_zoom_get (void);
