/* Regular expressions that are compiled once. */
#include "util/sg-regex.h"

#include <string.h>

/* In bytes: how far a split looks at once, and how far it moves on if it finds nothing. */
enum
{
  WINDOW = 256,
  STRIDE = 128
};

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

/* The first character that begins at or after `offset`, or the end. */
static int
align (const char *text, int length, int offset)
{
  return offset >= length ? length : (int) (g_utf8_find_next_char (text + offset - 1, NULL) - text);
}

GStrv
sg_regex_split (const char *pattern, const char *text)
{
  GPtrArray *parts = g_ptr_array_new ();
  int length = (int) strlen (text);
  int part = 0;

  for (int from = 0; from < length;)
    {
      g_autoptr (GMatchInfo) match = NULL;
      int to = align (text, length, from + WINDOW);
      int start = 0;

      if (g_regex_match_full (sg_regex (pattern), text, to, from,
                              to < length ? G_REGEX_MATCH_NOTEOL : 0, &match, NULL))
        {
          g_match_info_fetch_pos (match, 0, &start, &from);
          g_ptr_array_add (parts, g_strndup (text + part, start - part));
          part = from;
        }
      else
        from = align (text, length, from + STRIDE);
    }
  g_ptr_array_add (parts, g_strdup (text + part));
  g_ptr_array_add (parts, NULL);
  return (GStrv) g_ptr_array_free (parts, FALSE);
}

GStrv
sg_regex_capture (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (sg_regex (pattern), text, 0, &match) ? g_match_info_fetch_all (match)
                                                             : NULL;
}
