/* The position editor's selected tile, enlarged and turned as the board is. Its edges are joined by
 * a stroke, or by the button on each.
 *
 * Properties: "bottom", as the board's. */
#pragma once

#include <gtk/gtk.h>

#include "activities/editor/sg-position-editor.h"

#define SG_TYPE_TILE_PAD (sg_tile_pad_get_type ())
G_DECLARE_FINAL_TYPE (SgTilePad, sg_tile_pad, SG, TILE_PAD, GtkWidget)

/* Call it once, before the pad is shown. */
void sg_tile_pad_follow (SgTilePad *self, SgPositionEditor *editor);

/* Has the keys 1 to 8 press the edges, clockwise from the top, while the focus is in `scope`. */
void sg_tile_pad_add_keys (SgTilePad *self, GtkWidget *scope);
