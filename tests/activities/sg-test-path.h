/* What the tests of the path share. */
#pragma once

#include "sg-test-class.h"

#include "activities/home/sg-challenge.h"
#include "course/sg-puzzle.h"
#include "game/sg-setup-text.h"
#include "play/sg-search-task.h"

/* The south plays well and the others by chance, with the computer kept out of it. */
static inline void
play_to_end (SgSession *session)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgGame *game = get_game (session);

  set_covered (session, TRUE);
  while (sg_game_get_status (game) == SG_STATUS_PLAYING)
    {
      SgQuestion question = sg_game_make_question (game, 7, 1);

      sg_controller_enact_move (get_board (session),
                                sg_game_get_position (game)->mover == SG_SIDE_SOUTH
                                    ? sg_computer_choose (&question)
                                    : sg_test_random_move (sg_game_get_position (game), rand));
    }
  set_covered (session, FALSE);
}

static inline void
win (SgSession *session)
{
  play_to_end (session);
  g_assert_cmpint (sg_game_get_result (get_game (session)).winner, ==, SG_SIDE_SOUTH);
}

/* Does what the shown step asks, unaided. */
static inline void
solve_step (SgSession *session)
{
  SgTutor *tutor = get_tutor (session);
  const SgStep *step = sg_tutor_get_step (tutor);
  SgController *board = get_board (session);

  sg_controller_set_delay (board, 0);
  for (guint i = 0, n = step->goals->len; i < n; i++)
    {
      const SgGoal *goal = sg_step_get_goal (step, i);

      while (goal->kind == SG_GOAL_PUZZLE && sg_tutor_get_state (tutor) == SG_STEP_ASKING)
        sg_controller_play (board, sg_puzzle_find_move (goal, get_game (session)));
      if (goal->kind == SG_GOAL_REFUSAL && goal->solution.to == SG_NOWHERE)
        sg_controller_tap (board, goal->solution.from);
      else if (goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_REFUSAL)
        sg_controller_play (board, goal->solution);
      else if (goal->kind == SG_GOAL_CHOICE)
        sg_setup_choose (sg_tutor_get_setup (tutor), goal->accepted[0]);
      else if (goal->kind == SG_GOAL_TAP || goal->kind == SG_GOAL_PREDICT)
        sg_controller_tap (board, sg_spots_first (goal->spots));
    }
}

static inline void
watch_solution (SgSession *session)
{
  sg_controller_set_delay (get_board (session), 0);
  sg_tutor_show_me (get_tutor (session));
}

static inline SgReward *
get_reward (SgSession *session)
{
  return sg_tutor_get_reward (get_tutor (session));
}

static inline gboolean
is_on (SgSession *session, const char *name)
{
  return g_str_equal (sg_activity_get_kind (sg_get_shown (session))->name, name);
}

/* NULL if the path has no such station now. It goes home. */
static inline const SgStand *
find_stand (SgSession *session, const char *id)
{
  const SgTally *tally = sg_home_get_tally (go_home (session));

  for (guint i = 0; i < tally->stands->len; i++)
    if (g_str_equal (sg_tally_get (tally, i)->station->id, id))
      return sg_tally_get (tally, i);
  return NULL;
}
