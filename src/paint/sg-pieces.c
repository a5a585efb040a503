/* Tiles and stones, at rest and in motion. */
#include "paint/sg-parts.h"

#include <math.h>

#include "paint/sg-painter.h"

#define TILE_GAP 0.01

/* The grain follows the tone. It never depends on a face-down tile, which it would give away. */
static void
paint_body (cairo_t *cr, const SgTheme *theme, gboolean down, guint tone, double grain)
{
  const SgVec centre = SG_ORIGIN;

  sg_brush_octagon (cr, centre, TILE_GAP);
  sg_brush_fill (cr, down ? theme->tile_back : theme->tile_faces[tone], 1);
  sg_brush_fill_grain (cr, centre, 0.55, tone * G_PI_2, tone, grain * (down ? 1.3 : 2));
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

/* A tile on its own, off the board's grid. */
static void
paint_loose_tile (cairo_t *cr, const SgTheme *theme, const SgSprite *tile)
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
  paint_loose_tile (cr, theme, &(SgSprite){ .centre = item->centre, .face = item->variant });
}

static void
paint_lifted_stone (cairo_t *cr, const SgTheme *theme, SgVec centre, SgColour colour, double lift)
{
  const SgPalette *palette = sg_palette_get (colour);
  double radius = SG_STONE_RADIUS * (1 + 0.15 * lift);

  sg_brush_stand_upright (cr, centre);
  sg_brush_shadow (cr, (SgVec){ 0.008, 0.028 + 0.04 * lift }, radius, 0.028 + 0.02 * lift,
                   0.6 * theme->texture);
  sg_brush_art (cr, "stone", palette->main, SG_ORIGIN, radius);
  sg_brush_emblem (cr, colour, palette->emblem, SG_ORIGIN, radius * 0.52);
  cairo_restore (cr);
}

void
sg_paint_stone (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  paint_lifted_stone (cr, theme, item->centre, item->colour, 0);
}

/* Two rings of sparks, which fly out, slow down and shrink away. */
static void
paint_burst (cairo_t *cr, const SgSprite *burst)
{
  const SgRgb colours[] = { sg_palette_get (burst->colour)->main, SG_RGB_GOLD, SG_RGB_WHITE };
  const guint n_sparks = 18;
  double flown = 1 - pow (1 - burst->lift, 3);

  for (guint i = 0; i < n_sparks; i++)
    {
      double heading = 2 * G_PI * i / n_sparks;
      double size = (i % 2 == 0 ? 0.12 : 0.085) * sqrt (sin (G_PI * CLAMP (burst->lift, 0, 1)));
      SgVec spark = sg_vec_towards (burst->centre, heading,
                                    SG_RIM + flown * (burst->radius - SG_RIM) / (1 + i % 2 * 0.7));

      cairo_new_path (cr);
      for (guint tip = 0; tip < 8; tip++)
        {
          SgVec at =
              sg_vec_towards (spark, heading + flown + tip * G_PI_4, tip % 2 ? 0.42 * size : size);

          cairo_line_to (cr, at.x, at.y);
        }
      cairo_close_path (cr);
      sg_brush_stroke (cr, SG_RGB_INK, 0.6, 0.16 * size);
      sg_brush_fill (cr, colours[i % G_N_ELEMENTS (colours)], 1);
    }
}

void
sg_paint_sprite (cairo_t *cr, const SgTheme *theme, const SgSprite *sprite)
{
  if (sprite->kind == SG_SPRITE_TILE)
    paint_loose_tile (cr, theme, sprite);
  else if (sprite->kind == SG_SPRITE_STONE)
    paint_lifted_stone (cr, theme, sprite->centre, sprite->colour, sprite->lift);
  else if (sprite->kind == SG_SPRITE_BURST)
    paint_burst (cr, sprite);
  else
    {
      sg_brush_circle (cr, sprite->centre, sprite->radius + 0.22 * sprite->lift);
      sg_brush_stroke (cr, sprite->rgb, 1 - sprite->lift, 0.07);
    }
  cairo_new_path (cr);
}

double
sg_sprite_get_extent (const SgSprite *sprite)
{
  if (sprite->kind == SG_SPRITE_TILE)
    return 0.6 + 0.22 * sprite->lift;
  return sprite->kind == SG_SPRITE_STONE ? 0.3 + 0.1 * sprite->lift : sprite->radius + 0.28;
}
