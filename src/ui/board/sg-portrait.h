/* The picture of an opponent or a player. It is decoration: the text beside it says the same.
 * Properties: "rung", with which it is hidden while that is 0; "starred", for a beaten one. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-theme.h"

#define SG_TYPE_PORTRAIT (sg_portrait_get_type ())
G_DECLARE_FINAL_TYPE (SgPortrait, sg_portrait, SG, PORTRAIT, GtkWidget)

/* Its size comes from the style sheet. The art is not read until it is drawn. */
GtkWidget *sg_portrait_new (guint rung);

/* The name of an animal's art. */
const char *sg_portrait_get_animal_art (guint rung);

void sg_portrait_set_rung (SgPortrait *self, guint rung);

/* Any other picture, by a static name; NULL hides it. */
void sg_portrait_set_art (SgPortrait *self, const char *art);

void sg_portrait_set_starred (SgPortrait *self, gboolean starred);

/* It is calm at first, and shows only on an animal. */
void sg_portrait_set_mood (SgPortrait *self, SgMood mood);
