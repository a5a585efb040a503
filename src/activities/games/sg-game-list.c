/* Reads a library, one batch of games after another. */
#include "activities/games/sg-game-list.h"

#include "formats/sg-game-format.h"
#include "store/sg-troubles.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

/* The first screenful comes at once, and no batch is long enough to hold up a frame. A view makes
 * a row for each of the first 200, so those come in small ones. */
enum
{
  SMALL_BATCH = 16,
  N_SHOWN = 208,
  LARGE_BATCH = 400
};

struct _SgGameList
{
  GObject parent_instance;

  SgLibrary *library;
  GListStore *games;
  /* Of all the games. Those in `games` are the first of them. */
  GArray *numbers;
  guint read_source;
  GPtrArray *troubles;
  char *query;
};

G_DEFINE_FINAL_TYPE (SgGameList, sg_game_list, G_TYPE_OBJECT)

static guint
count_read (SgGameList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->games));
}

static guint
get_number (const GArray *numbers, guint index)
{
  return g_array_index (numbers, guint, index);
}

/* Puts up to `n` games, from the one at `index`, in place of `n_old` rows. */
static void
read_games (SgGameList *self, guint index, guint n_old, guint n)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < n && index + games->len < self->numbers->len; i++)
    {
      SgKeptGame *game = sg_kept_game_read (sg_library_get_roster (self->library),
                                            get_number (self->numbers, index + games->len));

      if (game != NULL)
        g_ptr_array_add (games, game);
      else
        g_array_remove_index (self->numbers, index + games->len);
    }
  g_list_store_splice (self->games, index, n_old, games->pdata, games->len);
}

static gboolean
on_read_due (gpointer data)
{
  SgGameList *self = data;

  read_games (self, count_read (self), 0, count_read (self) < N_SHOWN ? SMALL_BATCH : LARGE_BATCH);
  if (count_read (self) < self->numbers->len)
    return G_SOURCE_CONTINUE;
  self->read_source = 0;
  sg_object_refresh (self);
  return G_SOURCE_REMOVE;
}

static void
read_all (SgGameList *self)
{
  g_clear_pointer (&self->numbers, g_array_unref);
  self->numbers = sg_library_list (self->library);
  read_games (self, 0, count_read (self), SMALL_BATCH);
  if (count_read (self) < self->numbers->len && self->read_source == 0)
    self->read_source = g_idle_add (on_read_due, self);
  sg_object_refresh (self);
}

static guint
find (const GArray *numbers, guint number)
{
  guint index = 0;

  while (index < numbers->len && get_number (numbers, index) != number)
    index++;
  return index;
}

/* Only its own row changes, so that the list stays where it is. */
static void
on_game_changed (SgGameList *self, guint number)
{
  g_autoptr (GArray) before = self->numbers;
  guint was_at = find (before, number);
  guint was_there = was_at < before->len;
  guint is_at;
  guint is_there;

  self->numbers = sg_library_list (self->library);
  is_at = find (self->numbers, number);
  is_there = is_at < self->numbers->len;
  if (before->len - was_there != self->numbers->len - is_there || count_read (self) < before->len)
    read_all (self);
  else if (was_there || is_there)
    read_games (self, was_there ? was_at : is_at, was_there, is_there);
}

static void
on_store_changed (SgGameList *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_GAMES) != 0)
    read_all (self);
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

  g_clear_handle_id (&self->read_source, g_source_remove);
  g_array_unref (self->numbers);
  g_ptr_array_unref (self->troubles);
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
  self->games = sg_object_own (self, g_list_store_new (SG_TYPE_KEPT_GAME));
}

SgGameList *
sg_game_list_new (SgLibrary *library)
{
  SgGameList *self = g_object_new (SG_TYPE_GAME_LIST, NULL);
  SgStore *store = sg_roster_get_store (sg_library_get_roster (library));

  self->library = sg_object_own (self, g_object_ref (library));
  self->troubles = sg_troubles_list (store, SG_GAME_FILE_SUFFIX);
  read_all (self);
  sg_signal_follow (library, "changed", on_game_changed, self);
  sg_signal_follow (store, "changed", on_store_changed, self);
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
  return self->read_source != 0;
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
