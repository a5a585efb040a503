/* The marks on the board. Each kind has a shape of its own, so that none relies on its colour. */
#include "paint/sg-marks.h"

#include <math.h>

#include "engine/sg-notation.h"

#define RING_RADIUS 0.265

static void
set_dashes (cairo_t *cr, double on, double off)
{
  const double dashes[] = { on, off };

  cairo_set_dash (cr, dashes, on + off > 0 ? 2 : 0, 0);
}

/* Starts a path in a frame that has its origin at `at` and its x axis along `heading`. */
static void
trace_points (cairo_t *cr, SgVec at, double heading, const SgVec *points, guint n_points)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, heading);
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_restore (cr);
}

static void
paint_chevrons (cairo_t *cr, const SgCurve *curve, SgRgb rgb)
{
  static const SgVec chevron[] = { { -0.018, -0.028 }, { 0.018, 0 }, { -0.018, 0.028 } };
  const double gap = 0.22;

  cairo_new_path (cr);
  for (guint i = 0; (i + 2.5) * gap < sg_curve_length (curve); i++)
    {
      double heading = 0;
      SgVec at = sg_curve_point (curve, (i + 1.5) * gap, &heading);

      trace_points (cr, at, heading, chevron, G_N_ELEMENTS (chevron));
    }
  sg_brush_stroke (cr, rgb, 1, 0.018);
}

static void
paint_cross (cairo_t *cr, SgVec at)
{
  static const SgVec stroke[] = { { -0.085, 0 }, { 0.085, 0 } };

  cairo_new_path (cr);
  trace_points (cr, at, G_PI_4, stroke, 2);
  trace_points (cr, at, -G_PI_4, stroke, 2);
  sg_brush_stroke_edged (cr, SG_RGB_ALERT, SG_RGB_WHITE, 0.055);
}

static void
paint_trail (cairo_t *cr, const SgTrail *trail)
{
  const SgPalette *palette = sg_palette_get (trail->colour);
  SgCurve curve;

  sg_curve_init (&curve, &trail->route);
  cairo_new_path (cr);
  sg_curve_trace (&curve, cr);
  switch (trail->style)
    {
    case SG_TRAIL_LAST:
      set_dashes (cr, 0, 0.1);
      sg_brush_stroke (cr, palette->dark, 0.75, 0.045);
      break;
    case SG_TRAIL_GUIDE:
      sg_brush_stroke_edged (cr, SG_RGB_GUIDE, SG_RGB_WHITE, 0.085);
      paint_chevrons (cr, &curve, SG_RGB_WHITE);
      break;
    case SG_TRAIL_LIT:
      sg_brush_stroke (cr, palette->dark, 1, SG_PATH_WIDTH + 0.01);
      sg_brush_stroke (cr, palette->light, 1, SG_PATH_WIDTH - 0.04);
      paint_chevrons (cr, &curve, palette->dark);
      break;
    case SG_TRAIL_CHOSEN:
      sg_brush_stroke (cr, SG_RGB_WHITE, 0.9, SG_PATH_WIDTH + 0.06);
      sg_brush_stroke_edged (cr, palette->main, palette->dark, SG_PATH_WIDTH - 0.01);
      paint_chevrons (cr, &curve, palette->emblem);
      break;
    default:
      sg_brush_stroke (cr, SG_RGB_INK, 1, SG_PATH_WIDTH + 0.01);
      sg_brush_stroke (cr, SG_RGB_WHITE, 1, SG_PATH_WIDTH - 0.03);
      set_dashes (cr, 0.045, 0.115);
      sg_brush_stroke (cr, SG_RGB_ALERT, 1, 0.07);
      set_dashes (cr, 0, 0);
      if (trail->route.to == SG_NOWHERE)
        paint_cross (cr, sg_curve_point (&curve, sg_curve_length (&curve) + 0.04, NULL));
    }
  set_dashes (cr, 0, 0);
}

static void
trace_ring (cairo_t *cr, const SgScene *scene, SgSpot spot)
{
  if (sg_spot_is_stop (spot))
    sg_brush_circle (cr, sg_stop_centre (spot), RING_RADIUS);
  else
    sg_brush_spot (cr, spot, scene->active, sg_spot_is_place (spot) ? -0.045 : 0);
}

static void
paint_rings (cairo_t *cr, const SgScene *scene, SgSpotSet spots)
{
  const SgPalette *palette = sg_palette_get (scene->colours[scene->active]);

  SG_FOREACH_SPOT (spot, scene->offers & spots & sg_board_stops ())
    {
      trace_ring (cr, scene, spot);
      set_dashes (cr, 0.07, 0.096);
      sg_brush_stroke_edged (cr, SG_RGB_WHITE, SG_RGB_INK, 0.028);
      set_dashes (cr, 0, 0);
    }
  SG_FOREACH_SPOT (spot, scene->selected & spots)
    {
      trace_ring (cr, scene, spot);
      sg_brush_stroke_edged (cr, palette->light, palette->dark, 0.04);
    }
  SG_FOREACH_SPOT (spot, scene->ringed & spots)
    {
      trace_ring (cr, scene, spot);
      sg_brush_stroke_edged (cr, SG_RGB_GUIDE, SG_RGB_WHITE, 0.045);
    }
  SG_FOREACH_SPOT (spot, scene->culprits & spots)
    {
      trace_ring (cr, scene, spot);
      sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.1);
      sg_brush_stroke (cr, SG_RGB_ALERT, 1, 0.072);
      sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.014);
    }
}

void
sg_paint_offered_places (cairo_t *cr, const SgScene *scene)
{
  const SgPalette *palette = sg_palette_get (scene->colours[scene->active]);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  SG_FOREACH_SPOT (spot, scene->offers & ~sg_board_stops ())
    {
      gboolean down = scene->position.faces[sg_spot_to_place (spot)] == SG_FACE_DOWN;

      sg_brush_spot (cr, spot, scene->active, -0.012);
      sg_brush_fill (cr, down ? 0xffe2a8 : palette->light, down ? 0.25 : 0.5);
      sg_brush_spot (cr, spot, scene->active, -0.065);
      set_dashes (cr, 0.05, 0.0695);
      sg_brush_stroke (cr, down ? SG_RGB_WHITE : palette->dark, 1, down ? 0.04 : 0.018);
      set_dashes (cr, 0, 0);
    }
}

void
sg_paint_low_marks (cairo_t *cr, const SgScene *scene)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  paint_rings (cr, scene, ~sg_board_stops ());
  for (guint style = 0; style < SG_N_TRAIL_STYLES; style++)
    for (guint i = 0; i < scene->n_trails; i++)
      if (scene->trails[i].style == style)
        paint_trail (cr, &scene->trails[i]);
}

static void
paint_faint_stone (cairo_t *cr, SgVec centre, SgColour colour)
{
  const SgPalette *palette = sg_palette_get (colour);

  sg_brush_circle (cr, centre, SG_STONE_RADIUS - 0.025);
  sg_brush_fill (cr, SG_RGB_WHITE, 1);
  sg_brush_fill (cr, palette->light, 0.55);
  set_dashes (cr, 0.045, 0.0544);
  sg_brush_stroke (cr, palette->dark, 1, 0.024);
  set_dashes (cr, 0, 0);
  sg_brush_emblem (cr, colour, palette->main, centre, 0.1);
}

/* Returns its centre, in an upright frame that the caller restores. */
static SgVec
paint_badge (cairo_t *cr, SgVec stone)
{
  SgVec centre = sg_vec_towards (SG_ORIGIN, -G_PI_4, 0.23);

  sg_brush_stand_upright (cr, stone);

  sg_brush_circle (cr, centre, 0.125);
  sg_brush_fill (cr, SG_RGB_WHITE, 1);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.014);
  cairo_new_path (cr);
  return centre;
}

static void
paint_loop_badge (cairo_t *cr, SgVec stone)
{
  static const SgVec head[] = { { -0.012, -0.045 }, { 0.05, 0 }, { -0.012, 0.045 } };
  const double end = 1.35 * G_PI;
  SgVec centre = paint_badge (cr, stone);

  cairo_arc (cr, centre.x, centre.y, 0.062, -0.15 * G_PI, end);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.026);
  cairo_new_path (cr);
  trace_points (cr, sg_vec_towards (centre, end, 0.062), end + G_PI_2, head, G_N_ELEMENTS (head));
  sg_brush_fill (cr, SG_RGB_INK, 1);
  cairo_restore (cr);
}

static void
paint_lock_badge (cairo_t *cr, SgVec stone)
{
  SgVec centre = paint_badge (cr, stone);

  cairo_arc (cr, centre.x, centre.y - 0.03, 0.034, 0.8 * G_PI, 2.2 * G_PI);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.02);
  sg_brush_rounded_square (cr, (SgVec){ centre.x, centre.y + 0.026 }, 0.05, 0.014);
  sg_brush_fill (cr, SG_RGB_INK, 1);
  cairo_restore (cr);
}

static void
paint_arrow (cairo_t *cr, const SgScene *scene)
{
  static const SgVec outline[] = { { 0, 0 },         { 0.24, -0.19 }, { 0.24, -0.075 },
                                   { 0.52, -0.075 }, { 0.52, 0.075 }, { 0.24, 0.075 },
                                   { 0.24, 0.19 } };
  SgVec target = sg_spot_centre (scene->arrow, scene->active);
  gboolean at_stop = sg_spot_is_stop (scene->arrow);
  double inwards = atan2 (-target.y, -target.x);
  /* At a tile it lies between the squares. At a square it comes from outside, clear of the route.
   */
  double heading = !at_stop                      ? G_PI_2 * round (inwards / G_PI_2)
                   : scene->arrow < SG_N_SQUARES ? inwards + G_PI
                                                 : inwards;

  cairo_new_path (cr);
  trace_points (cr, sg_vec_towards (target, heading, at_stop ? 0.27 : 0.12), heading, outline,
                G_N_ELEMENTS (outline));
  cairo_close_path (cr);
  sg_brush_stroke (cr, SG_RGB_INK, 0.35, 0.09);
  sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.055);
  sg_brush_fill (cr, SG_RGB_GUIDE, 1);
}

static void
paint_coordinate (cairo_t *cr, const SgScene *scene, SgSpot spot)
{
  /* Fonts are hinted for sizes in pixels, and go wrong at a fraction of one. */
  const double scale = 100;
  SgVec at = sg_spot_centre (spot, scene->active);
  gboolean covered = spot >= SG_N_SQUARES
                     || sg_spots_has (sg_position_occupied (&scene->position) | scene->ends, spot);
  cairo_text_extents_t extents;

  cairo_new_path (cr);
  sg_brush_stand_upright (cr, at);
  if (sg_spot_is_stop (spot) && covered)
    cairo_translate (cr, 0, 0.2);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, scale * (sg_spot_is_stop (spot) ? 0.14 : 0.22));
  cairo_text_extents (cr, sg_spot_name (spot), &extents);
  cairo_move_to (cr, -extents.x_bearing - extents.width / 2,
                 -extents.y_bearing - extents.height / 2);
  cairo_text_path (cr, sg_spot_name (spot));
  cairo_restore (cr);
  sg_brush_stroke (cr, SG_RGB_INK, 1, 0.055);
  sg_brush_fill (cr, SG_RGB_WHITE, 1);
}

void
sg_paint_high_marks (cairo_t *cr, const SgScene *scene)
{
  SgSpotSet occupied = sg_position_occupied (&scene->position);

  SG_FOREACH_SPOT (stop, scene->ends & ~occupied)
    paint_faint_stone (cr, sg_stop_centre (stop), scene->colours[scene->active]);
  paint_rings (cr, scene, sg_board_stops ());
  SG_FOREACH_SPOT (stop, scene->ends & occupied)
    paint_loop_badge (cr, sg_stop_centre (stop));
  SG_FOREACH_SPOT (stop, scene->locked)
    paint_lock_badge (cr, sg_stop_centre (stop));
  for (guint spot = 0; scene->coordinates && spot < SG_SPOT_SWAP_TILE; spot++)
    paint_coordinate (cr, scene, spot);
  if (scene->arrow != SG_NOWHERE)
    paint_arrow (cr, scene);
}
