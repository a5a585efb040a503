/* A timed game: what it forbids, its clock, and its last round. No test waits: they set the time.
 */
#include "../player/sg-test-player.h"
#include "session/sg-shared-pen.h"
#include "sg-test-session.h"

static gint64 now;

static gint64
get_now (void)
{
  return now;
}

static SgCountdown *
take_clock (SgSession *session)
{
  SgCountdown *clock = sg_live_game_get_clock (get_model (session));

  sg_countdown_set_source (clock, get_now);
  return clock;
}

static void
pass_time (SgCountdown *clock, int seconds)
{
  now += seconds * G_TIME_SPAN_SECOND;
  sg_countdown_tick (clock);
}

/* Among people. The board is covered until the clock is the test's. */
static SgCountdown *
start_timed (SgSession *session, guint n_players, guint minutes)
{
  SgSetup *setup = get_setup (session);
  SgCountdown *clock;

  sg_setup_set_with_computer (setup, FALSE);
  sg_setup_set_n_players (setup, n_players);
  sg_setup_set_first (setup, SG_SIDE_NORTH);
  sg_setup_set_timed (setup, TRUE);
  sg_setup_set_minutes (setup, minutes);
  set_covered (session, TRUE);
  start_game (session);
  clock = take_clock (session);
  set_covered (session, FALSE);
  return clock;
}

static SgCountdown *
resume (SgSession **session, const char *home)
{
  SgCountdown *clock;

  g_assert_finalize_object (*session);
  *session = new_session (home);
  set_covered (*session, TRUE);
  sg_session_restore (*session);
  clock = take_clock (*session);
  set_covered (*session, FALSE);
  /* It waits for a tap. */
  pass_time (clock, 1000);
  tap (*session, "9");
  return clock;
}

static void
play_moves (SgSession *session, guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (n_moves);

  for (guint i = 0; i < n_moves; i++)
    sg_controller_play (get_board (session),
                        sg_test_random_move (sg_game_get_position (get_game (session)), rand));
}

static void
test_no_help (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCountdown *clock = start_timed (session, 2, 0);
  SgController *board = get_board (session);
  guint number;
  SgScene scene;

  g_assert_false (sg_test_is (clock, "shown"));
  play_moves (session, 4);
  g_assert_false (sg_test_is (get_history (session), "can-undo"));
  g_assert_false (sg_test_is (get_history (session), "can-redo"));
  g_assert_false (sg_test_is (get_history (session), "can-review"));
  g_assert_false (sg_test_is (get_commentary (session), "offers-hint"));
  g_assert_false (sg_test_is (get_commentary (session), "shows-moves"));
  g_assert_false (sg_test_is (board, "can-hint"));
  g_assert_false (sg_test_is (board, "can-list-moves"));
  g_assert_true (sg_test_is (board, "assist"));
  sg_game_history_undo (get_history (session));
  sg_game_history_jump (get_history (session), 1);
  sg_controller_hint (board);
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 4);
  sg_controller_make_scene (board, &scene);
  g_assert_true (scene.unaided && scene.strict);
  sg_pen_follow (sg_shared_pen_get (session), &scene, NULL);
  sg_pen_set_scratching (sg_shared_pen_get (session), TRUE);
  g_assert_true (sg_pen_get_cover (sg_shared_pen_get (session))->strict);
  sg_pen_leave (sg_shared_pen_get (session));
  g_assert_cmpuint (scene.offers | scene.ringed | scene.ends, ==, 0);

  show (session, "review");
  assert_page (session, "play");
  number = sg_library_get_number (sg_session_get_library (session), get_game (session));
  sg_games_review (session, number);
  assert_page (session, "games");
  sg_test_assert_says (sg_session_get_notice (session), "text", "once it has ended");

  /* Afterwards it can be studied, but its result stands. */
  show (session, "play");
  sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, SG_SIDE_NORTH);
  g_assert_true (sg_test_is (get_history (session), "can-review"));
  sg_game_history_reopen (get_history (session));
  sg_game_history_undo (get_history (session));
  g_assert_true (sg_test_is (board, "can-hint"));
  play_moves (session, 3);
  sg_game_history_promote (get_history (session));
  g_assert_cmpint (sg_ply (sg_game_get_main_end (get_game (session)))->ending, ==,
                   SG_STATUS_RESIGNED);

  sg_setup_restore_rules (get_setup (session));
  start_game (session);
  g_assert_true (sg_turn_get_assist (sg_controller_get_turn (board)));
}

static void
count_end (guint *count, const SgEvent *event)
{
  *count += event->kind == SG_EVENT_ENDED;
}

static void
check_last_round (SgSession *session, guint n_players, guint n_moves)
{
  SgCountdown *clock = start_timed (session, n_players, 5);
  SgController *board = get_board (session);
  guint whole = (n_moves + n_players - 1) / n_players * n_players;
  guint n_ends = 0;
  gulong handler = g_signal_connect_swapped (board, "event", G_CALLBACK (count_end), &n_ends);

  play_moves (session, n_moves);
  pass_time (clock, 299);
  sg_test_assert_says (clock, "digits", "00:01");
  sg_test_assert_says (get_commentary (session), "last-round", NULL);
  pass_time (clock, 7);
  for (guint n = n_moves; n < whole; n++)
    {
      g_autofree char *said = sg_controller_describe (board, &(SgEvent){ SG_EVENT_CHANGED });
      g_autofree char *note = g_strdup_printf ("Time is up. %u more move", whole - n);

      sg_test_assert_says (clock, "digits", "00:00");
      sg_test_assert_says (get_commentary (session), "last-round", note);
      sg_test_assert_holds (said, note);
      play_moves (session, 1);
    }
  g_assert_cmpint (sg_game_get_status (get_game (session)), ==, SG_STATUS_TIME_CALLED);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, whole);
  g_assert_cmpuint (sg_game_get_result (get_game (session)).places[SG_SIDE_NORTH], >, 0);
  g_assert_cmpuint (n_ends, ==, 1);
  sg_test_assert_says (get_commentary (session), "last-round", NULL);
  g_signal_handler_disconnect (board, handler);
}

static void
test_last_round (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  for (guint n_players = 2; n_players <= SG_N_SIDES; n_players++)
    for (guint n_moves = 0; n_moves <= 5; n_moves++)
      check_last_round (session, n_players, n_moves);
}

/* The time can also be found to have run out by a tap, or by a dialog, before the next tick. */
static void
test_between_ticks (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  start_timed (session, 2, 5);
  play_moves (session, 2);
  now += 301 * G_TIME_SPAN_SECOND;
  tap (session, "9");
  g_assert_true (sg_test_is (get_ending (session), "over"));

  start_timed (session, 2, 5);
  play_moves (session, 2);
  now += 301 * G_TIME_SPAN_SECOND;
  set_covered (session, TRUE);
  g_assert_true (sg_test_is (get_ending (session), "over"));
}

static void
test_stops (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCountdown *clock = start_timed (session, 2, 10);
  guint n_words = 0;

  g_signal_connect_swapped (clock, "notify::words", G_CALLBACK (sg_test_count), &n_words);
  for (int i = 0; i < 70; i++)
    pass_time (clock, 1);
  sg_test_assert_says (clock, "digits", "08:50");
  sg_test_assert_says (clock, "words", "9 minutes left");
  g_assert_cmpuint (n_words, ==, 1);
  g_signal_handlers_disconnect_by_data (clock, &n_words);

  set_covered (session, TRUE);
  pass_time (clock, 1000);
  set_covered (session, FALSE);
  show (session, "learn");
  pass_time (clock, 1000);
  show (session, "play");
  pass_time (clock, 1000);
  tap (session, "9");
  pass_time (clock, 5);
  sg_test_assert_says (clock, "digits", "08:45");

  sg_play_again (sg_get_shown (session));
  sg_test_assert_says (clock, "digits", "10:00");
  g_assert_true (sg_game_is_in_timed_play (get_game (session)));
}

static void
test_pause (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPen *pen = sg_shared_pen_get (session);
  SgCountdown *clock = start_timed (session, 3, 10);

  g_assert_true (sg_test_is (get_commentary (session), "offers-pause"));
  pass_time (clock, 10);
  sg_live_game_toggle_pause (get_model (session));
  pass_time (clock, 100);
  play_moves (session, 1);
  g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 0);
  sg_game_history_change (get_history (session), &(SgSeatChange){ SG_CHANGE_LEAVE, SG_SIDE_WEST });
  sg_test_assert_says (get_commentary (session), "advice", "The clock is stopped");
  tap (session, "1");
  sg_test_assert_says (get_commentary (session), "advice", "Lay your tile");
  pass_time (clock, 10);

  sg_pen_set_tool (pen, SG_TOOL_PEN);
  pass_time (clock, 100);
  sg_pen_set_tool (pen, SG_TOOL_HAND);
  pass_time (clock, 10);
  sg_test_assert_says (clock, "digits", "09:30");

  /* The move checker has another position, since the game's own is sealed. */
  show (session, "editor");
  sg_position_editor_start_over (sg_editing_get_editor (session), 2);
  show (session, "trial");
  assert_page (session, "trial");
  pass_time (clock, 100);
  show (session, "play");
  pass_time (clock, 100);
  sg_test_assert_says (clock, "digits", "09:30");
}

/* The north began, and its empty seat still begins each round. */
static void
test_last_round_after_leaving (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCountdown *clock = start_timed (session, 4, 1);

  play_moves (session, 2);
  sg_game_history_change (get_history (session), &(SgSeatChange){ SG_CHANGE_LEAVE, SG_SIDE_NORTH });
  play_moves (session, 3);
  pass_time (clock, 60);
  sg_test_assert_says (get_commentary (session), "last-round", "2 more moves");
  play_moves (session, 2);
  g_assert_cmpint (sg_game_get_status (get_game (session)), ==, SG_STATUS_TIME_CALLED);
  g_assert_cmpuint (sg_game_get_result (get_game (session)).places[SG_SIDE_NORTH], ==, 4);
}

static void
test_kept (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) copy = g_file_new_build_filename (home, "final.sekizgen", NULL);
  g_autoptr (SgGame) killed = NULL;
  SgCountdown *clock = start_timed (session, 2, 10);

  /* What a kill would leave. */
  play_moves (session, 1);
  for (int i = 0; i < 20; i++)
    pass_time (clock, 1);
  g_assert_true (sg_store_flush (sg_session_get_store (session)));
  killed = load_stored_game (sg_store_get_folder (sg_session_get_store (session)), 1);
  g_assert_cmpuint (sg_timed_game_count_seconds (&sg_game_get_info (killed)->timed), ==, 582);

  clock = resume (&session, home);
  sg_test_assert_says (clock, "digits", "09:40");
  g_assert_true (sg_setup_get_timed (get_setup (session)));
  g_assert_cmpuint (sg_setup_get_minutes (get_setup (session)), ==, 10);
  sg_save_game (session, get_game (session), copy);
  sg_session_flush (session);

  pass_time (clock, 600);
  clock = resume (&session, home);
  sg_test_assert_says (get_commentary (session), "last-round", "1 more move");
  play_moves (session, 1);
  g_assert_true (sg_test_is (get_ending (session), "over"));

  open_file (session, copy);
  sg_test_assert_says (clock, "digits", "09:40");
  g_assert_false (sg_test_is (get_history (session), "can-undo"));
}

static SgGame *
read_with_clock (const char *value, GError **error)
{
  g_autofree char *text =
      g_strdup_printf ("Sekizgen game, format 2\nstart: " SG_TEST_FACE_DOWN
                       " T s1,s5/-/n1,n5/- s standard\ndeal: S,H,R,P,B,G,K,L,D,J,M,A,U,E,N,F,C\n"
                       "south: blue\nnorth: red\n1. T1@17:s5-c1\nMatch clock: %s\n"
                       "cursor: 1\nend\n",
                       value);

  return sg_game_file_read (text, strlen (text), error);
}

static void
test_line (void)
{
  static const char *const wrong[] = {
    "", "soon", "10:01 of 10:00", "0:00 of 0:00", "1:60 of 5:00", "-1:00 of 5:00", "1:00 of 100:00"
  };
  g_autoptr (SgGame) timed = read_with_clock ("09:05  OF 10:00", NULL);
  g_autoptr (SgGame) untimed = read_with_clock ("None", NULL);
  g_autofree char *timed_text = sg_game_file_write (timed);
  g_autofree char *untimed_text = sg_game_file_write (untimed);

  sg_test_assert_holds (timed_text, "\nmatch clock: 9:05 of 10:00\n");
  sg_test_assert_holds (untimed_text, "format 4\n");
  sg_test_assert_holds (untimed_text, "\nmatch clock: none\n");
  g_assert_cmpuint (sg_game_get_cursor (timed), ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_with_clock (wrong[i], &error));
      sg_test_assert_holds (error->message, "Line 7: The “match clock” line");
    }
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/timed-game/no-help", test_no_help);
  sg_test_add_with_folder ("/timed-game/last-round", test_last_round);
  sg_test_add_with_folder ("/timed-game/between-ticks", test_between_ticks);
  sg_test_add_with_folder ("/timed-game/stops", test_stops);
  sg_test_add_with_folder ("/timed-game/pause", test_pause);
  sg_test_add_with_folder ("/timed-game/last-round-after-leaving", test_last_round_after_leaving);
  sg_test_add_with_folder ("/timed-game/kept", test_kept);
  g_test_add_func ("/timed-game/line", test_line);
  return g_test_run ();
}
