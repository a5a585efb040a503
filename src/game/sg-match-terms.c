/* A match as text. */
#include "game/sg-match-terms.h"

#include "util/sg-regex.h"

char *
sg_match_terms_to_string (const SgMatchTerms *self)
{
  guint seconds = sg_match_terms_count_seconds (self);

  if (self->minutes == 0)
    return g_strdup (self->on ? "none" : NULL);
  return g_strdup_printf ("%u:%02u of %u:00", seconds / 60, seconds % 60, self->minutes);
}

gboolean
sg_match_terms_parse (const char *text, SgMatchTerms *match)
{
  g_auto (GStrv) parts =
      sg_regex_capture ("^([0-9]{1,2}) *: *([0-5][0-9]) +of +([0-9]{1,2}) *: *00\\.?$", text);

  if (parts == NULL)
    {
      *match = sg_match_terms_make (0);
      return sg_regex_matches ("^none\\.?$", text);
    }
  *match = sg_match_terms_make ((guint) g_ascii_strtoll (parts[3], NULL, 10));
  match->left = g_ascii_strtoll (parts[1], NULL, 10) * G_TIME_SPAN_MINUTE
                + g_ascii_strtoll (parts[2], NULL, 10) * G_TIME_SPAN_SECOND;
  return match->minutes > 0 && match->left <= match->minutes * G_TIME_SPAN_MINUTE;
}
