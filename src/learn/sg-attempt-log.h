/* Notes what a learner does at one step, through all their tries, as an SgAttempt. */
#pragma once

#include "learn/sg-step-judge.h"
#include "learn/sg-step-source.h"
#include "play/sg-event.h"
#include "play/sg-turn.h"

typedef struct
{
  SgAttempt attempt;

  /* Whether the step had its star before this attempt, and whether it has now. */
  gboolean had_star;
  gboolean has_star;
  gboolean has_begun;
  gboolean has_missed;
  /* Whether there is news that has not been reported. */
  gboolean has_news;
  /* The judge's count of wrong answers, as it was last seen. */
  guint n_wrong;
  GString *tries;
} SgAttemptLog;

/* Begins another attempt, in a log that is zeroed or has been used. */
void sg_attempt_log_begin (SgAttemptLog *self, SgStepPast past);
void sg_attempt_log_clear (SgAttemptLog *self);

void sg_attempt_log_help (SgAttemptLog *self, SgHelp help);

/* Call it once the judge has seen an event. Says whether the attempt has changed, which it does not
 * before the learner acts, nor after it is done. */
gboolean sg_attempt_log_follow (SgAttemptLog *self, const SgStepJudge *judge, SgTurn *turn,
                                const SgEvent *event);
