/* Opens a file off the main thread, and looks for the same game in the library. */
#pragma once

#include "storage/sg-library.h"

/* Called on the main thread, with a game or an error, unless it is cancelled first. The game is the
 * library's own, and open, if that has one just like the file's. */
typedef void (*SgOpened) (gpointer data, GFile *file, SgGame *game, const GError *error);

void sg_opening_start (SgLibrary *library, GFile *file, GCancellable *cancellable, SgOpened opened,
                       gpointer data);
