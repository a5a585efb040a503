/* Judges what a learner does in one try at a step. */
#include "learn/sg-step-judge.h"

#include "course/sg-puzzle.h"
#include "game/sg-setup-text.h"
#include "util/sg-i18n.h"

static void
list_answers (SgStepJudge *self)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);

  if (goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_REPLY)
    sg_goal_list_answers (goal, self->game, &self->answers);
}

void
sg_step_judge_init (SgStepJudge *self, const SgStep *step)
{
  *self = (SgStepJudge){ .step = step, .trace = SG_PASS, .wrong = SG_NOWHERE };
  if (sg_step_get_goal (step, 0)->kind == SG_GOAL_CHOICE)
    self->setup = sg_step_new_setup (step);
  else
    self->game = sg_step_new_game (step);
  list_answers (self);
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

gboolean
sg_step_judge_is_achieved (const SgStepJudge *self)
{
  for (guint i = self->goal_index; self->state != SG_STEP_DONE && i < self->step->goals->len; i++)
    if (sg_step_get_goal (self->step, i)->kind != SG_GOAL_REPLY)
      return FALSE;
  return TRUE;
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
  self->state =
      sg_step_judge_get_goal (self)->kind == SG_GOAL_REPLY ? SG_STEP_WAITING : SG_STEP_ASKING;
  list_answers (self);
}

static void
go_on_in_puzzle (SgStepJudge *self)
{
  gboolean learners = sg_puzzle_is_learners_turn (self->game);
  gboolean has_just_moved = self->state == SG_STEP_ASKING;

  self->state = learners ? SG_STEP_ASKING : SG_STEP_WAITING;
  if (has_just_moved)
    self->on_course = sg_puzzle_keeps_win (sg_step_judge_get_goal (self), self->game);
}

void
sg_step_judge_move (SgStepJudge *self)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);

  if (goal->kind == SG_GOAL_REFUSAL)
    self->fault = N_("That is allowed. This time, try the move that is not.");
  else if (goal->kind == SG_GOAL_PUZZLE)
    self->fault = sg_puzzle_find_fault (goal, self->game);
  else
    self->fault = sg_goal_find_fault (goal, self->game);

  self->n_wrong += self->fault != NULL;
  if (self->fault != NULL)
    self->state = SG_STEP_MISSED;
  else if (goal->kind == SG_GOAL_PUZZLE && sg_game_get_status (self->game) == SG_STATUS_PLAYING)
    go_on_in_puzzle (self);
  else
    meet_goal (self);
}

void
sg_step_judge_refusal (SgStepJudge *self, const SgVerdict *verdict)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);
  SgReason reason = verdict->reason;
  /* However the learner went at the forbidden thing, it has been tried. */
  SgSpot forbidden = goal->solution.to != SG_NOWHERE ? goal->solution.to : goal->solution.from;

  if (goal->kind == SG_GOAL_REFUSAL
      && (reason == goal->reason || sg_spots_has (verdict->culprits, forbidden)))
    meet_goal (self);
  else
    self->n_wrong += reason == SG_REASON_MISSES_TILE || reason == SG_REASON_FACE_DOWN
                     || reason == SG_REASON_NO_PATH || reason == SG_REASON_DEAD_ROTATION;
}

guint
sg_step_judge_count_drawn (const SgStepJudge *self)
{
  int most = sg_step_get_goal (self->step, 0)->route.n_crossings - (self->n_wrong > 1 ? 1 : 2);

  return MIN (self->n_wrong, (guint) MAX (most, 0));
}

static const char *
name_wrong_tap (const SgStepJudge *self, SgSpot spot)
{
  const SgPosition *position = sg_game_get_position (self->game);
  const SgGoal *goal = sg_step_judge_get_goal (self);
  SgSide owner = sg_position_owner (position, spot);

  if (goal->kind == SG_GOAL_PREDICT && sg_spot_is_place (spot))
    return N_("A stone never stops on a tile. Follow the path further.");
  if (goal->kind == SG_GOAL_PREDICT)
    return sg_step_judge_count_drawn (self) > 0
               ? N_("Not there. The purple line shows how the path begins.")
               : N_("That stone’s path does not lead there.");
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

  /* Whoever taps the stone first is only setting off. */
  if (goal->kind == SG_GOAL_PREDICT && !right && spot == goal->route.from)
    return;
  self->wrong = right ? SG_NOWHERE : spot;
  self->n_wrong += !right;
  self->fault = right ? NULL : name_wrong_tap (self, spot);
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

  if (self->state == SG_STEP_DONE)
    return;
  self->fault = NULL;
  if (answer == SG_POINT_CHANGED
          ? is_chosen (self)
          : answer == SG_POINT_LOCKED && sg_step_judge_get_goal (self)->accepted[0] == NULL)
    meet_goal (self);
  else if (answer == SG_POINT_CHANGED && sg_setup_is_complete (self->setup))
    self->fault = N_("That is allowed, but choose another this time.");
}

/* Finds a move that matches `half`, and wins the puzzle. */
static gboolean
find_winning (const SgStepJudge *self, SgMove half, SgMove *move)
{
  SgMoveList legal;
  SgMoveList moves;

  sg_position_list_moves (sg_game_get_position (self->game), &legal);
  sg_move_list_filter (&legal, half, &moves);
  for (guint i = 0; i < moves.n; i++)
    if (sg_puzzle_accepts (sg_step_judge_get_goal (self), self->game, moves.moves[i]))
      {
        *move = moves.moves[i];
        return TRUE;
      }
  return FALSE;
}

static SgMove
find_puzzle_move (const SgStepJudge *self, SgMove half)
{
  SgMove move = SG_ANY_MOVE;

  if (half.place != SG_NOWHERE
      && (find_winning (self, half, &move)
          || find_winning (self, (SgMove){ half.place, half.face, SG_NOWHERE, SG_NOWHERE }, &move)
          || find_winning (self, (SgMove){ half.place, SG_FACE_DOWN, SG_NOWHERE, SG_NOWHERE },
                           &move)))
    return move;
  return sg_puzzle_find_move (sg_step_judge_get_goal (self), self->game);
}

gboolean
sg_step_judge_accepts_run (const SgStepJudge *self, SgStop from, SgStop to)
{
  SgMove run = { SG_NOWHERE, SG_FACE_DOWN, from, to };

  if (from == SG_NOWHERE || to == SG_NOWHERE || self->state != SG_STEP_ASKING)
    return FALSE;
  return sg_step_judge_get_goal (self)->kind == SG_GOAL_PUZZLE ? find_winning (self, run, &run)
                                                               : sg_step_judge_allows (self, run);
}

SgMove
sg_step_judge_find_move (const SgStepJudge *self, SgMove half)
{
  const SgGoal *goal = sg_step_judge_get_goal (self);

  if (goal->kind == SG_GOAL_PUZZLE)
    return find_puzzle_move (self, half);
  return goal->kind == SG_GOAL_REFUSAL ? goal->solution
                                       : sg_answers_find_nearest (&self->answers, half);
}

gboolean
sg_step_judge_allows (const SgStepJudge *self, SgMove half)
{
  for (guint i = 0; i < self->answers.n; i++)
    if (sg_move_matches (self->answers.moves[i], half))
      return TRUE;
  return FALSE;
}
