/* Judges what a learner does in one try at a lesson's step, or at a puzzle. */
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
  /* The moves that meet the present goal, if it asks for one. A puzzle's are not listed. */
  SgMoveList answers;
  /* Whether Show Me has been watched, and the move that it then leaves to follow, or a pass. */
  gboolean was_shown;
  SgMove trace;
  /* Whether this try is only a demonstration. */
  gboolean showing;
  /* The refusal that has brought the learner here from a game, if any. */
  SgReason explains;
  /* Whether the learner has acted in the present position. */
  gboolean touched;
  /* Whether the learner's last move in a puzzle was a winning one. */
  gboolean on_course;

  /* The spots that were tapped rightly, and the last one that was not. */
  SgSpotSet found;
  SgSpot wrong;
  /* Wrong taps, moves that missed the goal, and paths that were taken to lead elsewhere. */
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

/* Whether a move is to be made now, or a forbidden one tried. */
gboolean sg_step_judge_wants_move (const SgStepJudge *self);

/* Whether it is to be said now where a path leads. */
gboolean sg_step_judge_asks_where (const SgStepJudge *self);

/* Whether the learner's part is done, though scripted moves may follow. */
gboolean sg_step_judge_is_achieved (const SgStepJudge *self);

/* These judge the game's last move, a refusal, a tap that answers a question, and the last change
 * of the setup or tap on it. */
void sg_step_judge_move (SgStepJudge *self);
void sg_step_judge_refusal (SgStepJudge *self, const SgVerdict *verdict);
void sg_step_judge_tap (SgStepJudge *self, SgSpot spot);
void sg_step_judge_setup (SgStepJudge *self);

/* The move or half-move that meets the present goal, for either side, and keeps most of `half`. */
SgMove sg_step_judge_find_move (const SgStepJudge *self, SgMove half);

/* How many tiles of the asked path the wrong guesses have given away: one for each, but never the
 * last, and after a single guess never the last but one. */
guint sg_step_judge_count_drawn (const SgStepJudge *self);

/* Whether any right move takes this stone to this end. */
gboolean sg_step_judge_accepts_run (const SgStepJudge *self, SgStop from, SgStop to);

/* Whether some answer completes `half`. */
gboolean sg_step_judge_allows (const SgStepJudge *self, SgMove half);
