/* From lines of text to a game's lines. */
#include "formats/sg-game-lines.h"

#include <string.h>

#include "formats/sg-game-format.h"
#include "formats/sg-mailed-text.h"
#include "formats/sg-typed-notation.h"
#include "util/sg-decode.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

/* A list's bullet, and Markdown's marks of emphasis or code. */
#define DECORATION "^(?:[-*+•◦▪‣·–—\\x{f0b7}\\x{f0a7}] ++)?([*_`~]{0,9}+)(.*?)\\1$"
/* "3.", "3)", "(3)", "3 -", "#3" or only "3". */
#define MOVE_NUMBER "^[#(]?(\\d++)\\\\?(?: *+[.):\\p{Pd}]++)? *+(.*)$"
/* A line with any of these is meant for the game, and is never passed over as prose. */
#define MOVE_LIKE                                                                                                   \
  "^[^ @]{0,9} ?[^ @]{0,3} ?@ ?(?:\\d|[^.]*$)|: ?[a-z]\\d ?[^\\w ]{1,3} ?[a-z]\\d\\W*$|^\\W*+\\d*+\\W*+pass\\W*+$|" \
  "^\\d+[.)] *[a-z]\\S*$|^\\w+ (?:level|rung):? ?\\d+$|^leaves (?:south|west|north|east)$"
/* "[25.12.2026 14:03] Ayşe: " and "25.12.2026 14:03 - Ayşe: " */
#define CHAT_SENDER \
  "^(?:\\[[^]]{0,30}\\d:\\d\\d[^]]{0,12}\\]|\\d+[./]\\d+[./]\\d+,? \\d+:\\d\\d[^:-]{0,6}-) [^:]{1,40}:"

const char *
sg_line_kind_name (SgLineKind kind)
{
  static const char *const names[SG_LINE_UNKNOWN_KEY] = {
    [SG_LINE_LEVEL] = "south level",
    "west level",
    "north level",
    "east level",
    "south rung",
    "west rung",
    "north rung",
    "east rung",
    "south language",
    "west language",
    "north language",
    "east language",
    "start",
    "deal",
    "cursor",
    "live",
    "title",
    "date",
    "library date",
    "library file",
    "library match",
    "library players",
    "library stars",
    "library path",
    "library opening",
    "library wins",
    "from editor",
    "match clock",
    "comment",
    "marks",
    "result",
    "undone",
    "leaves",
    "play on",
    "takes over",
  };

  return kind < SG_LINE_LEVEL ? sg_side_name ((SgSide) kind) : names[kind];
}

char *
sg_line_name_ending (SgStatus ending, SgSide resigned)
{
  if (ending == SG_STATUS_RESIGNED)
    return g_strconcat (sg_side_name (resigned), " resigned", NULL);
  return g_strdup (ending == SG_STATUS_DRAWN_AGREED ? "draw agreed" : "time");
}

static SgLineKind
find_key (const char *typed)
{
  g_autofree char *plain = sg_typed_to_plain (typed);
  g_autofree char *key = sg_text_tidy (g_strdelimit (plain, "*_`", ' '));

  if (key == NULL)
    return SG_LINE_PROSE;
  for (SgLineKind kind = 0; kind < SG_LINE_UNKNOWN_KEY; kind++)
    if (g_ascii_strcasecmp (key, sg_line_kind_name (kind)) == 0)
      return kind;
  return sg_regex_matches ("^\\pL[\\pL\\d .-]{0,39}$", key) ? SG_LINE_UNKNOWN_KEY : SG_LINE_PROSE;
}

static SgLineKind
classify_keyless (const char *text)
{
  g_autofree char *spaced = sg_typed_to_plain (text);
  g_autofree char *plain = sg_text_tidy (spaced);

  if (plain == NULL)
    return SG_LINE_PROSE;
  if (sg_regex_matches (MOVE_LIKE, plain))
    return SG_LINE_MOVE;
  if (g_str_equal (plain, "(") || g_str_equal (plain, ")"))
    return *plain == '(' ? SG_LINE_OPEN : SG_LINE_CLOSE;
  return sg_regex_matches ("^end[.`\"”*_ ]*$", plain) ? SG_LINE_END : SG_LINE_PROSE;
}

static SgGameLine
classify (const SgTextLine *source)
{
  g_auto (GStrv) parts =
      g_ascii_isalnum (*source->text) ? NULL : sg_regex_capture (DECORATION, source->text);
  g_autofree char *text =
      sg_mailed_text_trim (parts != NULL && g_strv_length (parts) > 2 ? parts[2] : source->text);
  g_auto (GStrv) pair = g_strsplit (text, ":", 2);
  SgGameLine line = { g_strv_length (pair) == 2 ? find_key (pair[0]) : SG_LINE_PROSE,
                      source->number, g_string_new (text), -1 };
  g_auto (GStrv) numbered = NULL;

  if (line.kind < SG_LINE_UNKNOWN_KEY)
    g_string_assign (line.text, g_strstrip (pair[1]));
  else if (line.kind == SG_LINE_PROSE)
    line.kind = classify_keyless (text);
  if (line.kind == SG_LINE_MOVE && (numbered = sg_regex_capture (MOVE_NUMBER, text)) != NULL)
    {
      line.move_number = g_ascii_strtoll (numbered[1], NULL, 10);
      g_string_assign (line.text, numbered[2]);
    }
  return line;
}

static void
line_clear (gpointer line)
{
  g_string_free (((SgGameLine *) line)->text, TRUE);
}

typedef struct
{
  /* SgTextLine and SgGameLine, one for one. */
  GArray *text;
  GArray *lines;
  guint version;
  /* The header's last line, and the line "end". */
  guint first;
  guint last;
} Frame;

static const SgTextLine *
get_text (const Frame *frame, guint index)
{
  return &g_array_index (frame->text, SgTextLine, index);
}

static SgGameLine *
get_line (const Frame *frame, guint index)
{
  return &g_array_index (frame->lines, SgGameLine, index);
}

static gboolean
refuse_as_cut (GError **error)
{
  /* Translators: end is a word in the file, and stays as it is. */
  return SG_REFUSE_FILE (error, _("The file is cut short: its last line should be “end”."));
}

static gboolean
refuse_as_mail (GError **error)
{
  return SG_REFUSE_FILE (
      error,
      /* Translators: quoted-printable and Base64 are the names of encodings. */
      _("This is the source of an e-mail, in quoted-printable or Base64. Open it in a mail program, and save the game as plain text."));
}

/* The format that a header names, or 0 if there is none in the text. */
static guint
read_header (const char *text)
{
  g_autofree char *plain = sg_typed_to_plain (text);
  g_auto (GStrv) found = sg_regex_capture ("Sekizgen +game *, *format *(\\d{1,9})\\W*$", plain);

  return found != NULL ? (guint) g_ascii_strtoull (found[1], NULL, 10) : 0;
}

/* A mail's subject may repeat the header, so it is the last one before the game's keys. */
static gboolean
find_header (Frame *frame, GError **error)
{
  g_autofree char *last = sg_typed_to_plain (get_text (frame, frame->text->len - 1)->text);

  for (guint i = 0; i < frame->lines->len; i++)
    {
      SgLineKind kind = get_line (frame, i)->kind;
      g_autofree char *wrapped =
          g_strjoin (" ", i > 0 && frame->version == 0 ? get_text (frame, i - 1)->text : "",
                     get_text (frame, i)->text, NULL);
      guint version = kind >= SG_LINE_UNKNOWN_KEY ? read_header (wrapped) : 0;

      if (frame->version != 0 && kind <= SG_LINE_CURSOR)
        break;
      if (version != 0)
        {
          frame->version = version;
          frame->first = i;
        }
    }
  if (frame->version > SG_GAME_FILE_VERSION)
    return SG_REFUSE_FILE (
        error,
        _("This game was saved by a newer Sekizgen, in format %u. Update Sekizgen to open it."),
        frame->version);
  if (frame->version != 0)
    return TRUE;
  if (g_ascii_strncasecmp (last, SG_GAME_FILE_HEADER, strlen (last)) == 0)
    return refuse_as_cut (error);
  return SG_REFUSE_FILE (error, _("This is not a Sekizgen game."));
}

/* Quoted-printable breaks a line with "=" at 76 columns or just before. The program writes no
 * prose, so no name or comment of its own can pass for such a break. */
static gboolean
is_soft_break (const Frame *frame, guint index)
{
  const SgTextLine *line = get_text (frame, index);

  return line->width >= 70 && line->width <= 80 && get_line (frame, index)->kind != SG_LINE_PROSE
         && get_line (frame, index + 1)->kind == SG_LINE_PROSE
         && sg_regex_matches ("(?:[^ =]|=[0-9A-F]{2}.*)=$", line->text);
}

/* Those after the header, and before `end`. */
static gboolean
check_lines (const Frame *frame, guint end, GError **error)
{
  for (guint i = frame->first + 1; i < end; i++)
    if (sg_regex_matches (CHAT_SENDER, get_text (frame, i)->text))
      return SG_REFUSE_FILE (
          error,
          _("Line %u begins with a chat’s time and sender. Delete those from the game’s lines, or ask for the game as a file."),
          get_text (frame, i)->number);
    else if (i + 1 < end && is_soft_break (frame, i))
      return refuse_as_mail (error);
  return TRUE;
}

/* A wrap can leave a comment's "end" alone on a line, but none comes after the cursor. */
static gboolean
find_end (Frame *frame, GError **error)
{
  gboolean past_cursor = FALSE;
  SgMove move;

  for (guint i = frame->first + 1; i < frame->lines->len; i++)
    {
      SgLineKind kind = get_line (frame, i)->kind;

      past_cursor |= kind == SG_LINE_CURSOR;
      if (kind == SG_LINE_END || kind == SG_LINE_CURSOR)
        frame->last = kind == SG_LINE_END ? i : 0;
      if (kind == SG_LINE_END && past_cursor)
        break;
    }
  if (!check_lines (frame, frame->last != 0 ? frame->last : frame->lines->len, error))
    return FALSE;
  if (frame->last == 0)
    return refuse_as_cut (error);
  if (frame->last + 1 < frame->lines->len
      && sg_typed_move_parse (get_line (frame, frame->last + 1)->text->str, &move, NULL))
    return SG_REFUSE_FILE (error, _("Line %u comes after the end of the game."),
                           get_line (frame, frame->last + 1)->number);
  return TRUE;
}

/* If the text was wrapped, it was at no fewer columns than this. */
static guint
measure_wrap (const Frame *frame)
{
  guint widest = 0;

  for (guint i = frame->first; i < frame->last; i++)
    if (strchr (get_text (frame, i)->text, ' ') != NULL)
      widest = MAX (widest, get_text (frame, i)->width);
  return widest;
}

/* Whether it is notation that cannot be read as it stands. */
static gboolean
is_broken (const SgGameLine *line)
{
  SgPosition position;
  SgMove move;
  SgDeal deal;

  if (line->kind == SG_LINE_START)
    return !sg_typed_position_parse (line->text->str, &position, NULL);
  if (line->kind == SG_LINE_DEAL)
    return !sg_typed_deal_parse (line->text->str, &deal);
  return line->kind == SG_LINE_MOVE && !sg_typed_move_parse (line->text->str, &move, NULL);
}

/* Whether the prose at `index` is the rest of `line`, which stands just before it. */
static gboolean
continues (const Frame *frame, const SgGameLine *line, guint index, guint wrap)
{
  const char *rest = get_text (frame, index)->text;
  guint word = (guint) g_utf8_strlen (rest, (gssize) strcspn (rest, " "));
  /* Notation is short, and this bounds the work on a file that is all one broken line. */
  const gsize longest_notation = 400;

  if (line->kind == SG_LINE_START || line->kind == SG_LINE_DEAL || line->kind == SG_LINE_MOVE)
    return line->text->len < longest_notation && is_broken (line);
  if (line->kind > SG_LINE_MOVE || line->text->len == 0)
    return line->kind < SG_LINE_MOVE;
  /* The next move's number, which a wrap has parted from it. */
  if (line->kind == SG_LINE_ANNOTATIONS && sg_regex_matches ("^\\d+[.)]$", rest))
    return FALSE;
  /* A wrap moves a word to the next line only if it would not have fitted. */
  return get_text (frame, index - 1)->width + 1 + word > wrap
         && sg_regex_matches ("[\\pL\\pN]", rest);
}

static gboolean
is_new_in_format_4 (SgLineKind kind)
{
  return (kind >= SG_LINE_LANGUAGE && kind < SG_LINE_START) || kind == SG_LINE_WINS
         || kind == SG_LINE_EDITED || (kind >= SG_LINE_LEAVES && kind <= SG_LINE_TAKES_OVER);
}

static GArray *
gather (const Frame *frame)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SgGameLine));
  guint wrap = measure_wrap (frame);
  SgGameLine *open = NULL;

  g_array_set_clear_func (lines, line_clear);
  for (guint i = frame->first + 1; i < frame->last; i++)
    {
      SgGameLine line = *get_line (frame, i);
      const char *text = line.text->str;
      gboolean is_prose;

      /* An earlier release kept such a line without heeding it. */
      if (frame->version < 4 && is_new_in_format_4 (line.kind))
        {
          line.kind = SG_LINE_COMMENT;
          text = get_text (frame, i)->text;
        }
      /* Format 1 has no other keys, so this is prose or a slip. */
      if (line.kind == SG_LINE_UNKNOWN_KEY && frame->version == 1)
        line.kind = classify_keyless (line.text->str);
      is_prose = line.kind == SG_LINE_PROSE || line.kind == SG_LINE_END;
      if (is_prose && open != NULL && continues (frame, open, i, wrap))
        g_string_append_printf (open->text, "%s%s", open->text->len > 0 ? " " : "",
                                get_text (frame, i)->text);
      /* The game will be refused there, so no more is worth mending. */
      else if (open != NULL && is_broken (open))
        break;
      else if (is_prose)
        open = NULL;
      else
        {
          line.text = g_string_new (text);
          g_array_append_val (lines, line);
          open = &g_array_index (lines, SgGameLine, lines->len - 1);
        }
    }
  return lines;
}

static gboolean
is_document (const char *data, gsize length)
{
  static const char *const signatures[] = { "{\\rtf", "PK\3\4", "\xd0\xcf\x11\xe0", "%PDF" };

  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (length >= strlen (signatures[i])
        && memcmp (data, signatures[i], strlen (signatures[i])) == 0)
      return TRUE;
  return FALSE;
}

/* The signs are sought before the game's first key and in its start, where no name or comment
 * stands. A mail's subject may repeat the header. */
static gboolean
check_plain (const char *text, GError **error)
{
  g_autoptr (GMatchInfo) header = NULL;
  g_autofree char *preamble = NULL;
  int end = 0;

  if (g_regex_match (sg_regex ("(?m)^[ >]*+Subject:.*(*SKIP)(*FAIL)|game,[^:]{1,40}?format[^:]*+"),
                     text, 0, &header))
    g_match_info_fetch_pos (header, 0, NULL, &end);
  preamble = g_strndup (text, end);
  if (sg_regex_matches ("encoding: *quoted-printable|format \\d+=", preamble)
      || sg_regex_matches (end > 0 ? "(?m)^[ >]*+(?:start|deal):.*=(?:20)?$"
                                   : "transfer-encoding: *(?:quoted-printable|base64)",
                           text))
    return refuse_as_mail (error);
  return !sg_regex_matches ("</?(?:html|body|pre|code|div|span|br|p)[\\s/>]", preamble)
         || SG_REFUSE_FILE (
             error,
             _("This is a web page, in HTML. Open it in a browser, and save the game as plain text."));
}

/* A file that was cut in the middle of a character is not to be blamed on its encoding. */
static gsize
drop_half_character (const char *data, gsize length)
{
  const char *end = NULL;

  return !g_utf8_validate_len (data, length, &end) && data + length - end < 4
                 && g_utf8_get_char_validated (end, data + length - end) == (gunichar) -2
             ? (gsize) (end - data)
             : length;
}

static char *
decode (const char *data, gsize length, GError **error)
{
  g_autofree char *text = NULL;

  if (is_document (data, length))
    SG_REFUSE_FILE (error,
                    _("This is a document or an archive. Save the game in it as plain text."));
  else
    text = sg_decode (data, drop_half_character (data, length), error);
  return text != NULL && check_plain (text, error) ? g_steal_pointer (&text) : NULL;
}

GArray *
sg_game_lines_split (const char *data, gsize length, GError **error)
{
  g_autofree char *decoded = decode (length > 0 ? data : "", length, error);
  g_autoptr (GArray) text = decoded != NULL ? sg_mailed_text_split (decoded) : NULL;
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (SgGameLine));
  Frame frame = { text, lines };

  if (text == NULL)
    return NULL;
  g_array_set_clear_func (lines, line_clear);
  for (guint i = 0; i < text->len; i++)
    {
      SgGameLine line = classify (get_text (&frame, i));

      g_array_append_val (lines, line);
    }
  if (text->len == 0)
    SG_REFUSE_FILE (error, _("The file is empty."));
  else if (find_header (&frame, error) && find_end (&frame, error))
    return gather (&frame);
  return NULL;
}
