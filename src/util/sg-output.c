/* Standard output that must not be lost in silence. */
#include "util/sg-output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "util/sg-i18n.h"

/* The errno of the first failure. */
static int failure;

static void
print (const char *text)
{
  const char *charset = NULL;
  g_autofree char *converted =
      g_get_console_charset (&charset)
          ? NULL
          : g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  /* Another program may be waiting for this line before it writes the next. */
  if ((fputs (converted != NULL ? converted : text, stdout) < 0 || fflush (stdout) != 0)
      && failure == 0)
    failure = errno;
}

static void
report_failure (void)
{
  g_autofree char *message = NULL;

  if (failure == 0)
    return;
  /* Translators: %s is the cause. */
  message = g_strdup_printf (_("The output could not be written: %s"), g_strerror (failure));
  g_printerr ("bad-file: %s\n", message);
  _Exit (EXIT_FAILURE);
}

void
sg_output_watch (void)
{
  g_set_print_handler (print);
  (void) atexit (report_failure);
}

gboolean
sg_output_has_failed (void)
{
  return failure != 0;
}
