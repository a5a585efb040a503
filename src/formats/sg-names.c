/* Players' and classes' names. GLib's case and order follow the locale, and these must not. */
#include "formats/sg-names.h"

#include <string.h>

#include "util/sg-regex.h"
#include "util/sg-text.h"

enum
{
  DOTTED_CAPITAL_I = 0x130,
  DOTLESS_SMALL_I = 0x131,
  SORTED_DIGITS = 9
};

char *
sg_name_tidy (const char *text)
{
  g_autofree char *visible = NULL;

  if (g_str_is_ascii (text))
    return sg_text_tidy (text);
  /* The joiners belong to the spelling of some scripts. */
  visible = sg_regex_replace ("(?![\\x{200c}\\x{200d}])\\p{Cf}", text, "");
  return sg_text_tidy_composed (visible);
}

static gunichar
to_turkish_lower (gunichar c)
{
  if (c == 'I')
    return DOTLESS_SMALL_I;
  return c == DOTTED_CAPITAL_I ? 'i' : g_unichar_tolower (c);
}

static gboolean
is_in_capitals (const char *word)
{
  for (; *word != '\0' && *word != ' '; word = g_utf8_next_char (word))
    if (g_unichar_islower (g_utf8_get_char (word)))
      return FALSE;
  return TRUE;
}

char *
sg_name_soften (const char *name)
{
  GString *soft = g_string_new (NULL);
  gboolean in_capitals = FALSE;
  gunichar last = ' ';

  for (; *name != '\0'; name = g_utf8_next_char (name))
    {
      gunichar c = g_utf8_get_char (name);
      gboolean within = g_unichar_isalpha (last) || g_unichar_ismark (last);

      if (last == ' ')
        in_capitals = is_in_capitals (name);
      g_string_append_unichar (soft, in_capitals && within ? to_turkish_lower (c) : c);
      last = c;
    }
  return g_string_free (soft, FALSE);
}

char *
sg_name_fold (const char *name)
{
  g_autofree char *parted = g_utf8_normalize (name, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *next = parted; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      if (g_unichar_isalnum (c))
        g_string_append_unichar (folded, c == DOTLESS_SMALL_I ? 'i' : g_unichar_tolower (c));
    }
  return g_string_free (folded->len > 0 ? folded : g_string_append (folded, name), FALSE);
}

/* A letter of the Turkish alphabet comes straight after the one that it is made from. */
static void
append_sorted (GString *key, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  g_unichar_fully_decompose (c, FALSE, parts, G_N_ELEMENTS (parts));
  g_string_append_unichar (key, c == DOTLESS_SMALL_I ? 'h' : parts[0]);
  g_string_append_c (key, g_utf8_strchr ("çğıöşü", -1, c) != NULL ? '1' : '0');
}

char *
sg_name_make_sort_key (const char *name)
{
  GString *key = g_string_new (NULL);

  while (*name != '\0')
    {
      int digits = (int) strspn (name, "0123456789");

      if (digits > 0)
        g_string_append_printf (key, "0%*.*s", SORTED_DIGITS, digits, name);
      else
        append_sorted (key, to_turkish_lower (g_utf8_get_char (name)));
      name = digits > 0 ? name + digits : g_utf8_next_char (name);
    }
  return g_string_free (key, FALSE);
}
