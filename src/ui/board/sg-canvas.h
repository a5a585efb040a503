/* Turns scenes into render nodes, and keeps what stands still, so that a frame of an animation
 * paints only its sprites. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-motion.h"

/* Start with it zeroed. */
typedef struct
{
  int size;
  int scale;
  const SgTheme *theme;

  GskRenderNode *still;
  double angle;
  /* The last frame's sprites: one that has not moved is not painted again. */
  SgSprite sprites[SG_MAX_SPRITES];
  GskRenderNode *sprite_nodes[SG_MAX_SPRITES];
} SgCanvas;

/* Forgets the painted scene. Call it whenever the scene changes, and to free the canvas. */
void sg_canvas_invalidate (SgCanvas *self);

/* Draws the scene in a square of `size` at the origin, turned by `angle`, in the desktop's current
 * look. */
void sg_canvas_snapshot_scene (SgCanvas *self, GtkSnapshot *snapshot, const SgScene *scene,
                               int size, int scale, double angle);

/* Draws sprites above the scene that was drawn last. */
void sg_canvas_snapshot_sprites (SgCanvas *self, GtkSnapshot *snapshot, const SgSprite *sprites,
                                 guint n_sprites);

/* The theme that matches the desktop. */
const SgTheme *sg_canvas_get_theme (void);
