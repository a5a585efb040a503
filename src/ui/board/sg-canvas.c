/* Scenes as render nodes. The still part is a bitmap inside a retained Cairo node: with software
 * rendering, GTK would convert a whole GdkTexture again for every frame. */
#include "ui/board/sg-canvas.h"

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
  for (guint i = 0; i < SG_MAX_SPRITES; i++)
    g_clear_pointer (&self->sprite_nodes[i], gsk_render_node_unref);
}

/* A context on a new, clear bitmap, in the board's units. */
static cairo_t *
begin_bitmap (const SgCanvas *self)
{
  cairo_surface_t *bitmap = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, self->size * self->scale, self->size * self->scale);
  cairo_t *cr = cairo_create (bitmap);

  cairo_surface_destroy (bitmap);
  cairo_scale (cr, self->scale, self->scale);
  sg_paint_fit (cr, self->size);
  return cr;
}

static cairo_surface_t *
end_bitmap (cairo_t *cr)
{
  cairo_surface_t *bitmap = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  return bitmap;
}

static gpointer
paint_ground (gpointer data)
{
  const SgCanvas *self = data;
  cairo_t *cr = begin_bitmap (self);

  sg_paint_ground (cr, self->theme);
  return end_bitmap (cr);
}

/* A second core paints the ground meanwhile, which costs no time and saves keeping it. */
static cairo_surface_t *
paint_scene (SgCanvas *self, const SgScene *scene)
{
  GThread *helper = g_thread_new ("ground", paint_ground, self);
  cairo_surface_t *ground;
  cairo_t *cr = begin_bitmap (self);

  /* The ground looks the same from every side, so only the pieces turn. */
  cairo_rotate (cr, self->angle);
  sg_paint_pieces (cr, self->theme, scene);
  ground = g_thread_join (helper);
  cairo_identity_matrix (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_set_source_surface (cr, ground, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (ground);
  return end_bitmap (cr);
}

static GskRenderNode *
make_still (SgCanvas *self, const SgScene *scene)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, (float) self->size, (float) self->size));
  cairo_surface_t *bitmap = paint_scene (self, scene);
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
                          int scale, double angle)
{
  const SgTheme *theme = sg_canvas_get_theme ();

  if (size != self->size || scale != self->scale || theme != self->theme)
    {
      sg_canvas_invalidate (self);
      *self = (SgCanvas){ size, scale, theme };
    }
  self->angle = angle;
  if (self->still == NULL)
    self->still = make_still (self, scene);
  gtk_snapshot_append_node (snapshot, self->still);
}

static GskRenderNode *
make_sprite (const SgCanvas *self, const SgSprite *sprite)
{
  SgVec centre = sg_vec_rotate (sprite->centre, self->angle);
  SgFit fit = sg_fit (self->size);
  double extent = sg_sprite_get_extent (sprite) * fit.unit;
  float left = (float) floor (fit.centre + centre.x * fit.unit - extent);
  float top = (float) floor (fit.centre + centre.y * fit.unit - extent);
  float width = (float) ceil (2 * extent) + 1;
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (left, top, width, width));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  sg_paint_fit (cr, self->size);
  cairo_rotate (cr, self->angle);
  sg_paint_sprite (cr, self->theme, sprite);
  cairo_destroy (cr);
  return node;
}

static gboolean
looks_the_same (const SgSprite *a, const SgSprite *b)
{
  return a->kind == b->kind && a->face == b->face && sg_vec_distance (a->centre, b->centre) == 0
         && a->lift == b->lift && a->angle == b->angle && a->tilt == b->tilt;
}

void
sg_canvas_snapshot_sprites (SgCanvas *self, GtkSnapshot *snapshot, const SgSprite *sprites,
                            guint n_sprites)
{
  for (guint i = 0; i < n_sprites; i++)
    {
      if (self->sprite_nodes[i] == NULL || !looks_the_same (&self->sprites[i], &sprites[i]))
        {
          g_clear_pointer (&self->sprite_nodes[i], gsk_render_node_unref);
          self->sprites[i] = sprites[i];
          self->sprite_nodes[i] = make_sprite (self, &sprites[i]);
        }
      gtk_snapshot_append_node (snapshot, self->sprite_nodes[i]);
    }
}
