/* Turns scenes into render nodes. It keeps the board as a grid of bitmaps, one for each tile's
 * width, and paints only those in which something has changed. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-motion.h"

enum
{
  /* A piece's motion, an effect, and a ghost hand or a piece in a real one. */
  SG_CANVAS_SPRITES = 3 * SG_MAX_SPRITES
};

typedef struct SgCanvas SgCanvas;

/* The widget is not held. */
SgCanvas *sg_canvas_new (GtkWidget *widget);
void sg_canvas_free (SgCanvas *self);

/* Begins painting in the background, if the size is new. Calling it is only to save time. */
void sg_canvas_prepare (SgCanvas *self, int size, const SgScene *scene);

/* Draws the scene and then the sprites, in the desktop's current look, in a square at the origin.
 * The snapshot and `size` count in the screen's pixels. */
void sg_canvas_snapshot (SgCanvas *self, GtkSnapshot *snapshot, int size, const SgScene *scene,
                         const SgSprite *sprites, guint n_sprites);

/* The theme that matches the desktop. */
const SgTheme *sg_canvas_get_theme (void);
