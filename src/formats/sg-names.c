/* Players' and classes' names. GLib's case and order follow the locale and these must not, so they
 * are ICU's. */
#include "formats/sg-names.h"

#include <string.h>
#include <unicode/ucasemap.h>
#include <unicode/ucol.h>

#include "util/sg-regex.h"
#include "util/sg-text.h"

enum
{
  DOTLESS_SMALL_I = 0x131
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

static gboolean
append_in_title_case (const GMatchInfo *match, GString *name, gpointer map)
{
  g_autofree char *word = g_match_info_fetch (match, 0);
  /* A change of case makes at most three characters of one. */
  int room = 3 * (int) strlen (word) + 1;
  g_autofree char *titled = g_malloc0 (room);

  ucasemap_utf8ToTitle (map, titled, room, word, -1, &(UErrorCode){ U_ZERO_ERROR });
  g_string_append (name, titled);
  return FALSE;
}

/* Each run of letters is a word of its own, as in O'Neil. */
char *
sg_name_soften (const char *name, const char *language)
{
  UCaseMap *map = ucasemap_open (language, U_TITLECASE_WHOLE_STRING, &(UErrorCode){ U_ZERO_ERROR });
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (!sg_regex_matches ("(?-i)\\p{Ll}", words[i]))
      sg_take_string (&words[i], g_regex_replace_eval (sg_regex ("\\pL[\\pL\\pM]*+"), words[i], -1,
                                                       0, 0, append_in_title_case, map, NULL));
  ucasemap_close (map);
  return g_strjoinv (" ", words);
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

/* Only a letter that stands alone tells I from İ, so that LIONS is Lions. */
char *
sg_name_fold_class (const char *name)
{
  g_autofree char *parted =
      sg_regex_replace ("[^\\pL\\pM\\pN\\pS]++|(?<=\\pN)(?=\\pL)|(?<=\\pL)(?=\\pN)", name, " ");
  g_autofree char *dotted = sg_regex_replace ("(?-i)İ|(?<=\\pL)[Iı]|[Iı](?=\\pL)", parted, "i");
  g_autofree char *dotless = sg_regex_replace ("(?-i)I", g_strstrip (dotted), "ı");

  return g_utf8_casefold (*dotless != '\0' ? dotless : name, -1);
}

const char *
sg_number_trim (const char *number)
{
  while (number[0] == '0' && g_ascii_isdigit (number[1]))
    number++;
  return number;
}

static gpointer
open_collator (gpointer data)
{
  return ucol_open ("tr-u-kn", &(UErrorCode){ U_ZERO_ERROR });
}

char *
sg_name_make_sort_key (const char *name)
{
  static GOnce once = G_ONCE_INIT;
  const UCollator *collator = g_once (&once, open_collator, NULL);
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (name, -1, NULL, NULL, NULL);
  int length = ucol_getSortKey (collator, wide, -1, NULL, 0);
  guint8 *key = g_malloc0 (length + 1);

  ucol_getSortKey (collator, wide, -1, key, length);
  return (char *) key;
}
