/* Writing a file whole or not at all. */
#include "util/sg-file.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "util/sg-error.h"

/* g_file_replace_contents() puts a half-written file in place of the old one when the disk fills.
 */
static gboolean
replace_path (const char *path, const char *data, gsize length, GError **error)
{
  char *target = realpath (path, NULL);
  GStatBuf old;
  int mode = g_stat (path, &old) == 0 ? (int) (old.st_mode & 0777) : 0666;
  gboolean done = g_file_set_contents_full (
      target != NULL ? target : path, data, (gssize) length,
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);

  sg_error_isolate (error, target != NULL ? target : path);
  free (target);
  return done;
}

gboolean
sg_file_replace (GFile *file, const char *data, gsize length, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return replace_path (g_file_peek_path (file), data, length, error);
  return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}
