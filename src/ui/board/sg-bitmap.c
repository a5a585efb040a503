/* The software renderer converts a texture anew for every frame, and the others never keep what a
 * Cairo node draws. So each gets its own kind. */
#include "ui/board/sg-bitmap.h"

#include <math.h>

#include "ui/compat/sg-compat.h"

void
sg_snapshot_enter_pixels (GtkSnapshot *snapshot, GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = sg_widget_get_scale (widget);
  graphene_point_t origin = GRAPHENE_POINT_INIT_ZERO;
  double left = 0;
  double top = 0;

  if (gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    gtk_native_get_surface_transform (native, &left, &top);
  left += origin.x;
  top += origin.y;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) (round ((left + x) * scale) / scale - left),
                                                (float) (round ((top + y) * scale) / scale - top)));
  gtk_snapshot_scale (snapshot, (float) (1 / scale), (float) (1 / scale));
}

cairo_t *
sg_bitmap_begin (const GdkRectangle *box)
{
  cairo_surface_t *bitmap =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box->width, box->height);
  cairo_t *cr = cairo_create (bitmap);

  cairo_surface_destroy (bitmap);
  cairo_translate (cr, -box->x, -box->y);
  return cr;
}

cairo_surface_t *
sg_bitmap_end (cairo_t *cr)
{
  cairo_surface_t *bitmap = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  return bitmap;
}

static GskRenderNode *
make_texture_node (cairo_surface_t *bitmap, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (bitmap);
  gsize stride = cairo_image_surface_get_stride (bitmap);
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (bitmap);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (bitmap), height * stride,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       cairo_surface_reference (bitmap));
  texture = gdk_memory_texture_new (cairo_image_surface_get_width (bitmap), height,
                                    GDK_MEMORY_DEFAULT, pixels, stride);
  return gsk_texture_node_new (texture, bounds);
}

GskRenderNode *
sg_bitmap_to_node (cairo_surface_t *bitmap, const GdkRectangle *box, GtkWidget *widget)
{
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) box->x, (float) box->y, (float) box->width, (float) box->height);
  GskRenderNode *node;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return make_texture_node (bitmap, &bounds);
  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, bitmap, box->x, box->y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

void
sg_snapshot_append_bitmap (GtkSnapshot *snapshot, GtkWidget *widget, cairo_t *cr,
                           const GdkRectangle *box, double inset)
{
  cairo_surface_t *bitmap = sg_bitmap_end (cr);
  g_autoptr (GskRenderNode) node = sg_bitmap_to_node (bitmap, box, widget);

  cairo_surface_destroy (bitmap);
  sg_snapshot_enter_pixels (snapshot, widget, inset, inset);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

GdkRGBA
sg_rgb_to_rgba (SgRgb rgb)
{
  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 255) / 255,
                    (float) (rgb & 255) / 255, 1 };
}

void
sg_snapshot_append_rim (GtkSnapshot *snapshot, const GskRoundedRect *outline, float width,
                        SgRgb rgb)
{
  const GdkRGBA rgba = sg_rgb_to_rgba (rgb);

  gtk_snapshot_append_border (snapshot, outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}
