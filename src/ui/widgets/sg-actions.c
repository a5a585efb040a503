/* Actions, their keys and their toggles. */
#include "ui/widgets/sg-actions.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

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
  return !sg_window_holds_dialog (GTK_WINDOW (gtk_widget_get_root (page)))
         && sg_action_try (actions, g_variant_get_string (name, NULL));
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

GtkWidget *
sg_picture_button_new (const char *action, const char *choice, GtkWidget *child, const char *label)
{
  GtkWidget *button = sg_choice_button_new (action, choice, NULL);

  gtk_button_set_child (GTK_BUTTON (button), child);
  if (label != NULL)
    sg_widget_set_label (button, label);
  return button;
}
