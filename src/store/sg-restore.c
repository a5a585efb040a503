/* Merging a backup into a store. */
#include "store/sg-restore.h"

#include "store/sg-backup.h"
#include "store/sg-bin.h"
#include "store/sg-game-record.h"
#include "store/sg-schema.h"
#include "store/sg-set-record.h"
#include "store/sg-tournament-record.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

struct SgRestore
{
  SgDb *backup;
  GPtrArray *games;
  GPtrArray *sets;
  GPtrArray *tournaments;
  SgRestoreTally tally;
};

static void
read_games (SgRestore *self)
{
  g_autoptr (SgRows) rows = sg_db_query (self->backup, "SELECT number FROM games ORDER BY number");

  while (sg_rows_next (rows))
    {
      SgGameRecord *record = NULL;
      g_autoptr (SgGame) game =
          sg_game_record_read (self->backup, (guint) sg_rows_get_int (rows, 0), &record, NULL);

      if (game != NULL)
        g_ptr_array_add (self->games, record);
      else
        self->tally.n_unreadable++;
    }
}

static void
read_sets (SgRestore *self)
{
  g_autoptr (SgRows) rows = sg_db_query (self->backup, "SELECT number FROM sets ORDER BY number");

  while (sg_rows_next (rows))
    {
      g_autoptr (SgSetRecord) record =
          sg_set_record_read (self->backup, (guint) sg_rows_get_int (rows, 0));
      g_autoptr (SgLesson) set = record != NULL ? sg_set_record_parse (record, NULL) : NULL;

      if (set != NULL && sg_set_prove (set, NULL, NULL))
        {
          sg_take_string (&record->title, g_strdup (set->title));
          g_ptr_array_add (self->sets, g_steal_pointer (&record));
        }
      else
        self->tally.n_unreadable++;
    }
}

static void
read_tournaments (SgRestore *self)
{
  g_autoptr (SgRows) rows =
      sg_db_query (self->backup, "SELECT number FROM tournaments ORDER BY number");
  g_autofree SgTournament *tournament = g_new (SgTournament, 1);

  while (sg_rows_next (rows))
    {
      SgTournamentRecord *record =
          sg_tournament_record_read (self->backup, sg_rows_get_int (rows, 0), tournament);

      if (record != NULL)
        g_ptr_array_add (self->tournaments, record);
      else
        self->tally.n_unreadable++;
    }
}

SgRestore *
sg_restore_load (GFile *file, GError **error)
{
  SgDb *backup = sg_backup_load (file, error);
  SgRestore *self;

  if (backup == NULL)
    return NULL;
  self = g_new0 (SgRestore, 1);
  self->backup = backup;
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_game_record_unref);
  self->sets = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_set_record_free);
  self->tournaments = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_tournament_record_unref);
  read_games (self);
  read_sets (self);
  read_tournaments (self);
  return self;
}

void
sg_restore_free (SgRestore *self)
{
  g_ptr_array_unref (self->tournaments);
  g_ptr_array_unref (self->sets);
  g_ptr_array_unref (self->games);
  sg_db_free (self->backup);
  g_free (self);
}

static guint
merge_rows (SgRestore *self, SgDb *db, const char *select, const char *insert)
{
  return sg_db_run_for_each (db, insert, sg_db_query (self->backup, select));
}

/* Runs merge_rows(), and tells the rows that were new from those that changed, by `count`. */
static guint
merge_and_count (SgRestore *self, SgDb *db, const char *count, const char *select,
                 const char *insert)
{
  gint64 before = sg_db_get_int (db, count);
  guint n_changed = merge_rows (self, db, select, insert);
  guint n_new = (guint) (sg_db_get_int (db, count) - before);

  self->tally.n_updated += n_changed - n_new;
  return n_new;
}

/* Of two descriptions of a player, the later stands. */
static void
merge_players (SgRestore *self, SgDb *db)
{
  self->tally.n_players = merge_rows (self, db, "SELECT id FROM players",
                                      "UPDATE players SET bin = 0 WHERE id = ?1 AND bin != 0");
  self->tally.n_players += merge_and_count (
      self, db, "SELECT count (*) FROM players",
      "SELECT id, ordinal, name, picture, class, number, listed, changed FROM players"
      " WHERE NOT " SG_SQL_IS_BLANK,
      "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0) ON CONFLICT DO UPDATE"
      " SET (name, picture, class, number, listed, changed) = (?3, ?4, ?5, ?6, ?7, ?8)"
      " WHERE (?8, ?3, ?4, ?5, ?6, ?7) > (changed, name, picture, class, number, listed)");
  merge_rows (self, db, "SELECT id, ordinal FROM players",
              "UPDATE players SET ordinal = ?2 WHERE id = ?1 AND ordinal > ?2");
  merge_rows (self, db, "SELECT * FROM notes",
              "INSERT INTO notes SELECT ?1, ?2, ?3, ?4 FROM players WHERE id = ?1 ON CONFLICT"
              " DO UPDATE SET (value, changed) = (?3, ?4) WHERE (?4, ?3) > (changed, value)");
}

#define ATTEMPTS \
  "SELECT player, kind, stamp, id, time, item, outcome, help, tries FROM attempts WHERE "

/* An attempt that was still going on in one of them stands as it went further. Mistakes in games
 * come too, uncounted. */
static void
merge_attempts (SgRestore *self, SgDb *db)
{
  self->tally.n_attempts = merge_and_count (
      self, db, "SELECT count (*) FROM attempts WHERE bin = 0", ATTEMPTS SG_SQL_IS_ATTEMPT,
      "INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0) ON CONFLICT DO UPDATE"
      " SET (outcome, help, tries, bin) = (max (outcome, ?7), help | ?8, max (tries, ?9), 0)"
      " WHERE (outcome, help, tries, bin) != (max (outcome, ?7), help | ?8, max (tries, ?9), 0)");
  merge_rows (self, db, ATTEMPTS "NOT " SG_SQL_IS_ATTEMPT,
              "INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0)"
              " ON CONFLICT DO UPDATE SET bin = 0 WHERE bin != 0");
  self->tally.n_attempts +=
      merge_and_count (self, db, "SELECT count (*) FROM carried WHERE bin = 0",
                       "SELECT player, kind, item, value, stamp FROM carried",
                       "INSERT INTO carried VALUES (?1, ?2, ?3, ?4, ?5, 0) ON CONFLICT DO UPDATE"
                       " SET (value, bin) = (max (value, ?4), 0) WHERE ?4 > value OR bin != 0");
}

/* `revive` takes the row ?1 out of the bin. Returns 1 if the row was not to be seen before. */
static guint
count_news (SgRestore *self, SgDb *db, SgNews news, guint number, const char *revive)
{
  if (news == SG_NEWS_NEW || sg_db_run (db, revive, SG_INT (number)) > 0)
    return 1;
  self->tally.n_updated += news == SG_NEWS_LATER;
  return 0;
}

static void
merge_games_and_sets (SgRestore *self, SgDb *db)
{
  guint number;

  for (guint i = 0; i < self->games->len; i++)
    {
      SgNews news = sg_game_record_put (self->games->pdata[i], db, &number);

      self->tally.n_games += count_news (self, db, news, number,
                                         "UPDATE games SET bin = 0 WHERE number = ?1 AND bin != 0");
    }
  /* A seat is no news in itself, but a result that had been reset is. */
  self->tally.n_updated +=
      merge_rows (self, db, "SELECT player, family FROM seats WHERE counts",
                  "UPDATE seats SET counts = 1, bin = 0 WHERE (player, family) = (?1, ?2)"
                  " AND (NOT counts OR bin != 0)");
  merge_rows (self, db, "SELECT player, family, side, named, counts FROM seats",
              "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?, 0)");
  for (guint i = 0; i < self->sets->len; i++)
    {
      SgNews news = sg_set_record_put (self->sets->pdata[i], db, &number);

      self->tally.n_sets += count_news (self, db, news, number,
                                        "UPDATE sets SET bin = 0 WHERE number = ?1 AND bin != 0");
    }
}

static void
merge_tournaments (SgRestore *self, SgDb *db)
{
  for (guint i = 0; i < self->tournaments->len; i++)
    {
      guint number;
      SgNews news = sg_tournament_record_put (self->tournaments->pdata[i], db, &number);

      self->tally.n_tournaments += count_news (
          self, db, news, number, "UPDATE tournaments SET bin = 0 WHERE number = ?1 AND bin != 0");
    }
}

/* Whoever brings their own data to a new machine does not want its unused first player as well. */
static void
drop_blank_player (SgRestore *self, SgDb *db)
{
  if (sg_db_get_int (self->backup, "SELECT max (class = '') AND NOT max (" SG_SQL_IS_BLANK ")"
                                   " FROM players")
      != 0)
    sg_db_run (db, "DELETE FROM notes WHERE player IN"
                   " (SELECT id FROM players WHERE " SG_SQL_IS_BLANK ");"
                   "DELETE FROM players WHERE " SG_SQL_IS_BLANK);
}

void
sg_restore_apply (SgDb *db, gpointer data)
{
  SgRestore *self = data;

  self->tally = (SgRestoreTally){ .n_unreadable = self->tally.n_unreadable };
  sg_db_run (db, "UPDATE store SET usual = coalesce ((" SG_SQL_USUAL_PLAYER "), 0)");
  merge_players (self, db);
  merge_attempts (self, db);
  merge_games_and_sets (self, db);
  merge_tournaments (self, db);
  drop_blank_player (self, db);
  sg_bin_drop_empty_entries (db);
  merge_rows (self, db, "SELECT stamp FROM store", "UPDATE store SET stamp = max (stamp, ?1)");
}

const SgRestoreTally *
sg_restore_get_tally (SgRestore *self)
{
  return &self->tally;
}

char *
sg_restore_tally_dup_left_out (const SgRestoreTally *tally)
{
  guint n = tally->n_unreadable;

  return n > 0 ? g_strdup_printf (
             ngettext ("%u game, set or tournament in it is damaged, and is left out.",
                       "%u games, sets or tournaments in it are damaged, and are left out.", n),
             n)
               : NULL;
}
