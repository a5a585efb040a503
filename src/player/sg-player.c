/* One player's notes and attempts. */
#include "player/sg-player.h"

#include <string.h>

#include "util/sg-object.h"

#define OWN_HELP (SG_HELP_HINT | SG_HELP_SHOW_ME | SG_HELP_DRAWN)

/* The item of an attempt, without its station. */
#define ITEM "iif (instr (item, '|'), substr (item, 1, instr (item, '|') - 1), item)"

#define GAME_MISTAKES " FROM attempts WHERE (player, kind, bin) = (?1, ?2, 0)"

enum
{
  MOST_GAME_MISTAKES = 40,
  LATEST_GAMES = 10
};

struct _SgPlayer
{
  GObject parent_instance;

  SgRoster *roster;
  SgId id;
  /* Each is made when it is first asked for. */
  SgLibrary *library;
  SgStanding *standing;
};

G_DEFINE_FINAL_TYPE (SgPlayer, sg_player, G_TYPE_OBJECT)

static void
sg_player_class_init (SgPlayerClass *klass)
{
}

static void
sg_player_init (SgPlayer *self)
{
}

SgPlayer *
sg_player_new (SgRoster *roster, SgId id)
{
  SgPlayer *self = g_object_new (SG_TYPE_PLAYER, NULL);

  self->roster = sg_object_own (self, g_object_ref (roster));
  self->id = id;
  return self;
}

SgId
sg_player_get_id (SgPlayer *self)
{
  return self->id;
}

SgStore *
sg_player_get_store (SgPlayer *self)
{
  return sg_roster_get_store (self->roster);
}

static SgDb *
get_db (SgPlayer *self)
{
  return sg_store_get_db (sg_player_get_store (self));
}

SgPlayerInfo *
sg_player_get_info (SgPlayer *self)
{
  return sg_roster_find (self->roster, self->id);
}

SgLibrary *
sg_player_get_library (SgPlayer *self)
{
  if (self->library == NULL)
    self->library = sg_object_own (self, sg_library_new (self->roster, self->id));
  return self->library;
}

SgStanding *
sg_player_get_standing (SgPlayer *self)
{
  if (self->standing == NULL)
    self->standing = sg_object_own (self, sg_standing_new (sg_player_get_store (self), self->id));
  return self->standing;
}

char *
sg_player_recall (SgPlayer *self, const char *key)
{
  char *value =
      sg_db_dup_text (get_db (self), "SELECT value FROM notes WHERE (player, key) = (?1, ?2)",
                      SG_INT (self->id), SG_TEXT (key));

  return value != NULL ? value : g_strdup ("");
}

gint64
sg_player_recall_number (SgPlayer *self, const char *key)
{
  g_autofree char *value = sg_player_recall (self, key);

  return g_ascii_strtoll (value, NULL, 10);
}

void
sg_player_remember (SgPlayer *self, const char *key, const char *value)
{
  g_autofree char *known = sg_player_recall (self, key);
  SgStore *store = sg_player_get_store (self);

  if (!g_str_equal (known, value))
    sg_store_write (store, SG_TOPIC_NONE,
                    "INSERT OR REPLACE INTO notes SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1",
                    SG_INT (self->id), SG_TEXT (key), SG_TEXT (value),
                    SG_INT (sg_store_next_stamp (store)));
}

void
sg_player_remember_number (SgPlayer *self, const char *key, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  if (value != sg_player_recall_number (self, key))
    sg_player_remember (self, key, text);
}

const char *
sg_player_get_language (SgPlayer *self)
{
  g_autofree char *code = sg_player_recall (self, "language");

  return *code != '\0' ? g_intern_string (code) : NULL;
}

void
sg_player_set_language (SgPlayer *self, const char *code)
{
  sg_player_remember (self, "language", code);
}

void
sg_player_log (SgPlayer *self, SgKind kind, const char *item, SgAttempt *attempt)
{
  SgStore *store = sg_player_get_store (self);

  if (attempt->stamp == 0)
    {
      attempt->stamp = sg_store_next_stamp (store);
      attempt->id = g_random_int ();
    }
  sg_store_write (store, SG_TOPIC_NONE,
                  SG_SQL_ENSURE_PLAYER
                  "INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0)"
                  " ON CONFLICT DO UPDATE SET (outcome, help, tries, bin) = (?7, ?8, ?9, 0)",
                  SG_INT (self->id), SG_INT (kind), SG_INT (attempt->stamp), SG_INT (attempt->id),
                  SG_INT (g_get_real_time () / G_USEC_PER_SEC), SG_TEXT (item),
                  SG_INT (attempt->outcome), SG_INT (attempt->help),
                  SG_TEXT (attempt->tries != NULL ? attempt->tries : ""));
}

GHashTable *
sg_player_list_done (SgPlayer *self, SgKind kind)
{
  g_autoptr (SgRows) rows =
      sg_db_query (get_db (self),
                   "SELECT " ITEM ", outcome FROM attempts"
                   " WHERE (player, kind, bin) = (?1, ?2, 0)"
                   " UNION ALL"
                   " SELECT item, value FROM carried WHERE (player, kind, bin) = (?1, ?2, 0)",
                   SG_INT (self->id), SG_INT (kind));
  GHashTable *done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  while (sg_rows_next (rows))
    {
      const char *item = sg_rows_get_text (rows, 0);
      gint64 outcome = MIN (sg_rows_get_int (rows, 1), SG_OUTCOME_CLEAN);

      if (outcome > GPOINTER_TO_INT (g_hash_table_lookup (done, item)))
        g_hash_table_insert (done, g_strdup (item), GINT_TO_POINTER (outcome));
    }
  return done;
}

gint64
sg_find_midnight (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (g_get_real_time () / G_USEC_PER_SEC);
  g_autoptr (GDateTime) midnight =
      g_date_time_new_local (g_date_time_get_year (now), g_date_time_get_month (now),
                             g_date_time_get_day_of_month (now), 0, 0, 0);

  return g_date_time_to_unix (midnight);
}

/* What a wrong clock has put beyond tomorrow must not hold a star back until then. */
gboolean
sg_player_was_helped (SgPlayer *self, SgKind kind, const char *item)
{
  return sg_db_get_int (get_db (self),
                        "SELECT 1 FROM attempts WHERE (player, kind, bin) = (?1, ?2, 0)"
                        " AND time - ?4 BETWEEN 0 AND 25 * 3600 AND help & ?5 AND " ITEM " = ?3",
                        SG_INT (self->id), SG_INT (kind), SG_TEXT (item),
                        SG_INT (sg_find_midnight ()), SG_INT (OWN_HELP))
         != 0;
}

/* Its station lies in the item's allocation. */
static void
clear_past (gpointer attempt)
{
  g_free (((SgPastAttempt *) attempt)->item);
  g_free (((SgPastAttempt *) attempt)->tries);
}

static char *
split_at (char *text, char separator)
{
  char *at = text != NULL ? strchr (text, separator) : NULL;

  if (at == NULL)
    return NULL;
  *at = '\0';
  return at + 1;
}

static GArray *
read_attempts (SgRows *rows)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (SgPastAttempt));

  g_array_set_clear_func (attempts, clear_past);
  while (sg_rows_next (rows))
    {
      char *item = g_strdup (sg_rows_get_text (rows, 1));
      char *station = split_at (item, SG_ITEM_END);
      const char *slot = split_at (station, '/');
      SgPastAttempt past = { sg_rows_get_int (rows, 0),
                             item,
                             station,
                             slot != NULL ? (guint) g_ascii_strtoull (slot, NULL, 10) : 0,
                             sg_rows_get_int (rows, 2),
                             CLAMP (sg_rows_get_int (rows, 3), SG_OUTCOME_LEFT, SG_OUTCOME_CLEAN),
                             sg_rows_get_int (rows, 4) != 0,
                             g_strdup (sg_rows_get_text (rows, 5)),
                             sg_rows_get_int (rows, 6) };

      g_array_append_val (attempts, past);
    }
  return attempts;
}

GArray *
sg_player_list_practice (SgPlayer *self)
{
  g_autoptr (SgRows) rows = sg_db_query (
      get_db (self),
      "SELECT kind, item, time, outcome, outcome != ?6 AND (help & ?5 OR tries != '' OR outcome = ?7),"
      " '', stamp, id FROM attempts WHERE (player, bin) = (?1, 0) AND kind IN (?2, ?3, ?4) UNION ALL"
      " SELECT kind, item, 0, value, value < ?7, '', 0, 0 FROM carried"
      " WHERE (player, kind, bin) = (?1, ?2, 0) ORDER BY 7, 8",
      SG_INT (self->id), SG_INT (SG_KIND_PUZZLE), SG_INT (SG_KIND_DRILL),
      SG_INT (SG_KIND_OVERLOOKED), SG_INT (OWN_HELP), SG_INT (SG_OUTCOME_CLEAN),
      SG_INT (SG_OUTCOME_RETRIED));

  return read_attempts (rows);
}

/* What was overlooked in a game is first logged by the program, and is no attempt yet. */
GArray *
sg_player_list_attempts (SgPlayer *self)
{
  g_autoptr (SgRows) rows = sg_db_query (
      get_db (self),
      "SELECT kind, item, time, outcome, help & ?2 OR tries != '', tries, stamp FROM attempts"
      " WHERE (player, bin) = (?1, 0) AND " SG_SQL_IS_ATTEMPT
      " AND tries NOT LIKE 'overlooked%' ORDER BY stamp, id",
      SG_INT (self->id), SG_INT (OWN_HELP));

  return read_attempts (rows);
}

void
sg_player_log_game_mistake (SgPlayer *self, const char *item, const char *line)
{
  sg_player_log (self, SG_KIND_GAME_MISTAKE, item, &(SgAttempt){ .tries = line });
  sg_store_write (sg_player_get_store (self), SG_TOPIC_NONE,
                  "DELETE" GAME_MISTAKES " AND stamp <= (SELECT stamp" GAME_MISTAKES
                  " ORDER BY stamp DESC LIMIT 1 OFFSET ?3)",
                  SG_INT (self->id), SG_INT (SG_KIND_GAME_MISTAKE), SG_INT (MOST_GAME_MISTAKES));
}

GArray *
sg_player_list_game_mistakes (SgPlayer *self)
{
  g_autoptr (SgRows) rows =
      sg_db_query (get_db (self),
                   "SELECT kind, item, time, 0, 1, tries, stamp" GAME_MISTAKES
                   " AND stamp >= ifnull ((SELECT games.stamp FROM seats JOIN games USING (family)"
                   " WHERE player = ?1 AND games.bin = 0 AND moves > 0"
                   " ORDER BY games.stamp DESC LIMIT 1 OFFSET ?3 - 1), 0) ORDER BY stamp, id",
                   SG_INT (self->id), SG_INT (SG_KIND_GAME_MISTAKE), SG_INT (LATEST_GAMES));

  return read_attempts (rows);
}

gboolean
sg_player_has_begun (SgPlayer *self)
{
  return sg_db_get_int (get_db (self),
                        "SELECT 1 FROM attempts WHERE (player, bin) = (?1, 0)"
                        " AND " SG_SQL_IS_ATTEMPT " UNION ALL"
                        " SELECT 1 FROM carried WHERE (player, bin) = (?1, 0) LIMIT 1",
                        SG_INT (self->id))
             != 0
         || sg_library_has_games (sg_player_get_library (self));
}

guint
sg_player_get_carried_points (SgPlayer *self, const char *skill)
{
  return (guint) sg_db_get_int (
      get_db (self), "SELECT value FROM carried WHERE (player, kind, item, bin) = (?1, ?2, ?3, 0)",
      SG_INT (self->id), SG_INT (SG_KIND_DRILL), SG_TEXT (skill));
}
