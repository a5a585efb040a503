/* Windows that belong to the main one. */
#include "ui/widgets/sg-side-window.h"

#include "ui/widgets/sg-widgets.h"

GtkWindow *
sg_side_window_new (GtkWindow *parent, int width, int height)
{
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "transient-for", parent, "destroy-with-parent",
                                    TRUE, "application", g_application_get_default (), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_window_set_default_size (
      window, CLAMP (gtk_widget_get_width (GTK_WIDGET (parent)), 350, width), height);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  return window;
}

void
sg_side_window_fill (GtkWindow *window, const char *title, GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);
  gtk_window_set_title (window, title);
  gtk_window_set_focus (window, NULL);
  adw_window_set_content (ADW_WINDOW (window), box);
}
