/* Plays the computer's seats of a game. */
#include "play/sg-opponent.h"

#include "play/sg-search-task.h"
#include "util/sg-signal.h"

struct _SgOpponent
{
  GObject parent_instance;

  SgGame *game;
  guint64 seed;
  guint delay;
  gboolean watched;
  gboolean board_busy;
  gboolean paused;
  gboolean just_moved;

  /* Set from the start of a search until its answer is played or dropped. */
  GCancellable *search;
  gboolean has_answer;
  SgMove answer;
  guint timer;
  gboolean has_waited;
};

G_DEFINE_FINAL_TYPE (SgOpponent, sg_opponent, G_TYPE_OBJECT)

static guint changed_signal;

static void
play_if_ready (SgOpponent *self)
{
  if (self->has_answer && self->has_waited)
    sg_game_play (self->game, self->answer);
}

static void
on_answer (gpointer data, SgMove move)
{
  SgOpponent *self = data;

  self->answer = move;
  self->has_answer = TRUE;
  play_if_ready (self);
}

static gboolean
on_waited (gpointer data)
{
  SgOpponent *self = data;

  self->timer = 0;
  self->has_waited = TRUE;
  play_if_ready (self);
  return G_SOURCE_REMOVE;
}

static void
stop_waiting (SgOpponent *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->has_waited = FALSE;
}

static void
stop (SgOpponent *self)
{
  sg_search_task_cancel (&self->search);
  self->has_answer = FALSE;
  stop_waiting (self);
}

/* Starts or stops the search and the delay, to match the state. */
static void
reconsider (SgOpponent *self)
{
  guint level = sg_game_get_mover_level (self->game);

  if (level == 0 || !self->watched || self->paused)
    {
      stop (self);
      return;
    }
  if (self->search == NULL)
    {
      self->search = g_cancellable_new ();
      sg_search_task_choose (self->game, level, self->seed, self->search, on_answer, self);
    }
  if (self->board_busy)
    stop_waiting (self);
  else if (self->timer == 0 && !self->has_waited)
    self->timer = g_timeout_add (self->delay, on_waited, self);
}

static gboolean
is_in_the_past (SgOpponent *self)
{
  return sg_game_get_mover_level (self->game) > 0 && sg_game_can_redo (self->game);
}

static void
on_moved (SgOpponent *self)
{
  self->just_moved = TRUE;
  self->paused = FALSE;
  stop (self);
}

static void
on_game_changed (SgOpponent *self)
{
  if (!self->just_moved)
    {
      stop (self);
      self->paused = is_in_the_past (self) || (self->paused && !sg_game_has_person (self->game));
    }
  self->just_moved = FALSE;
  reconsider (self);
}

static void
sg_opponent_dispose (GObject *object)
{
  stop (SG_OPPONENT (object));
  g_clear_object (&SG_OPPONENT (object)->game);
  G_OBJECT_CLASS (sg_opponent_parent_class)->dispose (object);
}

static void
sg_opponent_class_init (SgOpponentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sg_opponent_dispose;
  changed_signal = sg_signal_new ("changed", SG_TYPE_OPPONENT, G_TYPE_NONE);
}

static void
sg_opponent_init (SgOpponent *self)
{
}

SgOpponent *
sg_opponent_new (SgGame *game, guint64 seed, guint delay)
{
  SgOpponent *self = g_object_new (SG_TYPE_OPPONENT, NULL);

  self->game = g_object_ref (game);
  self->seed = seed;
  self->delay = delay;
  self->paused = is_in_the_past (self);
  sg_signal_follow (game, "moved", on_moved, self);
  sg_signal_follow (game, "changed", on_game_changed, self);
  return self;
}

void
sg_opponent_set_watched (SgOpponent *self, gboolean watched)
{
  self->watched = watched;
  reconsider (self);
}

void
sg_opponent_set_board_busy (SgOpponent *self, gboolean busy)
{
  self->board_busy = busy;
  reconsider (self);
}

gboolean
sg_opponent_get_paused (SgOpponent *self)
{
  return self->paused;
}

void
sg_opponent_set_paused (SgOpponent *self, gboolean paused)
{
  if (self->paused == paused)
    return;
  self->paused = paused;
  reconsider (self);
  /* In the middle of a move, the game's own signal is about to follow. */
  if (!self->just_moved)
    g_signal_emit (self, changed_signal, 0);
}
