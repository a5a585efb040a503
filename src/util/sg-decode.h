/* From a file's bytes to text. */
#pragma once

#include <glib.h>

/* UTF-8 or Windows-1254, as valid UTF-8 with line feeds and no byte-order mark. Anything else
 * fails with SG_ERROR_BAD_FILE. */
char *sg_decode (const char *data, gsize length, GError **error);
