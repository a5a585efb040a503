/* Small helpers that several widgets share. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n.h>

#include "model/sg-signal.h"

#define SG_UI_RESOURCE(name) "/sekizgen/ui/" name

void sg_widget_remove_children (GtkWidget *widget);

void sg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean wanted);

/* Sets the accessible name. */
void sg_widget_set_label (GtkWidget *widget, const char *label);

/* Sets a label's text, and hides it if there is none. */
void sg_label_show_text (GtkLabel *label, const char *text);

/* Hides a widget without losing the keyboard's focus: if it is inside, it goes to `heir`. */
void sg_widget_set_shown (GtkWidget *widget, gboolean shown, GtkWidget *heir);

/* Whether the focus is on the widget or inside it. */
gboolean sg_widget_holds_focus (GtkWidget *widget);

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

/* An error that needs reading. Both texts are plain. */
void sg_show_alert (GtkWindow *parent, const char *heading, const char *body);

/* An empty AdwWindow that belongs to `parent`, and closes on Escape. */
GtkWindow *sg_side_window_new (GtkWindow *parent, int width, int height);

void sg_list_box_clear (GtkListBox *list);

/* A small dot for counting, which the CSS class "filled" fills. */
GtkWidget *sg_pip_new (void);

/* Gives such a window a header bar with a title, and `content` below it. */
void sg_side_window_fill (GtkWindow *window, const char *title, GtkWidget *content);

/* The focus() of a page, an AdwBin whose grab_focus() picks where to begin. GTK's own would call
 * that on the way out, and trap Shift+Tab. */
gboolean sg_page_move_focus (GtkWidget *page, GtkDirectionType direction);

/* Calls `call` once the changes made so far have been laid out, if the widget is still there. */
void sg_widget_after_layout (GtkWidget *widget, void (*call) (GtkWidget *widget));

/* A choice's toggle that shows `child`, and has `label` as its accessible name unless that is NULL.
 */
GtkWidget *sg_picture_button_new (const char *action, const char *choice, GtkWidget *child,
                                  const char *label);

/* The first widget of a type at or below `widget`, or NULL. */
GtkWidget *sg_widget_find (GtkWidget *widget, GType type);
