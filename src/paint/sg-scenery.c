/* What the path is drawn with. */
#include "paint/sg-scenery.h"

#include "paint/sg-grain.h"
#include "paint/sg-parts.h"

#define ROAD_WIDTH 0.17

void
sg_paint_star (cairo_t *cr, SgVec centre, double radius, gboolean done, gboolean gold)
{
  static const SgVec tick[] = { { -0.26, 0 }, { -0.06, 0.22 }, { 0.28, -0.2 } };
  const double line = 0.1;
  const SgVec middle = { 0, 0.06 };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sg_brush_star (cr, middle, 5, -G_PI_2, 0.46, 1 - line);
  if (gold)
    {
      sg_brush_fill (cr, SG_RGB_GOLD, 1);
      sg_brush_dip (cr, 0x8a5a00, 1);
    }
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
  if (done && !gold)
    {
      sg_brush_points (cr, middle, 0, tick, G_N_ELEMENTS (tick));
      cairo_set_line_width (cr, 1.3 * line);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

void
sg_paint_lost_star (cairo_t *cr, SgVec centre, double radius)
{
  sg_paint_star (cr, centre, radius, TRUE, TRUE);
  cairo_move_to (cr, centre.x - 0.75 * radius, centre.y + 0.8 * radius);
  cairo_line_to (cr, centre.x + 0.75 * radius, centre.y - 0.7 * radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.36 * radius);
  sg_brush_stroke (cr, SG_RGB_ALERT, 1, 0.22 * radius);
}

void
sg_paint_table (cairo_t *cr, const SgTheme *theme, double width)
{
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, width, width);
  sg_brush_fill (cr, theme->field, 1);
  sg_grain_fill (cr, FALSE, theme->texture);
}

static void
stroke_road (cairo_t *cr, const SgTheme *theme, SgRgb wood, gboolean lit)
{
  sg_brush_stroke (cr, wood, 1, ROAD_WIDTH + 0.06);
  sg_brush_stroke (cr, theme->path, 1, ROAD_WIDTH);
  if (lit)
    sg_brush_stroke (cr, sg_palette_get (SG_COLOUR_BLUE)->glow, 1, ROAD_WIDTH - 0.05);
}

void
sg_paint_road (cairo_t *cr, const SgTheme *theme, gboolean lit)
{
  stroke_road (cr, theme, theme->tile_faces[0], lit);
}

/* Of the faces with a path from west to east, every fifth, so that neighbours differ. */
static SgFace
find_face (guint index)
{
  const guint west = 6;
  const guint east = 2;
  guint skip = 5 * index;
  SgFace face = SG_FACE_DOWN;

  for (guint i = 0; i < SG_N_TILES * SG_N_EDGES; i++)
    {
      face = sg_face (i / SG_N_EDGES, i % SG_N_EDGES);
      if (sg_face_exit (face, west) == east && skip-- == 0)
        break;
    }
  return face;
}

void
sg_paint_road_tile (cairo_t *cr, const SgTheme *theme)
{
  sg_paint_socket (cr, theme, &(SgItem){ .tone = 1 });
  sg_paint_tile (cr, theme, &(SgItem){ .tone = 1 });
}

void
sg_paint_road_paths (cairo_t *cr, const SgTheme *theme, guint index, gboolean lit)
{
  sg_paint_paths (cr, theme,
                  &(SgItem){ .variant = find_face (3 * index + 1), .tone = 1, .quiet = TRUE });
  cairo_new_path (cr);
  cairo_move_to (cr, -0.51, 0);
  cairo_line_to (cr, 0.51, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  stroke_road (cr, theme, theme->tile_faces[1], lit);
}

void
sg_paint_station (cairo_t *cr, const SgTheme *theme, SgRgb rgb, const char *art, gboolean next)
{
  sg_brush_octagon (cr, SG_ORIGIN, next ? -0.1 : -0.006);
  sg_brush_fill (cr, theme->socket, 1);
  if (next)
    {
      sg_brush_octagon (cr, SG_ORIGIN, -0.035);
      sg_brush_stroke (cr, SG_RGB_GOLD, 1, 0.09);
    }
  sg_brush_octagon (cr, SG_ORIGIN, 0.012);
  sg_brush_fill (cr, rgb, 1);
  if (art != NULL)
    sg_brush_art (cr, art, theme->path, SG_ORIGIN, 0.31);
}

void
sg_paint_station_rim (cairo_t *cr, const SgTheme *theme)
{
  sg_brush_octagon (cr, SG_ORIGIN, 0.012);
  sg_brush_bevel (cr, SG_ORIGIN, 0.5, 0.02, 0.7 * theme->texture);
  sg_brush_octagon (cr, SG_ORIGIN, 0.065);
  sg_brush_stroke (cr, theme->inlay, 0.8, 0.014);
}

void
sg_paint_walker (cairo_t *cr, const SgTheme *theme, const char *art)
{
  const double radius = 0.43;

  sg_brush_shadow (cr, (SgVec){ 0.01, 0.05 }, radius, 0.04, 0.6 * theme->texture);
  sg_brush_art (cr, "stone", sg_palette_get (SG_COLOUR_BLUE)->main, SG_ORIGIN, radius);
  sg_brush_circle (cr, SG_ORIGIN, 0.7 * radius);
  sg_brush_fill (cr, SG_RGB_WHITE, 1);
  sg_brush_art (cr, art, SG_RGB_INK, SG_ORIGIN, 0.62 * radius);
}
