/* Games among pupils: who is seated, and whose game it then is. */
#include "sg-test-class.h"

static void
assert_nobody_seated (const SgPlayers *players)
{
  SG_FOREACH_SIDE (side)
    {
      g_assert_cmpint (players->ids[side], ==, 0);
      g_assert_null (players->names[side]);
    }
}

static void
test_whose_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  /* A player without a class has it on their list, without a result. */
  start_together (session, ALI, CAN);
  move_and_resign (session, SG_SIDE_SOUTH);
  assert_player (session, FIRST);
  g_assert_cmpuint (count_kept (session), ==, 1);
  assert_results (session, FIRST, "0 0 0");

  /* A pupil who was merely at the board last does not get it. */
  choose (session, ECE);
  start_together (session, ALI, CAN);
  assert_player (session, ECE);
  assert_page (session, "play");
  move_and_resign (session, SG_SIDE_SOUTH);
  relaunch (&session, home);
  g_assert_cmpuint (count_games_of (session, FIRST), ==, 1);
  g_assert_cmpuint (count_games_of (session, ECE), ==, 0);
  choose (session, ECE);
  g_assert_true (sg_setup_get_with_computer (get_setup (session)));
  g_assert_cmpuint (count_games_of (session, CAN), ==, 2);
  assert_results (session, ECE, "0 0 0");
  assert_results (session, ALI, "2 0 2");
  assert_results (session, CAN, "2 2 1");

  choose (session, ECE);
  start_together (session, ECE, CAN);
  move_and_resign (session, SG_SIDE_NORTH);
  assert_player (session, ECE);
  g_assert_cmpuint (count_kept (session), ==, 1);
  assert_results (session, ECE, "1 1 1");
}

static void
test_nobody_sits_twice (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  start_together (session, ALI, ALI);
  g_assert_null (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH]);
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_NORTH], ==, ALI);
}

/* A file may come from any machine, where the numbers are other people's. */
static void
test_a_file_seats_nobody (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "sent.sekizgen", NULL);
  g_autofree char *line = g_strdup_printf (
      "library players: " SG_ID_FORMAT " 0 " SG_ID_FORMAT " 0\nstart:", find_player (session, ALI),
      find_player (session, CAN));
  g_autoptr (GString) text = edit_sample ("six-moves.sekizgen", "start:", line);

  write_file (home, "sent.sekizgen", text->str);
  choose (session, ECE);
  open_file (session, file);
  assert_nobody_seated (sg_game_get_players (get_game (session)));
  resign (session, SG_SIDE_NORTH);
  g_assert_cmpuint (count_games_of (session, ECE), ==, 1);
  g_assert_cmpuint (count_games_of (session, ALI), ==, 0);
  assert_results (session, ALI, "0 0 0");
}

static void
play_a_game_of_nobodys (SgSession *session)
{
  assert_nobody_seated (sg_setup_get_players (get_setup (session)));
  show (session, "setup");
  start_game (session);
  assert_nobody_seated (sg_game_get_players (get_game (session)));
  move_and_resign (session, SG_SIDE_SOUTH);
  assert_results (session, ALI, "0 0 0");
  assert_results (session, CAN, "0 0 0");
  g_assert_cmpuint (count_games_of (session, ALI) + count_games_of (session, CAN), ==, 0);
}

static void
test_nobody_stays_seated (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  start_together (session, ALI, CAN);
  relaunch (&session, home);
  g_assert_false (sg_setup_get_with_computer (get_setup (session)));
  play_a_game_of_nobodys (session);

  /* Nor after a start, nor without one, nor for the next player. */
  start_together (session, ALI, CAN);
  play_a_game_of_nobodys (session);
  seat (session, ALI, CAN);
  relaunch (&session, home);
  play_a_game_of_nobodys (session);
  seat (session, ALI, CAN);
  choose (session, ECE);
  play_a_game_of_nobodys (session);
}

static void
go_on_as (SgSession *session, const char *name, guint n_moves)
{
  choose (session, name);
  assert_page (session, "welcome");
  g_assert_true (can_continue (session));
  show (session, "play");
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, n_moves);
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH], ==, ALI);
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_NORTH], ==, CAN);
  play_any (session);
}

static void
test_adjourned_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  /* It comes before an older game of the pupil's own. */
  choose (session, CAN);
  play_from (session, SG_TEST_MIDDLE, 5);
  choose (session, ECE);
  start_together (session, ALI, CAN);
  play_any (session);
  go_on_as (session, ALI, 1);
  relaunch (&session, home);
  go_on_as (session, CAN, 2);
  go_on_as (session, ALI, 3);
  choose (session, ECE);
  g_assert_false (can_continue (session));

  go_on_as (session, CAN, 4);
  resign (session, SG_SIDE_NORTH);
  choose (session, ALI);
  g_assert_false (can_continue (session));
  g_assert_cmpuint (count_kept (session), ==, 1);
  assert_results (session, ALI, "1 1 1");
}

static void
test_resuming_leaves_the_others_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  start_together (session, ALI, CAN);
  play_any (session);
  choose (session, CAN);
  play_from (session, SG_TEST_MIDDLE, 5);
  choose (session, ALI);
  play_from (session, SG_TEST_MIDDLE, 1);
  resign (session, SG_SIDE_SOUTH);
  relaunch (&session, home);
  go_on_as (session, ALI, 1);
  choose (session, CAN);
  show (session, "play");
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 5);
}

static void
test_the_editor_seats_nobody (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  start_together (session, ALI, CAN);
  show (session, "editor");
  show (session, "seats");
  assert_page (session, "seats");
  sg_editing_play_seated (session);
  assert_nobody_seated (sg_game_get_players (get_game (session)));
}

/* The other instance drops it, as it has no move yet. */
static void
test_game_counts_in_two_instances (const char *home)
{
  g_autoptr (SgSession) first = launch (home);
  g_autoptr (SgSession) second = NULL;

  start_game (first);
  sg_session_flush (first);
  second = launch (home);
  assert_page (second, "play");
  start_game (first);
  sg_session_flush (first);
  sg_session_flush (second);
  move_and_resign (second, SG_SIDE_NORTH);
  assert_results (second, FIRST, "1 1 1");
}

static void
test_seats_wait_for_their_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  play_from (session, SG_TEST_MIDDLE, 1);
  seat (session, ALI, CAN);
  sg_play_take_up (session, 1);
  start_game (session);
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH], ==, ALI);

  seat (session, ALI, CAN);
  show (session, "editor");
  sg_editing_play (session);
  assert_nobody_seated (sg_setup_get_players (get_setup (session)));
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/seats/whose-game", test_whose_game);
  sg_test_add_with_folder ("/seats/nobody-sits-twice", test_nobody_sits_twice);
  sg_test_add_with_folder ("/seats/a-file-seats-nobody", test_a_file_seats_nobody);
  sg_test_add_with_folder ("/seats/nobody-stays-seated", test_nobody_stays_seated);
  sg_test_add_with_folder ("/seats/adjourned-game", test_adjourned_game);
  sg_test_add_with_folder ("/seats/resuming", test_resuming_leaves_the_others_game);
  sg_test_add_with_folder ("/seats/editor", test_the_editor_seats_nobody);
  sg_test_add_with_folder ("/seats/two-instances", test_game_counts_in_two_instances);
  sg_test_add_with_folder ("/seats/wait-for-their-game", test_seats_wait_for_their_game);
  return g_test_run ();
}
