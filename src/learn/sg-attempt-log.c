/* From a judge's verdicts to an attempt's lines. */
#include "learn/sg-attempt-log.h"

#include "engine/sg-notation.h"

enum
{
  /* Some thousand wrong tries, beyond which nothing more is learnt from them. */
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
add_try (SgAttemptLog *self, const SgStepJudge *judge, const char *code, SgSpot tapped)
{
  if (self->tries == NULL)
    self->tries = g_string_new (NULL);
  if (self->tries->len > MOST_BYTES)
    return;
  g_string_append (self->tries, code);
  for (guint i = judge->step->history->len;
       judge->game != NULL && i < sg_game_get_cursor (judge->game); i++)
    {
      g_autofree char *move = sg_move_to_string (sg_game_get_move (judge->game, i));

      g_string_append_printf (self->tries, " %s", move);
    }
  if (tapped != SG_NOWHERE)
    g_string_append_printf (self->tries, " %s", sg_spot_name (tapped));
  self->attempt.tries = g_string_append_c (self->tries, '\n')->str;
  self->has_news = TRUE;
}

static void
note_action (SgAttemptLog *self, const SgStepJudge *judge, const SgEvent *event)
{
  gboolean is_wrong = judge->n_wrong > self->n_wrong;
  gboolean is_done = sg_step_judge_is_achieved (judge);

  self->has_news |= !self->has_begun || is_done;
  self->has_begun = TRUE;
  self->has_missed |= is_wrong;
  /* A refusal that the step asks for is no wrong try. */
  if (event->kind == SG_EVENT_REFUSED && !is_done)
    add_try (self, judge, sg_reason_to_code (event->reason), SG_NOWHERE);
  else if (is_wrong && sg_event_is_move (event))
    add_try (self, judge, "wrong-move", SG_NOWHERE);
  else if (is_wrong)
    add_try (self, judge, "wrong-tap", judge->wrong);
  if (is_done && self->attempt.help != SG_HELP_NONE)
    self->attempt.outcome = SG_OUTCOME_HELPED;
  else if (is_done)
    self->attempt.outcome = self->has_missed ? SG_OUTCOME_RETRIED : SG_OUTCOME_CLEAN;
  self->has_star |= self->attempt.outcome > SG_OUTCOME_HELPED;
}

gboolean
sg_attempt_log_follow (SgAttemptLog *self, const SgStepJudge *judge, const SgEvent *event)
{
  gboolean has_news;

  if (self->attempt.outcome == SG_OUTCOME_LEFT && !judge->showing && event->kind != SG_EVENT_BEGAN)
    note_action (self, judge, event);
  self->n_wrong = judge->n_wrong;
  has_news = self->has_news;
  self->has_news = FALSE;
  return has_news;
}
