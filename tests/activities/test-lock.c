/* The lock: what needs the PIN, and when it closes again. No test waits: they set the time. */
#include "sg-test-class.h"
#include "sg-test-sets.h"

#define PIN "2580"
#define WRONG "2581"
#define IDLE (SG_LOCK_IDLE_MINUTES * 60)
#define CLASS_A "=1+1,Ali Bir,Can İki,"

static gint64 now;

static gint64
get_now (void)
{
  return now;
}

static void
pass_time (SgSession *session, int seconds)
{
  now += seconds * G_TIME_SPAN_SECOND;
  sg_lock_tick (sg_session_get_lock (session));
}

static gboolean
is_asking (SgSession *session)
{
  return sg_lock_is_asking (sg_session_get_lock (session));
}

static gboolean
is_open (SgSession *session)
{
  return sg_lock_is_open (sg_session_get_lock (session));
}

static void
give_pin (SgSession *session)
{
  g_assert_true (sg_lock_try (sg_session_get_lock (session), PIN));
}

/* The lock must be asking. A wrong PIN is tried, and then the question is cancelled. */
static void
give_up (SgSession *session)
{
  g_assert_true (is_asking (session));
  pass_time (session, SG_LOCK_WAIT_SECONDS);
  g_assert_false (sg_lock_try (sg_session_get_lock (session), WRONG));
  sg_lock_cancel (sg_session_get_lock (session));
  pass_time (session, SG_LOCK_WAIT_SECONDS);
}

static void
unlock_at (SgSession *session, const char *page)
{
  show (session, page);
  give_pin (session);
  assert_page (session, page);
}

/* Sets the PIN, and goes home. */
static SgSession *
lock_up (SgSession *session)
{
  sg_lock_set_clock (sg_session_get_lock (session), get_now);
  show (session, "lock");
  sg_lock_set_pin (sg_session_get_lock (session), PIN);
  show (session, "welcome");
  g_assert_false (is_open (session));
  return session;
}

static void
test_first_class_offers (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  guint n_offers = 0;

  g_signal_connect_swapped (sg_session_get_lock (session), "offered", G_CALLBACK (sg_test_count),
                            &n_offers);
  enrol (session, LIST);
  g_assert_cmpuint (n_offers, ==, 1);
  enrol (session, "6/C\nOya\nEfe\n");
  g_assert_cmpuint (n_offers, ==, 1);
  pass_time (session, IDLE);
  assert_page (session, "classes");
}

static void
test_pages (const char *home)
{
  static const char *const pages[] = { "classes", "roster", "backups", "bin", "lock" };
  g_autoptr (SgSession) session = lock_up (launch_with_class (home));

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      show (session, "teaching");
      show (session, pages[i]);
      give_up (session);
      assert_page (session, "teaching");
      unlock_at (session, pages[i]);
      go_back (session);
      g_assert_false (is_open (session));
    }

  /* Back passes a locked page by, and a question does not outlive its page. */
  unlock_at (session, "classes");
  show (session, "players");
  go_back (session);
  assert_page (session, "teaching");
  show (session, "bin");
  show (session, "learn");
  g_assert_false (sg_lock_try (sg_session_get_lock (session), PIN));
  assert_page (session, "learn");
}

static void
test_idle (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch_with_class (home));

  unlock_at (session, "classes");
  pass_time (session, IDLE - 1);
  sg_lock_touch (sg_session_get_lock (session));
  pass_time (session, IDLE - 1);
  assert_page (session, "classes");
  pass_time (session, 1);
  assert_page (session, "teaching");

  /* The tap that wakes a computer comes before any tick. */
  unlock_at (session, "bin");
  now += G_TIME_SPAN_HOUR;
  sg_lock_touch (sg_session_get_lock (session));
  assert_page (session, "teaching");

  unlock_at (session, "bin");
  pass_time (session, -1);
  assert_page (session, "teaching");

  unlock_at (session, "bin");
  show (session, "editor");
  g_assert_true (is_open (session));
  pass_time (session, IDLE);
  g_assert_false (is_open (session));
  assert_page (session, "editor");
}

static void
test_launch (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch (home));

  for (const SgActivityKind *kind = sg_activities; kind->name != NULL; kind++)
    {
      sg_player_remember (sg_session_get_player (session), "page", kind->name);
      relaunch (&session, home);
      g_assert_nonnull (sg_get_shown (session));
      g_assert_false (sg_activity_is (sg_get_shown (session), SG_ACTIVITY_LOCKED));
      g_assert_false (is_asking (session) || is_open (session));
    }
}

static void
test_guessing (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch (home));
  SgLock *lock = sg_session_get_lock (session);

  show (session, "bin");
  for (guint i = 0; i < SG_LOCK_FREE_TRIES; i++)
    {
      g_assert_cmpuint (sg_lock_count_wait (lock), ==, 0);
      g_assert_false (sg_lock_try (lock, WRONG));
    }
  sg_lock_cancel (lock);
  show (session, "bin");
  pass_time (session, SG_LOCK_WAIT_SECONDS - 1);
  g_assert_cmpuint (sg_lock_count_wait (lock), ==, 1);
  g_assert_false (sg_lock_try (lock, PIN));
  pass_time (session, 1);
  g_assert_false (sg_lock_try (lock, WRONG));
  g_assert_cmpuint (sg_lock_count_wait (lock), ==, SG_LOCK_WAIT_SECONDS);
  pass_time (session, SG_LOCK_WAIT_SECONDS);
  give_pin (session);
  assert_page (session, "bin");
}

static void
test_changing_the_pin (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch (home));
  SgLock *lock = sg_session_get_lock (session);
  g_autofree char *first = g_settings_get_string (sg_session_get_settings (session), "pin");
  g_autofree char *second = NULL;

  sg_lock_set_pin (lock, NULL);
  give_up (session);
  sg_lock_set_pin (lock, PIN);
  give_pin (session);
  second = g_settings_get_string (sg_session_get_settings (session), "pin");
  g_assert_cmpstr (first, !=, second);
  g_assert_true (g_regex_match_simple ("^[0-9a-f-]{36}:[0-9a-f]{64}$", second, 0, 0));

  unlock_at (session, "lock");
  sg_lock_set_pin (lock, "0001");
  go_back (session);
  show (session, "lock");
  g_assert_false (sg_lock_try (lock, PIN));
  g_assert_true (sg_lock_try (lock, "0001"));
  sg_lock_set_pin (lock, NULL);
  pass_time (session, IDLE);
  assert_page (session, "lock");

  /* A record that makes no sense opens to no PIN, and can be forgotten. */
  g_settings_set_string (sg_session_get_settings (session), "pin", PIN);
  assert_page (session, "teaching");
  show (session, "bin");
  g_assert_false (sg_lock_try (lock, PIN));
  g_assert_true (sg_lock_forget_pin (lock));
  g_assert_false (is_asking (session));
  show (session, "bin");
  assert_page (session, "bin");
}

/* As when a dialog is confirmed after the lock has closed behind it. */
static void
test_players (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch_with_class (home));
  SgId ali = find_player (session, ALI);
  SgPlayerFields renamed =
      *sg_player_info_get_fields (sg_roster_find (sg_session_get_roster (session), ali));

  renamed.name = "Ali Yeni";
  choose (session, ALI);
  do_steps (session, 0, 1);
  sg_reset_player (session, ali);
  give_up (session);
  sg_remove_player (session, ali);
  give_up (session);
  sg_remove_class (session);
  give_up (session);
  sg_rename_class (session, "6/A");
  give_up (session);
  sg_enter_player (session, &(SgPlayerFields){ .name = "New", .class_name = "5/A" }, NULL, FALSE);
  give_up (session);
  sg_enter_player (session, &renamed, "en", FALSE);
  assert_class (session, "5/A", CLASS_A);
  g_assert_cmpuint (count_lesson_stars (session), ==, 1);

  give_pin (session);
  assert_class (session, "5/A", "=1+1,Ali Yeni,Can İki,");
  g_assert_false (is_open (session));
  sg_reset_player (session, ali);
  give_pin (session);
  g_assert_cmpuint (count_lesson_stars (session), ==, 0);
  sg_remove_class (session);
  give_pin (session);
  assert_class (session, "5/A", "");
}

static void
test_unsaved_work_stays (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  make_from (session, TWO_MOVES, SG_TASK_WIN);
  sg_lock_set_clock (sg_session_get_lock (session), get_now);
  sg_lock_set_pin (sg_session_get_lock (session), PIN);
  pass_time (session, IDLE);
  keep_exercise (session);
  give_up (session);
  g_assert_cmpuint (count_sets (session), ==, 0);
  keep_exercise (session);
  give_pin (session);
  g_assert_cmpuint (count_sets (session), ==, 1);

  paste_list (session, LIST);
  pass_time (session, IDLE);
  sg_classes_confirm_list (sg_get_shown (session));
  assert_class (session, "5/A", "");
  give_pin (session);
  assert_page (session, "classes");
  assert_class (session, "5/A", CLASS_A);

  /* It also outlasts a change of player. */
  show (session, "exercises");
  sg_authoring_edit (session, 0, 0);
  choose (session, ALI);
  assert_page (session, "welcome");
  give_pin (session);
  assert_page (session, "maker");
}

static void
test_sets (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch (home));
  g_autofree char *sample = read_sample (SAMPLE);

  open_text (session, home, SAMPLE, sample);
  give_up (session);
  g_assert_cmpuint (count_sets (session), ==, 0);
  open_text (session, home, "misnamed.txt", sample);
  give_pin (session);
  assert_page (session, "exercises");

  sg_exercises_delete (session, 0, 0, 1);
  pass_time (session, IDLE);
  sg_notice_accept (sg_session_get_notice (session));
  give_up (session);
  sg_exercises_delete (session, 0, 0, 1);
  g_assert_cmpuint (get_set (session, 0)->steps->len, ==, 3);
  sg_authoring_edit (session, 0, 0);
  give_up (session);
  sg_exercises_rename (session, sg_sets_get_number (sg_session_get_sets (session), 0), "Mine");
  g_assert_cmpstr (get_set (session, 0)->title, !=, "Mine");
  give_pin (session);
  g_assert_cmpstr (get_set (session, 0)->title, ==, "Mine");

  open_exercise (session, 0, 0);
  assert_page (session, "exercise");
  play_from (session, TWO_MOVES, 0);
  sg_authoring_begin (session);
  give_up (session);
  assert_page (session, "play");
}

static void
test_pupils_only_solve (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);

  enrol (session, LIST);
  show (session, "teaching");
  show (session, "exercises");
  choose (session, ALI);
  assert_page (session, "exercises");
  g_assert_false (sg_exercises_offers_making (session));
  show (session, "teaching");
  show (session, "exercises");
  g_assert_true (sg_exercises_offers_making (session));
}

static void
offer_backup (SgSession *session, GFile *file)
{
  open_file (session, file);
  while (sg_backups_get_offer (sg_session_get_backups (session)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  sg_backups_accept (sg_session_get_backups (session));
}

static void
test_backup_file (const char *home)
{
  g_autofree char *other_home = g_build_filename (home, "other", NULL);
  g_autoptr (SgSession) school = lock_up (launch_with_class (other_home));
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "all" SG_BACKUP_SUFFIX, NULL);

  sg_backups_save (sg_session_get_backups (school), NULL, file);
  sg_session_flush (school);
  offer_backup (lock_up (session), file);
  give_up (session);
  sg_session_flush (session);
  assert_class (session, "5/A", "");
  offer_backup (session, file);
  give_pin (session);
  sg_session_flush (session);
  assert_class (session, "5/A", CLASS_A);
}

static guint
start_timed (SgSession *session, guint n_players)
{
  choose (session, ALI);
  seat (session, ALI, CAN);
  sg_setup_set_n_players (get_setup (session), n_players);
  sg_setup_set_timed (get_setup (session), TRUE);
  start_game (session);
  play_any (session);
  return sg_library_get_number (sg_session_get_library (session), get_game (session));
}

static void
test_timed_game (const char *home)
{
  static const SgStatus endings[] = { SG_STATUS_DRAWN_AGREED, SG_STATUS_TIME_CALLED };
  const SgSeatChange changes[] = { { SG_CHANGE_LEAVE, SG_SIDE_SOUTH },
                                   { SG_CHANGE_HANDS, SG_SIDE_SOUTH, 1 },
                                   { SG_CHANGE_HANDS, SG_SIDE_SOUTH, 0, (char[]){ "Someone" } } };
  g_autoptr (SgSession) session = lock_up (launch_with_class (home));
  guint number = start_timed (session, 4);

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      sg_game_history_end (get_history (session), endings[i], SG_SIDE_SOUTH);
      give_up (session);
    }
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      sg_game_history_change (get_history (session), &changes[i]);
      give_up (session);
    }
  sg_games_delete (session, number);
  give_up (session);
  g_assert_true (sg_game_is_in_timed_play (get_game (session)));
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 1);
  sg_game_history_change (get_history (session), &changes[2]);
  give_pin (session);
  g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH], ==, "Someone");

  /* An ending that was asked for in one game is not given to the next. */
  start_timed (session, 2);
  resign (session, SG_SIDE_SOUTH);
  play_from (session, TWO_MOVES, 0);
  give_pin (session);
  g_assert_false (sg_game_has_result (get_game (session)));

  start_timed (session, 2);
  resign (session, SG_SIDE_SOUTH);
  assert_results (session, CAN, "0 0 0");
  give_pin (session);
  assert_results (session, CAN, "1 1 1");
  g_assert_false (is_open (session));
}

static void
test_results (const char *home)
{
  g_autoptr (SgSession) session = lock_up (launch_with_class (home));
  g_autoptr (GRand) rand = sg_rand_new (2);
  guint number;

  choose (session, ALI);
  number = start_together (session, ALI, CAN);
  play_any (session);
  sg_games_delete (session, number);
  give_up (session);
  resign (session, SG_SIDE_SOUTH);
  sg_game_history_reopen (get_history (session));
  give_up (session);
  sg_game_history_jump (get_history (session), 0);
  sg_controller_play (get_board (session), sg_test_random_move (get_position (session), rand));
  sg_game_history_promote (get_history (session));
  give_up (session);
  sg_game_history_return (get_history (session));
  sg_game_history_undo (get_history (session));
  resign (session, SG_SIDE_NORTH);
  give_up (session);
  sg_games_delete (session, number);
  assert_results (session, CAN, "1 1 1");
  give_pin (session);
  assert_results (session, CAN, "0 0 0");

  /* A game of one's own that counts for nothing yet needs no PIN. */
  play_from (session, SG_TEST_OPENING, 1);
  sg_games_delete (session,
                   sg_library_get_number (sg_session_get_library (session), get_game (session)));
  g_assert_cmpuint (count_games_of (session, ALI), ==, 0);

  /* Timed, it does. */
  play_from (session, SG_TEST_OPENING, 0);
  sg_game_get_info (get_game (session))->timed = sg_timed_game_make (0);
  play_any (session);
  sg_games_delete (session,
                   sg_library_get_number (sg_session_get_library (session), get_game (session)));
  give_up (session);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/lock/first-class-offers", test_first_class_offers);
  sg_test_add_with_folder ("/lock/pages", test_pages);
  sg_test_add_with_folder ("/lock/idle", test_idle);
  sg_test_add_with_folder ("/lock/launch", test_launch);
  sg_test_add_with_folder ("/lock/guessing", test_guessing);
  sg_test_add_with_folder ("/lock/changing-the-pin", test_changing_the_pin);
  sg_test_add_with_folder ("/lock/players", test_players);
  sg_test_add_with_folder ("/lock/unsaved-work-stays", test_unsaved_work_stays);
  sg_test_add_with_folder ("/lock/sets", test_sets);
  sg_test_add_with_folder ("/lock/pupils-only-solve", test_pupils_only_solve);
  sg_test_add_with_folder ("/lock/backup-file", test_backup_file);
  sg_test_add_with_folder ("/lock/timed-game", test_timed_game);
  sg_test_add_with_folder ("/lock/results", test_results);
  return g_test_run ();
}
