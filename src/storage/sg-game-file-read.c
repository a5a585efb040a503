/* Reading a game from text that may have been through mail or an editor. */
#include "storage/sg-game-file.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

#define REFUSE(error, ...) sg_fail (error, SG_ERROR_BAD_FILE, __VA_ARGS__)

/* The lines that may stand once. The sides' players come first, and then their levels. */
typedef enum
{
  KEY_LEVEL = SG_N_SIDES,
  KEY_START = 2 * SG_N_SIDES,
  KEY_DEAL,
  KEY_CURSOR,
  N_KEYS
} Key;

typedef struct
{
  guint number;
  char *text;
} Line;

typedef struct
{
  gboolean has[N_KEYS];
  SgPosition start;
  SgDeal deal;
  SgPlayers players;
  GArray *moves;
  guint64 cursor;
} Record;

static void
record_clear (Record *record)
{
  sg_players_clear (&record->players);
  g_array_unref (record->moves);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Record, record_clear)

static const char *
key_name (guint key)
{
  static const char *const names[N_KEYS] = { [KEY_LEVEL] = "south level",
                                             "west level",
                                             "north level",
                                             "east level",
                                             "start",
                                             "deal",
                                             "cursor" };

  return key < SG_N_SIDES ? sg_side_name (key) : names[key];
}

/* The text without its byte-order mark, and in UTF-8 if it was in UTF-16. NULL if it is binary. */
static char *
decode (const char *data, gsize length)
{
  g_autofree char *converted = NULL;

  if (length >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    {
      gsize used = 0;

      converted = g_convert (data, (gssize) length, "UTF-8", "UTF-16", &used, &length, NULL);
      data = converted;
      if (data == NULL)
        return NULL;
    }
  if (length >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    {
      data += 3;
      length -= 3;
    }
  return memchr (data, '\0', length) == NULL ? g_strndup (data, length) : NULL;
}

/* Notation in lower case, undoing what a Turkish keyboard and a word processor do to it. */
static char *
fold (const char *text)
{
  GString *folded = g_string_new (text);

  g_string_replace (folded, "İ", "i", 0);
  g_string_replace (folded, "ı", "i", 0);
  g_string_replace (folded, "–", "-", 0);
  return g_string_free (g_string_ascii_down (folded), FALSE);
}

static void
line_clear (gpointer line)
{
  g_free (((Line *) line)->text);
}

/* The lines that are not blank, trimmed. `first_invalid` gets the first that is not UTF-8. */
static GArray *
split_lines (const char *text, guint *first_invalid)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  g_array_set_clear_func (lines, line_clear);
  for (guint number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *raw = g_strndup (text, length);
      Line line = { number, g_strstrip (sg_text_to_line (raw)) };

      if (*first_invalid == 0 && !g_utf8_validate (raw, -1, NULL))
        *first_invalid = number;
      if (*line.text != '\0')
        g_array_append_val (lines, line);
      else
        g_free (line.text);
      text += length;
      text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
    }
  return lines;
}

static gboolean
refuse_as_cut (GError **error)
{
  /* Translators: end is a word in the file, and stays as it is. */
  return REFUSE (error, _("The file is cut short: its last line should be “end”."));
}

static gboolean
refuse_as_foreign (GError **error)
{
  return REFUSE (error, _("This is not a Sekizgen game."));
}

static gboolean
check_header (const char *line, GError **error)
{
  g_autofree char *expected = fold (SG_GAME_FILE_HEADER);
  g_autofree char *header = fold (line);
  guint64 version = 0;

  if (g_str_has_prefix (expected, header))
    return refuse_as_cut (error);
  if (!g_str_has_prefix (header, expected)
      || !g_ascii_string_to_unsigned (g_strchug (header + strlen (expected)), 10, 1, G_MAXUINT,
                                      &version, NULL))
    return refuse_as_foreign (error);
  if (version > SG_GAME_FILE_VERSION)
    return REFUSE (
        error,
        _("This game was saved by a newer Sekizgen, in format %u. Update Sekizgen to open it."),
        (guint) version);
  return TRUE;
}

/* Checks the first and last lines, so that a cut file is called cut, wherever the cut fell. */
static gboolean
check_frame (GArray *lines, GError **error)
{
  if (lines->len == 0)
    return REFUSE (error, _("The file is empty."));
  if (!check_header (g_array_index (lines, Line, 0).text, error))
    return FALSE;
  for (guint i = 1; i < lines->len; i++)
    if (g_ascii_strcasecmp (g_array_index (lines, Line, i).text, "end") == 0)
      return i + 1 == lines->len
             || REFUSE (error, _("Line %u comes after the end of the game."),
                        g_array_index (lines, Line, i + 1).number);
  return refuse_as_cut (error);
}

static gboolean
read_deal (Record *record, const char *text, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text, ",", SG_N_PLACES + 1);
  gboolean sound = g_strv_length (names) == SG_N_PLACES;

  for (guint place = 0; sound && place < SG_N_PLACES; place++)
    {
      record->deal.tiles[place] = sg_tile_from_name (g_strstrip (names[place]));
      sound = record->deal.tiles[place] != SG_NO_TILE || g_str_equal (names[place], ".");
    }
  return sound
         || REFUSE (
             error,
             _("The “deal” line must list a tile’s letter or a dot for each of the 17 places."));
}

static gboolean
read_player (Record *record, SgSide side, const char *text, GError **error)
{
  gsize length = strcspn (text, " ");
  g_autofree char *word = g_strndup (text, length);
  g_autofree char *quoted = sg_excerpt (word);
  SgColour colour = SG_COLOUR_BLUE;

  if (!sg_colour_parse (word, &colour))
    /* Translators: blue, yellow, red and green are words in the file, and stay as they are. */
    return REFUSE (error, _("The colour “%s” is not one of blue, yellow, red and green."), quoted);
  SG_FOREACH_SIDE (other)
    if (other != side && record->has[other] && record->players.colours[other] == colour)
      return REFUSE (error, _("Two players have the colour “%s”."), quoted);
  sg_players_set_colour (&record->players, side, colour);
  sg_players_set_name (&record->players, side, text + length);
  return TRUE;
}

static gboolean
read_level (Record *record, SgSide side, const char *text, GError **error)
{
  guint64 level = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 1, SG_N_LEVELS, &level, NULL))
    return REFUSE (error, _("The computer’s level must be from 1 to 5."));
  record->players.levels[side] = (guint) level;
  return TRUE;
}

static gboolean
read_value (Record *record, guint key, const char *value, GError **error)
{
  g_autofree char *folded = fold (value);

  if (record->has[key])
    /* Translators: %s is a word in the file, such as start. */
    return REFUSE (error, _("There is a second “%s” line."), key_name (key));
  record->has[key] = TRUE;

  switch (key)
    {
    case KEY_START:
      return sg_position_parse (folded, &record->start, error);
    case KEY_DEAL:
      return read_deal (record, value, error);
    case KEY_CURSOR:
      return g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT, &record->cursor, NULL)
             || REFUSE (error, _("The “cursor” line must hold a number of moves."));
    default:
      return key < KEY_LEVEL ? read_player (record, key, value, error)
                             : read_level (record, key - KEY_LEVEL, value, error);
    }
}

/* A move's number may be left out. Where it stands, it shows a line that was lost or doubled. */
static gboolean
read_move (Record *record, const char *line, GError **error)
{
  g_autofree char *folded = fold (line);
  guint expected = record->moves->len + 1;
  char *text = folded;
  SgMove move;

  if (expected > SG_GAME_FILE_MOST_MOVES)
    return REFUSE (error, _("A saved game can hold at most 10,000 moves and 1 MiB."));
  if (g_ascii_isdigit (*text) && g_ascii_strtoull (folded, &text, 10) != expected)
    return REFUSE (error, _("Move %u should be here, but the line has another number."), expected);
  if (!sg_move_parse (text + (*text == '.'), &move, error))
    return FALSE;
  g_array_append_val (record->moves, move);
  return TRUE;
}

static gboolean
read_line (Record *record, const char *line, GError **error)
{
  g_auto (GStrv) pair = g_strsplit (line, ":", 2);

  for (guint key = 0; pair[1] != NULL && key < N_KEYS; key++)
    if (g_ascii_strcasecmp (g_strchomp (pair[0]), key_name (key)) == 0)
      return read_value (record, key, g_strchug (pair[1]), error);
  return read_move (record, line, error);
}

static gboolean
check_whole (const Record *record, GError **error)
{
  for (guint key = N_KEYS; key-- > 0;)
    {
      gboolean allowed = key >= KEY_START || record->start.stones[key % SG_N_SIDES] != 0;
      gboolean optional = key >= KEY_LEVEL && key < KEY_START;

      if (allowed && !optional && !record->has[key])
        /* Translators: %s is a word in the file, such as start. */
        return REFUSE (error, _("The “%s” line is missing."), key_name (key));
      if (!allowed && record->has[key])
        /* Translators: %s is a word in the file, such as west. */
        return REFUSE (error, _("The “%s” line names a player for a side without stones."),
                       key_name (key));
    }
  if (!sg_deal_fits (&record->deal, &record->start))
    return REFUSE (
        error, _("The “deal” line does not match the face-down tiles of the starting position."));
  if (record->cursor > record->moves->len)
    return REFUSE (error,
                   _("The “cursor” line points at move %u, but the last move is number %u."),
                   (guint) record->cursor, record->moves->len);
  return TRUE;
}

static gboolean
read_text (Record *record, const char *text, GError **error)
{
  guint first_invalid = 0;
  g_autoptr (GArray) lines = split_lines (text, &first_invalid);

  if (!check_frame (lines, error))
    return FALSE;
  if (first_invalid != 0)
    return REFUSE (error, _("Line %u is not UTF-8 text. Save the file again as UTF-8."),
                   first_invalid);

  for (guint i = 1; i + 1 < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);
      g_autoptr (GError) cause = NULL;

      if (!read_line (record, line->text, &cause))
        /* Translators: %s is a sentence that says what is wrong with the line. */
        return REFUSE (error, _("Line %u: %s"), line->number, cause->message);
    }
  return check_whole (record, error);
}

static SgGame *
replay (const Record *record, GError **error)
{
  g_autoptr (SgGame) game = sg_game_new (&record->start, &record->deal, &record->players);

  for (guint i = 0; i < record->moves->len; i++)
    {
      SgMove move = g_array_index (record->moves, SgMove, i);
      SgVerdict verdict = sg_game_play (game, move);

      if (verdict.reason != SG_REASON_NONE)
        {
          g_autofree char *notation = sg_move_to_string (move);
          g_autofree char *why =
              sg_words_refusal_in_notation (&verdict, sg_game_get_position (game), move);

          /* Translators: a move's number, the move in notation, a code such as face-down, and a
           * sentence that says why. */
          REFUSE (error, _("Move %u, %s, is not legal (%s). %s"), i + 1, notation,
                  sg_reason_to_code (verdict.reason), why);
          return NULL;
        }
    }
  sg_game_set_cursor (game, (guint) record->cursor);
  return g_steal_pointer (&game);
}

SgGame *
sg_game_file_read (const char *data, gsize length, GError **error)
{
  g_auto (Record) record = { .moves = g_array_new (FALSE, FALSE, sizeof (SgMove)) };
  g_autofree char *text = NULL;

  sg_players_init (&record.players);
  if (length > SG_GAME_FILE_MOST_BYTES)
    {
      REFUSE (error, _("The file is larger than 1 MiB, which no saved game is."));
      return NULL;
    }
  text = decode (data, length);
  if (text == NULL)
    {
      refuse_as_foreign (error);
      return NULL;
    }
  return read_text (&record, text, error) ? replay (&record, error) : NULL;
}
