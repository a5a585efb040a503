/* From the first launch onwards: the first game, what comes next, and what of it is stored. */
#include "sg-test-session.h"

#include "game/sg-setup-text.h"

static void
assert_next (SgSession *session, const char *label)
{
  sg_test_assert_says (go_home (session), "way-on", label);
}

/* Scripted moves come at once. */
static void
open_next (SgSession *session)
{
  go_on (session);
  sg_controller_set_delay (get_board (session), 0);
}

static void
play_solution (SgSession *session)
{
  sg_controller_play (get_board (session),
                      sg_step_get_goal (sg_tutor_get_step (get_tutor (session)), 0)->solution);
}

static void
test_first_game (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  assert_next (session, "Learn to Play");
  open_next (session);
  play_solution (session);
  play_solution (session);
  relaunch (&session, home);
  sg_test_assert_says (get_tutor (session), "step-id", "first-game/turn");
  sg_controller_set_delay (get_board (session), 0);
  play_solution (session);
  play_solution (session);

  /* The same game goes on, with the computer in red's seat. */
  assert_page (session, "practice");
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 8);
  sg_test_assert_spots (sg_game_get_position (get_game (session))->stones[SG_SIDE_SOUTH], "c1 d4");
  g_assert_cmpuint (sg_game_get_players (get_game (session))->rungs[SG_SIDE_NORTH], ==, 1);
  sg_test_assert_says (get_commentary (session), "headline", "Your turn!");
  sg_test_assert_says (get_companion (session), "line", "bring both stones");

  show (session, "lesson");
  show (session, "welcome");
  relaunch (&session, home);
  assert_next (session, "Continue Game");
  go_on (session);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 8);
  sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, SG_SIDE_SOUTH);

  /* Snail waits until it is beaten. */
  assert_next (session, "Play with Snail");
}

static const SgStep *
open_step (SgSession *session, const char *id)
{
  const SgStep *step = sg_course_find_step (
      sg_course_map_get_course (sg_session_get_learner (session)->lessons), id);

  show_lesson (session, step);
  sg_controller_set_delay (get_board (session), 0);
  return step;
}

/* `input` is taps, or a choice in the setup. It takes the step from its text to its praise. */
static void
do_step (SgSession *session, const char *id, const char *input)
{
  SgTutor *tutor = get_tutor (session);
  const SgStep *step = sg_tutor_get_step (tutor);

  sg_test_assert_says (tutor, "step-id", id);
  sg_test_assert_says (tutor, "instruction", step->text);
  if (sg_tutor_get_setup (tutor) != NULL)
    sg_setup_choose (sg_tutor_get_setup (tutor), input);
  else
    tap (session, input);
  sg_test_assert_says (tutor, "feedback", step->praise);
}

static void
test_each_kind_of_goal (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  show (session, "learn");
  open_step (session, "paths/bends");
  do_step (session, "paths/bends", "a2");

  g_assert_false (sg_test_is (get_tutor (session), "ends-lesson"));
  show (session, "learn");
  open_step (session, "closed/resting");
  do_step (session, "closed/resting", "n2");
  g_assert_true (sg_test_is (get_tutor (session), "ends-lesson"));
  sg_test_assert_says (get_tutor (session), "way-on", "Next Lesson");
  sg_tutor_go_on (get_tutor (session));
  do_step (session, "setting-up/players", "players=2");
  sg_tutor_go_on (get_tutor (session));
  do_step (session, "setting-up/first", "first=south");
  go_back (session);
  assert_page (session, "learn");
}

static void
test_puzzle_outlasts_the_launch (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCourseMap *puzzles = sg_session_get_learner (session)->puzzles;
  g_autofree char *id = sg_step_dup_id (
      sg_lesson_get_step (sg_course_get_lesson (sg_course_map_get_course (puzzles), 1), 0));

  sg_open (session, "puzzle", id);
  sg_controller_set_delay (get_board (session), 0);
  for (guint turn = 0; turn < 2; turn++)
    {
      for (guint press = 0; press < 3; press++)
        sg_controller_hint (get_board (session));
      sg_controller_confirm (get_board (session));
      sg_test_assert_says (get_tutor (session), "feedback",
                           turn == 0 ? "That is the right move!" : "Solved!");
    }

  relaunch (&session, home);
  assert_page (session, "puzzle");
  sg_test_assert_says (get_tutor (session), "instruction", "in two moves");
  puzzles = sg_session_get_learner (session)->puzzles;
  g_assert_true (sg_progress_has (sg_course_map_get_progress (puzzles),
                                  sg_tutor_get_step (get_tutor (session))));
  g_assert_cmpuint (count_total (session), ==, 0);
}

static void
test_rematch_names_its_rules (const char *home)
{
  static const char *const cases[][2] = {
    { ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1,s5/-/n1,n5/- s standard", NULL },
    { ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1,s5/-/n1,n5/- s printed", "Leave Room is off" },
    { ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,. K s1,s5/-/n1,n3,n5/- s standard", NULL },
  };
  g_autoptr (SgSession) session = launch (home);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      play_from (session, cases[i][0], 1);
      sg_test_assert_says (get_ending (session), "rematch-note", NULL);
      sg_game_history_end (get_history (session), SG_STATUS_DRAWN_AGREED, SG_SIDE_NONE);
      sg_test_assert_says (get_ending (session), "rematch-note", cases[i][1]);
    }
}

static void
test_ended_practice (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 1);
  show (session, "practice");
  tap (session, "s1 b1 b1");
  sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
  show (session, "review");
  go_back (session);
  g_assert_false (sg_game_can_go_on (get_game (session)));
  show (session, "play");
  show (session, "review");
  show (session, "practice");
  g_assert_false (sg_game_has_moves (get_game (session)));
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/learning/first-game", test_first_game);
  sg_test_add_with_folder ("/learning/each-kind-of-goal", test_each_kind_of_goal);
  sg_test_add_with_folder ("/learning/puzzle", test_puzzle_outlasts_the_launch);
  sg_test_add_with_folder ("/learning/rematch-names-its-rules", test_rematch_names_its_rules);
  sg_test_add_with_folder ("/learning/ended-practice", test_ended_practice);
  return g_test_run ();
}
