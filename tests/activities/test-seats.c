/* Games among pupils: who is seated, and whose game it then is. */
#include "sg-test-class.h"

#include "activities/bin/sg-bin-item.h"
#include "player/sg-namesakes.h"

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

#define TWIN "Ali Yılmaz"

/* Returns the new player's id. */
static SgId
add_player (SgSession *session, const SgPlayerFields *fields)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (infos, sg_player_info_new (fields));
  sg_roster_put (sg_session_get_roster (session), infos, NULL);
  return sg_db_get_int (sg_store_get_db (sg_session_get_store (session)),
                        "SELECT id FROM players ORDER BY ordinal DESC LIMIT 1");
}

static void
test_tags (void)
{
  static const struct
  {
    SgPlayerFields fields;
    const char *label;
  } cases[] = {
    { { 0, TWIN, 0, "5/A", "12" }, TWIN " (12)" },
    { { 0, "ALİ YILMAZ", 0, "5/A", "34" }, "ALİ YILMAZ (34)" },
    { { 0, "Can", 0, "5/A", "1" }, "Can (5/A, 1)" },
    { { 0, "Can", 0, "5/B", "1" }, "Can (5/B)" },
    { { 0, "Can", 0, "5/A", "2" }, "Can (2)" },
    { { 0, "Can", 1 }, "Can (Rocket)" },
    { { 0, "Ece", 0 }, "Ece (Sun\u00a01)" },
    { { 0, "Ece", 0 }, "Ece (Sun\u00a02)" },
    { { 0, "Sıla", 0, "5/A", "7" }, "Sıla" },
    { { 0, "Sila", 0, "5/A", "8" }, "Sila" },
    { { .ordinal = 1 }, "Player 1" },
    { { .ordinal = 2 }, "Player 2" },
  };
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_ptr_array_add (infos, sg_player_info_new (&cases[i].fields));
  sg_namesakes_tag (infos);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *label = sg_player_info_dup_label (infos->pdata[i]);

      g_assert_cmpstr (label, ==, cases[i].label);
    }
}

static void
test_namesakes_at_one_board (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgId south = add_player (session, &(SgPlayerFields){ 0, TWIN, 0, "5/A", "12" });
  SgId north = add_player (session, &(SgPlayerFields){ 0, TWIN, 0, "5/A", "34" });
  SgRoster *roster = sg_session_get_roster (session);
  g_autoptr (SgKeptGame) kept = NULL;
  g_autoptr (SgGame) from_file = NULL;
  g_autofree char *text = NULL;
  g_autofree char *label = NULL;

  show (session, "setup");
  sg_setup_set_with_computer (get_setup (session), FALSE);
  sg_namesakes_seat (get_setup (session), SG_SIDE_SOUTH, sg_roster_find (roster, south));
  sg_namesakes_seat (get_setup (session), SG_SIDE_NORTH, sg_roster_find (roster, north));
  start_game (session);
  sg_test_assert_says (get_commentary (session), "headline", TWIN " (12)’s turn");
  move_and_resign (session, SG_SIDE_SOUTH);
  sg_test_assert_says (get_commentary (session), "headline", TWIN " (34) wins!");

  /* A file has the plain names, so there it is the colours that differ. */
  text = sg_game_file_write (get_game (session));
  sg_test_assert_holds (text, "south: blue " TWIN "\nnorth: red " TWIN "\n");
  from_file = read_game (text, strlen (text));
  label = sg_players_dup_label (sg_game_get_players (from_file), SG_SIDE_NORTH);
  g_assert_cmpstr (label, ==, TWIN " (Red)");

  relaunch (&session, home);
  roster = sg_session_get_roster (session);
  kept = sg_kept_game_read (roster, 1);
  sg_test_assert_says (kept, "name", TWIN " (12) · " TWIN " (34)");
  sg_roster_remove (roster, north);
  sg_take_string (&label, sg_player_info_dup_label (sg_roster_find (roster, south)));
  g_assert_cmpstr (label, ==, TWIN);
}

static void
test_namesake_in_the_bin (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GArray) entries = NULL;
  g_auto (SgBinItem) item = { 0 };

  add_player (session, &(SgPlayerFields){ 0, "Ece", 0 });
  sg_roster_remove (sg_session_get_roster (session),
                    add_player (session, &(SgPlayerFields){ 0, "Ece", 1 }));
  entries = sg_bin_list (sg_session_get_store (session));
  sg_bin_item_init (&item, &g_array_index (entries, SgBinEntry, 0),
                    sg_session_get_roster (session));
  g_assert_cmpstr (item.title, ==, "Ece (Rocket)");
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
  g_test_add_func ("/seats/tags", test_tags);
  sg_test_add_with_folder ("/seats/namesakes-at-one-board", test_namesakes_at_one_board);
  sg_test_add_with_folder ("/seats/namesake-in-the-bin", test_namesake_in_the_bin);
  return g_test_run ();
}
