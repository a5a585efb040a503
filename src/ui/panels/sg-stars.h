/* A row of stars: gold for each that was earned, and with a tick for each that was done with help.
 *
 * Properties: "n-stars", "done" and "gold", as in SgStarRow; "current", counted from 1. The style
 * sheet sets the stars' size. */
#pragma once

#include <gtk/gtk.h>

#include "learn/sg-progress.h"

#define SG_TYPE_STARS (sg_stars_get_type ())
G_DECLARE_FINAL_TYPE (SgStars, sg_stars, SG, STARS, GtkBox)

/* One that is only decoration, beside words that say the same. */
GtkWidget *sg_stars_new (SgStarRow row);

/* Shows the first three properties of `source`. */
void sg_stars_follow (SgStars *self, gpointer source);
