/* The files that have been taken into the store. */
#include "store/sg-origins.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "util/sg-file.h"

#define IS_ORPHAN                                                                      \
  "owner != 0 AND owner NOT IN (SELECT id FROM players UNION SELECT family FROM games" \
  " UNION SELECT family FROM sets)"

gboolean
sg_origins_has (SgDb *db, const char *name)
{
  return sg_db_get_int (db, "SELECT 1 FROM origins WHERE source = ?1", SG_TEXT (name)) != 0;
}

char *
sg_origins_add (SgDb *db, const char *folder, const char *name)
{
  g_autofree char *aside = g_build_filename (folder, SG_ASIDE_FOLDER, NULL);
  g_autofree char *free_name = sg_folder_find_free_name (aside, name);
  char *path = g_build_filename (SG_ASIDE_FOLDER, free_name, NULL);

  sg_db_run (db, "INSERT OR REPLACE INTO origins VALUES (?1, 0, ?2)", SG_TEXT (path),
             SG_TEXT (name));
  return path;
}

void
sg_origins_add_owner (SgDb *db, const char *path, SgId owner)
{
  sg_db_run (db, "INSERT OR IGNORE INTO origins VALUES (?1, ?2, NULL)", SG_TEXT (path),
             SG_INT (owner));
}

void
sg_origins_move (SgDb *db, const char *folder)
{
  g_autofree char *aside = g_build_filename (folder, SG_ASIDE_FOLDER, NULL);
  g_autoptr (SgRows) rows = NULL;

  if (sg_db_get_int (db, "SELECT 1 FROM origins WHERE source IS NOT NULL") == 0
      || g_mkdir_with_parents (aside, 0700) != 0)
    return;
  /* No other instance may look for files to take in meanwhile. */
  sg_db_run (db, "BEGIN IMMEDIATE");
  rows = sg_db_query (db, "SELECT source, path FROM origins WHERE source IS NOT NULL");
  while (sg_rows_next (rows))
    {
      g_autofree char *from = g_build_filename (folder, sg_rows_get_text (rows, 0), NULL);
      g_autofree char *to = g_build_filename (folder, sg_rows_get_text (rows, 1), NULL);

      if (g_file_test (to, G_FILE_TEST_EXISTS) || g_rename (from, to) == 0 || errno == ENOENT)
        sg_db_run (db, "UPDATE origins SET source = NULL WHERE path = ?1",
                   SG_TEXT (sg_rows_get_text (rows, 1)));
    }
  sg_db_run (db, "COMMIT");
}

/* A player's folder is named for their group in the roster beside it, which may be damaged. */
static gboolean
strike_from_roster (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *id = g_path_get_basename (path);
  g_autofree char *roster = g_build_filename (parent, "roster.ini", NULL);
  g_autoptr (GFile) file = sg_file_new_local (roster);
  g_autofree char *heading = g_strdup_printf ("[player %s]", id);
  g_autofree char *text = NULL;
  char *group;
  char *next;

  if (!g_file_get_contents (roster, &text, NULL, NULL) || (group = strstr (text, heading)) == NULL)
    return TRUE;
  next = strstr (group, "\n[");
  next = next != NULL ? next + 1 : group + strlen (group);
  memmove (group, next, strlen (next) + 1);
  /* A read-only file would be refused. */
  g_chmod (roster, 0600);
  return sg_file_replace (file, text, strlen (text), NULL);
}

gboolean
sg_origins_erase (SgDb *db, const char *folder)
{
  g_autoptr (SgRows) rows = sg_db_query (db, "SELECT path FROM origins WHERE " IS_ORPHAN);
  gboolean done = sg_db_get_int (db, "SELECT 1 FROM origins WHERE source IS NOT NULL") == 0;

  while (sg_rows_next (rows))
    {
      const char *own = sg_rows_get_text (rows, 0);
      g_autofree char *path = g_build_filename (folder, own, NULL);

      if (g_str_has_prefix (own, SG_ASIDE_FOLDER "/") && strstr (own, "/../") == NULL)
        done &= strike_from_roster (path) && sg_file_remove_all (path);
    }
  if (done)
    sg_db_run (db, "DELETE FROM origins WHERE " IS_ORPHAN);
  return done && sg_db_check (db, NULL);
}
