/* Reads the library's folder, one batch of games after another. */
#include "storage/sg-game-list.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

/* The first screenful comes at once, and no batch is long enough to hold up a frame as it is added.
 */
enum
{
  BATCH_SIZE = 32
};

struct _SgGameList
{
  GObject parent_instance;

  SgLibrary *library;
  GListStore *games;
  GPtrArray *troubles;
  char *query;
  /* Set while it reads. */
  GCancellable *reading;
  /* The numbers that the library has spoken for, which is later news than any batch. */
  GHashTable *known;
};

G_DEFINE_FINAL_TYPE (SgGameList, sg_game_list, G_TYPE_OBJECT)

/* One thread at a time has it. */
typedef struct
{
  char *folder;
  /* NULL until the first batch. */
  GArray *numbers;
  guint n_read;
  GPtrArray *games;
  GPtrArray *troubles;
} Scan;

static void
scan_clear (gpointer data)
{
  Scan *scan = data;

  g_free (scan->folder);
  g_clear_pointer (&scan->numbers, g_array_unref);
  g_ptr_array_unref (scan->games);
  g_ptr_array_unref (scan->troubles);
}

static void
scan_release (gpointer scan)
{
  g_atomic_rc_box_release_full (scan, scan_clear);
}

/* Number 0 is a file that the migration had to leave. */
static void
read_file (Scan *scan, guint number, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgKeptGame) game = sg_kept_game_read (number, file, &error);

  if (error != NULL)
    g_ptr_array_add (scan->troubles, sg_kept_game_explain (file, error));
  else if (game != NULL && number != 0)
    g_ptr_array_add (scan->games, g_steal_pointer (&game));
}

static void
read_batch (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);
  Scan *scan = data;

  if (scan->numbers == NULL)
    scan->numbers = sg_game_folder_list (scan->folder, others);
  for (guint i = 0; i < others->len; i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (scan->folder, others->pdata[i], NULL);

      if (sg_migration_wants (others->pdata[i]))
        read_file (scan, 0, file);
    }
  for (guint i = 0; i < BATCH_SIZE && scan->n_read < scan->numbers->len; i++)
    {
      guint number = g_array_index (scan->numbers, guint, scan->n_read++);
      g_autoptr (GFile) file = sg_game_folder_get_file (scan->folder, number);

      read_file (scan, number, file);
    }
  g_task_return_boolean (task, TRUE);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b, gpointer data)
{
  guint first = sg_kept_game_get_number ((SgKeptGame *) a);
  guint second = sg_kept_game_get_number ((SgKeptGame *) b);

  return (first < second) - (first > second);
}

static void start_batch (SgGameList *self, Scan *scan);

static void
on_batch_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Scan *scan = g_task_get_task_data (G_TASK (result));
  SgGameList *self = data;

  /* It was cancelled, and the list is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  for (guint i = 0; i < scan->games->len; i++)
    if (!g_hash_table_contains (self->known,
                                GUINT_TO_POINTER (sg_kept_game_get_number (scan->games->pdata[i]))))
      g_list_store_insert_sorted (self->games, scan->games->pdata[i], compare_latest_first, NULL);
  g_ptr_array_set_size (scan->games, 0);

  if (scan->n_read < scan->numbers->len)
    start_batch (self, scan);
  else
    {
      g_ptr_array_extend (self->troubles, scan->troubles, (GCopyFunc) G_CALLBACK (g_strdup), NULL);
      g_clear_object (&self->reading);
      sg_object_refresh (self);
    }
}

static void
start_batch (SgGameList *self, Scan *scan)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_batch_read, self);

  /* Frames come first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (scan), scan_release);
  g_task_run_in_thread (task, read_batch);
}

static void
on_changed (SgGameList *self, guint number)
{
  g_autoptr (SgKeptGame) game = sg_library_describe (self->library, number);

  g_hash_table_add (self->known, GUINT_TO_POINTER (number));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->games)); i++)
    {
      g_autoptr (SgKeptGame) listed = g_list_model_get_item (G_LIST_MODEL (self->games), i);

      if (sg_kept_game_get_number (listed) == number)
        {
          g_list_store_splice (self->games, i, 1, (gpointer *) &game, game != NULL);
          return;
        }
    }
  if (game != NULL)
    g_list_store_insert_sorted (self->games, game, compare_latest_first, NULL);
}

static void
set_query (SgGameList *self, const char *query)
{
  sg_take_string (&self->query, g_strdup (query));
  sg_object_refresh (self);
}

static char *
dup_trouble (SgGameList *self)
{
  guint n = self->troubles->len;

  return n > 0 ? g_strdup_printf (
             ngettext ("%u game could not be read", "%u games could not be read", n), n)
               : NULL;
}

static void
sg_game_list_finalize (GObject *object)
{
  SgGameList *self = SG_GAME_LIST (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_object_unref (self->library);
  g_object_unref (self->games);
  g_ptr_array_unref (self->troubles);
  g_hash_table_unref (self->known);
  g_free (self->query);
  G_OBJECT_CLASS (sg_game_list_parent_class)->finalize (object);
}

static void
sg_game_list_class_init (SgGameListClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("games", g_list_model, sg_game_list_get_games, NULL),
    SG_READABLE ("loading", sg_game_list_is_loading),
    SG_WRITABLE ("query", sg_game_list_get_query, set_query),
    SG_READABLE ("trouble", dup_trouble),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_game_list_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_game_list_init (SgGameList *self)
{
  self->games = g_list_store_new (SG_TYPE_KEPT_GAME);
  self->troubles = g_ptr_array_new_with_free_func (g_free);
  self->reading = g_cancellable_new ();
  self->known = g_hash_table_new (NULL, NULL);
}

SgGameList *
sg_game_list_new (SgLibrary *library)
{
  SgGameList *self = g_object_new (SG_TYPE_GAME_LIST, NULL);
  g_autoptr (GArray) held = sg_library_list_held (library);
  Scan *scan = g_atomic_rc_box_new0 (Scan);

  self->library = g_object_ref (library);
  for (guint i = 0; i < held->len; i++)
    on_changed (self, g_array_index (held, guint, i));
  sg_signal_follow (library, "changed", on_changed, self);

  scan->folder = g_strdup (sg_library_get_folder (library));
  scan->games = g_ptr_array_new_with_free_func (g_object_unref);
  scan->troubles = g_ptr_array_new_with_free_func (g_free);
  start_batch (self, scan);
  scan_release (scan);
  return self;
}

GListModel *
sg_game_list_get_games (SgGameList *self)
{
  return G_LIST_MODEL (self->games);
}

gboolean
sg_game_list_is_loading (SgGameList *self)
{
  return self->reading != NULL;
}

const char *
sg_game_list_get_query (SgGameList *self)
{
  return self->query != NULL ? self->query : "";
}

const GPtrArray *
sg_game_list_get_troubles (SgGameList *self)
{
  return self->troubles;
}
