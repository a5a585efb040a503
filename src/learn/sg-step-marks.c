/* A step's rings, arrow and guiding path. */
#include "learn/sg-step-marks.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "play/sg-setup-scene.h"

/* The next tap that brings the half-made move nearer to `target`. A tap on the tile turns it. */
static SgSpot
lead_towards (SgTurn *turn, SgMove target)
{
  SgMove choice = sg_turn_get_choice (turn);

  if (target.place != SG_NOWHERE
      && (choice.place != target.place
          || (target.face != SG_FACE_DOWN && choice.face != target.face)))
    return sg_place_to_spot (target.place);
  if (choice.from != target.from
      && (target.to == SG_NOWHERE || choice.to == target.to || choice.from != SG_NOWHERE
          || !sg_turn_get_assist (turn)))
    return target.from;
  return target.to;
}

/* A point that the goal is about: a locked one, or one that the first accepted choice adds. */
static SgSpot
find_point (const SgStepJudge *judge)
{
  const char *accepted = sg_step_judge_get_goal (judge)->accepted[0];
  SgPosition position = sg_setup_get_position (judge->setup);
  SgSpotSet points = 0;

  if (accepted == NULL)
    return sg_side_point (position.mover, 0);
  if (strstr (accepted, "-points=") == NULL
      || !sg_spots_parse (strchr (accepted, '=') + 1, &points))
    return SG_NOWHERE;
  return sg_spots_first (points & ~sg_position_occupied (&position));
}

SgSpot
sg_step_find_next_tap (const SgStepJudge *judge, SgTurn *turn)
{
  const SgGoal *goal = sg_step_judge_get_goal (judge);
  SgMove target = goal->solution;

  if (goal->kind == SG_GOAL_CHOICE)
    return find_point (judge);
  if (goal->kind == SG_GOAL_TAP || goal->kind == SG_GOAL_PREDICT)
    return sg_spots_first (goal->spots & ~judge->found);
  if (goal->kind == SG_GOAL_MOVE)
    sg_goal_solve (goal, judge->game, sg_turn_get_choice (turn), &target);
  return sg_move_equal (target, SG_PASS) ? SG_NOWHERE : lead_towards (turn, target);
}

SgStepMarks
sg_step_find_marks (const SgStepJudge *judge, SgTurn *turn)
{
  const SgStep *step = judge->step;
  gboolean done = judge->state == SG_STEP_DONE;
  SgStepMarks marks = { done ? 0 : step->rings, SG_NOWHERE, sg_step_judge_get_goal (judge)->route };

  if (step->arrow && judge->state == SG_STEP_ASKING)
    marks.arrow = sg_step_find_next_tap (judge, turn);
  /* Each wrong guess gives one more tile of the path away. */
  if (!done && !step->arrow && judge->n_wrong + 1 < marks.path.n_crossings)
    marks.path.n_crossings = judge->n_wrong + 1;
  return marks;
}

void
sg_scene_add_step (SgScene *scene, const SgStepJudge *judge, SgTurn *turn)
{
  SgStepMarks marks = sg_step_find_marks (judge, turn);
  SgGoalKind kind = sg_step_judge_get_goal (judge)->kind;

  if (turn == NULL)
    sg_scene_init_for_setup (scene, judge->setup);
  else if (!sg_step_judge_wants_move (judge) && sg_turn_get_refusal (turn) == NULL)
    scene->offers = 0;
  if (!sg_step_judge_wants_move (judge))
    {
      scene->open = 0;
      scene->turnable = FALSE;
    }
  scene->unaided |= sg_step_judge_asks_where (judge);
  /* Any spot may be the answer to a question, or the forbidden thing to try. */
  if (kind != SG_GOAL_MOVE && kind != SG_GOAL_PUZZLE)
    scene->useful = turn != NULL ? sg_board_spots () : scene->locked;
  scene->ringed |= marks.rings;
  scene->selected |= judge->found;
  scene->culprits |= sg_spots_of (judge->wrong);
  scene->arrow = marks.arrow;
  /* An arrow at a stop would lie on a handle, and asks for no turning. */
  scene->turnable &= !sg_spot_is_stop (marks.arrow);
  if (marks.path.n_crossings > 0)
    sg_scene_add_trail (scene, SG_TRAIL_GUIDE, scene->active, &marks.path);
}
