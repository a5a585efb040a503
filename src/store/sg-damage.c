/* The folder of a damaged file, whose name says whether it has been dealt with. */
#include "store/sg-damage.h"

#include <glib/gstdio.h>

#include "store/sg-copies.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

static char *
dup_open_folder (SgStore *store)
{
  return g_build_filename (sg_store_get_folder (store), SG_DAMAGED_FOLDER, NULL);
}

gboolean
sg_damage_is_open (SgStore *store)
{
  g_autofree char *folder = dup_open_folder (store);

  return g_file_test (folder, G_FILE_TEST_IS_DIR);
}

GFile *
sg_damage_find_copy (SgStore *store)
{
  g_autofree char *folder = dup_open_folder (store);
  g_autofree char *path = sg_copies_find_sound (folder);

  return path != NULL ? sg_file_new_local (path) : NULL;
}

/* Where the damaged file will stay. */
static char *
dup_closed_folder (SgStore *store)
{
  g_autofree char *name = sg_folder_find_free_name (sg_store_get_folder (store), "set-aside");

  return g_build_filename (sg_store_get_folder (store), name, NULL);
}

char *
sg_damage_dup_loss (SgStore *store)
{
  g_autofree char *folder = dup_closed_folder (store);
  g_autofree char *where = sg_isolate (folder);

  /* Translators: %s is a folder's path. */
  return g_strdup_printf (
      _("The file that held the players, stars and games was damaged, and there is no automatic copy to restore. If you have a backup, restore it under Players and Teaching. The damaged file is kept in %s."),
      where);
}

void
sg_damage_close (SgStore *store, GFile *restored)
{
  g_autofree char *from = dup_open_folder (store);
  g_autofree char *to = dup_closed_folder (store);
  g_autofree char *latest = sg_copies_find_latest (from);
  g_autoptr (GFile) copies = sg_file_new_in (from, SG_COPIES_FOLDER);

  if (restored != NULL && latest != NULL && !g_file_has_parent (restored, copies))
    return;
  /* Nothing could erase a name from them later. */
  if (restored != NULL)
    sg_file_remove_all (g_file_peek_path (copies));
  g_rename (from, to);
}
