/* Toggles for the choices of an action. */
#pragma once

#include <gtk/gtk.h>

/* An action whose parameter and state are an unsigned number. */
/* clang-format off */
#define SG_CHOICE(name, activate) { name, activate, "u", "uint32 0" }
/* clang-format on */

/* Gives a widget a group of actions, which it owns. */
GActionMap *sg_widget_add_choices (GtkWidget *widget, const char *prefix,
                                   const GActionEntry *choices, int n_choices, gpointer data);

void sg_action_set_choice (GActionMap *map, const char *name, guint choice);

/* A toggle for one of an action's choices. It has a label, or else needs a child. */
GtkWidget *sg_choice_button_new (const char *action, GVariant *choice, const char *label);

/* A choice's toggle that shows `child`, and has `label` as its accessible name unless that is NULL.
 */
GtkWidget *sg_picture_button_new (const char *action, GVariant *choice, GtkWidget *child,
                                  const char *label);
