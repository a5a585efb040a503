/* Says that saving fails, for as long as it does, and asks before the window closes meanwhile.
 * Nothing else needs to ask, since the store keeps all in memory until it can be written. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

/* A bar that is hidden while all is well. */
GtkWidget *sg_save_warning_new (SgSession *session);

/* Waits for all saving. If some fails, it asks whether to close all the same, and returns FALSE. */
gboolean sg_save_before_closing (GtkWindow *window, SgSession *session);
