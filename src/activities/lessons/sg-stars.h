/* A lesson's steps as a row of stars: gold for each that was done unaided.
 *
 * Property: "lesson", an SgLessonItem or NULL. The CSS font size sets the stars' size. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_STARS (sg_stars_get_type ())
G_DECLARE_FINAL_TYPE (SgStars, sg_stars, SG, STARS, GtkBox)
