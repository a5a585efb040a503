/* Regular expressions that are compiled once. */
#include "util/sg-regex.h"

const GRegex *
sg_regex (const char *pattern)
{
  static GHashTable *compiled;
  static GMutex lock;
  GRegex *regex;

  g_mutex_lock (&lock);
  if (compiled == NULL)
    compiled = g_hash_table_new (NULL, NULL);
  regex = g_hash_table_lookup (compiled, pattern);
  if (regex == NULL)
    {
      regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
      g_assert (regex != NULL);
      g_hash_table_insert (compiled, (gpointer) pattern, regex);
    }
  g_mutex_unlock (&lock);
  return regex;
}

gboolean
sg_regex_matches (const char *pattern, const char *text)
{
  return g_regex_match (sg_regex (pattern), text, 0, NULL);
}

char *
sg_regex_replace (const char *pattern, const char *text, const char *replacement)
{
  char *replaced = g_regex_replace (sg_regex (pattern), text, -1, 0, replacement, 0, NULL);

  /* A match that is too much work counts as none. */
  return replaced != NULL ? replaced : g_strdup (text);
}

GStrv
sg_regex_capture (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (sg_regex (pattern), text, 0, &match) ? g_match_info_fetch_all (match)
                                                             : NULL;
}
