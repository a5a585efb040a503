/* Brings up GStreamer, with which GTK plays, on another thread. GTK would do it on the main one,
 * which can take seconds, and would abort if the plugins were missing.
 *
 * G_MESSAGES_DEBUG=sekizgen prints the outcome. */
#pragma once

#include <glib.h>

/* Returns at once. Only the first call does anything. */
void sg_sound_system_start (void);

/* Whether a GtkMediaFile can be made without a pause. It stays FALSE if something is missing. */
gboolean sg_sound_system_is_ready (void);
