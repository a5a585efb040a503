/* Writing a file whole or not at all. */
#pragma once

#include <gio/gio.h>

gboolean sg_file_replace (GFile *file, const char *data, gsize length, GError **error);
