/* What is deleted can be brought back for 30 days, and what is erased leaves nothing behind. */
#include "sg-test-class.h"
#include "sg-test-sets.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "activities/bin/sg-bin-item.h"
#include "store/sg-copies.h"

static guint
count_binned (SgSession *session)
{
  g_autoptr (GArray) entries = sg_bin_list (sg_session_get_store (session));

  return entries->len;
}

/* The only thing in the bin, after a relaunch. */
static void
bring_back_later (SgSession **session, const char *home, SgBinned kind, const char *title)
{
  g_autoptr (GArray) entries = NULL;
  g_auto (SgBinItem) item = { 0 };
  const SgBinEntry *entry;

  relaunch (session, home);
  entries = sg_bin_list (sg_session_get_store (*session));
  g_assert_cmpuint (entries->len, ==, 1);
  entry = &g_array_index (entries, SgBinEntry, 0);
  g_assert_cmpint (entry->kind, ==, kind);
  sg_bin_item_init (&item, entry, sg_session_get_roster (*session));
  sg_test_assert_holds (item.title, title);
  sg_test_assert_holds (item.detail, "30 days left");
  sg_bin_bring_back (sg_session_get_store (*session), entry->id, SG_TOPIC_ALL);
  g_assert_cmpuint (count_binned (*session), ==, 0);
}

/* Ali is at the board, with two stars and game 1, which he has lost to Ece. */
static SgSession *
launch_as_ali (const char *home)
{
  SgSession *session = launch_with_class (home);

  choose (session, ALI);
  g_assert_cmpuint (start_together (session, ALI, ECE), ==, 1);
  move_and_resign (session, SG_SIDE_SOUTH);
  do_steps (session, 1, 2);
  return session;
}

static void
assert_ali_is_whole (SgSession *session)
{
  assert_class (session, "5/A", "=1+1,Ali Bir,Can İki,");
  choose (session, ALI);
  g_assert_cmpuint (count_lesson_stars (session), ==, 2);
  g_assert_cmpuint (count_kept (session), ==, 1);
  assert_row_says (session, 1, "name", ALI " · " ECE);
  assert_results (session, ALI, "1 0 2");
  assert_results (session, ECE, "1 1 1");
}

static void
assert_ali_stays_whole (SgSession **session, const char *home)
{
  assert_ali_is_whole (*session);
  relaunch (session, home);
  assert_ali_is_whole (*session);
}

static void
test_undo_after_another_player (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  sg_games_delete (session, 1);
  choose (session, CAN);
  g_assert_false (sg_test_is (sg_session_get_library (session), "can-undelete"));
  sg_games_undelete (session);
  choose (session, ALI);
  g_assert_cmpuint (count_kept (session), ==, 0);
  g_assert_true (sg_test_is (sg_session_get_library (session), "can-undelete"));
  sg_games_undelete (session);
  assert_ali_stays_whole (&session, home);
}

static void
test_undo_removal (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  sg_remove_class (session);
  assert_class (session, NULL, ",Ece Dört,");
  assert_player (session, FIRST);
  sg_notice_accept (sg_session_get_notice (session));
  g_assert_cmpuint (count_binned (session), ==, 0);
  assert_ali_stays_whole (&session, home);
}

static void
test_player (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  sg_remove_player (session, find_player (session, ALI));
  assert_class (session, "5/A", "=1+1,Can İki,");
  bring_back_later (&session, home, SG_BINNED_PLAYER, "Ali Bir (5/A, 11)");
  assert_ali_stays_whole (&session, home);
}

static void
test_only_player (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgId id = find_player (session, FIRST);

  do_steps (session, 1, 2);
  play_from (session, SG_TEST_OPENING, 3);
  sg_remove_player (session, id);
  assert_page (session, "welcome");
  g_assert_cmpuint (count_lesson_stars (session) + count_kept (session), ==, 0);
  g_assert_false (can_continue (session));

  bring_back_later (&session, home, SG_BINNED_PLAYER, "Player 1");
  g_assert_false (sg_roster_has_several (sg_session_get_roster (session)));
  g_assert_cmpint (sg_player_get_id (sg_session_get_player (session)), ==, id);
  g_assert_cmpuint (count_lesson_stars (session), ==, 2);
  g_assert_true (can_continue (session));
}

static void
test_class (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  sg_remove_class (session);
  assert_class (session, "5/A", "");
  bring_back_later (&session, home, SG_BINNED_CLASS, "5/A");
  assert_ali_stays_whole (&session, home);
}

static void
test_game (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  sg_games_delete (session, 1);
  g_assert_cmpuint (count_games_of (session, ECE), ==, 0);
  assert_results (session, ECE, "0 0 0");
  bring_back_later (&session, home, SG_BINNED_GAME, ALI " · " ECE);
  assert_ali_stays_whole (&session, home);
}

static void
test_set (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *before = sg_set_write (get_set (session, 0));
  g_autofree char *after = NULL;

  open_exercise (session, 0, 0);
  play (session, "J2@8:b3-a2");
  go_back (session);
  sg_exercises_delete (session, 0, 0, 4);
  g_assert_cmpuint (count_sets (session), ==, 0);
  bring_back_later (&session, home, SG_BINNED_SET, "3-B Sınıfı");
  g_assert_cmpuint (count_sets (session), ==, 1);

  relaunch (&session, home);
  after = sg_set_write (get_set (session, 0));
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpuint (
      sg_progress_count_stars (sg_session_get_learner (session)->exercises, get_set (session, 0)),
      ==, 1);
}

static void
test_progress (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  reset_progress (session);
  g_assert_cmpuint (count_lesson_stars (session), ==, 0);
  g_assert_cmpuint (count_kept (session), ==, 1);
  assert_results (session, ALI, "0 0 0");
  assert_results (session, ECE, "1 1 1");
  bring_back_later (&session, home, SG_BINNED_PROGRESS, ALI);
  assert_ali_stays_whole (&session, home);
}

static void
test_progress_joins_what_came_since (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  do_steps (session, 1, 2);
  reset_progress (session);
  do_steps (session, 2, 1);
  g_assert_cmpuint (count_lesson_stars (session), ==, 1);
  bring_back_later (&session, home, SG_BINNED_PROGRESS, "Player 1");
  g_assert_cmpuint (count_lesson_stars (session), ==, 3);
}

static void
expire_after (SgSession **session, const char *home, int n_days)
{
  sg_bin_expire (sg_session_get_store (*session), g_get_real_time () + n_days * G_TIME_SPAN_DAY);
  relaunch (session, home);
}

static void
test_expiry (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);
  g_autoptr (GFile) sample =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "samples", SAMPLE, NULL));

  sg_remove_player (session, find_player (session, CAN));
  expire_after (&session, home, 29);
  bring_back_later (&session, home, SG_BINNED_PLAYER, CAN);
  expire_after (&session, home, 31);
  assert_ali_is_whole (session);

  /* One of each kind. */
  play_from (session, SG_TEST_OPENING, 1);
  sg_games_rename (session, 2, "A lost game");
  sg_games_delete (session, 2);
  reset_progress (session);
  open_file (session, sample);
  sg_exercises_delete (session, 0, 0, 4);
  sg_remove_player (session, find_player (session, CAN));
  sg_roster_set_class (sg_session_get_roster (session), "5/B");
  sg_remove_class (session);

  for (int n_days = 29; n_days <= 31; n_days += 2)
    {
      static const char *const texts[] = { "A lost game", "paths/long", "3-B Sınıfı",
                                           CAN,           ECE,          "5/B" };

      expire_after (&session, home, n_days);
      g_assert_cmpuint (count_binned (session), ==, n_days < SG_BIN_DAYS ? 5 : 0);
      g_assert_true (sg_session_flush (session));
      for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
        {
          g_test_message ("%s", texts[i]);
          g_assert_cmpint (is_in_any_file (home, texts[i]), ==, n_days < SG_BIN_DAYS);
        }
    }
  g_assert_cmpuint (count_games_of (session, ALI), ==, 1);
  assert_results (session, ALI, "0 0 0");
}

static void
assert_erased (const char *home)
{
  static const char *const texts[] = { ALI, CAN, "5/A", "His own game" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (is_in_any_file (home, texts[i]))
      g_error ("“%s” is still on the disk", texts[i]);
  g_assert_true (is_in_any_file (home, ECE));
}

static void
test_emptying (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);
  g_autofree char *folder = g_build_filename (home, "sekizgen", NULL);
  g_autofree char *copies = g_build_filename (folder, SG_COPIES_FOLDER, NULL);
  g_autofree char *copy = NULL;

  play_from (session, SG_TEST_MIDDLE, 2);
  sg_games_rename (session, 2, "His own game");
  choose (session, FIRST);
  start_together (session, CAN, ECE);
  relaunch (&session, home);

  /* An automatic copy from an earlier day has them too. */
  g_assert_true (sg_session_flush (session));
  copy = sg_copies_find_latest (folder);
  g_assert_no_errno (g_utime (copy, &(struct utimbuf){ 0 }));
  sg_remove_class (session);
  relaunch (&session, home);
  g_assert_true (is_in_any_file (copies, ALI) && is_in_any_file (copies, "His own game"));
  sg_bin_empty (sg_session_get_store (session));
  g_assert_cmpuint (count_binned (session), ==, 0);
  g_assert_finalize_object (g_steal_pointer (&session));
  assert_erased (home);

  /* The other pupil keeps their game and its result, and a newcomer inherits nothing. */
  session = launch (home);
  choose (session, ECE);
  g_assert_cmpuint (count_kept (session), ==, 1);
  assert_row_says (session, 1, "name", "Blue · " ECE);
  assert_results (session, ECE, "1 1 1");
  g_assert_cmpuint (enrol (session, LIST), ==, 3);
  choose (session, ALI);
  g_assert_cmpuint (count_lesson_stars (session) + count_kept (session), ==, 0);
  assert_results (session, ALI, "0 0 0");
}

/* The game that is open knew their names, and is saved again. */
static void
test_emptying_with_their_game_open (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  choose (session, ECE);
  start_together (session, ALI, ECE);
  play_any (session);
  sg_remove_class (session);
  sg_bin_empty (sg_session_get_store (session));
  play_any (session);
  sg_play_again (sg_get_shown (session));
  play_any (session);
  g_assert_cmpuint (count_kept (session), ==, 2);
  g_assert_finalize_object (g_steal_pointer (&session));
  assert_erased (home);
}

/* The clock is a year behind the latest stamp. */
static void
test_clock_behind (const char *home)
{
  g_autoptr (SgSession) session = launch_as_ali (home);

  sg_store_write (sg_session_get_store (session), SG_TOPIC_NONE, "UPDATE store SET stamp = ?1",
                  SG_INT (g_get_real_time () + 365 * G_TIME_SPAN_DAY));
  relaunch (&session, home);
  sg_remove_class (session);
  expire_after (&session, home, 400);
  expire_after (&session, home, 429);
  g_assert_cmpuint (count_binned (session), ==, 1);
  expire_after (&session, home, 431);
  g_assert_cmpuint (count_binned (session), ==, 0);

  /* If it was the stamp that was wrong, the days pass all the same. */
  sg_remove_player (session, find_player (session, ECE));
  expire_after (&session, home, 31);
  g_assert_cmpuint (count_binned (session), ==, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/bin/undo-after-another-player", test_undo_after_another_player);
  sg_test_add_with_folder ("/bin/undo-removal", test_undo_removal);
  sg_test_add_with_folder ("/bin/player", test_player);
  sg_test_add_with_folder ("/bin/only-player", test_only_player);
  sg_test_add_with_folder ("/bin/class", test_class);
  sg_test_add_with_folder ("/bin/game", test_game);
  sg_test_add_with_folder ("/bin/set", test_set);
  sg_test_add_with_folder ("/bin/progress", test_progress);
  sg_test_add_with_folder ("/bin/progress-joins-what-came-since",
                           test_progress_joins_what_came_since);
  sg_test_add_with_folder ("/bin/expiry", test_expiry);
  sg_test_add_with_folder ("/bin/emptying", test_emptying);
  sg_test_add_with_folder ("/bin/emptying-with-their-game-open",
                           test_emptying_with_their_game_open);
  sg_test_add_with_folder ("/bin/clock-behind", test_clock_behind);
  return g_test_run ();
}
