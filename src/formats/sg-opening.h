/* Reads a saved game off the main thread. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

void sg_opening_start (GFile *file, GCancellable *cancellable, GAsyncReadyCallback opened,
                       gpointer data);

/* The game is nobody's yet: it has no players of the store, and is no even match. */
SgGame *sg_opening_finish (GAsyncResult *result, GError **error);
