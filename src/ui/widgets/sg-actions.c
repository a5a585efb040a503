/* Toggles for the choices of an action. */
#include "ui/widgets/sg-actions.h"

#include "ui/widgets/sg-widgets.h"

GActionMap *
sg_widget_add_choices (GtkWidget *widget, const char *prefix, const GActionEntry *choices,
                       int n_choices, gpointer data)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), choices, n_choices, data);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  return G_ACTION_MAP (group);
}

void
sg_action_set_choice (GActionMap *map, const char *name, guint choice)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                             g_variant_new_uint32 (choice));
}

GtkWidget *
sg_choice_button_new (const char *action, GVariant *choice, const char *label)
{
  GtkWidget *button =
      label != NULL ? gtk_toggle_button_new_with_label (label) : gtk_toggle_button_new ();

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), choice);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
sg_picture_button_new (const char *action, GVariant *choice, GtkWidget *child, const char *label)
{
  GtkWidget *button = sg_choice_button_new (action, choice, NULL);

  gtk_button_set_child (GTK_BUTTON (button), child);
  if (label != NULL)
    sg_widget_set_label (button, label);
  return button;
}
