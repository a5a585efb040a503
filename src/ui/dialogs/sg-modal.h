/* One dialog at a time. Keys, double taps and D-Bus can all ask for a second before the first has
 * shut the window's input off. Alerts do not ask, so that no error is lost. */
#pragma once

#include <gtk/gtk.h>

gboolean sg_window_has_dialog (GtkWindow *window);

/* Counts a dialog that may be another program's, as a portal's is, for as long as it is awaited. */
void sg_window_set_waiting (GtkWindow *window, gboolean waiting);

/* Calls `tell` whenever the window may have become covered or uncovered: by a dialog, by the
 * help while that is in use, or by being minimised. `data` must outlive the window. Call it once,
 * before the window is shown. */
typedef void (*SgCoverFunc) (gpointer data, gboolean covered);
void sg_window_watch_cover (GtkWindow *window, SgCoverFunc tell, gpointer data);
