/* From a judge's verdicts to an attempt's lines. */
#include "learn/sg-attempt-log.h"

#include "learn/sg-mistake.h"
#include "learn/sg-wrong-try.h"

enum
{
  /* Many hundred wrong tries, beyond which nothing more is learnt from them. */
  MOST_BYTES = 32 * 1024
};

void
sg_attempt_log_clear (SgAttemptLog *self)
{
  if (self->tries != NULL)
    g_string_free (self->tries, TRUE);
  *self = (SgAttemptLog){ 0 };
}

void
sg_attempt_log_begin (SgAttemptLog *self, SgStepPast past)
{
  sg_attempt_log_clear (self);
  self->had_star = self->has_star = past.has_star;
  self->attempt.help = past.was_helped ? SG_HELP_EARLIER : SG_HELP_NONE;
}

void
sg_attempt_log_help (SgAttemptLog *self, SgHelp help)
{
  if (self->attempt.outcome != SG_OUTCOME_LEFT)
    return;
  self->has_news |= (self->attempt.help & help) == 0;
  self->attempt.help |= help;
}

static void
add_try (SgAttemptLog *self, const SgStepJudge *judge, SgWrongTry wrong)
{
  if (self->tries == NULL)
    self->tries = g_string_new (NULL);
  if (self->tries->len > MOST_BYTES)
    return;
  for (guint i = judge->step->history->len;
       judge->game != NULL && i < sg_game_get_cursor (judge->game)
       && wrong.n_moves < SG_WRONG_TRY_MOST_MOVES;
       i++)
    wrong.moves[wrong.n_moves++] = sg_game_get_move (judge->game, i);
  sg_wrong_try_write (&wrong, self->tries);
  self->attempt.tries = self->tries->str;
  self->has_news = TRUE;
}

static SgWrongTry
read_refusal (SgTurn *turn)
{
  const SgVerdict *refusal = sg_turn_get_refusal (turn);

  return (SgWrongTry){ SG_TRY_REFUSED, refusal->reason, sg_turn_find_mistake (turn),
                       refusal->reason != SG_REASON_GAME_OVER ? refusal->tried : SG_ANY_MOVE,
                       sg_turn_has_path_to_refusal (turn) };
}

static void
note_action (SgAttemptLog *self, const SgStepJudge *judge, SgTurn *turn, const SgEvent *event)
{
  gboolean is_wrong = judge->n_wrong > self->n_wrong;
  gboolean is_done = sg_step_judge_is_achieved (judge);

  self->has_news |= !self->has_begun || is_done;
  self->has_begun = TRUE;
  self->has_missed |= is_wrong;
  /* A refusal that the step asks for is no wrong try. */
  if (event->kind == SG_EVENT_REFUSED && !is_done)
    add_try (self, judge, read_refusal (turn));
  else if (is_wrong && sg_event_is_move (event))
    add_try (self, judge, (SgWrongTry){ SG_TRY_MOVE });
  else if (is_wrong)
    add_try (self, judge, (SgWrongTry){ SG_TRY_TAP, .tapped = judge->wrong });
  if (is_done && self->attempt.help != SG_HELP_NONE)
    self->attempt.outcome = SG_OUTCOME_HELPED;
  else if (is_done)
    self->attempt.outcome = self->has_missed ? SG_OUTCOME_RETRIED : SG_OUTCOME_CLEAN;
  self->has_star |= self->attempt.outcome > SG_OUTCOME_HELPED;
}

gboolean
sg_attempt_log_follow (SgAttemptLog *self, const SgStepJudge *judge, SgTurn *turn,
                       const SgEvent *event)
{
  gboolean has_news;

  if (self->attempt.outcome == SG_OUTCOME_LEFT && !judge->showing && event->kind != SG_EVENT_BEGAN)
    note_action (self, judge, turn, event);
  self->n_wrong = judge->n_wrong;
  has_news = self->has_news;
  self->has_news = FALSE;
  return has_news;
}
