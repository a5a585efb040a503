/* Equal cards, in columns that are read downwards, and magnified to fill the room that it is given.
 * Where they do not fit at their usual size, it asks for more height, so put it in a scroller. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_FITTED_GRID (sg_fitted_grid_get_type ())
G_DECLARE_FINAL_TYPE (SgFittedGrid, sg_fitted_grid, SG, FITTED_GRID, GtkWidget)
