/* The errors of bad input. */
#include "util/sg-error.h"

#include "util/sg-text.h"

G_DEFINE_QUARK (sg - error - quark, sg_error)

void
sg_error_isolate (GError **error, const char *path)
{
  g_autofree char *shown = NULL;
  g_autofree char *isolated = NULL;
  GString *message;

  if (error == NULL || *error == NULL || path == NULL)
    return;
  shown = g_filename_display_name (path);
  isolated = sg_isolate (shown);
  message = g_string_new ((*error)->message);
  g_string_replace (message, shown, isolated, 0);
  g_free ((*error)->message);
  (*error)->message = g_string_free (message, FALSE);
}

gboolean
sg_fail (GError **error, SgError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SG_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}
