/* The errors of bad input. */
#include "util/sg-error.h"

G_DEFINE_QUARK (sg - error - quark, sg_error)

gboolean
sg_fail (GError **error, SgError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SG_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}
