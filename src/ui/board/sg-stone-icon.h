/* A picture of a stone, for panels. It is decoration: the text beside it says the same.
 * Property: "colour". */
#pragma once

#include <gtk/gtk.h>

#include "engine/sg-board.h"

#define SG_TYPE_STONE_ICON (sg_stone_icon_get_type ())
G_DECLARE_FINAL_TYPE (SgStoneIcon, sg_stone_icon, SG, STONE_ICON, GtkWidget)

/* Its size comes from the style sheet. */
GtkWidget *sg_stone_icon_new (SgColour colour);

void sg_stone_icon_set_colour (SgStoneIcon *self, SgColour colour);
