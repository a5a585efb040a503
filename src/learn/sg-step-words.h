/* What the tutor says during a step. */
#pragma once

#include "learn/sg-step-judge.h"
#include "play/sg-controller.h"

/* The step's text, or what follows it once the tile has its place; still to be translated. */
const char *sg_step_get_instruction (const SgStepJudge *judge, SgController *controller);

/* Whether the learner's last action was a mistake. */
gboolean sg_step_is_correcting (const SgStepJudge *judge, SgController *controller);

/* Whether the learner has chosen a whole move, and nothing on the board speaks against it. */
gboolean sg_step_is_ready (const SgStepJudge *judge, SgController *controller);

/* The rest are translated. The praise, the mistake's name or what to do next; or NULL. */
char *sg_words_step_feedback (const SgStepJudge *judge, SgController *controller);

/* "Step 1 of 5" */
char *sg_words_step_counter (const SgStep *step);

/* What the board shows of the half-made move and the step's marks, for a screen reader. */
char *sg_words_step_board (const SgStepJudge *judge, SgController *controller);
