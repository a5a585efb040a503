/* Starting, keeping, opening and saving games. */
#include "sg-test-session.h"

#include <glib/gstdio.h>

#define WON SG_TEST_FACE_DOWN " K n1/-/b2/- n standard"

static void
assert_relaunch_finds (SgSession **session, const char *home, guint cursor, guint n_kept)
{
  relaunch (session, home);
  g_assert_cmpuint (sg_game_get_cursor (get_game (*session)), ==, cursor);
  g_assert_cmpuint (count_kept (*session), ==, n_kept);
}

static void
open_sample (SgSession *session, const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "samples", name, NULL));

  open_file (session, file);
}

static guint
get_bottom (SgSession *session)
{
  guint bottom = 0;

  g_object_get (sg_get_shown (session), "bottom", &bottom, NULL);
  return bottom;
}

static void
test_latest_unfinished_returns (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  g_assert_false (can_continue (session));
  play_from (session, SG_TEST_OPENING, 4);
  sg_game_history_undo (get_history (session));
  assert_relaunch_finds (&session, home, 3, 1);
  g_assert_false (sg_test_is (get_history (session), "away"));

  /* A game without a move is resumed but not listed, and a finished one does not return. */
  play_from (session, SG_TEST_OPENING, 0);
  assert_relaunch_finds (&session, home, 0, 1);
  play_from (session, SG_TEST_MIDDLE, 2);
  assert_relaunch_finds (&session, home, 2, 2);
  play_from (session, WON, 0);
  assert_relaunch_finds (&session, home, 2, 2);
  g_assert_cmpint (sg_db_get_int (sg_store_get_db (sg_session_get_store (session)),
                                  "SELECT count (*) FROM games WHERE moves = 0"),
                   ==, 0);
}

static void
test_unfinished_far_back_returns (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 3);
  for (guint i = 0; i < 9; i++)
    {
      play_from (session, SG_TEST_OPENING, 1);
      sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, SG_SIDE_NORTH);
    }
  assert_relaunch_finds (&session, home, 3, 10);
  g_assert_true (can_continue (session));
  sg_test_assert_position (sg_game_get_position_at (get_game (session), 0), SG_TEST_MIDDLE);
}

static void
test_start_page_offers_the_unfinished (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 3);
  play_from (session, SG_TEST_OPENING, 1);
  sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, SG_SIDE_NORTH);
  show (session, "welcome");
  g_assert_true (can_continue (session));
  show (session, "play");
  sg_test_assert_position (sg_game_get_position_at (get_game (session), 0), SG_TEST_MIDDLE);
  g_assert_cmpuint (count_kept (session), ==, 2);

  /* One that is over can still be opened from there. */
  show (session, "welcome");
  sg_play_take_up (session, 2);
  g_assert_false (sg_game_can_go_on (get_game (session)));
}

static void
test_won_game_stays (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (SgKeptGame) row = NULL;
  SgGame *line;

  open_sample (session, "one-move-from-winning.sekizgen");
  tap (session, "b1 s3 s3");
  sg_game_history_undo (get_history (session));
  tap (session, "b1 a1 a1");
  row = sg_library_describe (sg_session_get_library (session), 1);
  sg_test_assert_says (row, "state", "Red wins!\nAfter Undo: Blue’s turn");
  sg_play_again (sg_get_shown (session));
  relaunch (&session, home);
  sg_games_review (session, 1);
  g_assert_true (sg_game_is_finished (sg_review_get_game (get_review (session))));
  /* The win was taken back, so it is not reviewed. */
  line = sg_report_get_line (sg_review_get_report (get_review (session)));
  g_assert_cmpstr (sg_spot_name (sg_game_get_move (line, sg_game_get_n_moves (line) - 1).to), ==,
                   "a1");
  go_back (session);
  assert_page (session, "games");
}

static void
test_going_back_leaves_no_copy (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_OPENING, 3);
  play_from (session, SG_TEST_MIDDLE, 2);
  for (guint i = 0; i < 3; i++)
    {
      sg_test_assert_says (sg_session_get_notice (session), "text", "Unfinished game kept");
      sg_notice_accept (sg_session_get_notice (session));
      g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, i % 2 == 0 ? 3 : 2);
    }
  go_back (session);
  sg_test_assert_says (sg_session_get_notice (session), "text", NULL);
  assert_relaunch_finds (&session, home, 3, 2);
}

static void
test_delete_undo_and_take_up (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgNotice *notice = sg_session_get_notice (session);

  play_from (session, SG_TEST_OPENING, 3);
  play_from (session, SG_TEST_MIDDLE, 2);
  sg_games_delete (session, 1);
  /* The game that is being shown. */
  sg_games_delete (session, 2);
  assert_page (session, "games");
  g_assert_false (can_continue (session));
  sg_test_assert_says (notice, "text", "2 games deleted");
  for (guint n = 0; n <= 2; n++)
    {
      g_assert_cmpuint (count_kept (session), ==, n);
      sg_notice_accept (notice);
    }

  sg_play_take_up (session, 7);
  assert_page (session, "games");
  sg_play_take_up (session, 1);
  assert_relaunch_finds (&session, home, 3, 2);
}

static void
test_unwritable_folder (const char *home)
{
  g_autofree char *folder = g_build_filename (home, "sekizgen", NULL);
  g_autoptr (SgSession) session = NULL;

  write_file (home, "sekizgen", "a file in the folder's place");
  session = launch (home);
  play_from (session, SG_TEST_OPENING, 3);
  play_from (session, SG_TEST_MIDDLE, 2);
  g_assert_false (sg_session_flush (session));
  sg_test_assert_says (sg_session_get_store (session), "failure", folder);
  g_assert_cmpuint (count_kept (session), ==, 2);

  /* Closing is the last try. */
  g_remove (folder);
  assert_relaunch_finds (&session, home, 2, 2);
}

static void
test_unreadable_games_give_one_notice (const char *home)
{
  g_autoptr (SgSession) session = NULL;
  guint n_failures = 0;

  write_file (home, "sekizgen/unfinished-1.sekizgen", "Sekizgen game, format 1\ncut");
  write_file (home, "sekizgen/unfinished-2.sekizgen", "rubbish");
  write_file (home, "sekizgen/current.sekizgen", "Sekizgen game, format 5\n");
  session = new_session (home);
  g_signal_connect_swapped (sg_session_get_notice (session), "failed", G_CALLBACK (sg_test_count),
                            &n_failures);
  sg_session_restore (session);
  g_assert_cmpuint (n_failures, ==, 1);

  play_from (session, SG_TEST_OPENING, 1);
  g_assert_true (sg_session_flush (session));
  assert_file (home, "sekizgen/current.sekizgen", "Sekizgen game, format 5\n");
  assert_file (home, "sekizgen/unfinished-1.sekizgen", "Sekizgen game, format 1\ncut");
  show (session, "games");
  g_assert_cmpuint (sg_test_count_items (get_game_list (session), "games"), ==, 1);
  sg_test_assert_says (get_game_list (session), "trouble", "3 games could not be read");
}

static void
test_save_as_and_open (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "a.sekizgen", NULL);
  g_autoptr (SgGame) game = NULL;
  guint n_failures = 0;

  g_signal_connect_swapped (sg_session_get_notice (session), "failed", G_CALLBACK (sg_test_count),
                            &n_failures);
  open_file (session, file);
  g_assert_cmpuint (n_failures, ==, 1);
  assert_page (session, "welcome");

  show (session, "editor");
  sg_position_editor_paste (sg_editing_get_editor (session), SG_TEST_MIDDLE);
  game = sg_activity_get_kind (sg_get_shown (session))->iface->dup_game (sg_get_shown (session));
  sg_save_game (session, game, file);
  sg_session_flush (session);
  sg_test_assert_says (sg_session_get_notice (session), "text", "Saved as “a.sekizgen”");
  open_file (session, file);
  sg_test_assert_position (sg_game_get_position (get_game (session)), SG_TEST_MIDDLE);
}

static void
test_game_knows_its_file (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "a.sekizgen", NULL);
  g_autoptr (GString) sent =
      edit_sample ("six-moves.sekizgen", "start:", "library file: file:///elsewhere\nstart:");
  g_autofree char *sample = read_sample ("six-moves.sekizgen");
  g_autoptr (GFile) known = NULL;
  g_autofree char *saved = NULL;

  write_file (home, "a.sekizgen", sent->str);
  open_file (session, file);
  relaunch (&session, home);
  known = g_file_new_for_uri (sg_game_get_info (get_game (session))->file);
  g_assert_true (g_file_equal (known, file));

  /* The library's other notes are not saved, and its date does not make it a second game when it
   * comes again. */
  sg_save_game (session, get_game (session), file);
  sg_session_flush (session);
  saved = read_file (home, "a.sekizgen");
  assert_is_dated_copy (saved, sample);
  sg_play_again (sg_get_shown (session));
  g_assert_null (sg_game_get_info (get_game (session))->file);
  open_file (session, file);
  g_assert_cmpuint (count_kept (session), ==, 1);
}

static void
test_setup_outlasts_the_launch (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgSetup *setup = get_setup (session);

  sg_setup_set_n_players (setup, 3);
  sg_setup_set_n_stones (setup, 3);
  sg_setup_set_empty_side (setup, SG_SIDE_WEST);
  sg_setup_set_colour (setup, SG_SIDE_SOUTH, SG_COLOUR_RED);
  sg_setup_tap_point (setup, sg_test_spot ("s4"));
  sg_setup_set_name (setup, SG_SIDE_SOUTH, "<b>&%s rmp");
  start_game (session);

  relaunch (&session, home);
  assert_page (session, "play");
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH], ==,
                   "<b>&%s rmp");
  show (session, "setup");
  setup = get_setup (session);
  sg_test_assert_spots (sg_setup_get_position (setup).stones[SG_SIDE_SOUTH], "s1 s4 s5");
  g_assert_cmpint (sg_setup_get_players (setup)->colours[SG_SIDE_SOUTH], ==, SG_COLOUR_RED);
}

static void
test_board_turns_to_the_person (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  open_sample (session, "person-in-north.sekizgen");
  g_assert_cmpuint (get_bottom (session), ==, SG_SIDE_NORTH);
  sg_activity_turn_board (sg_get_shown (session));
  relaunch (&session, home);
  g_assert_cmpuint (get_bottom (session), ==, SG_SIDE_EAST);
  show (session, "practice");
  g_assert_cmpuint (get_bottom (session), ==, SG_SIDE_SOUTH);
  play_from (session, SG_TEST_OPENING, 0);
  g_assert_cmpuint (get_bottom (session), ==, SG_SIDE_SOUTH);
}

static void
test_play_on_changes_no_move (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgController *board;

  open_sample (session, "against-computer.sekizgen");
  board = get_board (session);
  sg_controller_set_delay (board, 0);
  sg_game_history_jump (get_history (session), 3);
  g_assert_true (sg_test_is (get_commentary (session), "paused"));
  sg_live_game_toggle_pause (get_model (session));
  while (sg_game_get_cursor (get_game (session)) == 3)
    g_main_context_iteration (NULL, TRUE);
  sg_test_assert_says (get_commentary (session), "whereabouts", "earlier position");
  g_assert_cmpuint (count_moves (get_game (session)), ==, 16);
  sg_game_history_return (get_history (session));
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 16);
}

static void
retry_first_move (SgSession *session)
{
  show (session, "review");
  while (sg_report_count_judged (sg_review_get_report (get_review (session))) == 0)
    g_main_context_iteration (NULL, TRUE);
  sg_review_select (get_review (session), 0);
  sg_reviewing_retry (sg_get_shown (session));
}

static void
test_retry_keeps_the_reviewed_game (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 2);
  retry_first_move (session);
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 0);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 2);
}

static void
test_practice_is_apart (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 2);
  show (session, "practice");
  sg_test_assert_says (get_companion (session), "line", "bring both stones");
  tap (session, "s1 b1 b1");
  show (session, "play");
  relaunch (&session, home);
  sg_play_take_up (session, 2);
  assert_page (session, "practice");
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 1);

  retry_first_move (session);
  assert_page (session, "practice");
  g_assert_true (sg_test_is (get_history (session), "can-redo"));
  sg_play_again (sg_get_shown (session));
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 0);
  show (session, "play");
  assert_relaunch_finds (&session, home, 2, 2);
}

static void
test_no_backup_of_an_unread_store (const char *home)
{
  g_autoptr (GFile) file = g_file_new_build_filename (home, "stick", NULL);
  g_autoptr (SgSession) session = NULL;
  guint n_failures = 0;

  write_file (home, "sekizgen/sekizgen.db/a folder in the file's place", "");
  session = launch (home);
  g_signal_connect_swapped (sg_session_get_notice (session), "failed", G_CALLBACK (sg_test_count),
                            &n_failures);
  sg_backups_save (sg_session_get_backups (session), NULL, file);
  sg_session_flush (session);
  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_false (has_file (home, "stick"));
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/games/latest-unfinished-returns", test_latest_unfinished_returns);
  sg_test_add_with_folder ("/games/unfinished-far-back", test_unfinished_far_back_returns);
  sg_test_add_with_folder ("/games/start-page-offers", test_start_page_offers_the_unfinished);
  sg_test_add_with_folder ("/games/won-game-stays", test_won_game_stays);
  sg_test_add_with_folder ("/games/going-back-leaves-no-copy", test_going_back_leaves_no_copy);
  sg_test_add_with_folder ("/games/delete-undo-and-take-up", test_delete_undo_and_take_up);
  sg_test_add_with_folder ("/games/unwritable-folder", test_unwritable_folder);
  sg_test_add_with_folder ("/games/one-notice", test_unreadable_games_give_one_notice);
  sg_test_add_with_folder ("/games/save-as-and-open", test_save_as_and_open);
  sg_test_add_with_folder ("/games/game-knows-its-file", test_game_knows_its_file);
  sg_test_add_with_folder ("/games/setup-outlasts-the-launch", test_setup_outlasts_the_launch);
  sg_test_add_with_folder ("/games/board-turns", test_board_turns_to_the_person);
  sg_test_add_with_folder ("/games/play-on-changes-no-move", test_play_on_changes_no_move);
  sg_test_add_with_folder ("/games/retry", test_retry_keeps_the_reviewed_game);
  sg_test_add_with_folder ("/games/practice-is-apart", test_practice_is_apart);
  sg_test_add_with_folder ("/games/no-backup-of-an-unread-store",
                           test_no_backup_of_an_unread_store);
  return g_test_run ();
}
