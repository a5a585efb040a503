/* Windows that belong to the main one. */
#pragma once

#include <gtk/gtk.h>

/* An empty AdwWindow that belongs to `parent`, and closes on Escape. */
GtkWindow *sg_side_window_new (GtkWindow *parent, int width, int height);

/* Gives such a window a header bar with a title, and `content` below it. */
void sg_side_window_fill (GtkWindow *window, const char *title, GtkWidget *content);
