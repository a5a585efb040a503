/* The game that is on the table now. */
#include "play/sg-table.h"

#include "util/sg-signal.h"

struct _SgTable
{
  GObject parent_instance;

  SgShelf *shelf;
  SgTurn *turn;
  SgOpponent *opponent;
  SgHint *hint;
  gboolean assist;
  gboolean saving_fails;
  guint64 seed;
};

G_DEFINE_FINAL_TYPE (SgTable, sg_table, G_TYPE_OBJECT)

enum
{
  PROP_ASSIST = 1
};
enum
{
  REPLACED,
  CHANGED,
  MOVED,
  SAVE_FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
save (SgTable *self)
{
  g_autoptr (GError) error = NULL;
  gboolean failed_before = self->saving_fails;

  self->saving_fails = !sg_shelf_save_current (self->shelf, sg_table_get_game (self), &error);
  if (self->saving_fails && !failed_before)
    g_signal_emit (self, signals[SAVE_FAILED], 0, error->message);
}

static void
on_moved (SgTable *self)
{
  g_signal_emit (self, signals[MOVED], 0);
}

static void
on_turn_changed (SgTable *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
clear (SgTable *self)
{
  if (self->turn == NULL)
    return;
  g_signal_handlers_disconnect_by_data (sg_turn_get_game (self->turn), self);
  g_signal_handlers_disconnect_by_data (self->turn, self);
  g_clear_object (&self->hint);
  g_clear_object (&self->opponent);
  g_clear_object (&self->turn);
}

static void
set_game (SgTable *self, SgGame *game)
{
  clear (self);

  sg_signal_follow (game, "changed", save, self);
  self->opponent = sg_opponent_new (game, self->seed, SG_OPPONENT_USUAL_DELAY);
  sg_signal_follow (game, "moved", on_moved, self);
  self->turn = sg_turn_new (game);
  self->hint = sg_hint_new (self->turn, self->seed);
  g_object_bind_property (self, "assist", self->turn, "assist", G_BINDING_SYNC_CREATE);
  sg_signal_follow (self->turn, "changed", on_turn_changed, self);
  sg_signal_follow (self->opponent, "changed", on_turn_changed, self);
  g_signal_emit (self, signals[REPLACED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
sg_table_dispose (GObject *object)
{
  clear (SG_TABLE (object));
  g_clear_object (&SG_TABLE (object)->shelf);
  G_OBJECT_CLASS (sg_table_parent_class)->dispose (object);
}

static void
sg_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SG_TABLE (object)->assist);
}

static void
sg_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SG_TABLE (object)->assist = g_value_get_boolean (value);
}

static void
sg_table_class_init (SgTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = sg_table_dispose;
  object_class->get_property = sg_table_get_property;
  object_class->set_property = sg_table_set_property;
  g_object_class_install_property (
      object_class, PROP_ASSIST,
      g_param_spec_boolean ("assist", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[REPLACED] = sg_signal_new ("replaced", SG_TYPE_TABLE, G_TYPE_NONE);
  signals[CHANGED] = sg_signal_new ("changed", SG_TYPE_TABLE, G_TYPE_NONE);
  signals[MOVED] = sg_signal_new ("moved", SG_TYPE_TABLE, G_TYPE_NONE);
  signals[SAVE_FAILED] = sg_signal_new ("save-failed", SG_TYPE_TABLE, G_TYPE_STRING);
}

static void
sg_table_init (SgTable *self)
{
  self->assist = TRUE;
  self->seed = g_random_int ();
}

SgTable *
sg_table_new (SgShelf *shelf)
{
  SgTable *self = g_object_new (SG_TYPE_TABLE, NULL);

  self->shelf = g_object_ref (shelf);
  return self;
}

SgShelf *
sg_table_get_shelf (SgTable *self)
{
  return self->shelf;
}

SgGame *
sg_table_get_game (SgTable *self)
{
  return self->turn != NULL ? sg_turn_get_game (self->turn) : NULL;
}

SgTurn *
sg_table_get_turn (SgTable *self)
{
  return self->turn;
}

SgOpponent *
sg_table_get_opponent (SgTable *self)
{
  return self->opponent;
}

SgHint *
sg_table_get_hint (SgTable *self)
{
  return self->hint;
}

void
sg_table_restore (SgTable *self)
{
  g_autoptr (SgGame) current = sg_shelf_load_current (self->shelf);
  g_autoptr (GArray) kept = NULL;

  if (current != NULL && sg_game_get_status (current) == SG_STATUS_PLAYING)
    {
      set_game (self, current);
      return;
    }

  kept = sg_shelf_list (self->shelf);
  for (guint i = 0; i < kept->len && self->turn == NULL; i++)
    {
      g_autoptr (SgGame) game = sg_shelf_load (self->shelf, g_array_index (kept, guint, i));

      if (game != NULL)
        sg_table_put_discarding (self, game);
    }
}

gboolean
sg_table_is_unfinished (SgTable *self)
{
  SgGame *game = sg_table_get_game (self);

  return game != NULL && sg_game_get_n_moves (game) > 0
         && sg_game_get_status (game) == SG_STATUS_PLAYING;
}

gboolean
sg_table_put (SgTable *self, SgGame *game, GError **error)
{
  if (sg_table_is_unfinished (self)
      && !sg_shelf_keep (self->shelf, sg_table_get_game (self), error))
    return FALSE;
  sg_table_put_discarding (self, game);
  return TRUE;
}

void
sg_table_put_discarding (SgTable *self, SgGame *game)
{
  set_game (self, game);
  save (self);
  /* A game taken from the shelf leaves it only once it is safe as the current one. */
  if (!self->saving_fails)
    sg_shelf_forget (self->shelf, game);
}

void
sg_table_set_seed (SgTable *self, guint64 seed)
{
  self->seed = seed;
}

GRand *
sg_table_next_rand (SgTable *self)
{
  return sg_rand_new (self->seed++);
}
