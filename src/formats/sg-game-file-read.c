/* Reading a game: its keys are checked, and its moves judged again. */
#include "formats/sg-game-file.h"

#include <string.h>

#include "formats/sg-change-text.h"
#include "formats/sg-tree-reader.h"
#include "formats/sg-typed-notation.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

typedef struct
{
  /* Of the keys that may stand once. */
  const char *values[SG_LINE_COMMENT];
  SgPosition start;
  SgDeal deal;
  SgPlayers players;
  SgTimedGame timed;
  SgTreeReader tree;
} Record;

static void
record_clear (Record *record)
{
  sg_players_clear (&record->players);
  sg_tree_reader_clear (&record->tree);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Record, record_clear)

static gboolean
read_player (Record *record, SgSide side, const char *text, GError **error)
{
  gsize length = strcspn (text, " ");
  g_autofree char *word = g_strndup (text, length);
  g_autofree char *plain = sg_typed_to_plain (word);
  g_autofree char *quoted = sg_excerpt (word);
  SgColour colour = SG_COLOUR_BLUE;

  if (!sg_colour_parse (plain, &colour))
    /* Translators: blue, yellow, red and green are words in the file, and stay as they are. */
    return SG_REFUSE_FILE (error, _("The colour “%s” is not one of blue, yellow, red and green."),
                           quoted);
  SG_FOREACH_SIDE (other)
    if (other != side && record->values[other] != NULL && record->players.colours[other] == colour)
      return SG_REFUSE_FILE (error, _("Two players have the colour “%s”."), quoted);
  sg_players_set_colour (&record->players, side, colour);
  sg_players_set_name (&record->players, side, text + length);
  return TRUE;
}

/* From a line that gives either a level or a rung. */
static gboolean
read_rung (Record *record, SgLineKind kind, const char *text, GError **error)
{
  g_autofree char *plain = sg_typed_to_plain (text);
  SgSide side = kind % SG_N_SIDES;
  gboolean is_level = kind < SG_LINE_RUNG;
  guint64 number = 0;

  if (record->players.rungs[side] != 0)
    /* Translators: each %s is a key in the file, such as north level and north rung. */
    return SG_REFUSE_FILE (error, _("A game cannot have both a “%s” line and a “%s” line."),
                           sg_line_kind_name (SG_LINE_LEVEL + side),
                           sg_line_kind_name (SG_LINE_RUNG + side));
  if (!g_ascii_string_to_unsigned (plain, 10, 1, is_level ? SG_N_LEVELS : SG_N_RUNGS, &number,
                                   NULL))
    return is_level ? SG_REFUSE_FILE (error, _("The computer’s level must be from 1 to 5."))
                    : SG_REFUSE_FILE (error, _("The computer’s rung must be from 1 to 12."));
  record->players.rungs[side] = is_level ? sg_level_to_rung ((guint) number) : (guint) number;
  return TRUE;
}

static gboolean
read_clock (Record *record, const char *text, GError **error)
{
  g_autofree char *plain = sg_typed_to_plain (text);

  return sg_timed_game_parse (plain, &record->timed)
         /* Translators: what is in quotes are words in the file, and stay as they are. */
         || SG_REFUSE_FILE (
             error,
             _("The “match clock” line must hold “none”, or the time left and the whole time, such as “9:05 of 10:00”."));
}

static gboolean
read_line (Record *record, const SgGameLine *line, GError **error)
{
  const char *value = line->text->str;
  guint kind = line->kind;

  if (kind >= SG_LINE_COMMENT)
    return sg_tree_reader_take (&record->tree, line, error);
  if (record->values[kind] != NULL)
    /* Translators: %s is a word in the file, such as start. */
    return SG_REFUSE_FILE (error, _("There is a second “%s” line."), sg_line_kind_name (kind));
  record->values[kind] = value;

  if (kind < SG_LINE_LEVEL)
    return read_player (record, kind, value, error);
  if (kind < SG_LINE_LANGUAGE)
    return read_rung (record, kind, value, error);
  if (kind < SG_LINE_START)
    return sg_language_code_parse (value, &record->players.languages[kind % SG_N_SIDES], error);
  if (kind == SG_LINE_CLOCK)
    return read_clock (record, value, error);
  if (kind == SG_LINE_START)
    return sg_typed_position_parse (value, &record->start, error);
  return kind != SG_LINE_DEAL || sg_typed_deal_parse (value, &record->deal)
         || SG_REFUSE_FILE (
             error,
             _("The “deal” line must list a tile’s letter or a dot for each of the 17 places."));
}

static gboolean
check_whole (const Record *record, GError **error)
{
  for (guint key = SG_LINE_CURSOR + 1; key-- > 0;)
    {
      gboolean allowed = key >= SG_LINE_START || record->start.stones[key % SG_N_SIDES] != 0;
      gboolean optional = key >= SG_LINE_LEVEL && key < SG_LINE_START;

      if (allowed && !optional && record->values[key] == NULL)
        /* Translators: %s is a word in the file, such as start. */
        return SG_REFUSE_FILE (error, _("The “%s” line is missing."), sg_line_kind_name (key));
      if (!allowed && record->values[key] != NULL)
        /* Translators: %s is a word in the file, such as west. */
        return SG_REFUSE_FILE (error, _("The “%s” line names a player for a side without stones."),
                               sg_line_kind_name (key));
    }
  return sg_deal_fits (&record->deal, &record->start)
         || SG_REFUSE_FILE (
             error,
             _("The “deal” line does not match the face-down tiles of the starting position."));
}

static gboolean
read_lines (Record *record, GArray *lines, GError **error)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const SgGameLine *line = &g_array_index (lines, SgGameLine, i);
      g_autoptr (GError) cause = NULL;

      if (!read_line (record, line, &cause))
        /* Translators: %s is a sentence that says what is wrong with the line. */
        return SG_REFUSE_FILE (error, _("Line %u: %s"), line->number, cause->message);
    }
  return sg_tree_reader_finish (&record->tree, error) && check_whole (record, error);
}

/* Why a change cannot be made at the cursor. */
static const char *
explain_change (SgGame *game, const SgSeatChange *change)
{
  if (change->kind == SG_CHANGE_PLAY_ON)
    return _(
        "The others can play on only straight after a win, and only if two of them are left.");
  if (sg_ply (sg_game_get_node (game))->status != SG_STATUS_PLAYING)
    return _("The game is over.");
  return sg_game_get_position (game)->stones[change->side] == 0
             ? _("That seat is empty.")
             : _("A player can leave only a game of three or four.");
}

static gboolean
judge_moves (Record *record, SgGame *game, GError **error)
{
  SgVerdict verdict;
  GNode *node = sg_game_adopt_tree (game, g_steal_pointer (&record->tree.root), &verdict);
  const SgGameLine *line = g_hash_table_lookup (record->tree.sources, node);
  g_autofree char *typed = NULL;
  g_autofree char *why = NULL;

  if (node == NULL)
    return TRUE;
  if (sg_ply_is_change (sg_ply (node)))
    /* Translators: %s is a sentence that says what is wrong with the line. */
    return SG_REFUSE_FILE (error, _("Line %u: %s"), line->number,
                           explain_change (game, &sg_ply (node)->change));
  typed = sg_excerpt (line->text->str);
  why = sg_words_refusal_in_notation (&verdict, sg_game_get_position (game), sg_ply (node)->move);
  /* Translators: a move's number, the move in notation, a code such as face-down, and a
   * sentence that says why. */
  return SG_REFUSE_FILE (error, _("Move %u, %s, is not legal (%s). %s"), sg_ply (node)->n_moves,
                         typed, sg_reason_to_code (verdict.reason), why);
}

static gboolean
judge_endings (SgGame *game, GError **error)
{
  for (GNode *node = sg_game_get_node_at (game, 0); node != NULL; node = sg_tree_walk (node))
    {
      const SgPly *ply = sg_ply (node);
      SgPosition seats = *sg_game_get_position_at (game, 0);

      SG_FOREACH_SIDE (side)
        if (ply->seating.places[side] != 0)
          seats.stones[side] = 0;
      if (ply->ending != SG_STATUS_PLAYING && ply->status != SG_STATUS_PLAYING)
        return SG_REFUSE_FILE (
            error, _("There is a result after move %u, which had ended the game."), ply->n_moves);
      if (ply->ending == SG_STATUS_RESIGNED && !sg_result_may_resign (&seats, ply->resigned))
        return SG_REFUSE_FILE (error, _("Only one of two players may resign."));
    }
  return TRUE;
}

static char *
tidy (const char *value)
{
  return value != NULL ? sg_text_tidy (value) : NULL;
}

/* The notes of an earlier release's library are no part of the game, so one that is not understood
 * refuses nothing. */
static SgEvenMatch
read_even_match (const char *value)
{
  if (g_strcmp0 (value, "even") == 0)
    return SG_EVEN_MATCH_OPEN;
  return g_strcmp0 (value, "even, counted") == 0 ? SG_EVEN_MATCH_COUNTED : SG_EVEN_MATCH_NO;
}

static SgAnimalStars
read_stars (const char *value)
{
  return value != NULL ? g_ascii_strtoull (value, NULL, 10) & SG_ALL_STARS : 0;
}

static void
read_player_ids (const char *value, SgPlayers *players)
{
  g_auto (GStrv) words = sg_split_words (value != NULL ? value : "");

  for (guint side = 0; side < SG_N_SIDES && words[side] != NULL; side++)
    players->ids[side] = g_ascii_strtoll (words[side], NULL, 10);
}

static void
read_wins (const char *value, guint wins[SG_N_SIDES])
{
  g_auto (GStrv) words = sg_split_words (value != NULL ? value : "");

  for (guint side = 0; side < SG_N_SIDES && words[side] != NULL; side++)
    wins[side] = (guint16) g_ascii_strtoull (words[side], NULL, 10);
}

static SgGame *
make_game (Record *record, GError **error)
{
  g_autoptr (SgGame) game = sg_game_new (&record->start, &record->deal, &record->players);
  const char **values = record->values;
  GNode *live = sg_tree_end (record->tree.root);
  GNode *end = NULL;
  GNode *cursor = NULL;

  if (values[SG_LINE_LIVE] != NULL)
    live = sg_tree_reader_find (&record->tree, SG_LINE_LIVE, values[SG_LINE_LIVE], &end, error);
  if (live != NULL)
    cursor =
        sg_tree_reader_find (&record->tree, SG_LINE_CURSOR, values[SG_LINE_CURSOR], &end, error);
  if (cursor == NULL || !judge_moves (record, game, error) || !judge_endings (game, error))
    return NULL;
  sg_game_show (game, end);
  sg_game_set_cursor (game, sg_ply (cursor)->number);
  sg_game_set_live (game, live);
  read_player_ids (values[SG_LINE_PLAYER_IDS], sg_game_edit_players (game));
  *sg_game_get_info (game) =
      (SgGameInfo){ tidy (values[SG_LINE_TITLE]),
                    tidy (values[SG_LINE_DATE]),
                    tidy (values[SG_LINE_KEPT]),
                    tidy (values[SG_LINE_FILE]),
                    read_even_match (values[SG_LINE_EVEN_MATCH]),
                    record->timed,
                    read_stars (values[SG_LINE_AT_STAKE]),
                    values[SG_LINE_ON_PATH] != NULL,
                    tidy (values[SG_LINE_OPENING]),
                    values[SG_LINE_EDITED] != NULL
                        && g_ascii_strcasecmp (values[SG_LINE_EDITED], "no") != 0 };
  read_wins (values[SG_LINE_WINS], sg_game_get_info (game)->wins);
  return g_steal_pointer (&game);
}

SgGame *
sg_game_file_read (const char *data, gsize length, GError **error)
{
  g_autoptr (GArray) lines = NULL;
  g_auto (Record) record = { 0 };

  sg_players_init (&record.players);
  sg_tree_reader_init (&record.tree);
  if (length > SG_GAME_FILE_MOST_BYTES)
    SG_REFUSE_FILE (error, _("The file is larger than 1 MiB, which no saved game is."));
  else
    lines = sg_game_lines_split (data, length, error);
  return lines != NULL && read_lines (&record, lines, error) ? make_game (&record, error) : NULL;
}
