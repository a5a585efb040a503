/* A picture of a stone, for panels. */
#include "ui/sg-stone-icon.h"

#include "ui/sg-canvas.h"

struct _SgStoneIcon
{
  GtkWidget parent_instance;

  SgColour colour;
};

G_DEFINE_FINAL_TYPE (SgStoneIcon, sg_stone_icon, GTK_TYPE_WIDGET)

static void
sg_stone_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgSprite stone = { SG_SPRITE_STONE, .colour = SG_STONE_ICON (widget)->colour };
  float size = (float) gtk_widget_get_width (widget);
  double unit = size / (2 * SG_STONE_RADIUS);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-size / 4, -size / 4, size * 1.5F, size * 1.5F));

  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, unit, unit);
  sg_paint_sprite (cr, sg_canvas_get_theme (), &stone);
  cairo_destroy (cr);
}

static void
sg_stone_icon_class_init (SgStoneIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sg_stone_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "stone");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sg_stone_icon_init (SgStoneIcon *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sg_stone_icon_new (SgColour colour)
{
  SgStoneIcon *self = g_object_new (SG_TYPE_STONE_ICON, NULL);

  self->colour = colour;
  return GTK_WIDGET (self);
}

void
sg_stone_icon_set_colour (SgStoneIcon *self, SgColour colour)
{
  if (self->colour == colour)
    return;
  self->colour = colour;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
