/* What earns a star, what costs one, and that nothing washes help off. */
#include "sg-test-path.h"

#include "ai/sg-solver.h"

enum
{
  CHICK = 2
};

#define TWO_STARS (SG_STAR_WIN | SG_STAR_UNHINTED)

static SgStakes *
get_stakes (SgSession *session)
{
  return sg_live_game_get_stakes (get_model (session));
}

static void
meet_chick (SgSession *session, void (*play) (SgActivity *self))
{
  sg_open (session, "animal", "chick");
  play (sg_get_shown (session));
  set_covered (session, TRUE);
}

static gboolean
shows_dots (SgSession *session)
{
  return sg_turn_get_assist (sg_controller_get_turn (get_board (session)));
}

static void
play_round (SgSession *session)
{
  g_autoptr (GRand) rand = sg_rand_new (2);

  for (guint i = 0; i < 2; i++)
    sg_controller_enact_move (get_board (session),
                              sg_test_random_move (get_position (session), rand));
}

static void
assert_win_gives (SgSession *session, SgAnimalStars stars)
{
  win (session);
  g_assert_cmpuint (sg_standing_get_stars (get_standing (session), CHICK), ==, stars);
}

static void
test_three_stars (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  meet_chick (session, sg_challenge_play);
  g_assert_true (shows_dots (session));
  assert_win_gives (session, TWO_STARS);
  sg_test_assert_says (get_ending (session), "star-note", "Chick gives you 2 new stars!");
  /* Looking back at a win takes nothing away. */
  sg_game_history_undo (get_history (session));
  sg_controller_hint (get_board (session));
  g_assert_cmpuint (count_total (session), ==, 2);

  meet_chick (session, sg_challenge_play_without_dots);
  g_assert_false (sg_test_is (get_stakes (session), "hint-costs"));
  play_round (session);
  relaunch (&session, home);
  g_assert_false (shows_dots (session));
  assert_win_gives (session, SG_ALL_STARS);
  sg_test_assert_says (get_ending (session), "star-note", "Chick gives you 1 new star!");
  sg_play_again (sg_get_shown (session));
  g_assert_false (shows_dots (session));

  /* The next game is as the settings say. */
  play_from (session, SG_TEST_OPENING, 0);
  g_assert_true (shows_dots (session));
}

static void
test_hint_sticks (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  meet_chick (session, sg_challenge_play);
  g_assert_true (sg_test_is (get_stakes (session), "hint-costs"));
  g_assert_false (sg_test_is (get_stakes (session), "undo-costs"));
  sg_controller_hint (get_board (session));
  g_assert_false (sg_test_is (get_stakes (session), "hint-costs"));
  relaunch (&session, home);
  assert_win_gives (session, SG_STAR_WIN);
}

static void
test_undo_sticks (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  meet_chick (session, sg_challenge_play_without_dots);
  play_round (session);
  g_assert_true (sg_test_is (get_stakes (session), "undo-costs"));
  sg_game_history_undo (get_history (session));
  relaunch (&session, home);
  assert_win_gives (session, SG_STAR_WIN | SG_STAR_DOTLESS);
}

static void
test_whole_hint_is_a_dot (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  meet_chick (session, sg_challenge_play_without_dots);
  for (guint press = 0; press < 3; press++)
    {
      g_assert_cmpint (sg_test_is (get_stakes (session), "hint-costs"), ==, press != 1);
      g_assert_true (sg_test_is (get_stakes (session), "dots-cost"));
      sg_controller_hint (get_board (session));
    }
  assert_win_gives (session, SG_STAR_WIN);
}

static void
test_going_back_is_undo (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  meet_chick (session, sg_challenge_play);
  play_round (session);
  sg_game_history_jump (get_history (session), 0);
  sg_game_history_return (get_history (session));
  g_assert_true (sg_test_is (get_stakes (session), "hint-costs"));
  sg_game_history_jump (get_history (session), 0);
  assert_win_gives (session, SG_STAR_WIN);
}

static void
test_file_washes_nothing (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "early.sekizgen", NULL);
  g_autofree char *text = NULL;

  meet_chick (session, sg_challenge_play);
  play_round (session);
  /* Even the store's own text of it. */
  text = sg_game_file_write_kept (get_game (session));
  write_file (home, "early.sekizgen", text);
  sg_controller_hint (get_board (session));
  sg_game_history_set_comment (get_history (session), "No longer the same");
  open_file (session, file);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 2);
  assert_win_gives (session, SG_STAR_WIN);
}

static void
test_dots_wait_to_be_asked (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  g_settings_set_boolean (sg_session_get_settings (session), "show-possible-moves", FALSE);
  sg_setup_set_computer_rung (get_setup (session), CHICK);
  start_game (session);
  g_assert_false (sg_test_is (get_stakes (session), "withholds-dots"));
  g_settings_set_boolean (sg_session_get_settings (session), "show-possible-moves", TRUE);
  g_assert_false (shows_dots (session));
  g_assert_true (sg_test_is (get_stakes (session), "withholds-dots"));
  g_assert_true (sg_test_is (get_stakes (session), "dots-cost"));
  sg_stakes_show_dots (get_stakes (session));
  g_assert_true (shows_dots (session));
  g_settings_set_boolean (sg_session_get_settings (session), "show-possible-moves", FALSE);
  relaunch (&session, home);
  assert_win_gives (session, TWO_STARS);
}

static void
test_help_lasts_the_day (const char *home)
{
  static const char *const places[][2] = { { "lesson", "closed/around" },
                                           { "puzzle", "win-in-1/1-21" } };
  g_autoptr (SgSession) session = launch (home);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      sg_open (session, places[i][0], places[i][1]);
      g_assert_true (sg_test_is (get_reward (session), "help-costs"));
      watch_solution (session);
      g_assert_false (sg_test_is (get_reward (session), "help-costs"));
      relaunch (&session, home);
      sg_open (session, places[i][0], places[i][1]);
      solve_step (session);
      sg_test_assert_says (get_reward (session), "note", "waits for another day");
      g_assert_cmpuint (count_total (session), ==, i);

      let_days_pass (session, 1);
      sg_open (session, places[i][0], places[i][1]);
      solve_step (session);
      g_assert_cmpuint (count_total (session), ==, i + 1);
      sg_open (session, places[i][0], places[i][1]);
      g_assert_false (sg_test_is (get_reward (session), "help-costs"));
    }
}

static gboolean
draws_run (SgSession *session, SgMove run)
{
  SgScene scene;

  sg_controller_make_scene (get_board (session), &scene);
  for (guint i = 0; i < scene.n_trails; i++)
    if (scene.trails[i].route.from == run.from && scene.trails[i].route.to == run.to)
      return TRUE;
  return FALSE;
}

/* Tries the solution's stone with the tile on every place. Where the board answers with the winning
 * road, the puzzle has no star that day. */
static void
test_drawn_answer (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCourse *puzzles = sg_course_map_get_course (sg_session_get_learner (session)->puzzles);
  guint n_drawn = 0;

  for (const SgStep *step = sg_course_get_first_step (puzzles); step != NULL;
       step = sg_course_get_next (puzzles, step))
    {
      g_autofree char *id = sg_step_dup_id (step);
      SgMove solution = sg_step_get_goal (step, 0)->solution;
      guint before = count_total (session);
      gboolean drawn = FALSE;

      sg_open (session, "puzzle", id);
      for (guint place = 0; place < SG_N_PLACES && !drawn; place++)
        {
          SgMove move = { place, SG_FACE_DOWN, solution.from, solution.to };

          if (sg_judge_half_move (get_position (session), move).reason == SG_REASON_NONE)
            continue;
          sg_controller_lay (get_board (session), place);
          if (sg_controller_pick (get_board (session), move.from))
            sg_controller_drop (get_board (session), move.from, move.to);
          drawn = draws_run (session, solution);
        }
      sg_open (session, "puzzle", id);
      solve_step (session);
      g_assert_cmpuint (count_total (session), ==, before + !drawn);
      n_drawn += drawn;
    }
  g_assert_cmpuint (n_drawn, >, 0);
}

static void
test_show_me_leaves_a_trace (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgMove solution;
  SgScene scene;

  sg_open (session, "puzzle", "win-in-1/1-24");
  solution = sg_step_get_goal (sg_tutor_get_step (get_tutor (session)), 0)->solution;
  g_assert_false (draws_run (session, solution));
  for (guint i = 0; i < 2; i++)
    {
      sg_test_assert_says (get_tutor (session), "show-label", i == 0 ? "Show Me" : "Show Again");
      watch_solution (session);
      sg_controller_make_scene (get_board (session), &scene);
      g_assert_cmpint (scene.trails[0].style, ==, SG_TRAIL_FAINT);
      g_assert_true (draws_run (session, solution));
      g_assert_cmpuint (scene.ringed, ==, sg_spots_of (sg_place_to_spot (solution.place)));
    }
  sg_controller_lay (get_board (session), solution.place);
  sg_controller_make_scene (get_board (session), &scene);
  g_assert_true (draws_run (session, solution));
  g_assert_cmpuint (scene.ringed, ==, 0);
}

static void
test_hint_keeps_work_in_a_game (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  for (guint n = 0; n < SG_N_EDGES; n++)
    {
      g_autofree char *hint = NULL;
      SgMoveList wins;
      SgMove laid;

      g_settings_set_boolean (sg_session_get_settings (session), "show-possible-moves", FALSE);
      play_from (session, SG_TEST_WIN_IN_ONE, 0);
      tap (session, "2");
      for (guint i = 0; i < n; i++)
        sg_controller_rotate_right (get_board (session));
      laid = sg_turn_get_placing (sg_controller_get_turn (get_board (session)));
      sg_controller_hint (get_board (session));
      while (sg_controller_get_hint_rings (get_board (session)) == 0)
        g_main_context_iteration (NULL, TRUE);
      g_assert_true (
          sg_move_equal (sg_turn_get_placing (sg_controller_get_turn (get_board (session))), laid));
      hint = sg_controller_dup_hint (get_board (session));
      sg_solver_list_wins (get_position (session), 1, &wins);
      sg_move_list_filter (&wins, laid, &wins);
      sg_test_assert_holds (hint, wins.n > 0 ? "lies just right" : "turn it");
    }
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/stars/three", test_three_stars);
  sg_test_add_with_folder ("/stars/hint-sticks", test_hint_sticks);
  sg_test_add_with_folder ("/stars/undo-sticks", test_undo_sticks);
  sg_test_add_with_folder ("/stars/whole-hint-is-a-dot", test_whole_hint_is_a_dot);
  sg_test_add_with_folder ("/stars/going-back-is-undo", test_going_back_is_undo);
  sg_test_add_with_folder ("/stars/file-washes-nothing", test_file_washes_nothing);
  sg_test_add_with_folder ("/stars/dots-wait-to-be-asked", test_dots_wait_to_be_asked);
  sg_test_add_with_folder ("/stars/help-lasts-the-day", test_help_lasts_the_day);
  sg_test_add_with_folder ("/stars/drawn-answer", test_drawn_answer);
  sg_test_add_with_folder ("/stars/show-me-leaves-a-trace", test_show_me_leaves_a_trace);
  sg_test_add_with_folder ("/stars/hint-keeps-work-in-a-game", test_hint_keeps_work_in_a_game);
  return g_test_run ();
}
