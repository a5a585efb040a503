/* A store without a session above it, and all that it holds as text. */
#pragma once

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "formats/sg-settings.h"
#include "player/sg-player.h"
#include "sg-test-files.h"
#include "store/sg-backup.h"
#include "store/sg-restore.h"

/* The roster holds its store. */
static inline SgRoster *
open_roster (const char *folder)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = sg_settings_open (backend);
  g_autoptr (SgStore) store = sg_store_new (folder);

  return sg_roster_new (store, settings);
}

static inline SgDb *
db_of (SgRoster *roster)
{
  return sg_store_get_db (sg_roster_get_store (roster));
}

static inline void
add_rows (GString *text, SgDb *db, const char *sql)
{
  g_autoptr (SgRows) rows = sg_db_query (db, sql);

  while (sg_rows_next (rows))
    for (int column = 0; column < sg_rows_count_columns (rows); column++)
      g_string_append_printf (text, "%s%c", sg_rows_get_text (rows, column),
                              column + 1 < sg_rows_count_columns (rows) ? '|' : '\n');
  g_assert_true (sg_db_check (db, NULL));
}

static inline void
assert_rows (SgDb *db, const char *sql, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  add_rows (text, db, sql);
  g_assert_cmpstr (text->str, ==, expected);
}

/* All but what is the machine's own: the games' and sets' numbers, and its unused player. */
static inline char *
dump (SgDb *db)
{
  GString *text = g_string_new (NULL);

  add_rows (text, db, "SELECT * FROM players WHERE NOT " SG_SQL_IS_BLANK " ORDER BY id");
  add_rows (text, db, "SELECT * FROM attempts");
  add_rows (text, db, "SELECT * FROM carried");
  add_rows (text, db, "SELECT * FROM seats");
  add_rows (
      text, db,
      "SELECT family, version, stamp, changed, bin, kept, even, moves, status, places, beaten,"
      " text FROM games ORDER BY family, version");
  add_rows (text, db, "SELECT family, version, bin, text FROM sets ORDER BY family, version");
  return g_string_free (text, FALSE);
}

static inline void
assert_dump (SgDb *db, const char *expected)
{
  g_autofree char *found = dump (db);

  g_assert_cmpstr (found, ==, expected);
}

static inline void
assert_no_failure (gpointer data, const GError *error)
{
  g_assert_no_error (error);
}

static inline SgRestoreTally
restore (SgRoster *roster, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgRestore) backup = sg_restore_load (file, &error);

  g_assert_no_error (error);
  sg_store_change_file (sg_roster_get_store (roster), sg_restore_apply, assert_no_failure, backup);
  g_assert_true (sg_store_flush (sg_roster_get_store (roster)));
  return *sg_restore_get_tally (backup);
}

static inline GFile *
back_up (SgRoster *roster, const char *class_name, const char *folder, const char *name)
{
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  g_assert_true (sg_backup_save (db_of (roster), class_name, file, NULL));
  return file;
}
