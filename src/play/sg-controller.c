/* The game that is on the table now. */
#include "play/sg-controller.h"

#include "util/sg-signal.h"

struct _SgController
{
  GObject parent_instance;

  SgLibrary *shelf;
  SgTurn *turn;
  SgOpponent *opponent;
  SgHint *hint;
  gboolean assist;
  gboolean saving_fails;
  guint64 seed;
};

G_DEFINE_FINAL_TYPE (SgController, sg_controller, G_TYPE_OBJECT)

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
save (SgController *self)
{
  g_autoptr (GError) error = NULL;
  gboolean failed_before = self->saving_fails;

  self->saving_fails =
      !sg_library_save_current (self->shelf, sg_controller_get_game (self), &error);
  if (self->saving_fails && !failed_before)
    g_signal_emit (self, signals[SAVE_FAILED], 0, error->message);
}

static void
on_moved (SgController *self)
{
  g_signal_emit (self, signals[MOVED], 0);
}

static void
on_turn_changed (SgController *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
clear (SgController *self)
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
set_game (SgController *self, SgGame *game)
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
sg_controller_dispose (GObject *object)
{
  clear (SG_CONTROLLER (object));
  g_clear_object (&SG_CONTROLLER (object)->shelf);
  G_OBJECT_CLASS (sg_controller_parent_class)->dispose (object);
}

static void
sg_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SG_CONTROLLER (object)->assist);
}

static void
sg_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SG_CONTROLLER (object)->assist = g_value_get_boolean (value);
}

static void
sg_controller_class_init (SgControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = sg_controller_dispose;
  object_class->get_property = sg_controller_get_property;
  object_class->set_property = sg_controller_set_property;
  g_object_class_install_property (
      object_class, PROP_ASSIST,
      g_param_spec_boolean ("assist", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[REPLACED] = sg_signal_new ("replaced", SG_TYPE_CONTROLLER, G_TYPE_NONE);
  signals[CHANGED] = sg_signal_new ("changed", SG_TYPE_CONTROLLER, G_TYPE_NONE);
  signals[MOVED] = sg_signal_new ("moved", SG_TYPE_CONTROLLER, G_TYPE_NONE);
  signals[SAVE_FAILED] = sg_signal_new ("save-failed", SG_TYPE_CONTROLLER, G_TYPE_STRING);
}

static void
sg_controller_init (SgController *self)
{
  self->assist = TRUE;
  self->seed = g_random_int ();
}

SgController *
sg_controller_new (SgLibrary *shelf)
{
  SgController *self = g_object_new (SG_TYPE_CONTROLLER, NULL);

  self->shelf = g_object_ref (shelf);
  return self;
}

SgLibrary *
sg_controller_get_shelf (SgController *self)
{
  return self->shelf;
}

SgGame *
sg_controller_get_game (SgController *self)
{
  return self->turn != NULL ? sg_turn_get_game (self->turn) : NULL;
}

SgTurn *
sg_controller_get_turn (SgController *self)
{
  return self->turn;
}

SgOpponent *
sg_controller_get_opponent (SgController *self)
{
  return self->opponent;
}

SgHint *
sg_controller_get_hint (SgController *self)
{
  return self->hint;
}

void
sg_controller_restore (SgController *self)
{
  g_autoptr (SgGame) current = sg_library_load_current (self->shelf);
  g_autoptr (GArray) kept = NULL;

  if (current != NULL && sg_game_get_status (current) == SG_STATUS_PLAYING)
    {
      set_game (self, current);
      return;
    }

  kept = sg_library_list (self->shelf);
  for (guint i = 0; i < kept->len && self->turn == NULL; i++)
    {
      g_autoptr (SgGame) game = sg_library_load (self->shelf, g_array_index (kept, guint, i));

      if (game != NULL)
        sg_controller_put_discarding (self, game);
    }
}

gboolean
sg_controller_is_unfinished (SgController *self)
{
  SgGame *game = sg_controller_get_game (self);

  return game != NULL && sg_game_get_n_moves (game) > 0
         && sg_game_get_status (game) == SG_STATUS_PLAYING;
}

gboolean
sg_controller_put (SgController *self, SgGame *game, GError **error)
{
  if (sg_controller_is_unfinished (self)
      && !sg_library_keep (self->shelf, sg_controller_get_game (self), error))
    return FALSE;
  sg_controller_put_discarding (self, game);
  return TRUE;
}

void
sg_controller_put_discarding (SgController *self, SgGame *game)
{
  set_game (self, game);
  save (self);
  /* A game taken from the shelf leaves it only once it is safe as the current one. */
  if (!self->saving_fails)
    sg_library_forget (self->shelf, game);
}

void
sg_controller_set_seed (SgController *self, guint64 seed)
{
  self->seed = seed;
}

GRand *
sg_controller_next_rand (SgController *self)
{
  return sg_rand_new (self->seed++);
}
