/* What help costs. */
#include "ui/panels/sg-price.h"

#include "paint/sg-scenery.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  sg_paint_lost_star (cr, (SgVec){ width / 2.0, height / 2.0 }, width / 2.0);
}

static void
update (GtkWidget *tag, GParamSpec *pspec, GObject *source)
{
  gboolean costs = FALSE;

  g_object_get (source, pspec->name, &costs, NULL);
  gtk_widget_set_visible (tag, costs);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_ancestor (tag, GTK_TYPE_BUTTON)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  costs ? _("It costs a star.") : "", -1);
}

void
sg_price_attach (GtkButton *button, gpointer source, const char *property)
{
  g_autoptr (GtkWidget) child = g_object_ref (gtk_button_get_child (button));
  g_autofree char *label = g_strdup (gtk_button_get_label (button));
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkDrawingArea *tag = g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_button_set_child (button, GTK_WIDGET (box));
  if (label != NULL)
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      sg_widget_set_label (GTK_WIDGET (button), label);
    }
  gtk_widget_add_css_class (GTK_WIDGET (tag), "price");
  gtk_drawing_area_set_draw_func (tag, draw, NULL, NULL);
  gtk_box_append (box, child);
  gtk_box_append (box, GTK_WIDGET (tag));
  sg_widget_follow_property (tag, update, source, property);
}
