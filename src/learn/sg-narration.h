/* What is said to a learner during a step, from the judge's verdicts and the half-made move. */
#pragma once

#include "learn/sg-step-judge.h"
#include "play/sg-controller.h"

typedef struct
{
  const SgStepJudge *judge;
  SgController *controller;

  /* Still to be translated, and said until the learner acts: the praise of the step that has led
   * into this one, or the invitation after Show Me. Either may be NULL. */
  const char *last_praise;
  const char *invitation;
  /* The instruction after the last action, and whether it was new then. */
  const char *instruction;
  gboolean instructs;
} SgNarration;

/* Call it once the judge has seen an event. */
void sg_narration_follow (SgNarration *self, const SgEvent *event);

/* Whether the learner's last action was a mistake. */
gboolean sg_narration_is_correcting (const SgNarration *self);

/* Whether the learner has chosen a whole move, and nothing on the board speaks against it. */
gboolean sg_narration_is_ready (const SgNarration *self);

/* These are translated. The feedback is the praise, the mistake's name, what to do next, or NULL.
 * The news is what is worth reading aloud unasked, and the script is all that the panel says. */
char *sg_narration_dup_instruction (const SgNarration *self);
char *sg_narration_dup_feedback (const SgNarration *self);
char *sg_narration_dup_news (const SgNarration *self);
char *sg_narration_dup_script (const SgNarration *self);

/* What a screen reader says after an action. It ends with `stars`, which may be NULL. */
char *sg_narration_describe (const SgNarration *self, const SgEvent *event, const char *stars);
