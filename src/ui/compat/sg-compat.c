/* What differs between the toolkit's versions. */
#include "ui/compat/sg-compat.h"

#include <adwaita.h>

#include "util/sg-i18n.h"
#include "util/sg-signal.h"

/* Newer dialogs lie inside their window. They have the properties and signals of the older ones. */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT(function) adw_alert_dialog_##function
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ADD_CREDITS adw_about_dialog_add_credit_section

static void
present (gpointer dialog, GtkWindow *parent)
{
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

gboolean
sg_window_holds_dialog (GtkWindow *window)
{
  return ADW_IS_APPLICATION_WINDOW (window)
         && adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
}

void
sg_window_follow_held_dialog (GtkWindow *window, void (*changed) (GtkWindow *window))
{
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (changed), NULL);
}

gboolean
sg_widget_is_held_dialog (GtkWidget *widget)
{
  return ADW_IS_DIALOG (widget);
}

void
sg_close_dialog (GObject *dialog)
{
  adw_dialog_force_close (ADW_DIALOG (dialog));
}

static void
set_focus (Alert *alert, GtkWidget *widget)
{
  adw_dialog_set_focus (ADW_DIALOG (alert), widget);
}
#else
typedef AdwMessageDialog Alert;
#define ALERT(function) adw_message_dialog_##function
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define ADD_CREDITS adw_about_window_add_credit_section

static void
present (gpointer dialog, GtkWindow *parent)
{
  g_object_set (dialog, "transient-for", parent, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (dialog);
}

gboolean
sg_window_holds_dialog (GtkWindow *window)
{
  return FALSE;
}

void
sg_window_follow_held_dialog (GtkWindow *window, void (*changed) (GtkWindow *window))
{
}

gboolean
sg_widget_is_held_dialog (GtkWidget *widget)
{
  return FALSE;
}

void
sg_close_dialog (GObject *dialog)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
set_focus (Alert *alert, GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
}
#endif

static void
present_once_mapped (gpointer dialog, GtkWindow *parent)
{
  g_signal_handlers_disconnect_by_func (parent, present_once_mapped, dialog);
  /* At launch, the parent must be on screen first. */
  if (gtk_widget_get_mapped (GTK_WIDGET (parent)))
    present (dialog, parent);
  else
    sg_signal_follow (parent, "map", present_once_mapped, dialog);
}

static Alert *
make_alert (const char *heading, const char *body, const char *close_label)
{
  Alert *alert = g_object_new (ALERT (get_type) (), "heading", heading, "body", body, NULL);

  ALERT (add_response) (alert, "close", close_label);
  ALERT (set_default_response) (alert, "close");
  return alert;
}

void
sg_show_alert (GtkWindow *parent, const char *heading, const char *body)
{
  present_once_mapped (make_alert (heading, body, _("_Close")), parent);
}

GObject *
sg_ask_to_confirm (GtkWindow *parent, const char *heading, const char *body, const char *verb)
{
  Alert *alert = make_alert (heading, body, _("_Cancel"));

  ALERT (add_response) (alert, "confirm", verb);
  ALERT (set_response_appearance) (alert, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  present_once_mapped (alert, parent);
  return G_OBJECT (alert);
}

static void
suggest (Alert *alert, const char *verb)
{
  ALERT (add_response) (alert, "confirm", verb);
  ALERT (set_response_appearance) (alert, "confirm", ADW_RESPONSE_SUGGESTED);
  ALERT (set_default_response) (alert, "confirm");
}

GObject *
sg_ask_to_go_on (GtkWindow *parent, const char *heading, const char *body, const char *verb)
{
  Alert *alert = make_alert (heading, body, _("_Cancel"));

  suggest (alert, verb);
  present_once_mapped (alert, parent);
  return G_OBJECT (alert);
}

GObject *
sg_ask_to_choose (GtkWindow *parent, const char *heading, const char *const *choices)
{
  Alert *alert = make_alert (heading, "", _("_Cancel"));

  for (; choices[0] != NULL; choices += 2)
    ALERT (add_response) (alert, choices[0], choices[1]);
  ALERT (set_response_appearance) (alert, choices[-2], ADW_RESPONSE_SUGGESTED);
  ALERT (set_default_response) (alert, choices[-2]);
  present (alert, parent);
  return G_OBJECT (alert);
}

GObject *
sg_ask_with_form (GtkWindow *parent, const char *heading, const char *body, GtkWidget *form,
                  const char *verb)
{
  Alert *alert = make_alert (heading, body, _("_Cancel"));

  ALERT (set_extra_child) (alert, form);
  if (verb != NULL)
    suggest (alert, verb);
  present (alert, parent);
  if (verb != NULL)
    set_focus (alert, form);
  return G_OBJECT (alert);
}

void
sg_dialog_set_close_label (GObject *dialog, const char *label)
{
  ALERT (set_response_label) ((Alert *) dialog, "close", label);
}

void
sg_show_about_dialog (GtkWindow *parent, const char *role, const char **people,
                      const char *first_property, ...)
{
  gpointer about;
  va_list values;

  va_start (values, first_property);
  about = g_object_new_valist (ABOUT_TYPE, first_property, values);
  va_end (values);
  ADD_CREDITS (about, role, people);
  present (about, parent);
}

typedef struct
{
  GWeakRef widget;
  char *text;
} Announcement;

static void
announcement_free (gpointer data)
{
  g_weak_ref_clear (&((Announcement *) data)->widget);
  g_free (((Announcement *) data)->text);
  g_free (data);
}

#if GTK_CHECK_VERSION(4, 14, 0)
static void
say (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
#else
/* Orca hears nothing from labels here, but it does speak a new description of the
 * focused widget. The last one is taken away, or it would be read again on the next visit. */
static void
say (GtkRoot *root, const char *text)
{
  static GtkWidget *described;

  if (described != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    "", -1);
  g_set_weak_pointer (&described, gtk_root_get_focus (root));
  if (described != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
}
#endif

static gboolean
on_announcement_due (gpointer data)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&((Announcement *) data)->widget);

  if (widget != NULL && gtk_widget_get_root (widget) != NULL)
    say (gtk_widget_get_root (widget), ((Announcement *) data)->text);
  return G_SOURCE_REMOVE;
}

void
sg_announce (GtkWidget *widget, const char *text)
{
  Announcement *announcement = g_new0 (Announcement, 1);

  g_weak_ref_init (&announcement->widget, widget);
  announcement->text = g_strdup (text);
  /* Orca reads a newly focused widget with its description, so too early it would speak twice. */
  g_timeout_add_full (G_PRIORITY_DEFAULT, 200, on_announcement_due, announcement,
                      announcement_free);
}

void
sg_unlabel_icons (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sg_unlabel_icons (child);
}

void
sg_list_item_set_label (GtkListItem *item, const char *label)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (item, label);
#else
  GtkWidget *child = gtk_list_item_get_child (item);

  /* It is the list's own wrapper that takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (child) != NULL
                                                      ? gtk_widget_get_parent (child)
                                                      : child),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
#endif
}

gboolean
sg_window_is_out_of_sight (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  return surface != NULL && (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & hidden) != 0;
}

double
sg_widget_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif
  return gtk_widget_get_scale_factor (widget);
}

void
sg_widget_follow_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  sg_signal_follow (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                    gtk_widget_queue_resize, widget);
#endif
}

/* The setting is looked for while running, as a program built on an old toolkit meets new ones. */
gboolean
sg_widget_wants_less_motion (GtkWidget *widget)
{
  const char *name = "gtk-interface-reduced-motion";
  GtkSettings *settings = gtk_widget_get_settings (widget);
  int reduced = 0;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), name) != NULL)
    g_object_get (settings, name, &reduced, NULL);
  return reduced != 0;
}

void
sg_widget_get_ink (GtkWidget *widget, GdkRGBA *ink)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, ink);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), ink);
#endif
}

gboolean
sg_widget_counts_by_text (GtkWidget *widget)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  AdwLengthUnit unit = ADW_LENGTH_UNIT_PX;

  if (ADW_IS_CLAMP (widget) || ADW_IS_CLAMP_SCROLLABLE (widget))
    g_object_get (widget, "unit", &unit, NULL);
  return unit != ADW_LENGTH_UNIT_PX || sg_widget_is_held_dialog (widget);
#else
  return FALSE;
#endif
}
