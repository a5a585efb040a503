/* Automatic backups. Their order is in their names, as a school board's clock may be wrong. */
#include "store/sg-copies.h"

#include <glib/gstdio.h>

#include "store/sg-backup.h"
#include "store/sg-schema.h"
#include "util/sg-file.h"

enum
{
  N_COPIES = 3
};

/* The latest is 1. */
static char *
dup_path (const char *folder, guint number)
{
  return g_strdup_printf ("%s/" SG_COPIES_FOLDER "/%u" SG_BACKUP_SUFFIX, folder, number);
}

static gboolean
is_from_another_day (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0
         && status.st_mtime * G_TIME_SPAN_SECOND / G_TIME_SPAN_DAY
                != g_get_real_time () / G_TIME_SPAN_DAY;
}

/* A kill while a copy is written leaves a temporary file. */
static void
remove_unfinished (const char *parent)
{
  g_auto (GStrv) names = sg_folder_list (parent);

  for (guint i = 0; names[i] != NULL; i++)
    if (g_pattern_match_simple ("?" SG_BACKUP_SUFFIX ".*", names[i]))
      {
        g_autofree char *path = g_build_filename (parent, names[i], NULL);

        g_unlink (path);
      }
}

gboolean
sg_copies_add (SgDb *db, const char *folder, gboolean keeps_latest)
{
  g_autofree char *latest = dup_path (folder, 1);
  g_autofree char *parent = g_path_get_dirname (latest);
  g_autoptr (GFile) file = sg_file_new_local (latest);
  g_autoptr (GBytes) bytes = sg_backup_has_use (db) ? sg_backup_make (db, NULL, NULL) : NULL;
  gboolean shifts = keeps_latest || is_from_another_day (latest);

  if (bytes == NULL || g_mkdir_with_parents (parent, 0700) != 0)
    return FALSE;
  remove_unfinished (parent);
  for (guint number = N_COPIES; shifts && number > 1; number--)
    {
      g_autofree char *from = dup_path (folder, number - 1);
      g_autofree char *to = dup_path (folder, number);

      g_rename (from, to);
    }
  return sg_file_replace (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

gboolean
sg_copies_replace_all (SgDb *db, const char *folder)
{
  g_autofree char *parent = g_build_filename (folder, SG_COPIES_FOLDER, NULL);

  /* They are the only way back from a damaged store. */
  sg_schema_verify (db);
  if (!sg_db_check (db, NULL) || !sg_file_remove_all (parent))
    return FALSE;
  sg_copies_add (db, folder, FALSE);
  return TRUE;
}

static gboolean
is_there (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
is_sound (const char *path)
{
  g_autoptr (GFile) file = sg_file_new_local (path);
  g_autoptr (SgDb) db = sg_backup_load (file, NULL);

  return db != NULL;
}

static char *
find (const char *folder, gboolean (*will_do) (const char *path))
{
  for (guint number = 1; number <= N_COPIES; number++)
    {
      g_autofree char *path = dup_path (folder, number);

      if (will_do (path))
        return g_steal_pointer (&path);
    }
  return NULL;
}

char *
sg_copies_find_latest (const char *folder)
{
  return find (folder, is_there);
}

char *
sg_copies_find_sound (const char *folder)
{
  return find (folder, is_sound);
}
