/* What the tutor says during a step, translated. */
#pragma once

#include "learn/sg-step-judge.h"
#include "play/sg-controller.h"

/* "Lesson 2 · step 1 of 5" */
char *sg_words_step_counter (const SgStep *step);

/* Whether the learner's last action was a mistake. */
gboolean sg_step_is_correcting (const SgStepJudge *judge, SgController *controller);

/* The praise, the mistake's name or what to do next; or NULL. */
char *sg_words_step_feedback (const SgStepJudge *judge, SgController *controller);

/* All that the panel and the marks show, for a screen reader. */
char *sg_words_step (const SgStepJudge *judge, SgController *controller, gboolean with_counter);
