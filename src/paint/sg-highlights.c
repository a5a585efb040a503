/* The highlights on the board. Each kind has a shape of its own, so that none relies on its colour.
 */
#include "paint/sg-parts.h"

#include <math.h>

#include "engine/sg-notation.h"
#include "paint/sg-arrow.h"

#define RING_RADIUS 0.265

static void
set_dashes (cairo_t *cr, double on, double off)
{
  const double dashes[] = { on, off };

  cairo_set_dash (cr, dashes, 2, 0);
}

/* A bracket in each corner: no path comes near one. */
void
sg_paint_offered_place (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  const double arm = item->variant ? 0.085 : 0.075;
  const SgVec bracket[] = { { -arm * sin (G_PI / 8), -arm * cos (G_PI / 8) },
                            SG_ORIGIN,
                            { -arm * sin (G_PI / 8), arm * cos (G_PI / 8) } };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (item->variant)
    {
      sg_brush_octagon (cr, item->centre, 0.014);
      sg_brush_fill (cr, 0xffe2a8, 0.22);
      cairo_new_path (cr);
    }
  for (guint corner = 0; corner < SG_N_EDGES; corner++)
    {
      double heading = G_PI / 8 + corner * G_PI_4;

      sg_brush_points (cr, sg_vec_towards (item->centre, heading, item->variant ? 0.47 : 0.49),
                       heading, bracket, G_N_ELEMENTS (bracket));
    }
  if (item->variant)
    sg_brush_stroke_edged (cr, SG_RGB_GOLD, SG_RGB_INK, 0.04);
  else
    sg_brush_stroke (cr, theme->ink ? theme->path : SG_RGB_GOLD, 1, 0.032);
}

void
sg_paint_ring (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  const SgPalette *palette = sg_palette_get (item->colour);

  if (sg_spot_is_place (item->spot))
    sg_brush_octagon (cr, item->centre, 0.045);
  else
    sg_brush_circle (cr, item->centre,
                     sg_spot_is_stop (item->spot) ? RING_RADIUS : SG_CIRCLE_RADIUS);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  switch (item->variant)
    {
    case SG_RING_OFFER:
      set_dashes (cr, 0.07, 0.096);
      sg_brush_stroke_edged (cr, SG_RGB_WHITE, SG_RGB_INK, 0.028);
      break;
    case SG_RING_SELECTED:
      sg_brush_stroke_edged (cr, palette->light, palette->dark, 0.04);
      break;
    case SG_RING_GUIDE:
      sg_brush_stroke_edged (cr, SG_RGB_GUIDE, SG_RGB_WHITE, 0.045);
      break;
    default:
      sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.1);
      sg_brush_stroke (cr, SG_RGB_ALERT, 1, 0.072);
      sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.014);
    }
}

void
sg_paint_flag (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  static const SgVec pole[] = { { -0.07, 0.12 }, { -0.07, -0.135 } };
  static const SgVec pennant[] = { { -0.07, -0.135 }, { 0.145, -0.045 }, { -0.07, 0.045 } };

  sg_brush_stand_upright (cr, item->centre);
  if (item->variant)
    cairo_translate (cr, 0.07, -0.16);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sg_brush_points (cr, SG_ORIGIN, 0, pennant, G_N_ELEMENTS (pennant));
  cairo_close_path (cr);
  sg_brush_fill (cr, sg_palette_get (item->colour)->main, 1);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.014);
  cairo_new_path (cr);
  sg_brush_points (cr, SG_ORIGIN, 0, pole, G_N_ELEMENTS (pole));
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.028);
  cairo_restore (cr);
}

void
sg_paint_dot (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_circle (cr, item->centre, 0.108);
  sg_brush_fill (cr, SG_RGB_INK, 1);
  sg_brush_circle (cr, item->centre, 0.096);
  sg_brush_fill (cr, SG_RGB_WHITE, 1);
  sg_brush_circle (cr, item->centre, 0.066);
  sg_brush_fill (cr, sg_palette_get (item->colour)->main, 1);
}

/* A sun behind each of the winner's stones. */
void
sg_paint_rays (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_star (cr, item->centre, 16, 0, 0.245, 0.33);
  sg_brush_fill (cr, SG_RGB_GOLD, 1);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.012);
}

void
sg_paint_cross (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  static const SgVec stroke[] = { { -0.085, 0 }, { 0.085, 0 } };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sg_brush_points (cr, item->centre, G_PI_4, stroke, 2);
  sg_brush_points (cr, item->centre, -G_PI_4, stroke, 2);
  sg_brush_stroke_edged (cr, SG_RGB_ALERT, SG_RGB_WHITE, 0.055);
}

/* Leaves the origin at its centre, in an upright frame that the caller restores. */
static void
paint_badge (cairo_t *cr, SgVec at, double offset, SgRgb rgb)
{
  sg_brush_stand_upright (cr, at);
  cairo_translate (cr, offset, -offset);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sg_brush_circle (cr, SG_ORIGIN, SG_HANDLE_RADIUS);
  sg_brush_fill (cr, rgb, 1);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.014);
  cairo_new_path (cr);
}

/* Clockwise, between two headings. */
static void
paint_round_arrow (cairo_t *cr, double start, double end)
{
  static const SgVec head[] = { { -0.012, -0.045 }, { 0.05, 0 }, { -0.012, 0.045 } };

  cairo_arc (cr, 0, 0, 0.062, start, end);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.026);
  cairo_new_path (cr);
  sg_brush_points (cr, sg_vec_towards (SG_ORIGIN, end, 0.062), end + G_PI_2, head,
                   G_N_ELEMENTS (head));
  sg_brush_fill (cr, SG_RGB_INK, 1);
}

void
sg_paint_loop_badge (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  paint_badge (cr, item->centre, 0.163, sg_palette_get (item->colour)->light);
  paint_round_arrow (cr, -0.15 * G_PI, 1.35 * G_PI);
  cairo_restore (cr);
}

void
sg_paint_handle (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  paint_badge (cr, item->centre, 0, SG_RGB_GOLD);
  cairo_scale (cr, item->variant ? 1 : -1, 1);
  cairo_translate (cr, -0.012, 0.012);
  paint_round_arrow (cr, 0.85 * G_PI, 1.95 * G_PI);
  cairo_restore (cr);
}

void
sg_paint_lock_badge (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  paint_badge (cr, item->centre, 0.163, SG_RGB_WHITE);
  cairo_arc (cr, 0, -0.03, 0.034, 0.8 * G_PI, 2.2 * G_PI);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.02);
  sg_brush_rounded_square (cr, (SgVec){ 0, 0.026 }, 0.05, 0.014);
  sg_brush_fill (cr, SG_RGB_INK, 1);
  cairo_restore (cr);
}

void
sg_paint_arrow (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  static const SgVec outline[] = { { 0, 0 },
                                   { 0.24, -0.19 },
                                   { 0.24, -0.075 },
                                   { SG_ARROW_LENGTH, -0.075 },
                                   { SG_ARROW_LENGTH, 0.075 },
                                   { 0.24, 0.075 },
                                   { 0.24, 0.19 } };
  double heading = sg_edge_heading (item->variant);

  sg_brush_points (cr, sg_vec_towards (item->centre, heading, sg_arrow_get_gap (item->spot)),
                   heading, outline, G_N_ELEMENTS (outline));
  cairo_close_path (cr);
  sg_brush_stroke (cr, SG_RGB_INK, 0.35, 0.09);
  sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.055);
  sg_brush_fill (cr, SG_RGB_GUIDE, 1);
}

void
sg_paint_coordinate (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  /* Fonts are hinted for sizes in pixels, and go wrong at a fraction of one. */
  const double scale = 100;
  const char *name = sg_spot_name (item->spot);
  cairo_text_extents_t extents;

  sg_brush_stand_upright (cr, item->centre);
  cairo_translate (cr, 0, item->variant ? 0.2 : 0);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, scale * (sg_spot_is_stop (item->spot) ? 0.14 : 0.22));
  cairo_text_extents (cr, name, &extents);
  cairo_move_to (cr, -extents.x_bearing - extents.width / 2,
                 -extents.y_bearing - extents.height / 2);
  cairo_text_path (cr, name);
  cairo_restore (cr);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.055);
  sg_brush_fill (cr, SG_RGB_WHITE, 1);
}
