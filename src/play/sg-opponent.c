/* The computer in its seat. */
#include "play/sg-opponent.h"

#include "play/sg-search-task.h"

static void
answer_if_ready (SgOpponent *self)
{
  if (self->has_answer && self->has_waited)
    self->ready (self->data, self->answer);
}

static void
on_answer (gpointer data, SgMove move)
{
  SgOpponent *self = data;

  self->answer = move;
  self->has_answer = TRUE;
  answer_if_ready (self);
}

static void
on_waited (gpointer data)
{
  SgOpponent *self = data;

  self->timer = 0;
  self->has_waited = TRUE;
  answer_if_ready (self);
}

static void
stop_waiting (SgOpponent *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->has_waited = FALSE;
}

void
sg_opponent_think (SgOpponent *self, SgGame *game, guint64 seed, const SgPace *pace)
{
  if (self->search == NULL)
    {
      self->search = g_cancellable_new ();
      sg_search_task_choose (game, sg_game_get_mover_rung (game), seed, self->search, on_answer,
                             self);
    }
  if (pace->busy)
    stop_waiting (self);
  else if (self->timer == 0 && !self->has_waited)
    self->timer = g_timeout_add_once (pace->delay, on_waited, self);
}

void
sg_opponent_stop (SgOpponent *self)
{
  sg_search_task_cancel (&self->search);
  self->has_answer = FALSE;
  stop_waiting (self);
}
