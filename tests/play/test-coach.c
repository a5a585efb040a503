/* The practice game's coach: its remarks, its pause and the take-back. */
#include "sg-test-board.h"

#define THREATENED ".,.,.,.,.,.,.,.,T1,.,.,.,.,N2,.,H0,. F b1,n2/-/d1,s3/- s standard"
#define BLUNDER "F1@14:b1-c3"

static void
assert_already_paused (gpointer data, const SgEvent *event, SgController *board)
{
  g_assert_true (sg_test_is (board, "paused"));
  sg_test_count (data);
}

static SgController *
blunder (void)
{
  SgController *board = new_board (THREATENED, "0010", TRUE);
  guint n_events = 0;
  gulong handler =
      g_signal_connect_swapped (board, "event", G_CALLBACK (assert_already_paused), &n_events);

  sg_controller_play (board, sg_test_move (BLUNDER));
  g_assert_cmpuint (n_events, ==, 1);
  g_signal_handler_disconnect (board, handler);
  return board;
}

static void
test_pause_and_take_back (void)
{
  g_autoptr (SgController) board = blunder ();

  let_searches_end ();
  g_assert_cmpuint (get_cursor (board), ==, 1);
  g_assert_true (sg_test_is (board, "offers-take-back") && sg_test_is (board, "offers-pause"));
  sg_test_assert_says (board, "advice", "lets the computer reach the finish");

  sg_controller_undo (board);
  sg_test_assert_position (sg_game_get_position (sg_controller_get_game (board)), THREATENED);
  g_assert_false (sg_test_is (board, "paused") || sg_test_is (board, "offers-take-back"));
  g_assert_true (sg_controller_is_choosing (board));
  sg_test_assert_says (board, "remark", "Watch out");
  assert_rings (board, "d1");
}

static void
test_playing_on (void)
{
  g_autoptr (SgController) board = blunder ();

  sg_controller_toggle_pause (board);
  g_assert_false (sg_test_is (board, "offers-take-back"));
  run_until (board, 2);
  g_assert_true (sg_test_is (board, "won"));
}

static void
test_no_pause_without_a_coach (void)
{
  g_autoptr (SgController) board = new_board (THREATENED, "0010", FALSE);

  sg_test_assert_says (board, "remark", NULL);
  sg_controller_play (board, sg_test_move (BLUNDER));
  g_assert_false (sg_test_is (board, "paused"));
  run_until (board, 2);
}

static void
test_remarks (void)
{
  g_autoptr (SgController) winning = new_board (SG_TEST_WIN_IN_ONE, "0010", TRUE);
  g_autoptr (SgController) opening = new_board (SG_TEST_OPENING, "0010", TRUE);

  sg_test_assert_says (winning, "remark", "can reach the finish now");
  assert_rings (winning, "c3");
  play_any (winning);
  sg_test_assert_says (winning, "advice", "could have won");

  play_any (opening);
  run_until (opening, 2);
  sg_test_assert_says (opening, "remark", "one row forward");
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/coach/pause-and-take-back", test_pause_and_take_back);
  g_test_add_func ("/coach/playing-on", test_playing_on);
  g_test_add_func ("/coach/no-pause-without-a-coach", test_no_pause_without_a_coach);
  g_test_add_func ("/coach/remarks", test_remarks);
  return g_test_run ();
}
