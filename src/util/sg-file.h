/* Writing a file whole or not at all, and reading one within bounds. */
#pragma once

#include <gio/gio.h>

/* A link is written through. A read-only file, or one that is not a regular file, is refused. */
gboolean sg_file_replace (GFile *file, const char *data, gsize length, GError **error);

/* Whether this is the name of a file that a kill can leave behind as a game is replaced. */
gboolean sg_file_is_leftover (const char *name);

/* At most `most` bytes. A pipe that stays silent for `patience` milliseconds is refused; with -1 it
 * is waited for. */
GBytes *sg_file_read (GFile *file, gsize most, int patience, GError **error);

/* Sets a G_IO_ERROR from a value of errno, naming the path, and returns FALSE. */
gboolean sg_file_fail (GError **error, int number, const char *path);
