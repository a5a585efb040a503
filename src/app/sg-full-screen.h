/* Full screen for a class: the actions that begin and end it, and a zoom that fits the screen. */
#pragma once

#include <gtk/gtk.h>

void sg_window_add_full_screen (GtkWindow *window);
