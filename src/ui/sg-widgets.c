/* Small helpers that several widgets share. */
#include "ui/sg-widgets.h"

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
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
sg_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

gboolean
sg_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
sg_widget_set_shown (GtkWidget *widget, gboolean shown, GtkWidget *heir)
{
  if (!shown && sg_widget_holds_focus (widget))
    gtk_widget_grab_focus (heir);
  gtk_widget_set_visible (widget, shown);
}

GActionMap *
sg_widget_add_actions (GtkWidget *widget, const char *prefix, const GActionEntry *entries,
                       guint n_entries)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, (int) n_entries, widget);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  g_object_set_data_full (G_OBJECT (widget), prefix, group, g_object_unref);
  return G_ACTION_MAP (group);
}

gboolean
sg_action_try (GActionMap *map, const char *name)
{
  GAction *action = g_action_map_lookup_action (map, name);

  if (!g_action_get_enabled (action))
    return FALSE;
  g_action_activate (action, NULL);
  return TRUE;
}

static gboolean
on_key (GtkWidget *page, GVariant *name, gpointer actions)
{
  return sg_action_try (actions, g_variant_get_string (name, NULL));
}

void
sg_widget_add_keys (GtkWidget *page, GActionMap *actions, const SgKey *keys, guint n_keys)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_GLOBAL);
  for (guint i = 0; i < n_keys; i++)
    {
      GtkShortcutAction *action =
          gtk_callback_action_new (on_key, g_object_ref (actions), g_object_unref);

      gtk_shortcut_controller_add_shortcut (
          controller,
          gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                           action, "s", keys[i].action));
    }
  gtk_widget_add_controller (page, GTK_EVENT_CONTROLLER (controller));
}

void
sg_action_set_enabled (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
sg_action_set_choice (GActionMap *map, const char *name, const char *choice)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                             g_variant_new_string (choice));
}

GtkWidget *
sg_choice_button_new (const char *action, const char *choice, const char *label)
{
  GtkWidget *button =
      label != NULL ? gtk_toggle_button_new_with_label (label) : gtk_toggle_button_new ();

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", choice);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

void
sg_show_alert (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  /* At launch, the parent must be on screen first. */
  if (gtk_widget_get_mapped (GTK_WIDGET (parent)))
    gtk_window_present (GTK_WINDOW (dialog));
  else
    sg_signal_follow (parent, "map", gtk_window_present, dialog);
}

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
sg_list_box_clear (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

GtkWidget *
sg_pip_new (void)
{
  GtkWidget *pip = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (pip, "pip");
  return pip;
}

void
sg_side_window_fill (GtkWindow *window, const char *title, GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);
  gtk_window_set_title (window, title);
  gtk_window_set_focus (window, NULL);
  adw_window_set_content (ADW_WINDOW (window), box);
}

gboolean
sg_page_move_focus (GtkWidget *page, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (page)), direction);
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
sg_picture_button_new (const char *action, const char *choice, GtkWidget *child, const char *label)
{
  GtkWidget *button = sg_choice_button_new (action, choice, NULL);

  gtk_button_set_child (GTK_BUTTON (button), child);
  if (label != NULL)
    sg_widget_set_label (button, label);
  return button;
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
