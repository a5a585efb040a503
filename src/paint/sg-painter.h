/* Draws scenes on any Cairo context. */
#pragma once

#include "paint/sg-item.h"
#include "paint/sg-sprite.h"

/* Where the board's centre lies in a square of some size, and how wide a tile is. Both are whole
 * pixels, and the width is even, so that tiles and squares fall on the pixel grid. */
typedef struct
{
  int centre;
  int unit;
} SgFit;

SgFit sg_fit (int size);

/* Sets up the board's units for a square of `size` at the origin. The rest draw in those units. */
void sg_paint_fit (cairo_t *cr, int size);

void sg_paint_scene (cairo_t *cr, const SgTheme *theme, const SgScene *scene);
void sg_paint_item (cairo_t *cr, const SgTheme *theme, const SgItem *item);
void sg_paint_sprite (cairo_t *cr, const SgTheme *theme, const SgSprite *sprite);

/* Half the width of a square around its centre that holds the whole sprite. */
double sg_sprite_get_extent (const SgSprite *sprite);

/* The keyboard's focus ring. It reaches SG_FOCUS_MARGIN beyond the spot. */
void sg_paint_focus (cairo_t *cr, SgSpot spot, SgSide circle);

#define SG_FOCUS_MARGIN 0.15
