/* From bytes to lines: encodings, mail's and HTML's wrappings, and what stands before each line. */
#include "formats/sg-mailed-text.h"

#include <string.h>

#include "util/sg-regex.h"
#include "util/sg-text.h"

/* What takes no room and joins no letters. */
#define INVISIBLE \
  "\\x{ad}\\x{200b}\\x{200e}\\x{202a}-\\x{202e}\\x{2060}\\x{2066}-\\x{2069}\\x{feff}"
/* "[25.12.2026 14:03] Ayşe: " and "25.12.2026 14:03 - Ayşe: " */
#define SENDER \
  "(?:\\[[^]]{0,30}\\d:\\d\\d[^]]{0,12}\\]|\\d+[./]\\d+[./]\\d+,? \\d+:\\d\\d[^:-]{0,6}-) [^:]{1,40}:"

/* NULL unless the data is in UTF-16, with or without a byte-order mark. */
static const char *
find_wide_charset (const char *data, gsize length)
{
  if (length >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return "UTF-16";
  if (length < 4 || (data[0] == '\0') != (data[2] == '\0') || (data[1] == '\0') == (data[0] == '\0')
      || (data[1] == '\0') != (data[3] == '\0'))
    return NULL;
  return data[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
}

/* The bytes up to any padding, in an encoding in which ASCII is itself. */
static GString *
narrow (const char *data, gsize length)
{
  const char *charset = find_wide_charset (data, length);
  g_autofree char *converted = NULL;
  gsize used = 0;

  if (charset != NULL)
    {
      converted = g_convert (data, (gssize) length, "UTF-8", charset, &used, &length, NULL);
      data = converted;
    }
  if (data == NULL)
    return NULL;
  while (length > 0 && data[length - 1] == '\0')
    length--;
  return memchr (data, '\0', length) == NULL ? g_string_new_len (data, (gssize) length) : NULL;
}

static void
decode_quoted_printable (GString *text)
{
  char *to = text->str;

  for (const char *from = text->str; *from != '\0'; from++)
    if (from[0] == '=' && g_ascii_isxdigit (from[1]) && g_ascii_isxdigit (from[2])
        && strncmp (from, "=00", 3) != 0)
      {
        *to++ = (char) (16 * g_ascii_xdigit_value (from[1]) + g_ascii_xdigit_value (from[2]));
        from += 2;
      }
    else if (g_str_has_prefix (from, "=\n"))
      from++;
    else
      *to++ = *from;
  g_string_truncate (text, to - text->str);
}

static gboolean
decode_entity (const GMatchInfo *match, GString *text, gpointer data)
{
  static const char *const named[][2] = {
    { "lt", "<" },   { "gt", ">" },    { "amp", "&" },  { "quot", "\"" },  { "apos", "'" },
    { "nbsp", " " }, { "ndash", "–" }, { "rarr", "→" }, { "ccedil", "ç" }, { "Ccedil", "Ç" },
    { "ouml", "ö" }, { "Ouml", "Ö" },  { "uuml", "ü" }, { "Uuml", "Ü" },
  };
  g_autofree char *name = g_match_info_fetch (match, 1);
  gboolean hex = name[0] == '#' && g_ascii_tolower (name[1]) == 'x';
  gunichar c = name[0] == '#' ? g_ascii_strtoull (name + 1 + hex, NULL, hex ? 16 : 10) : 0;

  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_str_equal (name, named[i][0]))
      c = g_utf8_get_char (named[i][1]);
  if (c != 0 && g_unichar_validate (c))
    g_string_append_unichar (text, c);
  else
    g_string_append_printf (text, "&%s;", name);
  return FALSE;
}

static char *
strip_html (const char *html)
{
  g_autofree char *broken = sg_regex_replace ("<(?:br|/p|/div|/li)\\b[^<>]*+>", html, "\n");
  g_autofree char *bare = sg_regex_replace ("<[/!a-z][^<>]*+>", broken, "");

  return g_regex_replace_eval (sg_regex ("&(#?[a-z0-9]{1,7});"), bare, -1, 0, 0, decode_entity,
                               NULL, NULL);
}

/* Before UTF-8, Turkish Windows wrote code page 1254. A mail may hold lines of both. */
static char *
to_utf8 (const char *text, GHashTable *spoilt)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (!g_utf8_validate (lines[i], -1, NULL))
      {
        char *converted = g_convert (lines[i], -1, "UTF-8", "WINDOWS-1254", NULL, NULL, NULL);

        if (converted == NULL)
          g_hash_table_add (spoilt, GUINT_TO_POINTER (i + 1));
        sg_take_string (&lines[i],
                        converted != NULL ? converted : g_utf8_make_valid (lines[i], -1));
      }
  return g_strjoinv ("\n", lines);
}

static void
unify_line_ends (GString *text)
{
  char *to = text->str;

  for (const char *from = text->str; *from != '\0'; from++)
    if (from[0] != '\r' || from[1] != '\n')
      *to++ = strchr ("\r\v\f", *from) != NULL ? '\n' : *from;
  g_string_truncate (text, to - text->str);
}

char *
sg_mailed_text_decode (const char *data, gsize length)
{
  g_autoptr (GString) bytes = narrow (data, length);
  g_autoptr (GHashTable) spoilt = g_hash_table_new (NULL, NULL);
  g_autofree char *text = NULL;

  if (bytes == NULL)
    return NULL;
  unify_line_ends (bytes);
  text = to_utf8 (bytes->str + (g_str_has_prefix (bytes->str, "\ufeff") ? 3 : 0), spoilt);
  return g_hash_table_size (spoilt) == 0 ? g_steal_pointer (&text) : NULL;
}

/* What stands before the game's first key: a mail's headers, or a page's first tags. No name or
 * comment is in it, so none can pass for a wrapping. */
static char *
dup_preamble (const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int end = (int) strlen (text);

  if (g_regex_match (sg_regex ("game,[^:]{1,40}?format[^:]*+"), text, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return g_strndup (text, end);
}

static char *
decode (GString *bytes, GHashTable *spoilt)
{
  g_autofree char *text = NULL;
  g_autofree char *preamble = NULL;

  unify_line_ends (bytes);
  text = to_utf8 (bytes->str, spoilt);
  preamble = dup_preamble (text);
  if (sg_regex_matches ("encoding: *quoted-printable", preamble)
      || sg_regex_matches ("(?m)^[ >]*start:.*=(?:20)?$", text))
    {
      decode_quoted_printable (bytes);
      g_hash_table_remove_all (spoilt);
      sg_take_string (&text, to_utf8 (bytes->str, spoilt));
    }
  if (sg_regex_matches ("format[^\\n<]{1,12}<(?:br|/p|/div|/span)|<pre\\b", preamble))
    sg_take_string (&text, strip_html (text));
  /* Unicode's own line and paragraph separators. */
  return sg_regex_replace ("[\\x{85}\\x{2028}\\x{2029}]", text, "\n");
}

static char *
trim (const char *raw)
{
  g_autofree char *line = sg_text_to_line (raw);
  g_autofree char *unquoted =
      sg_regex_replace ("^[ >|" INVISIBLE "]*+(?:" SENDER "[ >" INVISIBLE "]*+)?", line, "");

  for (char *end = unquoted + strlen (unquoted); end > unquoted;)
    {
      end = g_utf8_prev_char (end);
      if (*end != ' ' && ((guchar) *end < 0x80 || !sg_regex_matches ("[" INVISIBLE "]", end)))
        break;
      *end = '\0';
    }
  return g_steal_pointer (&unquoted);
}

static void
line_clear (gpointer line)
{
  g_free (((SgTextLine *) line)->text);
}

/* Reflowing runs a game's lines together. They part again before each key and each move. */
#define RUN_TOGETHER                                                                                       \
  "(?m)^[ >]*(?:(?:Sekizgen game, format \\d+|start:|deal:).* (?:start|deal|south|west|north|title|date):" \
  "|[^:\\n]*(?:standard|printed) deal:|cursor: \\d+ end)"
#define SEAM                                                                                                                       \
  " +(?=(?:start|deal|(?:south|west|north|east)(?: level| rung)?|cursor|live|title|date|comment|marks|match clock|result|undone):" \
  "|\\d+[.)](?: *[a-z]\\d@| pass|$)|[()](?: |$))|(?:(?:cursor|live): \\d+(?: in variation \\d+)?(?= end)|"                         \
  "\\d end|^end|(?:^|(?<= ))[()])\\K +"

GArray *
sg_mailed_text_split (const char *data, gsize length)
{
  g_autoptr (GString) bytes = narrow (data, length);
  g_autoptr (GHashTable) spoilt = g_hash_table_new (NULL, NULL);
  g_autofree char *text = bytes != NULL ? decode (bytes, spoilt) : NULL;
  g_auto (GStrv) raw = NULL;
  gboolean run_together;
  GArray *lines;

  if (text == NULL)
    return NULL;
  lines = g_array_new (FALSE, FALSE, sizeof (SgTextLine));
  g_array_set_clear_func (lines, line_clear);
  run_together = sg_regex_matches (RUN_TOGETHER, text);
  raw = g_strsplit (text, "\n", -1);
  for (guint i = 0; raw[i] != NULL; i++)
    {
      g_autofree char *whole = trim (raw[i]);
      g_autofree char *parted = run_together ? sg_regex_replace (SEAM, whole, "\n") : NULL;
      g_auto (GStrv) parts = g_strsplit (run_together ? parted : whole, "\n", -1);

      for (guint part = 0; parts[part] != NULL; part++)
        {
          SgTextLine line = { i + 1, g_strdup (parts[part]), (guint) g_utf8_strlen (raw[i], -1),
                              g_hash_table_contains (spoilt, GUINT_TO_POINTER (i + 1)) };

          g_array_append_val (lines, line);
        }
    }
  return lines;
}
