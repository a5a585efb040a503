/* The window's size, and whether it is maximized and in full screen, from one run to the next. */
#pragma once

#include <gtk/gtk.h>

/* Call it before the window is shown. */
void sg_window_remember_state (GtkWindow *window, GSettings *settings);
