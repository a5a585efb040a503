/* What differs between the toolkit's versions. No other file checks a version. */
#pragma once

#include <gtk/gtk.h>

/* An error that needs reading. Both texts are plain. */
void sg_show_alert (GtkWindow *parent, const char *heading, const char *body);

/* Asks before something is lost. Returns the dialog, which emits "response::confirm" for `verb`. */
GObject *sg_ask_to_confirm (GtkWindow *parent, const char *heading, const char *body,
                            const char *verb);

/* The same before something harmless, which Enter confirms. */
GObject *sg_ask_to_go_on (GtkWindow *parent, const char *heading, const char *body,
                          const char *verb);

/* `choices` has each response and then its label, and ends with NULL. Enter takes the last. */
GObject *sg_ask_to_choose (GtkWindow *parent, const char *heading, const char *const *choices);

/* Asks with a widget of the caller's. With a `verb` it is as above, and the form has the focus.
 * Without one, it can only be cancelled or closed. */
GObject *sg_ask_with_form (GtkWindow *parent, const char *heading, const char *body,
                           GtkWidget *form, const char *verb);

/* In place of Cancel. */
void sg_dialog_set_close_label (GObject *dialog, const char *label);

void sg_close_dialog (GObject *dialog);

/* libadwaita's About, with one section of credits and the given properties. */
void sg_show_about_dialog (GtkWindow *parent, const char *role, const char **people,
                           const char *first_property, ...) G_GNUC_NULL_TERMINATED;

/* Whether one of these dialogs lies inside the window, rather than in a modal window of its own. */
gboolean sg_window_holds_dialog (GtkWindow *window);
gboolean sg_widget_is_held_dialog (GtkWidget *widget);
void sg_window_follow_held_dialog (GtkWindow *window, void (*changed) (GtkWindow *window));

/* Whether the desktop says that the window is minimised, or out of sight in another way. */
gboolean sg_window_is_out_of_sight (GtkWindow *window);

/* Has a screen reader say `text`, once the focus has settled. */
void sg_announce (GtkWidget *widget, const char *text);

/* GTK 4.8 lets an icon label its button, and Orca then says "GtkImage" before the button's name.
 * This undoes that for every button at or below `widget`. */
void sg_unlabel_icons (GtkWidget *widget);

/* The accessible name of a list view's row, which must have its child. */
void sg_list_item_set_label (GtkListItem *item, const char *label);

/* How many of the screen's pixels go to one of the widget's, such as 1.25. */
double sg_widget_get_scale (GtkWidget *widget);

/* Has a realized widget laid out and drawn again whenever that changes. */
void sg_widget_follow_scale (GtkWidget *widget);

/* Whether it is a clamp or a dialog whose sizes grow with the text by themselves. */
gboolean sg_widget_counts_by_text (GtkWidget *widget);

/* The colour of the widget's text. */
void sg_widget_get_ink (GtkWidget *widget, GdkRGBA *ink);

/* Whether the desktop's Reduced Motion is on. */
gboolean sg_widget_wants_less_motion (GtkWidget *widget);
