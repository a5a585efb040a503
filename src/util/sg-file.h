/* Writing a file whole or not at all, and reading one within bounds. */
#pragma once

#include <gio/gio.h>

/* Unlike g_file_new_for_path(), these do not start the desktop's GVfs daemon. */
GFile *sg_file_new_local (const char *path);
GFile *sg_file_new_in (const char *folder, const char *name);

/* A link is written through, and the mode is kept. A read-only file, or one that is not a regular
 * file, is refused. A kill can leave a temporary file, whose name begins with the file's. */
gboolean sg_file_replace (GFile *file, const char *data, gsize length, GError **error);

/* At most `most` bytes. A pipe that stays silent for `patience` milliseconds is refused; with -1 it
 * is waited for. */
GBytes *sg_file_read (GFile *file, gsize most, int patience, GError **error);

/* The names in a folder, in byte order; none if it cannot be read. */
GStrv sg_folder_list (const char *path);

/* `name`, or if the folder has that already, `name` with a number before it. */
char *sg_folder_find_free_name (const char *path, const char *name);

/* Removes a file, or a folder with all in it, and says whether it is gone. It follows no link. */
gboolean sg_file_remove_all (const char *path);

/* Sets a G_IO_ERROR from a value of errno, naming the path, and returns FALSE. */
gboolean sg_file_fail (GError **error, int number, const char *path);
