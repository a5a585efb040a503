/* Shapes and materials. */
#include "paint/sg-brush.h"

#include <librsvg/rsvg.h>
#include <math.h>

#include "engine/sg-notation.h"
#include "sg-art-resources.h"

static double
channel (SgRgb rgb, guint shift)
{
  return (rgb >> shift & 0xff) / 255.0;
}

void
sg_brush_dip (cairo_t *cr, SgRgb rgb, double alpha)
{
  cairo_set_source_rgba (cr, channel (rgb, 16), channel (rgb, 8), channel (rgb, 0), alpha);
}

void
sg_brush_stand_upright (cairo_t *cr, SgVec centre)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, -atan2 (matrix.yx, matrix.xx));
}

void
sg_brush_fill (cairo_t *cr, SgRgb rgb, double alpha)
{
  sg_brush_dip (cr, rgb, alpha);
  cairo_fill_preserve (cr);
}

void
sg_brush_stroke (cairo_t *cr, SgRgb rgb, double alpha, double width)
{
  sg_brush_dip (cr, rgb, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

void
sg_brush_stroke_edged (cairo_t *cr, SgRgb rgb, SgRgb edge, double width)
{
  sg_brush_stroke (cr, edge, 1, width + 0.028);
  sg_brush_stroke (cr, rgb, 1, width);
}

void
sg_brush_circle (cairo_t *cr, SgVec centre, double radius)
{
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

/* A regular polygon with rounded corners, whose first side faces `heading`. */
static void
trace_polygon (cairo_t *cr, SgVec centre, guint n_sides, double heading, double inradius,
               double corner)
{
  double step = 2 * G_PI / n_sides;

  cairo_new_path (cr);
  for (guint i = 0; i < n_sides; i++)
    {
      double facing = heading + i * step;
      SgVec pivot =
          sg_vec_towards (centre, facing + step / 2, (inradius - corner) / cos (step / 2));

      cairo_arc (cr, pivot.x, pivot.y, corner, facing, facing + step);
    }
  cairo_close_path (cr);
}

void
sg_brush_rounded_square (cairo_t *cr, SgVec centre, double half_width, double corner)
{
  trace_polygon (cr, centre, 4, 0, half_width, corner);
}

void
sg_brush_octagon (cairo_t *cr, SgVec centre, double inset)
{
  trace_polygon (cr, centre, SG_N_EDGES, 0, 0.5 - inset, 0.05);
}

void
sg_brush_square (cairo_t *cr, SgVec centre, double margin)
{
  trace_polygon (cr, centre, 4, G_PI_4, SG_SQUARE_RADIUS / G_SQRT2 + margin, 0.025);
}

void
sg_brush_star (cairo_t *cr, SgVec centre, guint n_tips, double heading, double inner, double outer)
{
  cairo_new_path (cr);
  for (guint i = 0; i < 2 * n_tips; i++)
    {
      SgVec at = sg_vec_towards (centre, heading + G_PI * i / n_tips, i % 2 ? inner : outer);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);
}

void
sg_brush_points (cairo_t *cr, SgVec at, double heading, const SgVec *points, guint n_points)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, heading);
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_restore (cr);
}

void
sg_brush_bevel (cairo_t *cr, SgVec centre, double radius, double width, double strength)
{
  double reach = strength < 0 ? -radius : radius;
  cairo_pattern_t *light = cairo_pattern_create_linear (centre.x - reach / 3, centre.y - reach,
                                                        centre.x + reach / 3, centre.y + reach);

  cairo_pattern_add_color_stop_rgba (light, 0, 1, 1, 1, 0.45 * fabs (strength));
  cairo_pattern_add_color_stop_rgba (light, 0.5, 1, 1, 1, 0);
  cairo_pattern_add_color_stop_rgba (light, 0.5, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (light, 1, 0.1, 0.04, 0, 0.4 * fabs (strength));
  cairo_set_source (cr, light);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
  cairo_pattern_destroy (light);
}

void
sg_brush_shadow (cairo_t *cr, SgVec centre, double radius, double softness, double alpha)
{
  const guint n_rings = 3;

  /* Flat rings rather than a gradient: they are cheaper, and stay vectors in a PDF. */
  for (guint ring = 0; ring < n_rings; ring++)
    {
      sg_brush_circle (cr, centre, radius + softness * (2.0 * (ring + 0.5) / n_rings - 1));
      /* The middle is hidden by the thing itself. */
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, centre.x, centre.y, 0.6 * radius, 0, -2 * G_PI);
      sg_brush_fill (cr, SG_RGB_BLACK, alpha / n_rings);
    }
}

void
sg_brush_along (cairo_t *cr, const SgArc *arc, double overlap, SgRgb rgb, double width)
{
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sg_arc_trace (arc, cr, overlap);
  sg_brush_stroke (cr, rgb, 1, width);
}

/* Parsed once for each mood and colour, and kept for the life of the program. */
static RsvgHandle *
load_art (const char *name, SgMood mood, SgRgb rgb)
{
  static const char *const faces[SG_N_MOODS] = { "calm", "thinking", "pleased", "surprised",
                                                 "beaten" };
  static GHashTable *loaded;
  /* A style sheet outranks the "display" attributes, which hide all faces but the calm one. */
  g_autofree char *style =
      g_strdup_printf ("/* %s */ svg { color: #%06x; } "
                       ".face { display: none; } .face.%s { display: inline; }",
                       name, rgb, faces[mood]);
  RsvgHandle *handle;

  if (loaded == NULL)
    loaded = g_hash_table_new (g_str_hash, g_str_equal);
  handle = g_hash_table_lookup (loaded, style);
  if (handle == NULL)
    {
      g_autofree char *path = g_strdup_printf ("/sekizgen/art/%s.svg", name);
      g_autoptr (GBytes) svg =
          g_resource_lookup_data (sg_art_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      g_autoptr (GError) error = NULL;

      handle =
          rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), &error);
      if (handle == NULL
          || !rsvg_handle_set_stylesheet (handle, (const guint8 *) style, strlen (style), &error))
        g_error ("The built-in picture %s is broken: %s", name, error->message);
      g_hash_table_insert (loaded, g_steal_pointer (&style), handle);
    }
  return handle;
}

void
sg_brush_art (cairo_t *cr, const char *name, SgRgb rgb, SgVec centre, double radius)
{
  sg_brush_art_in_mood (cr, name, SG_MOOD_CALM, rgb, centre, radius);
}

void
sg_brush_art_in_mood (cairo_t *cr, const char *name, SgMood mood, SgRgb rgb, SgVec centre,
                      double radius)
{
  const RsvgRectangle viewport = { -50, -50, 100, 100 };

  g_return_if_fail (mood < SG_N_MOODS);

  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius / 50, radius / 50);
  rsvg_handle_render_document (load_art (name, mood, rgb), cr, &viewport, NULL);
  cairo_restore (cr);
}

void
sg_brush_emblem (cairo_t *cr, SgColour colour, SgRgb rgb, SgVec centre, double radius)
{
  g_autofree char *name = g_strconcat ("emblem-", sg_colour_name (colour), NULL);

  sg_brush_stand_upright (cr, centre);
  sg_brush_art (cr, name, rgb, SG_ORIGIN, radius);
  cairo_restore (cr);
}
