/* The keypad, on which the lock's PIN is given or chosen. The keyboard's digits work too. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-lock.h"

/* Has a window show it whenever the lock asks, or offers a PIN. */
void sg_window_follow_lock (GtkWindow *window, SgLock *lock);

/* Asks for a new PIN, twice. It does nothing while another dialog is open. */
void sg_show_new_pin (GtkWindow *parent, SgLock *lock);
