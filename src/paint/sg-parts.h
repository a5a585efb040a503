/* The painters of the kinds of item. For this layer alone. */
#pragma once

#include "paint/sg-brush.h"
#include "paint/sg-item.h"
#include "paint/sg-sprite.h"

typedef void SgItemPainter (cairo_t *cr, const SgTheme *theme, const SgItem *item);

/* In sg-ground.c */
SgItemPainter sg_paint_wood, sg_paint_home, sg_paint_grain, sg_paint_emblem, sg_paint_link,
    sg_paint_socket, sg_paint_square, sg_paint_point, sg_paint_circle;

/* In sg-pieces.c */
SgItemPainter sg_paint_tile, sg_paint_paths, sg_paint_swap_tile, sg_paint_preview, sg_paint_stone;

/* A piece on its own, off the board's grid. */
void sg_paint_loose_tile (cairo_t *cr, const SgTheme *theme, const SgSprite *tile);
void sg_paint_loose_stone (cairo_t *cr, const SgTheme *theme, const SgSprite *stone);

/* One unlit path of a tile or a link, longer than its arc by `overlap` at each end. */
void sg_paint_path (cairo_t *cr, const SgTheme *theme, const SgItem *item, const SgArc *arc,
                    double overlap);

/* In sg-trails.c */
SgItemPainter sg_paint_trail, sg_paint_knob, sg_paint_ink;

/* In sg-highlights.c */
SgItemPainter sg_paint_offered_place, sg_paint_ring, sg_paint_flag, sg_paint_dot, sg_paint_rays,
    sg_paint_cross, sg_paint_loop_badge, sg_paint_lock_badge, sg_paint_handle, sg_paint_coordinate,
    sg_paint_arrow;
