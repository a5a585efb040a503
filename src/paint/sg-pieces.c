/* Tiles and stones, at rest and in motion. */
#include "paint/sg-parts.h"

#include <math.h>

#include "paint/sg-grain.h"

#define TILE_GAP 0.01

/* The grain follows the tone. It never depends on a face-down tile, which it would give away. */
static void
paint_body (cairo_t *cr, const SgTheme *theme, gboolean down, guint tone, double grain)
{
  const SgVec centre = SG_ORIGIN;

  sg_brush_octagon (cr, centre, TILE_GAP);
  sg_brush_fill (cr, down ? theme->tile_back : theme->tile_faces[tone], 1);
  sg_grain_fill (cr, tone, grain * (down ? 1.3 : 2));
  sg_brush_octagon (cr, centre, TILE_GAP + 0.008);
  if (!down)
    sg_brush_stroke (cr, theme->tile_rim, 1, 0.016);
  sg_brush_bevel (cr, centre, 0.5, 0.016, 0.7 * theme->texture);
  if (down)
    sg_brush_art (cr, "tile-back", theme->inlay, centre, 0.5);
}

void
sg_paint_path (cairo_t *cr, const SgTheme *theme, const SgItem *item, const SgArc *arc,
               double overlap)
{
  sg_brush_along (cr, arc, overlap, item->quiet ? theme->quiet_path : theme->path,
                  item->quiet ? SG_QUIET_PATH_WIDTH : SG_PATH_WIDTH);
}

/* Each path is a bridge over those before it. `overlap` takes it on across the joint. */
static void
paint_paths (cairo_t *cr, const SgTheme *theme, const SgItem *tile, double overlap)
{
  for (guint path = 0; tile->variant != SG_FACE_DOWN && path < SG_PATHS_PER_TILE; path++)
    {
      guint a = 0;
      guint b = 0;
      SgArc arc;

      sg_face_get_path (tile->variant, path, &a, &b);
      arc = sg_tile_arc (tile->centre, a, b);
      if (path > 0)
        sg_brush_along (cr, &arc, -0.08, theme->tile_faces[tile->tone],
                        (tile->quiet ? SG_QUIET_PATH_WIDTH : SG_PATH_WIDTH) + 2 * SG_BRIDGE_GAP);
      sg_paint_path (cr, theme, tile, &arc, overlap);
    }
}

void
sg_paint_tile (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_stand_upright (cr, item->centre);
  paint_body (cr, theme, item->variant, item->tone, theme->texture);
  cairo_restore (cr);
}

void
sg_paint_paths (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  paint_paths (cr, theme, item, 0.012);
}

void
sg_paint_preview (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_octagon (cr, item->centre, 0);
  sg_brush_fill (cr, theme->ink ? theme->path : SG_RGB_GOLD, 1);
  sg_brush_octagon (cr, item->centre, 0.034);
  sg_brush_fill (cr, theme->tile_faces[0], 1);
  paint_paths (cr, theme, item, 0.012);
}

void
sg_paint_loose_tile (cairo_t *cr, const SgTheme *theme, const SgSprite *tile)
{
  double scale = 1 + 0.08 * tile->lift;

  cairo_save (cr);
  cairo_translate (cr, tile->centre.x, tile->centre.y);
  cairo_scale (cr, scale * MAX (cos (tile->tilt * G_PI_2), 0.02), scale);
  sg_brush_stand_upright (cr, SG_ORIGIN);
  sg_brush_shadow (cr, (SgVec){ 0, 0.02 + 0.06 * tile->lift }, 0.53 + 0.04 * tile->lift,
                   0.03 + 0.06 * tile->lift, 0.5 * theme->texture);
  cairo_restore (cr);
  cairo_rotate (cr, tile->angle);
  sg_brush_octagon (cr, SG_ORIGIN, 0);
  sg_brush_fill (cr, theme->socket, 1);
  /* Grain would be most of a frame's work, and cannot be seen on a tile in motion. */
  paint_body (cr, theme, tile->face == SG_FACE_DOWN, 0, 0);
  paint_paths (cr, theme, &(SgItem){ .variant = tile->face }, 0);
  cairo_restore (cr);
}

void
sg_paint_swap_tile (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_paint_loose_tile (cr, theme, &(SgSprite){ .centre = item->centre, .face = item->variant });
}

void
sg_paint_loose_stone (cairo_t *cr, const SgTheme *theme, const SgSprite *stone)
{
  const SgPalette *palette = sg_palette_get (stone->colour);
  double lift = stone->lift;
  double radius = SG_STONE_RADIUS * (1 + 0.15 * lift);

  sg_brush_stand_upright (cr, stone->centre);
  sg_brush_shadow (cr, (SgVec){ 0.008, 0.028 + 0.04 * lift }, radius, 0.028 + 0.02 * lift,
                   0.6 * theme->texture);
  sg_brush_art (cr, "stone", palette->main, SG_ORIGIN, radius);
  sg_brush_emblem (cr, stone->colour, palette->emblem, SG_ORIGIN, radius * 0.52);
  cairo_restore (cr);
}

void
sg_paint_stone (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_paint_loose_stone (cr, theme, &(SgSprite){ .centre = item->centre, .colour = item->colour });
}
