/* The panel beside a board. */
#include "ui/panels/sg-panel.h"

#include "ui/panels/sg-stepper.h"
#include "ui/widgets/sg-widgets.h"

/* The content's margin, which is shown on both sides of what is revealed. */
enum
{
  MARGIN = 12
};

struct _SgPanel
{
  GtkBox parent_instance;

  GtkAdjustment *scroll;
  GtkBox *content;
  GtkBox *buttons;
  SgStepper *stepper;
  GtkWidget *revealed;
  GtkWidget *cover;
};

static void sg_panel_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SgPanel, sg_panel, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, sg_panel_buildable_init))

static void
sg_panel_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  SgPanel *self = SG_PANEL (buildable);

  if (g_strcmp0 (type, "buttons") == 0)
    gtk_box_insert_child_after (self->buttons, GTK_WIDGET (child),
                                gtk_widget_get_prev_sibling (GTK_WIDGET (self->stepper)));
  else
    gtk_box_append (self->content, GTK_WIDGET (child));
}

static void
sg_panel_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = sg_panel_add_child;
}

static void
sg_panel_class_init (SgPanelClass *klass)
{
}

static GtkBox *
make_column (int spacing, const char *css_class)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing);

  gtk_widget_add_css_class (box, css_class);
  return GTK_BOX (box);
}

static void
sg_panel_init (SgPanel *self)
{
  GtkWidget *scroller;

  self->content = make_column (12, "panel-content");
  self->buttons = make_column (6, "panel-buttons");
  self->stepper = g_object_new (SG_TYPE_STEPPER, NULL);
  scroller = sg_scroller_new (GTK_WIDGET (self->content));
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (self->buttons, GTK_WIDGET (self->stepper));
  gtk_box_append (GTK_BOX (self), scroller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons));
}

void
sg_panel_add_notice (SgPanel *self, GtkWidget *notice)
{
  gtk_box_insert_child_after (GTK_BOX (self), notice,
                              gtk_widget_get_first_child (GTK_WIDGET (self)));
}

void
sg_panel_set_cover (SgPanel *self, GtkWidget *cover)
{
  if (cover == self->cover)
    return;
  if (self->cover != NULL)
    gtk_box_remove (GTK_BOX (self), self->cover);
  self->cover = cover;
  if (cover != NULL)
    gtk_box_append (GTK_BOX (self), cover);
  gtk_widget_set_visible (gtk_widget_get_first_child (GTK_WIDGET (self)), cover == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), cover == NULL);
}

void
sg_panel_scroll_to_top (SgPanel *self)
{
  gtk_adjustment_set_value (self->scroll, 0);
}

static void
scroll_to_revealed (GtkWidget *widget)
{
  SgPanel *self = SG_PANEL (widget);
  graphene_rect_t box;

  if (gtk_widget_get_visible (self->revealed)
      && gtk_widget_compute_bounds (self->revealed, GTK_WIDGET (self->content), &box))
    gtk_adjustment_clamp_page (self->scroll, box.origin.y,
                               box.origin.y + box.size.height + 2 * MARGIN);
}

void
sg_panel_reveal (SgPanel *self, GtkWidget *child)
{
  self->revealed = child;
  sg_widget_after_layout (GTK_WIDGET (self), scroll_to_revealed);
}
