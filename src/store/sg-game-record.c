/* A game's row, and the columns that follow from its text. */
#include "store/sg-game-record.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "formats/sg-game-file.h"
#include "util/sg-text.h"

#define FAMILY "SELECT number, version FROM games WHERE family = ?1"

static SgResult
find_result (GNode *node, const SgPosition *position)
{
  const SgPly *ply = sg_ply (node);

  return sg_result_make (position, &ply->seating, sg_ply_get_final_status (ply), ply->resigned);
}

void
sg_game_summary_init (SgGameSummary *self, SgGame *game)
{
  const SgGameInfo *info = sg_game_get_info (game);
  GNode *node = sg_game_has_result (game) ? sg_game_get_main_end (game) : sg_game_get_live (game);
  GNode *home = sg_game_find_home (game);
  SgPosition later = sg_game_find_position (game, home);
  SgPlayers last =
      sg_seating_find_players (&sg_ply (node)->seating, sg_game_get_first_players (game));

  self->title = g_strdup (info->title);
  self->date = g_strdup (info->date != NULL ? info->date : info->kept);
  sg_players_init_copy (&self->players, &last);
  SG_FOREACH_SIDE (side)
    {
      self->taken_over[side] = sg_ply (node)->seating.takers[side] != NULL;
      if (self->players.ids[side] != 0)
        sg_players_set_name (&self->players, side, NULL);
    }
  self->position = sg_game_find_position (game, node);
  self->result = find_result (node, &self->position);
  self->sequel_mover =
      sg_game_has_result (game) && (home != node || self->result.status == SG_STATUS_PLAYING)
          ? later.mover
          : SG_SIDE_NONE;
  self->sequel = find_result (home, &later);
  if (self->result.status == SG_STATUS_PLAYING && self->result.winner != SG_SIDE_NONE)
    self->result =
        sg_result_make (&self->position, &sg_ply (node)->seating, SG_STATUS_WON, SG_SIDE_NONE);
  /* One side alone is no position. */
  if (self->result.status == SG_STATUS_ONE_LEFT)
    self->position = sg_game_find_position (game, node->parent);
  /* A game that was ended before its first move may have variations. */
  self->n_moves =
      MAX (sg_ply (sg_game_get_main_end (game))->n_moves, (guint) sg_game_has_moves (game));
}

void
sg_game_summary_clear (SgGameSummary *self)
{
  g_free (self->title);
  g_free (self->date);
  sg_players_clear (&self->players);
}

/* A line for each side: the colour's number, the rung, a plus if it was taken over, and the name.
 */
static char *
write_sides (const SgGameSummary *summary)
{
  const SgPlayers *players = &summary->players;
  GString *text = g_string_new (NULL);

  SG_FOREACH_SIDE (side)
    g_string_append_printf (text, "%u %u%s %s\n", players->colours[side], players->rungs[side],
                            summary->taken_over[side] ? "+" : "",
                            players->names[side] != NULL ? players->names[side] : "");
  return g_string_free (text, FALSE);
}

static void
read_sides (const char *text, SgGameSummary *summary)
{
  SgPlayers *players = &summary->players;
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint side = 0; side < SG_N_SIDES && lines[side] != NULL; side++)
    {
      char *rest = NULL;

      players->colours[side] = g_ascii_strtoull (lines[side], &rest, 10) % SG_N_COLOURS;
      players->rungs[side] = g_ascii_strtoull (rest, &rest, 10) % (SG_N_RUNGS + 1);
      summary->taken_over[side] = *rest == '+';
      sg_players_set_name (players, side, rest + summary->taken_over[side]);
    }
}

static guint
read_up_to (SgRows *row, int column, guint most)
{
  return (guint) CLAMP (sg_rows_get_int (row, column), 0, most);
}

gboolean
sg_game_summary_read (SgGameSummary *self, SgDb *db, guint number)
{
  g_autoptr (SgRows) row =
      sg_db_query (db,
                   "SELECT title, date, sides, position, status, winner, places, sequel_mover,"
                   " sequel_status, sequel_winner, moves, family FROM games WHERE number = ?1",
                   SG_INT (number));

  *self = (SgGameSummary){ 0 };
  sg_players_init (&self->players);
  if (!sg_rows_next (row) || strlen (sg_rows_get_text (row, 6)) != SG_N_SIDES)
    return FALSE;
  self->title = sg_rows_dup_text (row, 0);
  self->date = sg_rows_dup_text (row, 1);
  read_sides (sg_rows_get_text (row, 2), self);
  self->result.status = read_up_to (row, 4, SG_STATUS_ONE_LEFT);
  self->result.winner = read_up_to (row, 5, SG_SIDE_NONE);
  SG_FOREACH_SIDE (side)
    {
      char place = sg_rows_get_text (row, 6)[side];

      self->result.whole[side] = place < SG_PLACE_NOT_WHOLE;
      self->result.places[side] =
          CLAMP (place - (self->result.whole[side] ? '0' : SG_PLACE_NOT_WHOLE), 0, SG_N_SIDES);
    }
  self->sequel_mover = read_up_to (row, 7, SG_SIDE_NONE);
  self->sequel.status = read_up_to (row, 8, SG_STATUS_ONE_LEFT);
  self->sequel.winner = read_up_to (row, 9, SG_SIDE_NONE);
  self->n_moves = read_up_to (row, 10, SG_GAME_FILE_MOST_MOVES);
  self->family = sg_rows_get_int (row, 11);
  return sg_position_parse (sg_rows_get_text (row, 3), &self->position, NULL);
}

SgGameRecord *
sg_game_record_new (SgGame *game)
{
  SgGameRecord *self = g_atomic_rc_box_new0 (SgGameRecord);
  const SgGameInfo *info = sg_game_get_info (game);

  self->text = sg_game_file_write_kept (game);
  self->kept = g_strdup (info->kept);
  self->file = g_strdup (info->file);
  self->even_match = info->even_match;
  sg_game_summary_init (&self->summary, game);
  self->can_go_on = sg_game_can_go_on (game);
  self->next_rung = sg_game_find_next_rung (game, &self->summary.result);
  self->beaten = sg_game_find_trophies (game);
  return self;
}

SgGameRecord *
sg_game_record_ref (SgGameRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
record_clear (gpointer data)
{
  SgGameRecord *self = data;

  sg_game_summary_clear (&self->summary);
  g_free (self->version);
  g_free (self->text);
  g_free (self->kept);
  g_free (self->file);
}

void
sg_game_record_unref (SgGameRecord *self)
{
  g_atomic_rc_box_release_full (self, record_clear);
}

static void
write_row (const SgGameRecord *self, SgDb *db, guint number)
{
  const SgGameSummary *summary = &self->summary;
  char places[SG_N_SIDES + 1] = { 0 };
  g_autofree char *sides = write_sides (summary);
  g_autofree char *position = sg_position_to_string (&summary->position);

  SG_FOREACH_SIDE (side)
    places[side] = (char) ((summary->result.whole[side] ? '0' : SG_PLACE_NOT_WHOLE)
                           + summary->result.places[side]);
  sg_db_run (db,
             "INSERT OR REPLACE INTO games VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6,"
             " coalesce (?7, (SELECT file FROM games WHERE number = ?1)), ?8, ?9, ?10, ?11, ?12,"
             " ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23)",
             SG_INT (number), SG_INT (self->family), SG_TEXT (self->version), SG_INT (self->stamp),
             SG_INT (self->changed), SG_TEXT (self->kept), SG_TEXT (self->file),
             SG_INT (self->even_match), SG_INT (summary->n_moves), SG_INT (self->can_go_on),
             SG_INT (summary->result.status), SG_INT (summary->result.winner), SG_TEXT (places),
             SG_INT (self->next_rung), SG_INT (self->beaten), SG_TEXT (summary->title),
             SG_TEXT (summary->date), SG_TEXT (sides), SG_TEXT (position),
             SG_INT (summary->sequel_mover), SG_INT (summary->sequel.status),
             SG_INT (summary->sequel.winner), SG_TEXT (self->text));
}

SgNews
sg_game_record_put (const SgGameRecord *self, SgDb *db, guint *number)
{
  SgNews news =
      sg_version_judge (self->version, sg_db_query (db, FAMILY, SG_INT (self->family)), number);

  if (news == SG_NEWS_NEW)
    *number = (guint) sg_db_get_int (db, SG_SQL_FREE_NUMBER ("games"), SG_INT (self->number));
  if (news == SG_NEWS_NEW || news == SG_NEWS_LATER)
    write_row (self, db, *number);
  return news;
}

void
sg_seat_put (const SgSeat *self, SgDb *db, SgId family)
{
  sg_db_run (db, "INSERT OR IGNORE INTO seats VALUES (?1, ?2, ?3, ?4, ?5, 0)",
             SG_INT (self->player), SG_INT (family), SG_INT (self->side), SG_INT (self->named),
             SG_INT (self->counts));
}

SgGame *
sg_game_record_read (SgDb *db, guint number, SgGameRecord **record, GError **error)
{
  g_autoptr (SgRows) row = sg_db_query (db,
                                        "SELECT text, kept, file, even, family, version, stamp,"
                                        " changed FROM games WHERE number = ?1",
                                        SG_INT (number));
  SgGame *game = NULL;
  SgGameInfo *info;

  if (sg_rows_next (row))
    game = sg_game_file_read (sg_rows_get_text (row, 0), strlen (sg_rows_get_text (row, 0)), error);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "");
  if (game == NULL)
    return NULL;
  info = sg_game_get_info (game);
  sg_take_string (&info->kept, sg_text_tidy (sg_rows_get_text (row, 1)));
  sg_take_string (&info->file, sg_rows_dup_text (row, 2));
  info->even_match = read_up_to (row, 3, SG_EVEN_MATCH_COUNTED);
  SG_FOREACH_SIDE (side)
    sg_game_edit_players (game)->ids[side] = 0;
  *record = sg_game_record_new (game);
  (*record)->family = sg_rows_get_int (row, 4);
  (*record)->version = g_strdup (sg_rows_get_text (row, 5));
  (*record)->number = number;
  (*record)->stamp = sg_rows_get_int (row, 6);
  (*record)->changed = sg_rows_get_int (row, 7);
  return game;
}
