/* Toggles for the choices of an action. */
#pragma once

#include <gtk/gtk.h>

/* Sets a string state. */
void sg_action_set_choice (GActionMap *map, const char *name, const char *choice);

/* A toggle for one of an action's choices. It has a label, or else needs a child. */
GtkWidget *sg_choice_button_new (const char *action, GVariant *choice, const char *label);

/* A choice's toggle that shows `child`, and has `label` as its accessible name unless that is NULL.
 */
GtkWidget *sg_picture_button_new (const char *action, GVariant *choice, GtkWidget *child,
                                  const char *label);
