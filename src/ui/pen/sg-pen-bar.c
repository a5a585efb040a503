/* The pen's bar. */
#include "ui/pen/sg-pen-bar.h"

#include "ui/widgets/sg-widgets.h"

struct _SgPenBar
{
  GtkWidget parent_instance;

  GtkWidget *tools;
  /* One of these two is shown. */
  GtkWidget *rest;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (SgPenBar, sg_pen_bar, GTK_TYPE_WIDGET)

typedef struct
{
  const char *caption;
  /* For a screen reader, a tooltip and the menu. */
  const char *label;
  const char *icon;
  const char *action;
  gboolean toggles;
} Button;

static GtkRequisition
get_size (GtkWidget *child)
{
  GtkRequisition minimum;

  gtk_widget_get_preferred_size (child, &minimum, NULL);
  return minimum;
}

static void
sg_pen_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  SgPenBar *self = SG_PEN_BAR (widget);
  GtkRequisition first = get_size (self->tools);
  GtkRequisition all = get_size (self->rest);
  GtkRequisition menu = get_size (self->more);

  *natural = *minimum = MAX (first.height, MAX (all.height, menu.height));
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;
  *minimum = first.width + menu.width;
  *natural = first.width + all.width;
}

static void
show_child (GtkWidget *child, gboolean shown)
{
  if (gtk_widget_get_child_visible (child) == shown)
    return;
  gtk_widget_set_child_visible (child, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static void
sg_pen_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgPenBar *self = SG_PEN_BAR (widget);
  int first = get_size (self->tools).width;
  gboolean fits = first + get_size (self->rest).width <= width;
  GtkWidget *last = fits ? self->rest : self->more;
  int second = get_size (last).width;
  int left = (width - first - second) / 2;

  show_child (self->rest, fits);
  show_child (self->more, !fits);
  gtk_widget_size_allocate (self->tools, &(GtkAllocation){ left, 0, first, height }, -1);
  gtk_widget_size_allocate (last, &(GtkAllocation){ left + first, 0, second, height }, -1);
}

static void
sg_pen_bar_class_init (SgPenBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  widget_class->measure = sg_pen_bar_measure;
  widget_class->size_allocate = sg_pen_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "pen-bar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static GtkWidget *
make_face (const char *icon, const char *caption)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);

  gtk_box_append (box, gtk_image_new_from_icon_name (icon));
  gtk_box_append (box, gtk_label_new (caption));
  return GTK_WIDGET (box);
}

static void
sg_pen_bar_init (SgPenBar *self)
{
  self->tools = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->rest = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->more = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "child",
                             make_face ("sg-more-symbolic", C_("pen", "More")), "tooltip-text",
                             _("More Tools"), NULL);
  sg_widget_set_label (self->more, _("More Tools"));
  sg_widget_set_label (GTK_WIDGET (self), _("Explaining"));
  gtk_widget_add_css_class (self->tools, "choices");
  gtk_widget_add_css_class (self->rest, "choices");
  gtk_widget_add_css_class (self->rest, "rest");
  gtk_widget_set_parent (self->tools, GTK_WIDGET (self));
  gtk_widget_set_parent (self->rest, GTK_WIDGET (self));
  gtk_widget_set_parent (self->more, GTK_WIDGET (self));
}

static void
append_button (GtkWidget *box, const Button *spec)
{
  GtkWidget *button =
      g_object_new (spec->toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child",
                    make_face (spec->icon, spec->caption), "tooltip-text", spec->label, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), spec->action);
  sg_widget_set_label (button, spec->label);
  gtk_box_append (GTK_BOX (box), button);
}

GtkWidget *
sg_pen_bar_new (gboolean can_keep)
{
  const Button tools[] = {
    /* Translators: this context's words stand under icons, seven to a row. Keep to six letters. */
    { C_("pen", "Pieces"), _("Move Pieces"), "sg-hand-symbolic", "pen.tool::hand", TRUE },
    { C_("pen", "Pen"), _("Pen"), "document-edit-symbolic", "pen.tool::pen", TRUE },
    { C_("pen", "Arrow"), _("Arrow"), "sg-arrow-symbolic", "pen.tool::arrow", TRUE },
    { C_("pen", "Ring"), _("Ring"), "sg-ring-symbolic", "pen.tool::ring", TRUE },
    { C_("pen", "Eraser"), _("Eraser"), "sg-eraser-symbolic", "pen.tool::eraser", TRUE },
    { C_("pen", "Copy"), _("Scratch Copy"), "edit-copy-symbolic", "pen.scratching", TRUE },
  };
  const Button rest[] = {
    { C_("pen", "Undo"), _("Undo Drawing"), "edit-undo-symbolic", "pen.take-back" },
    { C_("pen", "Clear"), _("Clear Marks"), "user-trash-symbolic", "pen.clear-marks" },
    { C_("pen", "Keep"), _("Keep with This Move"), "sg-pin-symbolic", "pen.kept", TRUE },
    { C_("pen", "Put Away"), _("Put the Pen Away"), "sg-close-symbolic", "pen.put-away" },
  };
  SgPenBar *self = g_object_new (SG_TYPE_PEN_BAR, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    append_button (self->tools, &tools[i]);
  for (guint i = 0; i < G_N_ELEMENTS (rest); i++)
    if (can_keep || !g_str_equal (rest[i].action, "pen.kept"))
      {
        append_button (self->rest, &rest[i]);
        g_menu_append (menu, rest[i].label, rest[i].action);
      }
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->more), G_MENU_MODEL (menu));
  return GTK_WIDGET (self);
}
