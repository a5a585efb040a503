/* Pages as pixels. */
#pragma once

#include "sg-test.h"

#include "paint/sg-geometry.h"
#include "paper/sg-paper.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* The whole sheet, with its margins. `scale` is in pixels to a point. */
static inline cairo_surface_t *
render_page (SgPaper *paper, guint page, double scale)
{
  SgArea area = sg_paper_get_area (paper);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ((area.width + 2 * SG_PAPER_MARGIN) * scale),
      (int) ((area.height + 2 * SG_PAPER_MARGIN) * scale));
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, SG_PAPER_MARGIN, SG_PAPER_MARGIN);
  sg_paper_paint (paper, cr, page);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* As 0xRRGGBB. */
static inline guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);

  return pixels[y * (cairo_image_surface_get_stride (image) / 4) + x] & 0xffffff;
}
