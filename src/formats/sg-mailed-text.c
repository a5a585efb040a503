/* From text to lines: what stands before each one, and lines that were run together. */
#include "formats/sg-mailed-text.h"

#include <string.h>

#include "util/sg-regex.h"
#include "util/sg-text.h"

/* What takes no room and joins no letters. */
static gboolean
is_invisible (gunichar c)
{
  return c == 0xad || c == 0x200b || c == 0x200e || (c >= 0x202a && c <= 0x202e) || c == 0x2060
         || (c >= 0x2066 && c <= 0x2069) || c == 0xfeff;
}

gsize
sg_mailed_text_measure (const char *text, gsize length)
{
  while (length > 0)
    {
      const char *last = g_utf8_prev_char (text + length);

      if (*last != ' ' && !is_invisible (g_utf8_get_char (last)))
        break;
      length = last - text;
    }
  return length;
}

char *
sg_mailed_text_trim (const char *line)
{
  while (*line == ' ' || *line == '>' || *line == '|' || is_invisible (g_utf8_get_char (line)))
    line = g_utf8_next_char (line);
  return g_strndup (line, sg_mailed_text_measure (line, strlen (line)));
}

static void
line_clear (gpointer line)
{
  g_free (((SgTextLine *) line)->text);
}

/* Reflowing runs a game's lines together. They part again before each key and each move. */
#define RUN_TOGETHER                                                                                         \
  "(?m)^[ >]*+(?:(?:Sekizgen game, format \\d++|start:|deal:).* (?:start|deal|south|west|north|title|date):" \
  "|[^:\\n]*(?:standard|printed) deal:|cursor: \\d+ end)"
#define SEAM                                                                                                                              \
  "(?<! ) ++(?=(?:start|deal|(?:south|west|north|east)(?: level| rung)?|cursor|live|title|date|comment|marks|match clock|result|undone):" \
  "|\\d+[.)](?: *[a-z]\\d@| pass|$)|[()](?: |$))|(?:(?:cursor|live): \\d+(?: in variation \\d+)?(?= end)|"                                \
  "\\d end|^end|(?:^|(?<= ))[()])\\K +"

/* A line that begins with a move parts before each later move's number. */
#define MOVE "(?:\\pL\\d ?@|pass\\b(?!:))"
#define BEGINS_WITH_MOVE "^\\W*+\\d*+\\W*+" MOVE
#define NEXT_MOVE "(?:\\pL\\d|pass)[.,;]?\\K ++(?=[#(]?\\d++(?:[ .):\\p{Pd}]++" MOVE "|[.)]$))"

static void
add_line (GArray *lines, guint number, const char *raw, gboolean run_together)
{
  g_autofree char *spaced = sg_text_to_line (raw);
  g_autofree char *line = sg_mailed_text_trim (spaced);
  guint width = (guint) g_utf8_strlen (raw, -1);
  g_auto (GStrv) parts = NULL;

  if (run_together)
    parts = sg_regex_split (SEAM, line);
  else if (sg_regex_matches (BEGINS_WITH_MOVE, line))
    parts = sg_regex_split (NEXT_MOVE, line);
  for (char **part = parts != NULL ? parts : (char *[]){ line, NULL }; *part != NULL; part++)
    if (**part != '\0')
      g_array_append_vals (lines, &(SgTextLine){ number, g_strdup (*part), width }, 1);
}

/* With line feeds for Unicode's own line and paragraph separators. */
static char *
unify_line_ends (const char *text)
{
  GString *unified = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (unified, c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c);
    }
  return g_string_free (unified, FALSE);
}

GArray *
sg_mailed_text_split (const char *text)
{
  g_autofree char *unified = unify_line_ends (text);
  gboolean run_together = sg_regex_matches (RUN_TOGETHER, unified);
  g_auto (GStrv) raw = g_strsplit (unified, "\n", -1);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SgTextLine));

  g_array_set_clear_func (lines, line_clear);
  for (guint i = 0; raw[i] != NULL; i++)
    if (*raw[i] != '\0')
      add_line (lines, i + 1, raw[i], run_together);
  return lines;
}
