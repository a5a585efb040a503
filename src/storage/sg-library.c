/* The folder of games. Their order is in their names, as a school board's clock may be wrong. */
#include "storage/sg-library.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "storage/sg-kept-game.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

#define KEPT "unfinished-"
#define DAMAGED "damaged-"

/* Older games stay in the folder, and come into view as newer ones leave it. */
enum
{
  MOST_LISTED = 20
};

struct _SgLibrary
{
  GObject parent_instance;

  GFile *folder;
  /* An unreadable current game that could not be set aside yet, and must not be written over. */
  gboolean current_is_damaged;
  /* The game that was read from the current file, and so need not be written to it as it begins. */
  SgGame *resumed;
  gboolean saving_fails;
  /* Kept up to date for as long as anyone holds it. */
  GListStore *listed;
};

G_DEFINE_FINAL_TYPE (SgLibrary, sg_library, G_TYPE_OBJECT)

enum
{
  SAVE_FAILED,
  DAMAGED_FILE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GFile *
get_current_file (SgLibrary *self)
{
  return g_file_get_child (self->folder, "current" SG_GAME_FILE_SUFFIX);
}

static GFile *
get_numbered_file (SgLibrary *self, const char *prefix, guint number)
{
  g_autofree char *name = g_strdup_printf ("%s%u" SG_GAME_FILE_SUFFIX, prefix, number);

  return g_file_get_child (self->folder, name);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a < *(const guint *) b) - (*(const guint *) a > *(const guint *) b);
}

static GArray *
list_numbers (SgLibrary *self, const char *prefix)
{
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (self->folder), 0, NULL);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_prefix (name, prefix))
      {
        char *rest = NULL;
        guint number = (guint) g_ascii_strtoull (name + strlen (prefix), &rest, 10);

        if (number > 0 && g_str_equal (rest, SG_GAME_FILE_SUFFIX))
          g_array_append_val (numbers, number);
      }
  g_array_sort (numbers, compare_latest_first);
  return numbers;
}

static GFile *
get_next_file (SgLibrary *self, const char *prefix)
{
  g_autoptr (GArray) numbers = list_numbers (self, prefix);

  return get_numbered_file (self, prefix,
                            numbers->len > 0 ? g_array_index (numbers, guint, 0) + 1 : 1);
}

/* Returns where the file went. */
static GFile *
set_aside (SgLibrary *self, GFile *file, GError **error)
{
  g_autoptr (GFile) aside = get_next_file (self, DAMAGED);

  return g_file_move (file, aside, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, error)
             ? g_steal_pointer (&aside)
             : NULL;
}

static SgGame *
load (SgLibrary *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) aside = NULL;
  g_autofree char *path = NULL;
  g_autofree char *where = NULL;
  g_autofree char *message = NULL;
  SgGame *game;

  if (!g_file_query_exists (file, NULL))
    return NULL;
  game = sg_game_file_load (file, &error);
  if (game != NULL)
    return game;

  aside = set_aside (self, file, NULL);
  path = g_file_get_parse_name (aside != NULL ? aside : file);
  where = sg_isolate (path);
  /* Translators: a sentence that names the cause, then a file's path. */
  message =
      g_strdup_printf (_("%s\n\nThe file has been kept as it was, at %s"), error->message, where);
  g_signal_emit (self, signals[DAMAGED_FILE], 0, message);
  return NULL;
}

static gboolean
save (SgLibrary *self, SgGame *game, GFile *file, GError **error)
{
  /* If this fails, so does the writing, which names the cause. */
  g_mkdir_with_parents (g_file_peek_path (self->folder), 0700);
  return sg_game_file_save (game, file, error);
}

static void
sg_library_finalize (GObject *object)
{
  SgLibrary *self = SG_LIBRARY (object);

  g_object_unref (self->folder);
  g_clear_object (&self->resumed);
  g_clear_weak_pointer (&self->listed);
  G_OBJECT_CLASS (sg_library_parent_class)->finalize (object);
}

static void
sg_library_class_init (SgLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_library_finalize;
  signals[SAVE_FAILED] = sg_signal_new ("save-failed", SG_TYPE_LIBRARY, G_TYPE_STRING);
  signals[DAMAGED_FILE] = sg_signal_new ("damaged", SG_TYPE_LIBRARY, G_TYPE_STRING);
}

static void
sg_library_init (SgLibrary *self)
{
}

SgLibrary *
sg_library_new (const char *folder)
{
  SgLibrary *self = g_object_new (SG_TYPE_LIBRARY, NULL);

  self->folder = g_file_new_for_path (folder);
  return self;
}

static GDateTime *
dup_time (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = get_numbered_file (self, KEPT, number);
  GStatBuf status;

  return g_stat (g_file_peek_path (file), &status) == 0
             ? g_date_time_new_from_unix_local (status.st_mtime)
             : NULL;
}

static void
update_list (SgLibrary *self)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) numbers = NULL;

  if (self->listed == NULL)
    return;
  numbers = list_numbers (self, KEPT);
  for (guint i = 0; i < MIN (numbers->len, MOST_LISTED); i++)
    {
      guint number = g_array_index (numbers, guint, i);
      g_autoptr (SgGame) game = sg_library_load (self, number);
      g_autoptr (GDateTime) time = dup_time (self, number);

      if (game != NULL)
        g_ptr_array_add (games, sg_kept_game_new (number, game, time));
    }
  g_list_store_splice (self->listed, 0, g_list_model_get_n_items (G_LIST_MODEL (self->listed)),
                       games->pdata, games->len);
}

GListModel *
sg_library_list_kept (SgLibrary *self)
{
  GListStore *listed =
      self->listed != NULL ? g_object_ref (self->listed) : g_list_store_new (SG_TYPE_KEPT_GAME);

  g_set_weak_pointer (&self->listed, listed);
  update_list (self);
  return G_LIST_MODEL (listed);
}

static gboolean
write_current (SgLibrary *self, SgGame *game, GError **error)
{
  g_autoptr (GFile) file = get_current_file (self);

  if (self->current_is_damaged && g_file_query_exists (file, NULL))
    {
      g_autoptr (GFile) aside = set_aside (self, file, error);

      if (aside == NULL)
        return FALSE;
    }
  self->current_is_damaged = FALSE;
  return save (self, game, file, error);
}

void
sg_library_autosave (SgLibrary *self, SgGame *game)
{
  g_autoptr (GError) error = NULL;
  gboolean failed_before = self->saving_fails;

  self->saving_fails = !write_current (self, game, &error);
  if (self->saving_fails && !failed_before)
    g_signal_emit (self, signals[SAVE_FAILED], 0, error->message);
}

/* Removes every kept game that is identical to `game`. */
static void
forget (SgLibrary *self, SgGame *game)
{
  g_autoptr (GArray) kept = list_numbers (self, KEPT);
  g_autofree char *text = sg_game_file_write (game);

  for (guint i = 0; i < kept->len; i++)
    {
      g_autoptr (GFile) file = get_numbered_file (self, KEPT, g_array_index (kept, guint, i));
      g_autofree char *kept_text = NULL;

      if (g_file_load_contents (file, NULL, &kept_text, NULL, NULL, NULL)
          && g_str_equal (text, kept_text))
        sg_library_remove (self, g_array_index (kept, guint, i));
    }
}

void
sg_library_make_current (SgLibrary *self, SgGame *game)
{
  g_autoptr (SgGame) resumed = g_steal_pointer (&self->resumed);

  if (game == resumed)
    return;
  sg_library_autosave (self, game);
  /* A kept game leaves the others only once it is safe as the current one. */
  if (!self->saving_fails)
    forget (self, game);
}

SgGame *
sg_library_load_latest (SgLibrary *self)
{
  g_autoptr (GFile) file = get_current_file (self);
  g_autoptr (GArray) kept = NULL;
  SgGame *game = load (self, file);

  self->current_is_damaged = game == NULL && g_file_query_exists (file, NULL);
  if (game != NULL && sg_game_get_status (game) == SG_STATUS_PLAYING)
    {
      g_set_object (&self->resumed, game);
      return game;
    }

  g_clear_object (&game);
  kept = list_numbers (self, KEPT);
  for (guint i = 0; i < kept->len && game == NULL; i++)
    game = sg_library_load (self, g_array_index (kept, guint, i));
  return game;
}

gboolean
sg_library_keep (SgLibrary *self, SgGame *game, GError **error)
{
  g_autoptr (GFile) file = get_next_file (self, KEPT);

  if (!save (self, game, file, error))
    return FALSE;
  update_list (self);
  return TRUE;
}

SgGame *
sg_library_load (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = get_numbered_file (self, KEPT, number);

  return load (self, file);
}

void
sg_library_remove (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = get_numbered_file (self, KEPT, number);

  if (g_file_delete (file, NULL, NULL))
    update_list (self);
}
