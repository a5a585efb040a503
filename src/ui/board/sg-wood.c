/* A wooden table. It repeats one small patch, as a bitmap of the whole would be a large part of the
 * program's memory. */
#include "ui/board/sg-wood.h"

#include "paint/sg-scenery.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"

/* In pixels. The style sheet keeps the child inside the frame. */
enum
{
  FRAME_WIDTH = 10,
  CORNER = 30,
  PATCH = 256,
  PATCH_UNITS = 2
};

struct _SgWood
{
  AdwBin parent_instance;

  GskRenderNode *patch;
  const SgTheme *theme;
};

G_DEFINE_FINAL_TYPE (SgWood, sg_wood, ADW_TYPE_BIN)

/* Its right half mirrors its left, so that the grain runs on into the next. */
static void
make_patch (SgWood *self)
{
  const GdkRectangle box = { 0, 0, 2 * PATCH, PATCH };
  cairo_t *cr = sg_bitmap_begin (&box);
  cairo_surface_t *bitmap;
  guint32 *pixels;

  cairo_scale (cr, (double) PATCH / PATCH_UNITS, (double) PATCH / PATCH_UNITS);
  sg_paint_table (cr, self->theme, PATCH_UNITS);
  bitmap = sg_bitmap_end (cr);
  cairo_surface_flush (bitmap);
  pixels = (guint32 *) cairo_image_surface_get_data (bitmap);
  for (int y = 0; y < PATCH; y++, pixels += cairo_image_surface_get_stride (bitmap) / 4)
    for (int x = 0; x < PATCH; x++)
      pixels[2 * PATCH - 1 - x] = pixels[x];
  cairo_surface_mark_dirty (bitmap);
  g_clear_pointer (&self->patch, gsk_render_node_unref);
  self->patch = sg_bitmap_to_node (bitmap, &box, GTK_WIDGET (self));
  cairo_surface_destroy (bitmap);
}

static void
append_field (SgWood *self, GtkSnapshot *snapshot, const graphene_rect_t *field)
{
  gtk_snapshot_push_clip (snapshot, field);
  for (int y = 0; (float) y < field->size.height + FRAME_WIDTH; y += PATCH)
    for (int x = 0; (float) x < field->size.width + FRAME_WIDTH; x += 2 * PATCH)
      {
        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
        gtk_snapshot_append_node (snapshot, self->patch);
        gtk_snapshot_restore (snapshot);
      }
  gtk_snapshot_pop (snapshot);
}

static void
append_line (GtkSnapshot *snapshot, GskRoundedRect outline, float inset, float width, SgRgb rgb)
{
  sg_snapshot_append_rim (snapshot, gsk_rounded_rect_shrink (&outline, inset, inset, inset, inset),
                          width, rgb);
}

static void
sg_wood_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgWood *self = SG_WOOD (widget);
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                            (float) gtk_widget_get_height (widget));
  GskRoundedRect outline;

  if (self->theme != sg_canvas_get_theme ())
    {
      self->theme = sg_canvas_get_theme ();
      make_patch (self);
    }
  gsk_rounded_rect_init_from_rect (&outline, &box, CORNER);
  append_field (self, snapshot, graphene_rect_inset (&box, FRAME_WIDTH - 1, FRAME_WIDTH - 1));
  GTK_WIDGET_CLASS (sg_wood_parent_class)->snapshot (widget, snapshot);
  append_line (snapshot, outline, 0, FRAME_WIDTH + 1, self->theme->groove);
  append_line (snapshot, outline, 1, FRAME_WIDTH - 1, self->theme->frame);
  append_line (snapshot, outline, FRAME_WIDTH / 2.0F, 1, self->theme->tile_rim);
}

static void
sg_wood_finalize (GObject *object)
{
  g_clear_pointer (&SG_WOOD (object)->patch, gsk_render_node_unref);
  G_OBJECT_CLASS (sg_wood_parent_class)->finalize (object);
}

static void
sg_wood_class_init (SgWoodClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_wood_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sg_wood_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "wood");
}

static void
sg_wood_init (SgWood *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
