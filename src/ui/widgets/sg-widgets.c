/* Small helpers that several widgets share. */
#include "ui/widgets/sg-widgets.h"

void
sg_widget_remove_children (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

void
sg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
sg_widget_set_label (GtkWidget *widget, const char *label)
{
  /* A row or a drop-down is labelled by a child of its own, which would come first. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

gboolean
sg_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

GtkWidget *
sg_pip_new (void)
{
  GtkWidget *pip = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (pip, "pip");
  return pip;
}

typedef struct
{
  void (*call) (GtkWidget *widget);
  gboolean laid_out;
} LateCall;

/* A tick comes before its frame's layout, so it takes the second one. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LateCall *late = data;

  if (late->laid_out)
    late->call (widget);
  late->laid_out = !late->laid_out;
  return late->laid_out;
}

void
sg_widget_after_layout (GtkWidget *widget, void (*call) (GtkWidget *widget))
{
  gtk_widget_add_tick_callback (widget, on_tick, g_memdup2 (&(LateCall){ call }, sizeof (LateCall)),
                                g_free);
}

GtkWidget *
sg_widget_find (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = sg_widget_find (child, type);
  return found;
}

GtkWidget *
sg_scroller_new (GtkWidget *child)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

GtkWidget *
sg_middle_new (GtkWidget *child)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", FALSE, NULL);

  gtk_box_append (box, g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL));
  gtk_box_append (box, child);
  gtk_box_append (box, g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL));
  return GTK_WIDGET (box);
}

void
sg_widget_dispose_with_children (GObject *object)
{
  sg_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->dispose (object);
}

GtkSizeRequestMode
sg_widget_height_for_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
on_frame (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
sg_redrawing_animation_new (GtkWidget *widget, double from, double to, guint milliseconds)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, from, to, milliseconds, adw_callback_animation_target_new (on_frame, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);
  return animation;
}

int
sg_widget_ems_to_pixels (GtkWidget *widget, int ems)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  if (!pango_font_description_get_size_is_absolute (font))
    size *= pango_cairo_context_get_resolution (context) / 72;
  return (int) (ems * size);
}
