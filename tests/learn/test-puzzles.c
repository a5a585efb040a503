/* The shipped puzzles, played against the defence. */
#include "sg-test-tutor.h"

#include "ai/sg-solver.h"

static void
for_each_puzzle (gconstpointer check)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();

  check_each_step (puzzles, (StepCheck) check);
}

static void
note_win (gboolean *won, const SgEvent *event)
{
  *won |= event->kind == SG_EVENT_ENDED && sg_position_winner (&event->after) == SG_SIDE_SOUTH;
}

static void
check_show_me (SgTutor *tutor, const SgStep *step)
{
  gboolean won = FALSE;

  g_signal_connect_swapped (board_of (tutor), "event", G_CALLBACK (note_win), &won);
  sg_tutor_show_me (tutor);
  g_signal_handlers_disconnect_by_data (board_of (tutor), &won);
  g_assert_true (won);
  g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, 0);
  g_assert_false (sg_progress_has (progress_of (tutor), step));
  sg_test_assert_says (tutor, "feedback", "Now you try");
}

/* The hints alone solve it, without a star. */
static void
check_hints (SgTutor *tutor, const SgStep *step)
{
  for (guint turn = 0; turn < step->lesson->number && is_asked (tutor, step); turn++)
    {
      if (turn > 0)
        sg_test_assert_says (tutor, "feedback", "the right move");
      for (guint press = 0; press < 3; press++)
        sg_controller_hint (board_of (tutor));
      if (sg_test_is (board_of (tutor), "can-pass"))
        sg_controller_pass (board_of (tutor));
      else
        sg_controller_confirm (board_of (tutor));
    }
  g_assert_cmpint (sg_position_winner (sg_game_get_position (get_game (tutor))), ==, SG_SIDE_SOUTH);
  g_assert_true (sg_progress_has (progress_of (tutor), step));
  g_assert_false (sg_progress_has_star (progress_of (tutor), step));
}

static void
check_outcome (SgTutor *tutor, SgMove move, gboolean wins)
{
  const SgStep *step = sg_tutor_get_step (tutor);
  guint n_turns = sg_step_get_goal (step, 0)->n_turns;
  SgTile unseen[SG_N_TILES];

  g_assert_cmpint (sg_test_is (tutor, "praising"), ==, wins);
  /* A wrong move can come good by the tile that it happens to turn up. */
  if (wins || n_turns == 1 || sg_position_list_unseen (&step->position, unseen) <= 1)
    g_assert_cmpint (sg_tutor_get_state (tutor) == SG_STEP_MISSED, ==, !wins);
  if (sg_game_get_status_at (get_game (tutor), 1) != SG_STATUS_PLAYING)
    return;
  if (n_turns > 1)
    g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, 2);
  else
    {
      /* The board shows where the last move fell short. */
      g_assert_cmpuint (get_scene (tutor).culprits, ==, sg_spots_of (move.to));
      g_assert_cmpuint (get_scene (tutor).trails[0].route.to, ==, move.to);
      sg_test_assert_says (tutor, "feedback", "short of the flags");
    }
}

static void
check_first_moves (SgTutor *tutor, const SgStep *step)
{
  SgMoveList legal;
  SgMoveList wins;

  sg_position_list_moves (&step->position, &legal);
  sg_solver_list_wins (&step->position, sg_step_get_goal (step, 0)->n_turns, &wins);
  for (guint i = 0; i < legal.n; i++)
    {
      SgMoveList same;

      sg_move_list_filter (&wins, legal.moves[i], &same);
      if (same.n == 0 && i % 15 != step->index % 15)
        continue;
      sg_tutor_try_again (tutor);
      sg_controller_play (board_of (tutor), legal.moves[i]);
      check_outcome (tutor, legal.moves[i], same.n > 0);
    }
}

/* Whatever rotation the tile has on a winning place, a hint leaves it there. */
static void
check_hints_keep_work (SgTutor *tutor, const SgStep *step)
{
  SgMove solution = sg_step_get_goal (step, 0)->solution;
  SgSpotSet frame = sg_spots_of (sg_place_to_spot (solution.place));
  SgMoveList wins;

  sg_solver_list_wins (&step->position, sg_step_get_goal (step, 0)->n_turns, &wins);
  for (guint n = 0; n < sg_tile_n_rotations (step->position.swap_tile); n += 1 + step->index % 3)
    {
      SgMoveList fitting;
      SgMove laid;

      sg_tutor_try_again (tutor);
      sg_controller_lay (board_of (tutor), solution.place);
      for (guint i = 0; i < n; i++)
        sg_controller_rotate_right (board_of (tutor));
      laid = sg_turn_get_placing (sg_controller_get_turn (board_of (tutor)));
      sg_move_list_filter (&wins, laid, &fitting);
      sg_controller_hint (board_of (tutor));
      g_assert_true (
          sg_move_equal (sg_turn_get_placing (sg_controller_get_turn (board_of (tutor))), laid));
      sg_test_assert_says (tutor, "feedback", fitting.n > 0 ? "lies just right" : "turn it");
      g_assert_cmpint (get_scene (tutor).ringed == frame, ==, fitting.n == 0);
      sg_controller_hint (board_of (tutor));
      g_assert_cmpuint (get_scene (tutor).preview, ==, solution.place);
      g_assert_true (sg_test_is (tutor, "ready"));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_data_func ("/puzzles/show-me", check_show_me, for_each_puzzle);
  g_test_add_data_func ("/puzzles/hints", check_hints, for_each_puzzle);
  g_test_add_data_func ("/puzzles/first-moves", check_first_moves, for_each_puzzle);
  g_test_add_data_func ("/puzzles/hints-keep-work", check_hints_keep_work, for_each_puzzle);
  return g_test_run ();
}
