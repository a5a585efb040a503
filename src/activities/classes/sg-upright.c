/* Text that reads from the bottom up. */
#include "activities/classes/sg-upright.h"

#include <math.h>

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

struct _SgUpright
{
  GtkWidget parent_instance;

  char *text;
};

G_DEFINE_FINAL_TYPE (SgUpright, sg_upright, GTK_TYPE_WIDGET)

static void
sg_upright_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, SG_UPRIGHT (widget)->text);
  int thickness = 0;
  GdkRGBA ink;

  pango_layout_set_width (layout, gtk_widget_get_height (widget) * PANGO_SCALE);
  pango_layout_set_height (layout, -2);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, NULL, &thickness);
  sg_widget_get_ink (widget, &ink);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (floorf ((float) (gtk_widget_get_width (widget) - thickness) / 2),
                            (float) gtk_widget_get_height (widget)));
  gtk_snapshot_rotate (snapshot, -90);
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
sg_upright_finalize (GObject *object)
{
  g_free (SG_UPRIGHT (object)->text);
  G_OBJECT_CLASS (sg_upright_parent_class)->finalize (object);
}

static void
sg_upright_class_init (SgUprightClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_upright_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sg_upright_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "upright");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass),
                                        GTK_ACCESSIBLE_ROLE_COLUMN_HEADER);
}

static void
sg_upright_init (SgUpright *self)
{
}

GtkWidget *
sg_upright_new (const char *text)
{
  SgUpright *self = g_object_new (SG_TYPE_UPRIGHT, NULL);

  self->text = g_strdup (text);
  sg_widget_set_label (GTK_WIDGET (self), text);
  return GTK_WIDGET (self);
}
