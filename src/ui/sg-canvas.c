/* Scenes as render nodes. The still part is a bitmap inside a retained Cairo node: with software
 * rendering, GTK would convert a whole GdkTexture again for every frame. */
#include "ui/sg-canvas.h"

#include <adwaita.h>
#include <math.h>

const SgTheme *
sg_canvas_get_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return sg_theme_get (SG_LOOK_HIGH_CONTRAST);
  return sg_theme_get (adw_style_manager_get_dark (style) ? SG_LOOK_DARK : SG_LOOK_LIGHT);
}

void
sg_canvas_invalidate (SgCanvas *self)
{
  g_clear_pointer (&self->still, gsk_render_node_unref);
}

void
sg_canvas_clear (SgCanvas *self)
{
  sg_canvas_invalidate (self);
  g_clear_pointer (&self->ground, cairo_surface_destroy);
}

/* Paints the ground, or else the scene over the ground, on a new bitmap. */
static cairo_surface_t *
paint_bitmap (const SgCanvas *self, const SgScene *scene)
{
  cairo_surface_t *bitmap = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, self->size * self->scale, self->size * self->scale);
  cairo_t *cr = cairo_create (bitmap);

  if (scene != NULL)
    {
      cairo_set_source_surface (cr, self->ground, 0, 0);
      cairo_paint (cr);
    }
  sg_paint_fit (cr, self->size * self->scale);
  if (scene != NULL)
    sg_paint_pieces (cr, self->theme, scene);
  else
    sg_paint_ground (cr, self->theme);
  cairo_destroy (cr);
  return bitmap;
}

static GskRenderNode *
make_still (const SgCanvas *self, const SgScene *scene)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, (float) self->size, (float) self->size));
  cairo_surface_t *bitmap = paint_bitmap (self, scene);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, 1.0 / self->scale, 1.0 / self->scale);
  cairo_set_source_surface (cr, bitmap, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (bitmap);
  return node;
}

void
sg_canvas_snapshot_scene (SgCanvas *self, GtkSnapshot *snapshot, const SgScene *scene, int size,
                          int scale)
{
  const SgTheme *theme = sg_canvas_get_theme ();

  if (self->ground == NULL || size != self->size || scale != self->scale || theme != self->theme)
    {
      sg_canvas_clear (self);
      *self = (SgCanvas){ size, scale, theme };
      self->ground = paint_bitmap (self, NULL);
    }
  if (self->still == NULL)
    self->still = make_still (self, scene);
  gtk_snapshot_append_node (snapshot, self->still);
}

void
sg_canvas_snapshot_sprite (const SgCanvas *self, GtkSnapshot *snapshot, const SgSprite *sprite)
{
  double unit = self->size / SG_BOARD_SIZE;
  double extent = sg_sprite_get_extent (sprite) * unit;
  float left = (float) floor (self->size / 2.0 + sprite->centre.x * unit - extent);
  float top = (float) floor (self->size / 2.0 + sprite->centre.y * unit - extent);
  float width = (float) ceil (2 * extent) + 1;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (left, top, width, width));

  sg_paint_fit (cr, self->size);
  sg_paint_sprite (cr, self->theme, sprite);
  cairo_destroy (cr);
}
