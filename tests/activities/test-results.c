/* The result that stands is the one that counts, wherever results are shown. */
#include "sg-test-class.h"

/* As for assert_results(), in the standing and in the class's table. */
static void
assert_shown (SgSession *session, const char *name, const char *expected)
{
  g_autoptr (SgClassTable) table = sg_classes_make_table (session);
  SgPlayerInfo *pupil =
      sg_roster_find (sg_session_get_roster (session), find_player (session, name));
  guint last = table->columns->len - 1;
  g_autofree char *cells = NULL;
  guint row = 0;

  g_assert_true (g_ptr_array_find (table->pupils, pupil, &row));
  cells = g_strdup_printf ("%u %u %u", sg_class_table_get_cell (table, row, last - 2).value,
                           sg_class_table_get_cell (table, row, last - 1).value,
                           sg_class_table_get_cell (table, row, last).value);
  g_assert_cmpstr (cells, ==, expected);
  assert_results (session, name, expected);
}

static void
assert_both (SgSession *session, const char *of_ali, const char *of_can)
{
  assert_shown (session, ALI, of_ali);
  assert_shown (session, CAN, of_can);
}

/* The state of the only game on a player's page of games. */
static void
assert_listed (SgSession *session, const char *name, const char *state)
{
  g_autoptr (SgKeptGame) row = NULL;

  choose (session, name);
  show (session, "games");
  g_assert_cmpuint (sg_test_count_items (get_game_list (session), "games"), ==, 1);
  row = g_list_model_get_item (sg_game_list_get_games (get_game_list (session)), 0);
  sg_test_assert_says (row, "state", state);
}

static void
assert_even_rung (SgSession *session, guint rung)
{
  g_assert_cmpuint (sg_standing_get_even_rung (get_standing (session)), ==, rung);
  g_assert_cmpuint (sg_setup_get_computer_rung (get_setup (session)), ==, rung);
}

static void
reopen (SgSession *session)
{
  sg_game_history_reopen (get_history (session));
}

static void
test_the_other_resigns (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  start_together (session, ALI, CAN);
  move_and_resign (session, SG_SIDE_SOUTH);
  assert_both (session, "1 0 2", "1 1 1");
  reopen (session);
  assert_both (session, "0 0 0", "0 0 0");
  resign (session, SG_SIDE_NORTH);
  assert_both (session, "1 1 1", "1 0 2");
  assert_results (session, FIRST, "0 0 0");

  relaunch (&session, home);
  assert_both (session, "1 1 1", "1 0 2");
  assert_listed (session, ALI, ALI " wins!");
  assert_listed (session, CAN, ALI " wins!");
}

static void
test_corrected_by_a_pupil_later (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  guint number = start_together (session, ALI, CAN);

  move_and_resign (session, SG_SIDE_NORTH);
  relaunch (&session, home);
  choose (session, CAN);
  sg_play_take_up (session, number);
  reopen (session);
  resign (session, SG_SIDE_SOUTH);
  assert_both (session, "1 0 2", "1 1 1");
  assert_listed (session, ALI, CAN " wins!");
  assert_listed (session, FIRST, CAN " wins!");
}

static void
test_deleted_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  guint number;

  start_together (session, ALI, CAN);
  move_and_resign (session, SG_SIDE_SOUTH);
  number = start_together (session, ALI, CAN);
  move_and_resign (session, SG_SIDE_NORTH);
  assert_both (session, "2 1 1", "2 1 2");

  choose (session, CAN);
  sg_games_delete (session, number);
  assert_both (session, "1 0 2", "1 1 1");
  g_assert_cmpuint (count_games_of (session, ALI), ==, 1);
  sg_notice_accept (sg_session_get_notice (session));
  assert_both (session, "2 1 1", "2 1 2");
  g_assert_cmpuint (count_games_of (session, ALI), ==, 2);
}

static void
test_even_match (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  guint number;

  start_game (session);
  move_and_resign (session, SG_SIDE_NORTH);
  sg_play_again (sg_get_shown (session));
  number = sg_library_get_number (sg_session_get_library (session), get_game (session));
  move_and_resign (session, SG_SIDE_SOUTH);
  assert_even_rung (session, 1);
  reopen (session);
  assert_even_rung (session, 2);
  resign (session, SG_SIDE_NORTH);
  assert_even_rung (session, 3);
  sg_test_assert_says (get_ending (session), "other-label", "Frog");

  relaunch (&session, home);
  assert_even_rung (session, 3);
  sg_games_delete (session, number);
  assert_even_rung (session, 2);
  assert_results (session, FIRST, "1 1 1");
  sg_games_undelete (session);
  assert_even_rung (session, 3);
  assert_results (session, FIRST, "2 2 1");
}

/* Each brings a stone on to the first row. */
static void
play_a_level_round (SgSession *session)
{
  static const char rows[] = "14";

  for (guint turn = 0; turn < 2; turn++)
    {
      SgMoveList legal;

      sg_position_list_moves (get_position (session), &legal);
      for (guint i = 0; i < legal.n && sg_game_get_n_moves (get_game (session)) == turn; i++)
        if (sg_spot_name (legal.moves[i].to)[1] == rows[turn])
          sg_controller_play (get_board (session), legal.moves[i]);
    }
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 2);
}

static void
call_time (SgSession *session)
{
  sg_game_history_end (get_history (session), SG_STATUS_TIME_CALLED, SG_SIDE_NONE);
}

static void
test_level_when_time_is_called (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  /* A game without a move counts for nothing. */
  start_together (session, ALI, CAN);
  call_time (session);
  assert_both (session, "0 0 0", "0 0 0");

  start_together (session, ALI, CAN);
  play_a_level_round (session);
  call_time (session);
  sg_test_assert_says (get_commentary (session), "headline", "draw");
  assert_both (session, "1 0 0", "1 0 0");
  relaunch (&session, home);
  assert_both (session, "1 0 0", "1 0 0");
  assert_listed (session, ALI, "draw");

  start_together (session, ALI, CAN);
  play_any (session);
  call_time (session);
  assert_both (session, "2 1 1", "2 0 2");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/results/the-other-resigns", test_the_other_resigns);
  sg_test_add_with_folder ("/results/corrected-by-a-pupil-later", test_corrected_by_a_pupil_later);
  sg_test_add_with_folder ("/results/deleted-game", test_deleted_game);
  sg_test_add_with_folder ("/results/even-match", test_even_match);
  sg_test_add_with_folder ("/results/level-when-time-is-called", test_level_when_time_is_called);
  return g_test_run ();
}
