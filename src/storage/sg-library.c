/* The folder of games. Their order is in their names, as a school board's clock may be wrong. */
#include "storage/sg-library.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

#define KEPT "unfinished-"
#define DAMAGED "damaged-"

struct _SgLibrary
{
  GObject parent_instance;

  GFile *folder;
  /* An unreadable current game that could not be set aside yet, and must not be written over. */
  gboolean current_is_damaged;
};

G_DEFINE_FINAL_TYPE (SgLibrary, sg_library, G_TYPE_OBJECT)

enum
{
  CHANGED,
  DAMAGED_FILE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GFile *
get_current_file (SgLibrary *self)
{
  return g_file_get_child (self->folder, "current" SG_RECORD_SUFFIX);
}

static GFile *
get_numbered_file (SgLibrary *self, const char *prefix, guint number)
{
  g_autofree char *name = g_strdup_printf ("%s%u" SG_RECORD_SUFFIX, prefix, number);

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

        if (number > 0 && g_str_equal (rest, SG_RECORD_SUFFIX))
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
  game = sg_record_load (file, &error);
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
  return sg_record_save (game, file, error);
}

static void
sg_library_finalize (GObject *object)
{
  g_object_unref (SG_LIBRARY (object)->folder);
  G_OBJECT_CLASS (sg_library_parent_class)->finalize (object);
}

static void
sg_library_class_init (SgLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_library_finalize;
  signals[CHANGED] = sg_signal_new ("changed", SG_TYPE_LIBRARY, G_TYPE_NONE);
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

gboolean
sg_library_save_current (SgLibrary *self, SgGame *game, GError **error)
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

SgGame *
sg_library_load_current (SgLibrary *self)
{
  g_autoptr (GFile) file = get_current_file (self);
  SgGame *game = load (self, file);

  self->current_is_damaged = game == NULL && g_file_query_exists (file, NULL);
  return game;
}

gboolean
sg_library_keep (SgLibrary *self, SgGame *game, GError **error)
{
  g_autoptr (GFile) file = get_next_file (self, KEPT);

  if (!save (self, game, file, error))
    return FALSE;
  g_signal_emit (self, signals[CHANGED], 0);
  return TRUE;
}

void
sg_library_forget (SgLibrary *self, SgGame *game)
{
  g_autoptr (GArray) kept = sg_library_list (self);
  g_autofree char *text = sg_record_write (game);

  for (guint i = 0; i < kept->len; i++)
    {
      g_autoptr (GFile) file = get_numbered_file (self, KEPT, g_array_index (kept, guint, i));
      g_autofree char *kept_text = NULL;

      if (g_file_load_contents (file, NULL, &kept_text, NULL, NULL, NULL)
          && g_str_equal (text, kept_text))
        sg_library_remove (self, g_array_index (kept, guint, i));
    }
}

GArray *
sg_library_list (SgLibrary *self)
{
  return list_numbers (self, KEPT);
}

SgGame *
sg_library_load (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = get_numbered_file (self, KEPT, number);

  return load (self, file);
}

GDateTime *
sg_library_dup_time (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = get_numbered_file (self, KEPT, number);
  GStatBuf status;

  return g_stat (g_file_peek_path (file), &status) == 0
             ? g_date_time_new_from_unix_local (status.st_mtime)
             : NULL;
}

void
sg_library_remove (SgLibrary *self, guint number)
{
  g_autoptr (GFile) file = get_numbered_file (self, KEPT, number);

  if (g_file_delete (file, NULL, NULL))
    g_signal_emit (self, signals[CHANGED], 0);
}
