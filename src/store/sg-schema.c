/* The store's tables. */
#include "store/sg-schema.h"

/* "Skzg" */
#define APPLICATION_ID 1399552615

/* What each version adds. A file is checked against this very text, so any change needs another. */
static const char *const versions[] = {
  "CREATE TABLE store (stamp INT NOT NULL, revision INT NOT NULL, erased INT NOT NULL,"
  " usual INT NOT NULL, digest TEXT) STRICT;"

  "CREATE TABLE players (id INTEGER PRIMARY KEY CHECK (id > 0), ordinal INT NOT NULL,"
  " name TEXT NOT NULL DEFAULT '', picture INT NOT NULL DEFAULT 0,"
  " class TEXT NOT NULL DEFAULT '', number TEXT NOT NULL DEFAULT '',"
  " listed TEXT NOT NULL DEFAULT '', changed INT NOT NULL DEFAULT 0,"
  " bin INT NOT NULL DEFAULT 0) STRICT;"

  "CREATE TABLE notes (player INT, key TEXT, value TEXT NOT NULL, changed INT NOT NULL,"
  " PRIMARY KEY (player, key)) STRICT, WITHOUT ROWID;"

  "CREATE TABLE attempts (player INT, kind INT, stamp INT, id INT, time INT NOT NULL,"
  " item TEXT NOT NULL, outcome INT NOT NULL, help INT NOT NULL, tries TEXT NOT NULL,"
  " bin INT NOT NULL DEFAULT 0, PRIMARY KEY (player, kind, stamp, id)) STRICT, WITHOUT ROWID;"

  "CREATE TABLE carried (player INT, kind INT, item TEXT, value INT NOT NULL,"
  " stamp INT NOT NULL, bin INT NOT NULL DEFAULT 0,"
  " PRIMARY KEY (player, kind, item)) STRICT, WITHOUT ROWID;"

  "CREATE TABLE games (number INTEGER PRIMARY KEY, family INT NOT NULL, version TEXT NOT NULL,"
  " stamp INT NOT NULL, changed INT NOT NULL, bin INT NOT NULL DEFAULT 0, kept TEXT, file TEXT,"
  " even INT NOT NULL, moves INT, open INT, status INT, winner INT, places TEXT, next_rung INT,"
  " beaten INT, title TEXT, date TEXT, sides TEXT, position TEXT, sequel_mover INT,"
  " sequel_status INT, sequel_winner INT, text TEXT NOT NULL) STRICT;"
  "CREATE INDEX games_by_family ON games (family);"
  "CREATE INDEX games_by_bin ON games (bin) WHERE bin != 0;"
  "CREATE INDEX unfinished ON games (stamp) WHERE open;"
  "CREATE INDEX even_matches ON games (stamp, changed) WHERE next_rung > 0;"

  "CREATE TABLE seats (player INT, family INT, side INT NOT NULL, named INT NOT NULL,"
  " counts INT NOT NULL, bin INT NOT NULL DEFAULT 0,"
  " PRIMARY KEY (player, family)) STRICT, WITHOUT ROWID;"
  "CREATE INDEX seats_by_family ON seats (family);"

  "CREATE TABLE sets (number INTEGER PRIMARY KEY, family INT NOT NULL, version TEXT NOT NULL,"
  " bin INT NOT NULL DEFAULT 0, title TEXT NOT NULL, text TEXT NOT NULL) STRICT;"

  "CREATE TABLE bin (id INTEGER PRIMARY KEY, stamp INT NOT NULL, kind INT NOT NULL,"
  " player INT NOT NULL, time INT NOT NULL) STRICT;"

  "CREATE TABLE origins (path TEXT, owner INT, source TEXT,"
  " PRIMARY KEY (path, owner)) STRICT, WITHOUT ROWID;"
  "CREATE INDEX origins_to_move ON origins (source) WHERE source IS NOT NULL;"

  "CREATE TABLE troubles (path TEXT PRIMARY KEY, cause TEXT NOT NULL,"
  " told INT NOT NULL DEFAULT 0) STRICT;"

  "INSERT INTO store VALUES (0, 0, 0, 0, NULL);",

  "CREATE TABLE tournaments (number INTEGER PRIMARY KEY, family INT NOT NULL,"
  " version TEXT NOT NULL, changed INT NOT NULL, bin INT NOT NULL DEFAULT 0,"
  " entrants TEXT NOT NULL, text TEXT NOT NULL) STRICT;",
};

enum
{
  VERSION = G_N_ELEMENTS (versions)
};

static gint64
read_version (SgDb *db)
{
  return sg_db_get_int (db, "PRAGMA user_version");
}

SgSchema
sg_schema_identify (SgDb *db)
{
  gint64 id = sg_db_get_int (db, "PRAGMA application_id");
  gint64 version = read_version (db);

  if (id == APPLICATION_ID && version > VERSION)
    return SG_SCHEMA_NEWER;
  if (id == APPLICATION_ID && version > 0)
    return version == VERSION ? SG_SCHEMA_OURS : SG_SCHEMA_OLDER;
  return sg_db_get_int (db, "SELECT count (*) FROM sqlite_schema") == 0 && sg_db_check (db, NULL)
             ? SG_SCHEMA_NONE
             : SG_SCHEMA_FOREIGN;
}

static void
raise_to (SgDb *db, gint64 version)
{
  g_autofree char *pragmas = g_strdup_printf (
      "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, (int) version);

  for (gint64 i = MAX (0, read_version (db)); i < version; i++)
    sg_db_run (db, versions[i]);
  sg_db_run (db, pragmas);
}

void
sg_schema_complete (SgDb *db)
{
  raise_to (db, VERSION);
}

SgDb *
sg_schema_new_db (void)
{
  SgDb *db = sg_db_new ();

  sg_schema_complete (db);
  return db;
}

static char *
describe (SgDb *db)
{
  return sg_db_dup_text (db, "SELECT group_concat (sql, ';') FROM"
                             " (SELECT sql FROM sqlite_schema ORDER BY name)");
}

void
sg_schema_verify (SgDb *db)
{
  g_autoptr (SgDb) model = sg_db_new ();
  g_autofree char *found = describe (db);
  g_autofree char *expected = NULL;
  g_autofree char *verdict = NULL;

  raise_to (model, CLAMP (read_version (db), 1, VERSION));
  expected = describe (model);
  /* This runs the tables' own expressions, and so waits until they are known to be ours. */
  if (g_strcmp0 (found, expected) == 0)
    verdict = sg_db_dup_text (db, "PRAGMA integrity_check (1)");
  if (g_strcmp0 (verdict, "ok") != 0 || sg_db_get_int (db, "SELECT count (*) FROM store") != 1)
    sg_db_set_damaged (db);
}

SgId
sg_schema_derive_pupil (const char *class_name, const char *number, const char *listed)
{
  return *number != '\0' && *listed != '\0'
             ? sg_id_derive ("pupil\n%s\n%s\n%s", class_name, number, listed)
             : 0;
}
