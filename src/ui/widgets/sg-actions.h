/* A widget's own actions, the keys that activate them, and toggles for their choices. */
#pragma once

#include <gtk/gtk.h>

/* Adds a group of actions to the widget, and returns it. The widget owns it. */
GActionMap *sg_widget_add_actions (GtkWidget *widget, const char *prefix,
                                   const GActionEntry *entries, guint n_entries);

typedef struct
{
  const char *trigger;
  const char *action;
} SgKey;

/* Binds keys to some of `actions`, anywhere in the window while `page` is shown. The focused
 * widget has the first say, so that typing a name plays no move. */
void sg_widget_add_keys (GtkWidget *page, GActionMap *actions, const SgKey *keys, guint n_keys);

/* Activates an action if it is enabled, and says whether it was. */
gboolean sg_action_try (GActionMap *map, const char *name);

void sg_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);

/* Sets a string state. */
void sg_action_set_choice (GActionMap *map, const char *name, const char *choice);

/* A toggle for one of a string action's choices. It has a label, or else needs a child. */
GtkWidget *sg_choice_button_new (const char *action, const char *choice, const char *label);

/* A choice's toggle that shows `child`, and has `label` as its accessible name unless that is NULL.
 */
GtkWidget *sg_picture_button_new (const char *action, const char *choice, GtkWidget *child,
                                  const char *label);
