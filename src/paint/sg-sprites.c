/* What moves above the scene. */
#include "paint/sg-painter.h"

#include <math.h>

#include "paint/sg-parts.h"

#define HAND_REACH 0.85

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

      sg_brush_star (cr, spark, 4, heading + flown, 0.42 * size, size);
      sg_brush_stroke (cr, SG_RGB_INK, 0.6, 0.16 * size);
      sg_brush_fill (cr, colours[i % G_N_ELEMENTS (colours)], 1);
    }
}

/* The picture's fingertip is at its centre. */
static void
paint_hand (cairo_t *cr, const SgSprite *hand)
{
  sg_brush_stand_upright (cr, hand->centre);
  sg_brush_art (cr, "hand", SG_RGB_INK, SG_ORIGIN, HAND_REACH * (0.88 + 0.12 * hand->lift));
  cairo_restore (cr);
}

static void
paint_solid (cairo_t *cr, const SgTheme *theme, const SgSprite *sprite)
{
  if (sprite->kind == SG_SPRITE_TILE)
    sg_paint_loose_tile (cr, theme, sprite);
  else if (sprite->kind == SG_SPRITE_STONE)
    sg_paint_loose_stone (cr, theme, sprite);
  else if (sprite->kind == SG_SPRITE_BURST)
    paint_burst (cr, sprite);
  else if (sprite->kind == SG_SPRITE_HAND)
    paint_hand (cr, sprite);
  else
    {
      sg_brush_circle (cr, sprite->centre, sprite->radius + 0.22 * sprite->lift);
      sg_brush_stroke (cr, sprite->rgb, 1 - sprite->lift, 0.07);
    }
  cairo_new_path (cr);
}

void
sg_paint_sprite (cairo_t *cr, const SgTheme *theme, const SgSprite *sprite)
{
  if (sprite->fade > 0)
    cairo_push_group (cr);
  paint_solid (cr, theme, sprite);
  if (sprite->fade > 0)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 1 - sprite->fade);
    }
}

double
sg_sprite_get_extent (const SgSprite *sprite)
{
  if (sprite->kind == SG_SPRITE_HAND)
    return HAND_REACH;
  if (sprite->kind == SG_SPRITE_TILE)
    return 0.6 + 0.22 * sprite->lift;
  return sprite->kind == SG_SPRITE_STONE ? 0.3 + 0.1 * sprite->lift : sprite->radius + 0.28;
}
