/* A picture of a stone, for panels. */
#include "ui/board/sg-stone-icon.h"

#include "game/sg-enum-types.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"
#include "util/sg-properties.h"

struct _SgStoneIcon
{
  GtkWidget parent_instance;

  SgSprite sprite;
};

G_DEFINE_FINAL_TYPE (SgStoneIcon, sg_stone_icon, GTK_TYPE_WIDGET)

static void
sg_stone_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SgSprite *sprite = &SG_STONE_ICON (widget)->sprite;
  double half = gtk_widget_get_width (widget) / 2.0;
  double radius = half * sg_widget_get_scale (widget);
  double unit = radius / SG_STONE_RADIUS;
  /* The shadow reaches beyond the widget. */
  int reach = (int) (1.5 * radius) + 1;
  const GdkRectangle box = { -reach, -reach, 2 * reach, 2 * reach };
  cairo_t *cr = sg_bitmap_begin (&box);

  cairo_scale (cr, unit, unit);
  sg_paint_sprite (cr, sg_canvas_get_theme (), sprite);
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, half);
}

static void
sg_stone_icon_class_init (SgStoneIconClass *klass)
{
  static const SgProperty properties[] = { SG_ENUM_FIELD (
      "colour", sg_colour, SgStoneIcon, sprite.colour, sg_stone_icon_set_colour) };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  widget_class->snapshot = sg_stone_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "stone");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sg_stone_icon_init (SgStoneIcon *self)
{
  self->sprite.kind = SG_SPRITE_STONE;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sg_stone_icon_new (SgColour colour)
{
  SgStoneIcon *self = g_object_new (SG_TYPE_STONE_ICON, NULL);

  self->sprite.colour = colour;
  return GTK_WIDGET (self);
}

void
sg_stone_icon_set_colour (SgStoneIcon *self, SgColour colour)
{
  if (self->sprite.colour == colour)
    return;
  self->sprite.colour = colour;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  sg_object_refresh (self);
}
