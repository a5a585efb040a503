/* Putting things in the bin, bringing them back, and erasing them. */
#include "store/sg-bin.h"

#include "store/sg-schema.h"

#define LIFETIME (SG_BIN_DAYS * G_TIME_SPAN_DAY)

#define PUT_ENTRY "INSERT OR IGNORE INTO bin VALUES (?1, ?2, ?3, ?4, ?5);"
#define ENTRY_VALUES(entry)                                                                    \
  SG_INT ((entry).id), SG_INT ((entry).stamp), SG_INT ((entry).kind), SG_INT ((entry).player), \
      SG_INT ((entry).time)

/* Each test looks only where an entry of its kind has rows. */
#define IS_EMPTY                                                                              \
  "NOT EXISTS (SELECT * FROM players WHERE players.bin = bin.id)"                             \
  " AND NOT EXISTS (SELECT * FROM sets WHERE sets.bin = bin.id)"                              \
  " AND NOT EXISTS (SELECT * FROM tournaments WHERE tournaments.bin = bin.id)"                \
  " AND bin.id NOT IN (SELECT bin FROM games WHERE bin != 0)"                                 \
  " AND NOT EXISTS (SELECT * FROM attempts a WHERE (a.player, a.bin) = (bin.player, bin.id))" \
  " AND NOT EXISTS (SELECT * FROM carried c WHERE (c.player, c.bin) = (bin.player, bin.id))"  \
  " AND NOT EXISTS (SELECT * FROM seats s WHERE (s.player, s.bin) = (bin.player, bin.id))"

static SgBinEntry
make_entry (SgStore *store, SgBinned kind, SgId player)
{
  return (SgBinEntry){ sg_id_new (), sg_store_next_stamp (store), kind, player,
                       g_get_real_time () };
}

void
sg_bin_entry_put (const SgBinEntry *self, SgDb *db)
{
  sg_db_run (db, PUT_ENTRY, ENTRY_VALUES (*self));
}

guint
sg_bin_entry_count_days_left (const SgBinEntry *self)
{
  gint64 age = CLAMP (g_get_real_time () - self->time, 0, LIFETIME - 1);

  return SG_BIN_DAYS - (guint) (age / G_TIME_SPAN_DAY);
}

typedef struct
{
  SgBinEntry entry;
  guint n_ids;
  SgId ids[];
} Removal;

static void
remove_players (SgDb *db, gpointer data)
{
  const Removal *removal = data;

  sg_bin_entry_put (&removal->entry, db);
  for (guint i = 0; i < removal->n_ids; i++)
    sg_db_run (db, "UPDATE players SET bin = ?1 WHERE id = ?2 AND bin = 0",
               SG_INT (removal->entry.id), SG_INT (removal->ids[i]));
}

void
sg_bin_take_players (SgStore *store, SgBinned kind, const SgId *ids, guint n_ids)
{
  Removal *removal = g_malloc (sizeof (Removal) + n_ids * sizeof (SgId));

  removal->entry = make_entry (store, kind, 0);
  removal->n_ids = n_ids;
  for (guint i = 0; i < n_ids; i++)
    removal->ids[i] = ids[i];
  sg_store_change (store, SG_TOPIC_PLAYERS | SG_TOPIC_GAMES | SG_TOPIC_BIN, remove_players, removal,
                   g_free);
}

SgId
sg_bin_take_game (SgStore *store, SgId player, SgId family, const char *version)
{
  SgBinEntry entry = make_entry (store, SG_BINNED_GAME, player);

  sg_store_write (store, SG_TOPIC_RESULTS | SG_TOPIC_BIN,
                  PUT_ENTRY "UPDATE games SET bin = ?1 WHERE (family, version, bin) = (?6, ?7, 0)",
                  ENTRY_VALUES (entry), SG_INT (family), SG_TEXT (version));
  return entry.id;
}

SgId
sg_bin_take_set (SgStore *store, SgId family, const char *version)
{
  SgBinEntry entry = make_entry (store, SG_BINNED_SET, 0);

  sg_store_write (store, SG_TOPIC_SETS | SG_TOPIC_BIN,
                  PUT_ENTRY "UPDATE sets SET bin = ?1 WHERE (family, version, bin) = (?6, ?7, 0)",
                  ENTRY_VALUES (entry), SG_INT (family), SG_TEXT (version));
  return entry.id;
}

SgId
sg_bin_take_tournament (SgStore *store, SgId family, const char *version)
{
  SgBinEntry entry = make_entry (store, SG_BINNED_TOURNAMENT, 0);

  sg_store_write (store, SG_TOPIC_TOURNAMENTS | SG_TOPIC_BIN,
                  PUT_ENTRY
                  "UPDATE tournaments SET bin = ?1 WHERE (family, version, bin) = (?6, ?7, 0)",
                  ENTRY_VALUES (entry), SG_INT (family), SG_TEXT (version));
  return entry.id;
}

SgId
sg_bin_take_progress (SgStore *store, SgId player)
{
  SgBinEntry entry = make_entry (store, SG_BINNED_PROGRESS, player);

  sg_store_write (store, SG_TOPIC_PROGRESS | SG_TOPIC_RESULTS | SG_TOPIC_BIN,
                  PUT_ENTRY "UPDATE attempts SET bin = ?1 WHERE player = ?4 AND bin = 0;"
                            "UPDATE carried SET bin = ?1 WHERE player = ?4 AND bin = 0;"
                            "UPDATE seats SET bin = ?1 WHERE player = ?4 AND bin = 0 AND counts"
                            " AND family IN (SELECT family FROM games WHERE status != 0)",
                  ENTRY_VALUES (entry));
  return entry.id;
}

GArray *
sg_bin_list (SgStore *store)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (store), "SELECT * FROM bin WHERE NOT (" IS_EMPTY ") ORDER BY stamp DESC");
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (SgBinEntry));

  while (sg_rows_next (rows))
    {
      SgBinEntry entry = { sg_rows_get_int (rows, 0), sg_rows_get_int (rows, 1),
                           (guint64) sg_rows_get_int (rows, 2) % SG_N_BINNED,
                           sg_rows_get_int (rows, 3), MAX (sg_rows_get_int (rows, 4), 0) };

      g_array_append_val (entries, entry);
    }
  return entries;
}

void
sg_bin_bring_back (SgStore *store, SgId entry, SgTopics topics)
{
#define OF_ENTRY " SET bin = 0 WHERE bin = ?1 AND player = (SELECT player FROM bin WHERE id = ?1);"
  sg_store_write (store, topics | SG_TOPIC_BIN,
                  /* A blank player may have taken the place of the only one. */
                  "DELETE FROM players WHERE bin = 0 AND " SG_SQL_IS_BLANK
                  " AND EXISTS (SELECT * FROM players WHERE bin = ?1 AND ordinal = 1);"
                  "UPDATE players SET bin = 0 WHERE bin = ?1;"
                  "UPDATE games SET bin = 0 WHERE bin = ?1;"
                  "UPDATE sets SET bin = 0 WHERE bin = ?1;"
                  "UPDATE tournaments SET bin = 0 WHERE bin = ?1;"
                  "UPDATE attempts" OF_ENTRY "UPDATE carried" OF_ENTRY "UPDATE seats" OF_ENTRY
                  "DELETE FROM bin WHERE id = ?1",
                  SG_INT (entry));
#undef OF_ENTRY
}

/* Erases the entries that are there now, and whose time is `last` or earlier. */
static void
erase (SgStore *store, gint64 last)
{
#define DUE "(SELECT id FROM bin WHERE time <= ?1 AND stamp < ?2)"
#define OWNERS "(SELECT player FROM bin WHERE time <= ?1 AND stamp < ?2)"
#define GONE "(SELECT id FROM players WHERE bin IN " DUE ")"
  sg_store_write (
      store, SG_TOPIC_BIN,
      "DELETE FROM attempts WHERE player IN " OWNERS " AND bin IN " DUE ";"
      "DELETE FROM carried WHERE bin IN " DUE ";"
      "UPDATE seats SET counts = 0, bin = 0 WHERE bin IN " DUE ";"
      "DELETE FROM attempts WHERE player IN " GONE ";"
      "DELETE FROM carried WHERE player IN " GONE ";"
      "DELETE FROM notes WHERE player IN " GONE ";"
      "UPDATE games SET file = NULL WHERE family IN (SELECT family FROM seats WHERE player IN " GONE
      ");"
      "DELETE FROM seats WHERE player IN " GONE ";"
      "DELETE FROM players WHERE bin IN " DUE ";"
      "DELETE FROM games WHERE bin IN " DUE " OR NOT EXISTS"
      " (SELECT * FROM seats JOIN players ON id = player WHERE seats.family = games.family);"
      "DELETE FROM seats WHERE NOT EXISTS (SELECT * FROM games WHERE games.family = seats.family);"
      "DELETE FROM sets WHERE bin IN " DUE ";"
      "DELETE FROM tournaments WHERE bin IN " DUE " OR NOT EXISTS"
      " (SELECT * FROM players WHERE " SG_SQL_HAS_ENTERED ");"
      "DELETE FROM bin WHERE time <= ?1 AND stamp < ?2;"
      "UPDATE store SET erased = erased + 1",
      SG_INT (last), SG_INT (sg_store_next_stamp (store)));
#undef GONE
#undef OWNERS
#undef DUE
}

void
sg_bin_empty (SgStore *store)
{
  erase (store, G_MAXINT64);
}

void
sg_bin_expire (SgStore *store, gint64 now)
{
  /* What was deleted while the clock was behind begins its days once that has caught up. */
#define WAS_BEHIND " WHERE stamp - time > ?2 AND stamp <= ?1"
  if (sg_db_get_int (sg_store_get_db (store), "SELECT 1 FROM bin" WAS_BEHIND, SG_INT (now),
                     SG_INT (G_TIME_SPAN_DAY))
      != 0)
    sg_store_write (store, SG_TOPIC_NONE, "UPDATE bin SET time = ?1" WAS_BEHIND, SG_INT (now),
                    SG_INT (G_TIME_SPAN_DAY));
#undef WAS_BEHIND
  if (sg_db_get_int (sg_store_get_db (store), "SELECT 1 FROM bin WHERE time <= ?1",
                     SG_INT (now - LIFETIME))
      != 0)
    erase (store, now - LIFETIME);
}

void
sg_bin_drop_empty_entries (SgDb *db)
{
  sg_db_run (db, "DELETE FROM bin WHERE " IS_EMPTY);
}
