/* GMime chooses between the two encodings. It never fails, so its answer is checked. */
#include "util/sg-decode.h"

#include <gmime/gmime.h>
#include <string.h>

#include "util/sg-error.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

/* The bytes that Windows-1254 lacks. */
#define UNASSIGNED "\x81\x8d\x8e\x8f\x90\x9d\x9e"
/* How UTF-8, DOS's Turkish and other alphabets look when they are taken for Windows-1254. */
#define GARBLED "(?-i)[ÃÄÅ][\\x{a1}-\\x{bf}Ÿœ–]|â€|\\pL[‡Ÿ§¦˜]\\pL|[À-ÆÈ-ÏÑ-ÕØ-Ûß-æè-ïñ-õø-ûÿ]{3}"

static gpointer
make_options (gpointer data)
{
  GMimeParserOptions *options;

  g_mime_init ();
  options = g_mime_parser_options_new ();
  g_mime_parser_options_set_fallback_charsets (options,
                                               (const char *[]){ "UTF-8", "WINDOWS-1254", NULL });
  return options;
}

char *
sg_decode (const char *data, gsize length, GError **error)
{
  static GOnce options = G_ONCE_INIT;
  g_autofree char *bytes = g_strndup (length > 0 ? data : "", length);
  g_autofree char *text =
      g_mime_utils_decode_8bit (g_once (&options, make_options, NULL), bytes, strlen (bytes));

  if (strlen (bytes) < length)
    sg_fail (error, SG_ERROR_BAD_FILE,
             _("This is not text, or it is in UTF-16. Save it as text in UTF-8."));
  else if (!g_utf8_validate (text, -1, NULL)
           || (!g_str_equal (text, bytes)
               && (strpbrk (bytes, UNASSIGNED) != NULL || sg_regex_matches (GARBLED, text))))
    sg_fail (error, SG_ERROR_BAD_FILE,
             _("This text is not all in UTF-8 or all in Windows-1254. Save it again in UTF-8."));
  else
    {
      g_auto (GStrv) lines =
          g_strsplit (text + (g_str_has_prefix (text, "\ufeff") ? 3 : 0), "\r\n", -1);

      return g_strdelimit (g_strjoinv ("\n", lines), "\r\v\f", '\n');
    }
  return NULL;
}
