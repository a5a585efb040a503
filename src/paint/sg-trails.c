/* Lit paths, an arc at a time. Each style has a shape of its own, so none relies on its colour. */
#include "paint/sg-parts.h"

#include <math.h>

/* A line with a pale rim, as a stone has, and a bridge over whatever it crosses. Each layer laps
 * further over the arc's ends than the one below, so that no seam shows. */
static void
paint_band (cairo_t *cr, const SgTheme *theme, const SgArc *arc, SgRgb rgb, double width)
{
  SgVec middle = sg_arc_point (arc, arc->length / 2);

  sg_brush_along (cr, arc, 0, theme->tile_faces[sg_tone_at (middle)], width + 2 * SG_BRIDGE_GAP);
  sg_brush_along (cr, arc, 0.006, theme->path, width);
  sg_brush_along (cr, arc, 0.014, rgb, width - 0.036);
}

/* Calls `trace` at even steps of about `gap` along the arc, to make a new path. */
static void
trace_steps (cairo_t *cr, const SgArc *arc, double gap,
             void (*trace) (cairo_t *cr, SgVec at, double heading))
{
  guint n = (guint) round (arc->length / gap);

  cairo_new_path (cr);
  for (guint i = 0; i < n; i++)
    {
      double distance = arc->length * (i + 0.5) / n;

      trace (cr, sg_arc_point (arc, distance), sg_arc_heading (arc, distance));
    }
}

static void
trace_chevron (cairo_t *cr, SgVec at, double heading)
{
  static const SgVec chevron[] = { { -0.018, -0.028 }, { 0.018, 0 }, { -0.018, 0.028 } };

  sg_brush_points (cr, at, heading, chevron, G_N_ELEMENTS (chevron));
}

static void
trace_bead (cairo_t *cr, SgVec at, double heading)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, at.x, at.y, 0.034, 0, 2 * G_PI);
}

static void
paint_chevrons (cairo_t *cr, const SgArc *arc, SgRgb rgb, double gap)
{
  trace_steps (cr, arc, gap, trace_chevron);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sg_brush_stroke (cr, rgb, 1, 0.02);
}

static void
paint_beads (cairo_t *cr, const SgArc *arc, SgRgb rgb, SgRgb edge)
{
  trace_steps (cr, arc, 0.17, trace_bead);
  sg_brush_stroke (cr, edge, 1, 0.022);
  sg_brush_fill (cr, rgb, 1);
}

void
sg_paint_trail (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  const SgPalette *palette = sg_palette_get (item->colour);
  const SgArc *arc = &item->arc;

  switch (item->variant)
    {
    case SG_TRAIL_LIT:
      paint_band (cr, theme, arc, palette->glow, 0.115);
      break;
    case SG_TRAIL_LAST:
      paint_beads (cr, arc, palette->main, SG_RGB_WHITE);
      break;
    case SG_TRAIL_FAINT:
      trace_steps (cr, arc, 0.15, trace_chevron);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      sg_brush_stroke (cr, SG_RGB_INK, 0.6, 0.068);
      sg_brush_stroke (cr, SG_RGB_GUIDE_GLOW, 1, 0.04);
      break;
    case SG_TRAIL_GUIDE:
      paint_band (cr, theme, arc, SG_RGB_GUIDE_GLOW, 0.13);
      paint_chevrons (cr, arc, SG_RGB_INK, 0.35);
      break;
    case SG_TRAIL_CHOSEN:
      paint_band (cr, theme, arc, palette->glow, 0.145);
      paint_chevrons (cr, arc, SG_RGB_INK, 0.22);
      break;
    case SG_TRAIL_REFUSED:
      paint_band (cr, theme, arc, SG_RGB_WHITE, 0.12);
      paint_beads (cr, arc, SG_RGB_ALERT, SG_RGB_WHITE);
      break;
    default:
      paint_band (cr, theme, arc, SG_RGB_TRACE, 0.15);
    }
}

/* At each end of a trace. */
void
sg_paint_knob (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  sg_brush_circle (cr, item->centre, 0.105);
  sg_brush_fill (cr, SG_RGB_TRACE, 1);
  sg_brush_stroke (cr, theme->path, 1, 0.02);
}

/* Dark within white within dark, which no path or trail is, so that it shows on any wood and in
 * greyscale. */
void
sg_paint_ink (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  static const double widths[] = { 0.17, 0.135, 0.066 };
  const SgRgb coats[] = { SG_RGB_INK, SG_RGB_WHITE, theme->ink ? SG_RGB_BLACK : SG_RGB_PEN };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sg_arc_trace (&item->arc, cr, 0);
  sg_brush_stroke (cr, coats[item->variant], 1, widths[item->variant]);
}
