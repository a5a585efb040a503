/* Notation as people and their programs write it. */
#include "formats/sg-typed-notation.h"

#include <string.h>

#include "util/sg-regex.h"
#include "util/sg-text.h"

#define EMOJI_STYLE 0xfe0f
#define DASH "\\p{Pd}\\x{2212}"
/* Word makes an arrow of its own font's, in the private area, out of "-->". */
#define ARROW "\\x{2190}-\\x{21ff}\\x{2794}-\\x{27ff}\\x{2b05}-\\x{2b95}\\x{f0e0}\\x{f0e8}"

/* Anything longer is no notation, however it is mended. */
static gboolean
is_too_long (const char *text)
{
  return strlen (text) > 1000;
}

char *
sg_typed_to_plain (const char *text)
{
  g_autofree char *narrow = NULL;
  GString *plain;

  if (g_str_is_ascii (text))
    return g_strdup (text);
  narrow = sg_text_normalize (text, G_NORMALIZE_ALL_COMPOSE);
  plain = g_string_new (NULL);
  for (const char *next = narrow; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      if (g_unichar_type (c) != G_UNICODE_FORMAT && c != EMOJI_STYLE)
        g_string_append_unichar (plain, c == u'İ' || c == u'ı' ? 'i' : c);
    }
  return g_string_free (plain, FALSE);
}

gboolean
sg_typed_move_parse (const char *text, SgMove *move, GError **error)
{
  g_autofree char *plain = NULL;
  g_autofree char *unlinked = NULL;
  g_autofree char *mended = NULL;
  g_autofree char *dashed = NULL;

  if (is_too_long (text))
    return sg_move_parse (text, move, error);
  if (sg_move_parse (text, move, NULL))
    return TRUE;
  plain = sg_typed_to_plain (text);
  /* Mail takes what has an @ for an address. */
  unlinked = sg_regex_replace ("[<\\[(]mailto:[^])>]*+[])>]|[ \\\\*_`\\[\\]]|[.,;]$", plain, "");
  mended = sg_regex_replace ("[" DASH ARROW "=>]++", unlinked, "-");
  if (sg_move_parse (mended, move, NULL))
    return TRUE;

  /* With a plain dash between the stops, the error can name the part that is wrong. */
  dashed =
      sg_regex_replace ("^([^@]*+@[^:]*+:[^" DASH ARROW "=>]*+)[" DASH ARROW "=>]++", text, "\\1-");
  return sg_move_parse (dashed, move, error);
}

static char *
squeeze (const char *text)
{
  g_autofree char *plain = sg_typed_to_plain (text);

  return sg_regex_replace (" ", plain, "");
}

gboolean
sg_typed_position_parse (const char *text, SgPosition *position, GError **error)
{
  g_autofree char *squeezed = NULL;
  g_autofree char *dashed = NULL;
  g_autofree char *spaced = NULL;
  g_autofree char *seats = NULL;

  if (is_too_long (text))
    return sg_position_parse (text, position, error);
  if (sg_position_parse (text, position, NULL))
    return TRUE;
  /* A wrap may have put a space anywhere, so the fields are found by their shapes. */
  squeezed = squeeze (text);
  dashed = sg_regex_replace ("[" DASH "]", squeezed, "-");
  spaced =
      sg_regex_replace ("^((?:[^,]*+,){16}(?:\\.|[a-z]\\d))([a-z])(.*)([swne])(standard|printed)$",
                        dashed, "\\1 \\2 \\3 \\4 \\5");
  if (sg_position_parse (spaced, position, NULL))
    return TRUE;

  /* An empty seat's dash is no fault, and must not hide the real one. */
  seats = sg_regex_replace ("(?<=[ /])[" DASH "](?=[ /])", text, "-");
  return sg_position_parse (seats, position, error);
}

gboolean
sg_typed_deal_parse (const char *text, SgDeal *deal)
{
  g_autofree char *squeezed = squeeze (is_too_long (text) ? "" : text);
  g_auto (GStrv) names = g_strsplit (squeezed, ",", SG_N_PLACES + 1);
  gboolean sound = g_strv_length (names) == SG_N_PLACES;

  for (guint place = 0; sound && place < SG_N_PLACES; place++)
    {
      deal->tiles[place] = sg_tile_from_name (names[place]);
      sound = deal->tiles[place] != SG_NO_TILE || g_str_equal (names[place], ".");
    }
  return sound;
}
