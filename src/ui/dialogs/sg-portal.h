/* Waiting for a print dialog or a file chooser, which may be the portal's. */
#pragma once

#include <gtk/gtk.h>

/* As sg_window_set_waiting(). If the portal refuses, the wait ends, and an alert gives the cause.
 */
void sg_window_await_portal (GtkWindow *window, const char *heading);
