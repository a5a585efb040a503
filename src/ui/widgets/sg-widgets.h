/* Small helpers that several widgets share. */
#pragma once

#include <adwaita.h>

#include "util/sg-i18n.h"
#include "util/sg-signal.h"

void sg_widget_remove_children (GtkWidget *widget);

void sg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean wanted);

/* Sets the accessible name. */
void sg_widget_set_label (GtkWidget *widget, const char *label);

/* Whether the focus is on the widget or inside it. */
gboolean sg_widget_holds_focus (GtkWidget *widget);

/* By the size of the widget's text. */
int sg_widget_ems_to_pixels (GtkWidget *widget, int ems);

/* A small dot for counting. */
GtkWidget *sg_pip_new (void);

/* Calls `call` once the changes made so far have been laid out, if the widget is still there. */
void sg_widget_after_layout (GtkWidget *widget, void (*call) (GtkWidget *widget));

/* The first widget of a type at or below `widget`, or NULL. */
GtkWidget *sg_widget_find (GtkWidget *widget, GType type);

/* Puts `child` in the middle of the height that it is given. With `valign`, GTK would also search
 * for the narrowest width that fits that height, which for wrapped text takes longer than a frame.
 */
GtkWidget *sg_middle_new (GtkWidget *child);

/* Scrolls `child` up and down, and keeps the focus in view. */
GtkWidget *sg_scroller_new (GtkWidget *child);

/* An even change of a value, for which the widget is drawn again in each frame. */
AdwAnimation *sg_redrawing_animation_new (GtkWidget *widget, double from, double to,
                                          guint milliseconds);

/* The dispose() of a direct subclass of GtkWidget, and a get_request_mode(). */
void sg_widget_dispose_with_children (GObject *object);
GtkSizeRequestMode sg_widget_height_for_width (GtkWidget *widget);
