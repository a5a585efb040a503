/* The animal across the table: its face, its name, and a bubble with what it says. A tap on it
 * gets a word about itself, which lasts until the next tap or its next change.
 *
 * Signal: "spoke", with that word. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_ANIMAL_VIEW (sg_animal_view_get_type ())
G_DECLARE_FINAL_TYPE (SgAnimalView, sg_animal_view, SG, ANIMAL_VIEW, GtkBox)

/* Shows the properties of `source`, and holds it: "animal", a rung, with which the view is hidden
 * while that is 0; "mood", an SgMood; and "line", which may be NULL. One in a game also has
 * "animal-name" and "animal-colour". Any other plays red. */
void sg_animal_view_follow (SgAnimalView *self, gpointer source);

/* In place of that: an animal that only says its greeting. */
void sg_animal_view_greet (SgAnimalView *self, guint rung);
