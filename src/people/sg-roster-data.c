/* Where each player's data lies, and how it goes. */
#include "people/sg-roster-private.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <errno.h>
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "storage/sg-game-folder.h"
#include "storage/sg-game-lines.h"
#include "storage/sg-settings.h"
#include "util/sg-file.h"

char *
sg_roster_dup_folder (SgRoster *self, guint id)
{
  return id == SG_FIRST_PROFILE ? g_strdup (self->folder)
                                : g_strdup_printf ("%s/players/%u", self->folder, id);
}

static char *
dup_settings_path (SgRoster *self, guint id)
{
  g_autofree char *folder = sg_roster_dup_folder (self, id);

  return g_build_filename (folder, "progress.ini", NULL);
}

GSettings *
sg_roster_open_settings (SgRoster *self, guint id)
{
  GWeakRef *ref = g_hash_table_lookup (self->opened, GUINT_TO_POINTER (id));
  GSettings *settings = ref != NULL ? g_weak_ref_get (ref) : NULL;
  g_autofree char *path = dup_settings_path (self, id);
  g_autofree char *root = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;

  if (id == SG_FIRST_PROFILE)
    return g_object_ref (self->settings);
  if (settings != NULL)
    return settings;
  g_object_get (self->settings, "path", &root, NULL);
  backend = g_keyfile_settings_backend_new (path, root, "progress");
  settings = sg_settings_open (backend);
  ref = g_new (GWeakRef, 1);
  g_weak_ref_init (ref, settings);
  g_hash_table_insert (self->opened, GUINT_TO_POINTER (id), ref);
  return settings;
}

gboolean
sg_roster_has_settings (SgRoster *self, guint id)
{
  g_autofree char *path = dup_settings_path (self, id);

  return id == SG_FIRST_PROFILE || g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
delete_folder (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_unlink (file);
    }
  return g_rmdir (path) == 0 || errno == ENOENT;
}

/* Much quicker than judging the game's moves. */
static gboolean
may_seat_players (const char *folder, guint number)
{
  g_autoptr (GFile) file = sg_game_folder_get_file (folder, number);
  g_autoptr (GBytes) text = sg_file_read (file, SG_GAME_FILE_MOST_BYTES, 0, NULL);

  return text != NULL && g_bytes_get_size (text) > 0
         && g_strstr_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                          sg_line_kind_name (SG_LINE_PROFILES));
}

static gboolean
unname_removed (SgRoster *self, SgLibrary *library)
{
  const char *folder = sg_library_get_folder (library);
  g_autoptr (GArray) numbers = sg_game_folder_list (folder, NULL);

  for (guint i = 0; i < numbers->len; i++)
    {
      guint number = g_array_index (numbers, guint, i);
      g_autoptr (SgGame) game =
          may_seat_players (folder, number) ? sg_library_open (library, number, NULL) : NULL;
      SgPlayers *players = game != NULL ? sg_game_edit_players (game) : NULL;

      if (game == NULL)
        continue;
      SG_FOREACH_SIDE (side)
        if (g_hash_table_contains (self->removed, GUINT_TO_POINTER (players->profiles[side])))
          sg_players_set_profile (players, side, 0, NULL);
      sg_library_save (library, game);
      sg_library_switch (library, game, NULL);
    }
  return sg_library_flush (library);
}

void
sg_roster_purge (SgRoster *self, SgLibrary *open)
{
  g_autoptr (GList) removed = g_hash_table_get_keys (self->removed);
  g_autoptr (GList) others = removed != NULL ? g_hash_table_get_keys (self->profiles) : NULL;
  gboolean done = removed != NULL && sg_library_flush (open);

  for (const GList *id = removed; id != NULL; id = id->next)
    {
      g_autofree char *folder = sg_roster_dup_folder (self, GPOINTER_TO_UINT (id->data));

      done &= delete_folder (folder);
    }
  for (const GList *id = others; id != NULL; id = id->next)
    {
      g_autofree char *folder = sg_roster_dup_folder (self, GPOINTER_TO_UINT (id->data));
      g_autoptr (SgLibrary) library = g_str_equal (folder, sg_library_get_folder (open))
                                          ? g_object_ref (open)
                                          : sg_library_new (folder);

      done &= unname_removed (self, library);
    }
  if (done)
    sg_roster_forget_removed (self);
}
