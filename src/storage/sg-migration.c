/* From the first release's folder to the library. */
#include "storage/sg-migration.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "storage/sg-game-format.h"
#include "storage/sg-kept-game.h"
#include "util/sg-file.h"

#define CURRENT "current" SG_GAME_FILE_SUFFIX
#define UNFINISHED "unfinished-"

typedef struct
{
  SgGameFolder *folder;
  SgMigrating migrating;
  gpointer data;
  GPtrArray *troubles;
  /* The last number that was given, or 0. */
  guint last;
  gboolean moved;
} Migration;

gboolean
sg_migration_wants (const char *name)
{
  /* The first release has told of each file that it set aside as damaged. */
  return g_str_has_suffix (name, SG_GAME_FILE_SUFFIX) && !g_str_has_prefix (name, "damaged-");
}

/* Reading whole games would hold up a launch, and the list of games tells of damaged ones. */
static gboolean
check_format (GFile *file, GError **error)
{
  static const char header[] = SG_GAME_FILE_HEADER " 1\n";
  g_autoptr (GBytes) first = sg_file_read (file, strlen (header), 0, NULL);
  g_autoptr (GBytes) expected = g_bytes_new_static (header, strlen (header));
  g_autoptr (SgGame) game = NULL;

  if (first != NULL && g_bytes_equal (first, expected))
    return TRUE;
  game = sg_kept_game_load (file, error);
  return game != NULL;
}

static void
migrate (Migration *self, const char *name, guint wanted, SgMigrated which)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder->path, name, NULL);
  g_autoptr (GFile) target = NULL;
  g_autoptr (GError) error = NULL;
  guint number = 0;

  if (!g_file_query_exists (file, NULL))
    return;
  if (check_format (file, &error))
    number = sg_game_folder_claim_free (self->folder, wanted, &error);
  if (number != 0)
    {
      target = sg_game_folder_get_file (self->folder->path, number);
      self->migrating (self->data, which, number);
      /* Another instance may have been quicker. */
      if (g_rename (g_file_peek_path (file), g_file_peek_path (target)) != 0 && errno != ENOENT)
        sg_file_fail (&error, errno, g_file_peek_path (target));
      sg_game_folder_release (self->folder, number);
      self->last = number;
      self->moved = TRUE;
    }
  if (error != NULL)
    g_ptr_array_add (self->troubles, sg_kept_game_explain (file, error));
}

/* An unfinished game keeps its number, by which the take-up action knows it. */
static guint
read_old_number (const char *name)
{
  guint64 number = g_str_has_prefix (name, UNFINISHED)
                       ? g_ascii_strtoull (name + strlen (UNFINISHED), NULL, 10)
                       : 0;

  return number < 100000000 ? (guint) number : 0;
}

static void
migrate_practice (Migration *self)
{
  g_autofree char *path = g_build_filename (self->folder->path, "practice", NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  g_array_unref (sg_game_folder_list (path, names));
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *name = g_build_filename ("practice", names->pdata[i], NULL);

      sg_game_folder_sweep (self->folder, name);
    }
  migrate (self, "practice/" CURRENT, 0, SG_MIGRATED_PRACTICE);
  g_rmdir (path);
}

gboolean
sg_migrate (SgGameFolder *folder, const GPtrArray *names, SgMigrating migrating, gpointer data,
            GPtrArray *troubles)
{
  Migration self = { folder, migrating, data, troubles };

  for (guint i = 0; i < names->len; i++)
    if (sg_migration_wants (names->pdata[i]) && read_old_number (names->pdata[i]) != 0)
      migrate (&self, names->pdata[i], read_old_number (names->pdata[i]), SG_MIGRATED_OTHER);
  self.last = 0;
  for (guint i = 0; i < names->len; i++)
    if (sg_migration_wants (names->pdata[i]) && read_old_number (names->pdata[i]) == 0
        && !g_str_equal (names->pdata[i], CURRENT))
      migrate (&self, names->pdata[i], self.last > 0 ? self.last + 1 : 0, SG_MIGRATED_OTHER);
  migrate_practice (&self);
  migrate (&self, CURRENT, 0, SG_MIGRATED_CURRENT);
  return self.moved;
}
