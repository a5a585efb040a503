/* Judges what a learner does in one attempt at a lesson's step, or at a puzzle. */
#pragma once

#include "course/sg-lesson.h"

typedef enum
{
  SG_STEP_ASKING,
  /* A legal move missed the goal. It stays on the board until the learner tries again. */
  SG_STEP_MISSED,
  /* A scripted move is due. */
  SG_STEP_WAITING,
  SG_STEP_DONE,
} SgStepState;

typedef struct
{
  const SgStep *step;
  /* A step has one or the other. */
  SgGame *game;
  SgSetup *setup;

  SgStepState state;
  guint goal_index;
  /* Whether the script plays the learner's part too. */
  gboolean showing;

  /* The spots that were tapped rightly, and the last one that was not. */
  SgSpotSet found;
  SgSpot wrong;
  guint n_wrong;
  /* The mistake's name, still to be translated. */
  const char *fault;
} SgStepJudge;

void sg_step_judge_init (SgStepJudge *self, const SgStep *step);
void sg_step_judge_clear (SgStepJudge *self);

static inline const SgGoal *
sg_step_judge_get_goal (const SgStepJudge *self)
{
  return sg_step_get_goal (self->step, self->goal_index);
}

/* Whether the learner is to make a move now, or try a forbidden one. */
gboolean sg_step_judge_wants_move (const SgStepJudge *self);

/* Whether the learner is to say now where a path leads. */
gboolean sg_step_judge_asks_where (const SgStepJudge *self);

/* These judge the game's last move, a refusal, a tap that answers a question, and the last change
 * of the setup or tap on it. */
void sg_step_judge_move (SgStepJudge *self);
void sg_step_judge_refusal (SgStepJudge *self, SgReason reason);
void sg_step_judge_tap (SgStepJudge *self, SgSpot spot);
void sg_step_judge_setup (SgStepJudge *self);

/* Finds a move that meets the present goal, for either side. */
gboolean sg_step_judge_find_move (const SgStepJudge *self, SgMove *move);
