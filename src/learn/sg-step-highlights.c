/* A step's rings, arrow, hand and guiding path. */
#include "learn/sg-step-highlights.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "play/sg-setup-scene.h"
#include "play/sg-turn-scene.h"

static SgGesture
tap_on (SgSpot spot)
{
  return (SgGesture){ spot != SG_NOWHERE ? SG_GESTURE_TAP : SG_GESTURE_NONE, SG_NOWHERE, spot };
}

/* The next gesture that brings the half-made move nearer to `target`. A tap on the tile turns it.
 */
static SgGesture
lead_towards (SgTurn *turn, SgMove target, gboolean stone_first)
{
  SgMove choice = sg_turn_get_choice (turn);
  SgGesture run = { SG_GESTURE_CARRY_STONE, target.from, target.to };

  if (choice.place == SG_NOWHERE && sg_turn_get_assist (turn) && choice.from == target.from)
    return tap_on (target.to);
  if (target.place == SG_NOWHERE)
    return tap_on (target.from);
  if (choice.place == SG_NOWHERE && stone_first)
    return run;
  if (choice.place != target.place)
    return (SgGesture){ SG_GESTURE_CARRY_TILE,
                        choice.place != SG_NOWHERE ? sg_place_to_spot (choice.place)
                                                   : SG_SPOT_SWAP_TILE,
                        sg_place_to_spot (target.place) };
  if (target.face != SG_FACE_DOWN && choice.face != target.face)
    return tap_on (sg_place_to_spot (target.place));
  if (sg_turn_get_phase (turn) == SG_PHASE_WHICH_STONE)
    return tap_on (target.from);
  if (stone_first || (target.from == target.to && sg_turn_is_armed (turn)))
    return tap_on (target.to);
  sg_position_find_route (sg_game_get_position (sg_turn_get_game (turn)), target, &run.route);
  return run;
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

SgGesture
sg_step_find_gesture (const SgStepJudge *judge, SgTurn *turn)
{
  const SgGoal *goal = sg_step_judge_get_goal (judge);

  if (judge->state != SG_STEP_ASKING)
    return tap_on (SG_NOWHERE);
  if (goal->kind == SG_GOAL_CHOICE)
    return tap_on (find_point (judge));
  if (goal->kind == SG_GOAL_TAP || goal->kind == SG_GOAL_PREDICT)
    return tap_on (sg_spots_first (goal->spots & ~judge->found));
  return lead_towards (turn, sg_step_judge_find_move (judge, sg_turn_get_choice (turn)),
                       goal->stone_first);
}

/* A ring means "bring the stone here". So where the words first ask for the tile, it waits until
 * that lies as it should; or, with no arrow to say how, until it has its place. */
static gboolean
waits_for_tile (const SgStepJudge *judge, SgTurn *turn)
{
  const SgGoal *goal = sg_step_judge_get_goal (judge);
  SgMove placing;

  if (!sg_step_judge_wants_move (judge) || goal->kind != SG_GOAL_MOVE || goal->stone_first
      || judge->step->then == NULL)
    return FALSE;
  placing = sg_turn_get_placing (turn);
  if (!judge->step->arrow)
    placing.face = SG_FACE_DOWN;
  return placing.place == SG_NOWHERE || !sg_step_judge_allows (judge, placing);
}

SgStepHighlights
sg_step_find_highlights (const SgStepJudge *judge, SgTurn *turn)
{
  const SgStep *step = judge->step;
  gboolean achieved = sg_step_judge_is_achieved (judge);
  gboolean led = step->arrow || judge->showing;
  SgGesture gesture = led ? sg_step_find_gesture (judge, turn) : tap_on (SG_NOWHERE);
  SgStepHighlights shown = { achieved ? 0 : step->rings, SG_NOWHERE,
                             sg_step_get_goal (step, 0)->route };

  if (waits_for_tile (judge, turn))
    shown.rings = 0;
  /* The frame of Show Me's trace stays until the tile is there. */
  if (sg_step_judge_wants_move (judge) && !step->arrow && judge->trace.place != SG_NOWHERE
      && sg_turn_get_placing (turn).place != judge->trace.place)
    shown.rings |= sg_spots_of (sg_place_to_spot (judge->trace.place));
  /* A stone with no route yet is tapped before its end. */
  shown.arrow = gesture.kind == SG_GESTURE_CARRY_STONE && gesture.route.n_crossings == 0
                    ? gesture.from
                    : gesture.to;
  if (!achieved && !led)
    shown.path.n_crossings = sg_step_judge_count_drawn (judge);
  return shown;
}

/* Why a move missed: the finish that it allows, where it really ended, or the stone left behind. */
static void
add_miss (SgScene *scene, const SgStepJudge *judge)
{
  const SgGoal *goal = sg_step_judge_get_goal (judge);
  guint last = sg_game_get_cursor (judge->game) - 1;
  SgSide mover = sg_game_get_position_at (judge->game, last)->mover;
  SgSpotSet runners = sg_position_runners (&scene->position, mover);
  SgSpot end = sg_game_get_move (judge->game, last).to;
  SgRoute route;
  SgMove finish;

  if (goal->denies_finish && sg_position_find_finish (&scene->position, &finish))
    {
      sg_scene_demonstrate (scene, finish);
      return;
    }
  if (mover != sg_game_get_position_at (judge->game, judge->step->history->len)->mover)
    return;
  scene->culprits |=
      goal->kind == SG_GOAL_PUZZLE && !sg_spots_has (runners, end) ? runners : sg_spots_of (end);
  scene->n_trails = 0;
  if (sg_game_find_last_route (judge->game, &route))
    sg_scene_add_trail (scene, SG_TRAIL_REFUSED, mover, &route);
}

/* Where an arrow leads, no road or dot invites a move that the step would turn down. */
static void
keep_answers (SgScene *scene, const SgStepJudge *judge, SgTurn *turn)
{
  SgMove move = sg_turn_get_placing (turn);
  SgSpotSet ends = 0;
  guint n = 0;

  for (guint i = 0; i < scene->n_trails; i++)
    {
      const SgTrail *trail = &scene->trails[i];
      gboolean invites = sg_trail_is_road (trail);

      move.from = trail->route.from;
      move.to = trail->route.to;
      if (invites && !sg_step_judge_allows (judge, move))
        continue;
      ends |= invites ? sg_spots_of (move.to) : 0;
      scene->trails[n++] = *trail;
    }
  SG_FOREACH_SPOT (end, sg_turn_get_reach (turn))
    if (sg_step_judge_allows (
            judge, (SgMove){ SG_NOWHERE, SG_FACE_DOWN, sg_turn_get_choice (turn).from, end }))
      ends |= sg_spots_of (end);
  scene->n_trails = n;
  scene->selected &= ~scene->ends | ends | sg_position_occupied (&scene->position);
  scene->ends = ends;
}

static void
init_for_choice (SgScene *scene, const SgStepJudge *judge)
{
  sg_scene_init_for_setup (scene, judge->setup);
  /* The points are highlighted only in a step that is about them. */
  if (!g_str_equal (sg_step_judge_get_goal (judge)->section, "none"))
    scene->locked = scene->offers = 0;
}

static void
add_trace (SgScene *scene, const SgStepJudge *judge)
{
  SgRoute route = sg_step_judge_get_goal (judge)->route;

  if (judge->was_shown && judge->state == SG_STEP_ASKING
      && (sg_step_judge_asks_where (judge)
          || (judge->trace.to != SG_NOWHERE
              && sg_position_find_route (sg_game_get_position (judge->game), judge->trace,
                                         &route))))
    sg_scene_add_trail (scene, SG_TRAIL_FAINT, scene->active, &route);
}

void
sg_scene_add_step (SgScene *scene, const SgStepJudge *judge, SgTurn *turn)
{
  SgStepHighlights shown = sg_step_find_highlights (judge, turn);
  SgGoalKind kind = sg_step_judge_get_goal (judge)->kind;

  if (turn == NULL)
    init_for_choice (scene, judge);
  else if (!sg_step_judge_wants_move (judge))
    scene->offers = 0;
  /* Only the place at the arrow invites a tap. */
  else if (shown.arrow != SG_NOWHERE)
    scene->offers &= sg_spots_of (shown.arrow);
  if (!sg_step_judge_wants_move (judge))
    scene->turnable = FALSE;
  else if (judge->step->arrow)
    keep_answers (scene, judge, turn);
  if (judge->step->lesson->group == SG_GROUP_EXERCISES)
    scene->flagged = kind != SG_GOAL_PREDICT ? judge->step->position.mover : SG_SIDE_NONE;
  if (judge->state == SG_STEP_MISSED)
    add_miss (scene, judge);
  scene->unaided |= sg_step_judge_asks_where (judge);
  /* Any spot may be the answer to a question, or the forbidden thing to try. */
  if (kind != SG_GOAL_MOVE && kind != SG_GOAL_PUZZLE)
    scene->useful = turn != NULL ? sg_board_spots () : scene->locked;
  scene->ringed |= shown.rings;
  /* Where the words say "the ring", no other end has one until the learner chooses it. */
  if (shown.rings != 0 && turn != NULL && !sg_turn_is_armed (turn))
    scene->selected &= ~sg_board_stops () | sg_position_occupied (&scene->position);
  scene->selected = (scene->selected & ~shown.rings) | (kind == SG_GOAL_TAP ? judge->found : 0);
  scene->culprits |= sg_spots_of (judge->wrong);
  /* A ring points well enough, and an arrow beside it would lie on the path. */
  scene->arrow = sg_spot_is_stop (shown.arrow) && sg_spots_has (shown.rings, shown.arrow)
                     ? SG_NOWHERE
                     : shown.arrow;
  /* Where the highlights ask for no turning, the handles would only cover the path. */
  if (sg_spot_is_stop (shown.arrow)
      || (judge->step->assist && turn != NULL
          && sg_step_judge_allows (judge, sg_turn_get_placing (turn))))
    scene->turnable = FALSE;
  /* Once the learner has chosen the whole move, only the Move button is left. */
  if (judge->showing
      || ((judge->step->hand || judge->explains != SG_REASON_NONE)
          && !(judge->touched && turn != NULL && sg_turn_is_armed (turn))))
    scene->gesture = sg_step_find_gesture (judge, turn);
  if (shown.path.n_crossings > 0)
    sg_scene_add_trail (scene, SG_TRAIL_GUIDE, scene->active, &shown.path);
  add_trace (scene, judge);
}

gboolean
sg_step_is_given_away (const SgStepJudge *judge, SgTurn *turn)
{
  const SgGoal *goal = sg_step_judge_get_goal (judge);
  SgScene scene;

  if (judge->step->arrow || judge->step->assist || turn == NULL)
    return FALSE;
  if (sg_step_judge_asks_where (judge))
    return goal->route.n_crossings > 1
           && sg_step_judge_count_drawn (judge) + 1 == goal->route.n_crossings;
  if (sg_turn_get_refusal (turn) == NULL)
    return FALSE;
  sg_scene_init_for_turn (&scene, turn);
  for (const SgTrail *trail = scene.trails; trail < scene.trails + scene.n_trails; trail++)
    if (trail->style == SG_TRAIL_REFUSED
        && sg_step_judge_accepts_run (judge, trail->route.from, trail->route.to))
      return TRUE;
  return FALSE;
}

void
sg_scene_init_for_step (SgScene *scene, const SgStep *step)
{
  sg_scene_init (scene, &step->position, NULL);
  scene->ringed = step->rings;
}
