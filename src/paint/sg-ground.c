/* The board itself: its wood, and what is cut into it or inlaid. */
#include "paint/sg-parts.h"

#include "paint/sg-grain.h"

#define FRAME_WIDTH 0.13
#define OUTER (SG_BOARD_SIZE / 2 - 0.02)
#define INNER (OUTER - FRAME_WIDTH)
#define HOME_WIDTH 0.54

static void
paint_frame (cairo_t *cr, const SgTheme *theme)
{
  sg_brush_rounded_square (cr, SG_ORIGIN, OUTER, 0.42);
  sg_brush_stroke (cr, theme->groove, 1, 0.012);
  sg_brush_rounded_square (cr, SG_ORIGIN, OUTER - 0.02, 0.4);
  sg_brush_bevel (cr, SG_ORIGIN, OUTER, 0.028, 0.6 * theme->texture);
  sg_brush_rounded_square (cr, SG_ORIGIN, INNER, 0.42 - FRAME_WIDTH);
  sg_brush_bevel (cr, SG_ORIGIN, INNER, 0.045, -0.7 * theme->texture);
  sg_brush_stroke (cr, theme->groove, 0.8, 0.012);
  sg_brush_rounded_square (cr, SG_ORIGIN, INNER + FRAME_WIDTH / 2, 0.42 - FRAME_WIDTH / 2);
  sg_brush_stroke (cr, theme->inlay, 0.55, 0.012);
}

static void
paint_hollow (cairo_t *cr, const SgTheme *theme, SgVec centre)
{
  sg_brush_circle (cr, centre, SG_CIRCLE_RADIUS);
  sg_brush_fill (cr, theme->groove, 0.1);
  sg_brush_bevel (cr, centre, SG_CIRCLE_RADIUS, 0.035, -0.6 * theme->texture);
  sg_brush_stroke (cr, theme->groove, 1 - 0.7 * theme->texture, 0.01);
}

/* Whether only a piece from the middle is being painted, which has no rim. */
static gboolean
is_inside_frame (cairo_t *cr)
{
  SgVec least;
  SgVec most;

  cairo_clip_extents (cr, &least.x, &least.y, &most.x, &most.y);
  return MAX (MAX (-least.x, -least.y), MAX (most.x, most.y)) < INNER - 0.2;
}

/* The wood looks the same from every side, so it does not turn with the board. */
void
sg_paint_wood (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_stand_upright (cr, SG_ORIGIN);
  if (is_inside_frame (cr))
    {
      sg_brush_dip (cr, theme->field, 1);
      cairo_paint (cr);
    }
  else
    {
      sg_brush_rounded_square (cr, SG_ORIGIN, OUTER, 0.42);
      sg_brush_fill (cr, theme->frame, 1);
      sg_brush_rounded_square (cr, SG_ORIGIN, INNER, 0.42 - FRAME_WIDTH);
      sg_brush_fill (cr, theme->field, 1);
      paint_frame (cr, theme);
    }
  SG_FOREACH_SIDE (side)
    paint_hollow (cr, theme, sg_circle_centre (side));
  cairo_restore (cr);
}

/* It runs on through the homes, which are only stained. */
void
sg_paint_grain (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_stand_upright (cr, SG_ORIGIN);
  sg_brush_rounded_square (cr, SG_ORIGIN, OUTER, 0.42);
  sg_grain_fill (cr, FALSE, theme->texture);
  cairo_restore (cr);
}

/* A smooth line through a side's points, which comes back under the two tiles beside them. */
static void
trace_home (cairo_t *cr, SgSide side)
{
  const guint last = SG_POINTS_PER_SIDE - 1;
  SgVec between = sg_vec_rotate ((SgVec){ 0.5, 2.3 }, side * G_PI_2);
  SgVec points[SG_POINTS_PER_SIDE];

  for (guint i = 0; i <= last; i++)
    points[i] = sg_stop_centre (sg_side_point (side, i));
  cairo_move_to (cr, points[0].x, points[0].y);
  for (guint i = 0; i < last; i++)
    {
      SgVec before = points[i > 0 ? i - 1 : 0];
      SgVec after = points[MIN (i + 2, last)];
      SgVec from = points[i];
      SgVec to = points[i + 1];

      cairo_curve_to (cr, from.x + (to.x - before.x) / 7, from.y + (to.y - before.y) / 7,
                      to.x - (after.x - from.x) / 7, to.y - (after.y - from.y) / 7, to.x, to.y);
    }
  cairo_line_to (cr, between.x, between.y);
  cairo_close_path (cr);
}

/* A stain of the owner's colour around the five start points. */
void
sg_paint_home (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  const SgPalette *palette = sg_palette_get (item->colour);

  trace_home (cr, item->variant);
  sg_brush_stroke (cr, theme->groove, 1, HOME_WIDTH + 0.022);
  if (!theme->ink)
    sg_brush_stroke (cr, theme->inlay, 1, HOME_WIDTH);
  sg_brush_stroke (cr, theme->ink ? theme->field : palette->stain, 1,
                   theme->ink ? HOME_WIDTH : HOME_WIDTH - 0.03);
  cairo_fill (cr);
}

/* In the middle of a home. */
void
sg_paint_emblem (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_emblem (cr, item->colour,
                   theme->ink ? theme->path : sg_palette_get (item->colour)->emblem, item->centre,
                   0.125);
}

/* Off the tiles, a path lies on a strip of their wood. */
void
sg_paint_link (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_along (cr, &item->arc, 0, theme->tile_faces[0], SG_PATH_WIDTH + 0.07);
  sg_paint_path (cr, theme, item, &item->arc, 0.012);
}

void
sg_paint_socket (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_octagon (cr, item->centre, -0.006);
  sg_brush_fill (cr, theme->socket, 1);
}

void
sg_paint_square (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_square (cr, item->centre, 0.006);
  sg_brush_fill (cr, theme->socket, 1);
  sg_brush_square (cr, item->centre, -0.012);
  sg_brush_fill (cr, theme->square, 1);
  sg_brush_square (cr, item->centre, -0.045);
  sg_brush_stroke (cr, theme->inlay, 0.55, 0.01);
}

/* A nest: a hollow of bare wood, which is never taken for a stone. */
void
sg_paint_point (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  double radius = item->variant ? SG_RIM - 0.02 : 0.11;

  sg_brush_stand_upright (cr, item->centre);
  sg_brush_circle (cr, SG_ORIGIN, radius);
  sg_brush_fill (cr, theme->point, 1);
  sg_brush_stroke (cr, theme->groove, 1, 0.018);
  /* The upper rim's shadow falls into it. */
  cairo_clip (cr);
  for (guint i = 1; i <= 3; i++)
    {
      sg_brush_circle (cr, (SgVec){ 0.012 * i, 0.028 * i }, radius + 0.055);
      sg_brush_stroke (cr, theme->groove, 0.24 * theme->texture, 0.12);
    }
  cairo_restore (cr);
}

/* The rim of the circle whose turn it is. */
void
sg_paint_circle (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  const SgPalette *palette = sg_palette_get (item->colour);

  sg_brush_circle (cr, item->centre, SG_CIRCLE_RADIUS - 0.01);
  sg_brush_stroke (cr, theme->groove, 1, 0.054);
  sg_brush_stroke (cr, palette->main, 1, 0.034);
}
