/* Starting, keeping and opening games: no unfinished one is lost. */
#include "sg-test-session.h"

#define WON SG_TEST_FACE_DOWN " K n1/-/b2/- n standard"

static void
assert_relaunch_finds (const char *home, guint cursor, guint n_kept)
{
  SgSession *session = launch (home);

  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, cursor);
  g_assert_cmpuint (count_kept (session), ==, n_kept);
  g_assert_finalize_object (session);
}

static void
test_latest_unfinished_returns (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  g_assert_false (sg_session_can_continue (session));
  play_from (session, SG_TEST_OPENING, 4);
  sg_controller_undo (sg_session_get_controller (session));
  assert_relaunch_finds (home, 3, 0);

  /* A game without a move is not worth keeping, and a finished one does not return. */
  play_from (session, SG_TEST_OPENING, 0);
  play_from (session, SG_TEST_MIDDLE, 2);
  assert_relaunch_finds (home, 2, 1);
  play_from (session, WON, 0);
  assert_relaunch_finds (home, 2, 1);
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
      assert_relaunch_finds (home, i % 2 == 0 ? 3 : 2, 1);
    }
  sg_session_go_back (session);
  sg_test_assert_says (sg_session_get_notice (session), "text", NULL);
}

static void
test_delete_undo_and_take_up (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_OPENING, 3);
  play_from (session, SG_TEST_MIDDLE, 0);
  sg_session_go_back (session);
  sg_session_delete_kept (session, 1);
  g_assert_cmpuint (count_kept (session), ==, 0);
  sg_notice_accept (sg_session_get_notice (session));
  sg_notice_accept (sg_session_get_notice (session));
  g_assert_cmpuint (count_kept (session), ==, 1);

  sg_session_take_up (session, 7);
  assert_page (session, "welcome");
  sg_session_take_up (session, 1);
  assert_relaunch_finds (home, 3, 0);
}

static void
test_unwritable_folder (const char *home)
{
  g_autofree char *folder = g_build_filename (home, "sekizgen", NULL);
  g_autoptr (SgSession) session = NULL;
  guint n_failures = 0;
  guint n_questions = 0;

  g_file_set_contents (folder, "a file in the folder's place", -1, NULL);
  session = launch (home);
  g_signal_connect_swapped (session, "failed", G_CALLBACK (sg_test_count), &n_failures);
  g_signal_connect_swapped (session, "discard-asked", G_CALLBACK (sg_test_count), &n_questions);
  play_from (session, SG_TEST_OPENING, 3);
  g_assert_cmpuint (n_failures, ==, 1);

  play_from (session, SG_TEST_MIDDLE, 0);
  g_assert_cmpuint (n_questions, ==, 1);
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 3);
  sg_session_confirm_discard (session);
  sg_test_assert_position (sg_game_get_position (get_game (session)), SG_TEST_MIDDLE);
}

static void
test_save_as_and_open (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "a.sekizgen", NULL);
  g_autoptr (SgGame) game = NULL;
  guint n_failures = 0;

  g_signal_connect_swapped (session, "failed", G_CALLBACK (sg_test_count), &n_failures);
  sg_session_open_file (session, file);
  g_assert_cmpuint (n_failures, ==, 1);
  assert_page (session, "welcome");

  sg_session_show (session, SG_PAGE_EDITOR);
  sg_position_editor_paste (sg_session_get_editor (session), SG_TEST_MIDDLE);
  game = sg_session_dup_game_to_save (session);
  sg_session_save_as (session, game, file);
  sg_test_assert_says (sg_session_get_notice (session), "text", "Saved as “a.sekizgen”");
  sg_session_open_file (session, file);
  sg_test_assert_position (sg_game_get_position (get_game (session)), SG_TEST_MIDDLE);
}

static void
retry_first_move (SgSession *session)
{
  sg_session_show (session, SG_PAGE_REVIEW);
  while (sg_review_count_judged (sg_session_get_review (session)) == 0)
    g_main_context_iteration (NULL, TRUE);
  sg_review_select (sg_session_get_review (session), 0);
  sg_session_retry_reviewed (session);
}

static void
test_retry_keeps_the_reviewed_game (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 2);
  retry_first_move (session);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 0);
  sg_session_take_up (session, 1);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 2);
}

static void
test_practice_is_apart (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 2);
  sg_session_show (session, SG_PAGE_PRACTICE);
  sg_test_assert_says (sg_session_get_controller (session), "remark", "A practice game");
  tap (session, "s1 b1 b1");
  assert_relaunch_finds (home, 1, 0);

  retry_first_move (session);
  assert_page (session, "practice");
  g_assert_true (sg_test_is (sg_session_get_controller (session), "can-redo"));
  sg_session_play_again (session);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 0);
  sg_session_show (session, SG_PAGE_PLAY);
  assert_relaunch_finds (home, 2, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/games/latest-unfinished-returns", test_latest_unfinished_returns);
  sg_test_add_with_folder ("/games/going-back-leaves-no-copy", test_going_back_leaves_no_copy);
  sg_test_add_with_folder ("/games/delete-undo-and-take-up", test_delete_undo_and_take_up);
  sg_test_add_with_folder ("/games/unwritable-folder", test_unwritable_folder);
  sg_test_add_with_folder ("/games/save-as-and-open", test_save_as_and_open);
  sg_test_add_with_folder ("/games/retry", test_retry_keeps_the_reviewed_game);
  sg_test_add_with_folder ("/games/practice-is-apart", test_practice_is_apart);
  return g_test_run ();
}
