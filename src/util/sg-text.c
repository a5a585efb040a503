/* Plain text, and users' text above all. */
#include "util/sg-text.h"

#include <string.h>

enum
{
  LEFT_TO_RIGHT_MARK = 0x200e,
  RIGHT_TO_LEFT_MARK = 0x200f,
  FIRST_STRONG_ISOLATE = 0x2068,
  POP_DIRECTIONAL_ISOLATE = 0x2069,
  /* On one letter. Unicode's stream-safe text has no more, and no language needs as many. */
  MOST_MARKS = 30
};

char *
sg_text_to_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      g_string_append_unichar (line, g_unichar_iscntrl (c) || g_unichar_isspace (c) ? ' ' : c);
    }
  return g_string_free (line, FALSE);
}

char *
sg_text_tidy (const char *text)
{
  g_autofree char *line = sg_text_to_line (text);
  g_auto (GStrv) words = sg_split_words (line);

  return words[0] != NULL ? g_strjoinv (" ", words) : NULL;
}

static gboolean
joins_previous (gunichar c)
{
  /* The second takes in the vowels and finals of Hangul. */
  return g_unichar_ismark (c) || g_unichar_iszerowidth (c);
}

char *
sg_text_normalize (const char *text, GNormalizeMode mode)
{
  GString *normal = g_string_new (NULL);

  while (*text != '\0')
    {
      const char *end = g_utf8_next_char (text);
      g_autofree char *letter = NULL;
      guint n_marks = 0;

      for (; joins_previous (g_utf8_get_char (end)); end = g_utf8_next_char (end))
        n_marks++;
      if (end - text > 1 && n_marks <= MOST_MARKS)
        letter = g_utf8_normalize (text, end - text, mode);
      g_string_append_len (normal, letter != NULL ? letter : text,
                           letter != NULL ? -1 : end - text);
      text = end;
    }
  return g_string_free (normal, FALSE);
}

char *
sg_text_tidy_composed (const char *text)
{
  g_autofree char *tidy = sg_text_tidy (text);

  return tidy != NULL ? sg_text_normalize (tidy, G_NORMALIZE_NFC) : NULL;
}

/* By the blocks that Unicode sets aside for such scripts. */
static gboolean
runs_right_to_left (gunichar c)
{
  return (c >= 0x0590 && c <= 0x08ff) || (c >= 0xfb1d && c <= 0xfdff)
         || (c >= 0xfe70 && c <= 0xfefe) || (c >= 0x10800 && c <= 0x10fff)
         || (c >= 0x1e800 && c <= 0x1efff) || c == RIGHT_TO_LEFT_MARK;
}

/* These open or close a stretch with a direction of its own, so they could reach past an isolate.
 */
static gboolean
steers_direction (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
sg_text_cut (const char *text, glong longest)
{
  /* No character has more than four bytes. */
  g_autofree char *head = text != NULL ? g_strndup (text, 4 * (longest + 1)) : NULL;
  g_autofree char *line = text != NULL ? sg_text_to_line (head) : NULL;

  if (line == NULL || g_utf8_strlen (line, -1) <= longest)
    return g_steal_pointer (&line);
  *g_utf8_offset_to_pointer (line, longest) = '\0';
  return g_strconcat (line, "…", NULL);
}

char *
sg_excerpt_within (const char *text, glong longest)
{
  g_autofree char *line = sg_text_cut (text, longest);
  GString *isolated = g_string_new (NULL);
  gboolean needed = FALSE;

  for (const char *next = line; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      needed |= runs_right_to_left (c);
      if (!steers_direction (c))
        g_string_append_unichar (isolated, c);
    }
  if (needed)
    {
      g_string_prepend_unichar (isolated, FIRST_STRONG_ISOLATE);
      /* Pango takes a paragraph's direction from its first letter, even inside an isolate. */
      g_string_prepend_unichar (isolated, LEFT_TO_RIGHT_MARK);
      g_string_append_unichar (isolated, POP_DIRECTIONAL_ISOLATE);
    }
  return g_string_free (isolated, FALSE);
}

char *
sg_excerpt (const char *text)
{
  return sg_excerpt_within (text, 40);
}

char *
sg_isolate (const char *text)
{
  return sg_excerpt_within (text, 1000);
}

char *
sg_text_fold_case (const char *text, gboolean turkish)
{
  g_autofree char *line = sg_text_to_line (text);
  g_autofree char *composed = sg_text_normalize (line, G_NORMALIZE_ALL_COMPOSE);
  g_autoptr (GString) folded = g_string_new (NULL);

  for (const char *next = composed; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      g_string_append_unichar (folded, c == u'İ' ? 'i' : c == 'I' && turkish ? u'ı' : c);
    }
  return g_utf8_casefold (folded->str, -1);
}

gboolean
sg_text_holds (const char *text, const char *query, gboolean turkish)
{
  g_autofree char *turkish_text = sg_text_fold_case (text, TRUE);
  g_autofree char *other_text = turkish ? NULL : sg_text_fold_case (text, FALSE);
  g_auto (GStrv) words = sg_split_words (query);
  gboolean found = TRUE;

  for (guint i = 0; found && words[i] != NULL; i++)
    {
      g_autofree char *turkish_word = sg_text_fold_case (words[i], TRUE);
      g_autofree char *other_word = sg_text_fold_case (words[i], FALSE);

      found = strstr (turkish_text, turkish_word) != NULL
              || (other_text != NULL && strstr (other_text, other_word) != NULL);
    }
  return found;
}

GStrv
sg_split_words (const char *text)
{
  static const char space[] = " \t\r\n\f\v";
  GPtrArray *words = g_ptr_array_new ();

  for (text += strspn (text, space); *text != '\0'; text += strspn (text, space))
    {
      gsize length = strcspn (text, space);

      g_ptr_array_add (words, g_strndup (text, length));
      text += length;
    }
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

int
sg_compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

char *
sg_join_sentences (const char *const *sentences, guint n_sentences)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_sentences; i++)
    if (sentences[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", sentences[i]);
  return g_string_free (text, FALSE);
}
