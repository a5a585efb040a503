/* Every shipped puzzle, proved again and played against the defence. */
#include "sg-test-tutor.h"

#include <string.h>

#include "ai/sg-solver.h"
#include "course/sg-puzzle.h"
#include "words/sg-words.h"

static void
for_each_puzzle (gconstpointer check)
{
  g_autoptr (SgCourse) puzzles = sg_course_new_puzzles ();
  g_autoptr (SgTutor) tutor = new_tutor (puzzles);

  g_assert_cmpuint (sg_course_get_n_lessons (puzzles), ==, 3);
  for (const SgStep *step = sg_tutor_get_step (tutor); step != NULL;
       step = sg_course_get_neighbour (puzzles, step, 1))
    {
      g_test_message ("%s", step->id);
      g_assert_cmpuint (step->lesson->steps->len, ==, 20);
      g_assert_cmpuint (step->lesson->number, ==, sg_step_get_goal (step, 0)->n_turns);
      sg_tutor_open (tutor, step);
      ((void (*) (SgTutor *)) check) (tutor);
    }
}

static void
check_proof (SgTutor *tutor)
{
  const SgPosition *position = &sg_tutor_get_step (tutor)->position;
  const SgGoal *goal = sg_step_get_goal (sg_tutor_get_step (tutor), 0);
  g_autofree char *answer = sg_puzzle_dup_answer (sg_tutor_get_step (tutor));
  SgMoveList wins;

  g_assert_cmpuint (sg_solver_count_turns (position, 3), ==, goal->n_turns);
  sg_solver_list_wins (position, goal->n_turns, &wins);
  g_assert_cmpuint (wins.n, <=, 2);
  for (guint i = 0; i < wins.n; i++)
    {
      g_autofree char *move = sg_words_option (position, wins.moves[i]);
      char *rotation = strstr (move, ", rotation");

      if (rotation != NULL)
        *rotation = '\0';
      g_assert_nonnull (strstr (answer, move));
    }
  sg_move_list_filter (&wins, goal->solution, &wins);
  g_assert_cmpuint (wins.n, ==, 1);
}

/* Show Me wins without solving it, and the hints alone solve it. */
static void
check_hints (SgTutor *tutor)
{
  const SgStep *step = sg_tutor_get_step (tutor);

  sg_tutor_show_me (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_DONE);
  g_assert_false (sg_progress_has (progress_of (tutor), step));

  sg_tutor_try_again (tutor);
  for (guint turn = 0; turn < step->lesson->number; turn++)
    {
      for (guint press = 0; press < 3; press++)
        sg_controller_hint (board_of (tutor));
      if (sg_turn_get_phase (sg_controller_get_turn (board_of (tutor))) == SG_PHASE_MUST_PASS)
        sg_controller_pass (board_of (tutor));
      else
        sg_controller_confirm (board_of (tutor));
    }
  g_assert_cmpint (sg_position_winner (sg_game_get_position (get_game (tutor))), ==, SG_SIDE_SOUTH);
  g_assert_true (sg_progress_has (progress_of (tutor), step));
}

static void
check_first_moves (SgTutor *tutor)
{
  const SgPosition *position = &sg_tutor_get_step (tutor)->position;
  guint n_turns = sg_step_get_goal (sg_tutor_get_step (tutor), 0)->n_turns;
  SgTile unseen[SG_N_TILES];
  gboolean has_luck = n_turns > 1 && sg_position_list_unseen (position, unseen) > 1;
  SgMoveList legal;
  SgMoveList wins;

  sg_position_list_moves (position, &legal);
  sg_solver_list_wins (position, n_turns, &wins);
  for (guint i = 0; i < legal.n; i++)
    {
      SgMoveList same;

      sg_move_list_filter (&wins, legal.moves[i], &same);
      if (same.n == 0 && i % 5 != 0)
        continue;
      sg_tutor_try_again (tutor);
      sg_controller_play (board_of (tutor), legal.moves[i]);
      /* A wrong move can come good by the tile that it happens to turn up. */
      if (same.n > 0 || !has_luck)
        g_assert_cmpint (sg_tutor_get_state (tutor) == SG_STEP_MISSED, ==, same.n == 0);
      if (n_turns > 1 && sg_game_get_status_at (get_game (tutor), 1) == SG_STATUS_PLAYING)
        g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, 2);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_data_func ("/puzzles/proof", check_proof, for_each_puzzle);
  g_test_add_data_func ("/puzzles/hints", check_hints, for_each_puzzle);
  g_test_add_data_func ("/puzzles/first-moves", check_first_moves, for_each_puzzle);
  return g_test_run ();
}
