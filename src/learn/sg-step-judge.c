/* Judges what a learner does in one attempt at a step. */
#include "learn/sg-step-judge.h"

#include "course/sg-puzzle.h"
#include "game/sg-setup-text.h"
#include "util/sg-i18n.h"

void
sg_step_judge_init (SgStepJudge *self, const SgStep *step)
{
  *self = (SgStepJudge){ .step = step, .wrong = SG_NOWHERE };
  if (sg_step_get_goal (step, 0)->kind == SG_GOAL_CHOICE)
    self->setup = sg_step_new_setup (step);
  else
    self->game = sg_step_new_game (step);
}

void
sg_step_judge_clear (SgStepJudge *self)
{
  g_clear_object (&self->game);
  g_clear_object (&self->setup);
}

gboolean
sg_step_judge_wants_move (const SgStepJudge *self)
{
  SgGoalKind kind = sg_step_judge_get_goal (self)->kind;

  return self->state == SG_STEP_ASKING
         && (kind == SG_GOAL_MOVE || kind == SG_GOAL_REFUSAL || kind == SG_GOAL_PUZZLE);
}

gboolean
sg_step_judge_asks_where (const SgStepJudge *self)
{
  return self->state == SG_STEP_ASKING && sg_step_judge_get_goal (self)->kind == SG_GOAL_PREDICT;
}

static void
meet_goal (SgStepJudge *self)
{
  self->fault = NULL;
  if (self->goal_index + 1 == self->step->goals->len)
    {
      self->state = SG_STEP_DONE;
      return;
    }
  self->goal_index++;
  self->state = self->showing || sg_step_judge_get_goal (self)->kind == SG_GOAL_REPLY
                    ? SG_STEP_WAITING
                    : SG_STEP_ASKING;
}

void
sg_step_judge_move (SgStepJudge *self)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);

  if (goal->kind == SG_GOAL_REFUSAL)
    self->fault = N_("That move is allowed. This time, try the one that is not.");
  else if (goal->kind == SG_GOAL_PUZZLE)
    self->fault = sg_puzzle_find_fault (goal, self->game);
  else
    self->fault = sg_goal_find_fault (goal, self->game);

  if (self->fault != NULL)
    self->state = SG_STEP_MISSED;
  else if (goal->kind == SG_GOAL_PUZZLE && sg_game_get_status (self->game) == SG_STATUS_PLAYING)
    self->state = !self->showing && sg_puzzle_is_learners_turn (self->game) ? SG_STEP_ASKING
                                                                            : SG_STEP_WAITING;
  else
    meet_goal (self);
}

void
sg_step_judge_refusal (SgStepJudge *self, SgReason reason)
{
  if (reason == sg_step_judge_get_goal (self)->reason)
    meet_goal (self);
}

static const char *
name_wrong_tap (const SgStepJudge *self, SgSpot spot)
{
  const SgPosition *position = sg_game_get_position (self->game);
  const SgGoal *goal = sg_step_judge_get_goal (self);
  SgSide owner = sg_position_owner (position, spot);

  if (goal->kind == SG_GOAL_PREDICT && goal->spots == sg_spots_of (goal->route.to))
    return sg_spot_is_place (spot)
               ? N_("A stone never stops on a tile. Follow the path further.")
               : N_(
                   "The path does not end there. Follow it with your finger, and go straight on at crossings.");
  if (spot == SG_SPOT_SWAP_TILE)
    return N_("Not that one: that is the tile in the circle.");
  if (sg_spot_is_place (spot))
    return position->faces[sg_spot_to_place (spot)] == SG_FACE_DOWN
               ? N_("Not that one: that is a face-down tile.")
               : N_("Not that one: that is a face-up tile.");
  if (owner != SG_SIDE_NONE)
    return owner == position->mover ? N_("Not that one: that is one of your own stones.")
                                    : N_("Not that one: that is another player’s stone.");
  if (sg_stop_side (spot) == SG_SIDE_NONE)
    return N_("Not that one: that is an empty square.");
  if (sg_stop_side (spot) == position->mover)
    return N_("Not that one: that is one of your start points.");
  return sg_spots_has (sg_side_finish (position->mover), spot)
             ? N_("Not that one: that is one of your finish points.")
             : N_("Not that one: that point is on another side.");
}

void
sg_step_judge_tap (SgStepJudge *self, SgSpot spot)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);
  gboolean right = sg_spots_has (goal->spots, spot);

  self->wrong = right ? SG_NOWHERE : spot;
  self->fault = right ? NULL : name_wrong_tap (self, spot);
  self->n_wrong += !right;
  self->found |= goal->spots & sg_spots_of (spot);
  if (sg_spots_count (self->found) == goal->n_taps)
    meet_goal (self);
}

static gboolean
is_chosen (const SgStepJudge *self)
{
  g_auto (GStrv) made = sg_setup_list_choices (self->setup);

  for (GStrv accepted = sg_step_judge_get_goal (self)->accepted; *accepted != NULL; accepted++)
    if (g_strv_contains ((const char *const *) made, *accepted))
      return TRUE;
  return FALSE;
}

void
sg_step_judge_setup (SgStepJudge *self)
{
  SgPointAnswer answer = sg_setup_get_answer (self->setup);

  if (answer != SG_POINT_CHANGED)
    {
      if (answer == SG_POINT_LOCKED && sg_step_judge_get_goal (self)->accepted[0] == NULL)
        meet_goal (self);
    }
  else if (is_chosen (self))
    meet_goal (self);
  else
    {
      self->state = SG_STEP_ASKING;
      self->fault = N_("You may choose that in a game, but this step asks for something else.");
    }
}

gboolean
sg_step_judge_find_move (const SgStepJudge *self, SgMove *move)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);

  if (goal->kind != SG_GOAL_PUZZLE)
    return sg_goal_solve (goal, self->game, SG_ANY_MOVE, move);
  *move = sg_puzzle_find_move (goal, self->game);
  return TRUE;
}
