/* The even match and the marks of first wins, as a player meets them. */
#include "sg-test-class.h"

#include "game/sg-setup-text.h"
#include "play/sg-search-task.h"

static guint
get_even_rung (SgSession *session)
{
  return sg_standing_get_even_rung (get_standing (session));
}

static guint
get_north (SgSession *session)
{
  return sg_game_get_players (get_game (session))->rungs[SG_SIDE_NORTH];
}

/* As an earlier release would have left it. */
static void
set_old_key (const char *home, const char *key, GVariant *value)
{
  g_autofree char *keyfile = g_build_filename (home, "settings.ini", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (keyfile, "/", NULL);
  g_autoptr (GSettings) settings = sg_settings_open (backend);
  g_autoptr (GSettings) old = sg_settings_open_old (settings);

  g_assert_true (g_settings_set_value (old, key, value));
}

static SgSession *
launch_at (const char *home, guint even_rung)
{
  set_old_key (home, "even-rung", g_variant_new_uint32 (even_rung));
  return launch (home);
}

/* Plays for every seat, the south well and the others by chance, until the game ends. */
static void
play_to_win (SgSession *session)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgGame *game = get_game (session);

  set_covered (session, TRUE);
  while (sg_game_get_status (game) == SG_STATUS_PLAYING)
    {
      SgQuestion question = sg_game_make_question (game, sg_level_to_rung (3), 1);

      sg_controller_enact_move (get_board (session),
                                sg_game_get_mover_rung (game) == 0
                                    ? sg_computer_choose (&question)
                                    : sg_test_random_move (sg_game_get_position (game), rand));
    }
  g_assert_cmpint (sg_game_get_result (game).winner, ==, SG_SIDE_SOUTH);
}

static void
replay_last_move (SgSession *session)
{
  SgGame *game = get_game (session);
  SgMove last = sg_game_get_move (game, sg_game_get_n_moves (game) - 1);

  sg_game_history_undo (get_history (session));
  sg_test_assert_says (get_ending (session), "star-note", NULL);
  sg_controller_play (get_board (session), last);
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_WON);
}

static void
assert_beaten (SgSession *session, const char *expected)
{
  g_autoptr (GString) beaten = g_string_new (NULL);

  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    if (sg_standing_has_beaten (get_standing (session), rung))
      g_string_append_printf (beaten, "%s%u", beaten->len > 0 ? " " : "", rung);
  g_assert_cmpstr (beaten->str, ==, expected);
}

static void
start_with (SgSession *session, const char *choices)
{
  g_auto (GStrv) each = g_strsplit (choices, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    g_assert_true (sg_setup_choose (get_setup (session), each[i]));
  start_game (session);
}

static void
test_first_games (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autofree char *said = NULL;
  SgController *board;

  start_with (session, "stones=2");
  board = get_board (session);
  g_assert_cmpuint (get_north (session), ==, 1);
  sg_test_assert_says (get_ending (session), "other-label", NULL);
  play_to_win (session);
  said = sg_controller_describe (board, &(SgEvent){ SG_EVENT_JUMPED });
  sg_test_assert_holds (said, "Snail gives you 2 new stars!");
  sg_test_assert_says (get_ending (session), "other-label", "Play with Chick");
  g_assert_false (sg_test_is (get_ending (session), "offers-again"));
  replay_last_move (session);
  g_assert_cmpuint (get_even_rung (session), ==, 2);

  sg_play_again (sg_get_shown (session));
  g_assert_cmpuint (get_north (session), ==, 2);
  move_and_resign (session, SG_SIDE_SOUTH);
  sg_test_assert_says (get_ending (session), "other-label", "Snail");
  sg_play_again (sg_get_shown (session));
  play_to_win (session);
  sg_test_assert_says (get_ending (session), "star-note", NULL);

  relaunch (&session, home);
  assert_beaten (session, "1");
  start_game (session);
  g_assert_cmpuint (get_north (session), ==, 2);
  show (session, "practice");
  g_assert_cmpuint (get_north (session), ==, 1);
  move_and_resign (session, SG_SIDE_SOUTH);
  g_assert_cmpuint (get_even_rung (session), ==, 2);

  reset_progress (session);
  assert_beaten (session, "");
  g_assert_cmpuint (sg_setup_get_computer_rung (get_setup (session)), ==, 1);
}

static void
test_moves_once (const char *home)
{
  g_autoptr (SgSession) session = launch_at (home, 7);

  /* A game without a move counts for nothing. */
  start_game (session);
  resign (session, SG_SIDE_SOUTH);
  g_assert_cmpuint (get_even_rung (session), ==, 7);

  start_game (session);
  relaunch (&session, home);
  move_and_resign (session, SG_SIDE_SOUTH);
  g_assert_cmpuint (get_even_rung (session), ==, 6);
  sg_game_history_undo (get_history (session));
  resign (session, SG_SIDE_SOUTH);
  g_assert_cmpuint (get_even_rung (session), ==, 6);
  sg_game_history_reopen (get_history (session));
  g_assert_cmpuint (get_even_rung (session), ==, 7);
  relaunch (&session, home);
  g_assert_cmpuint (get_north (session), ==, 7);
  resign (session, SG_SIDE_SOUTH);
  g_assert_cmpuint (get_even_rung (session), ==, 6);

  sg_play_again (sg_get_shown (session));
  play_any (session);
  sg_game_history_end (get_history (session), SG_STATUS_DRAWN_AGREED, SG_SIDE_NONE);
  g_assert_cmpuint (get_even_rung (session), ==, 6);
}

static void
test_other_games_leave_it (const char *home)
{
  g_autoptr (SgSession) session = launch_at (home, 7);

  start_with (session, "north-rung=4");
  move_and_resign (session, SG_SIDE_SOUTH);
  sg_test_assert_says (get_ending (session), "other-label", "Easier: Play with Frog");
  sg_play_with_other (sg_get_shown (session));
  g_assert_cmpuint (get_north (session), ==, 3);
  relaunch (&session, home);
  start_game (session);
  sg_play_again (sg_get_shown (session));
  g_assert_cmpuint (get_north (session), ==, 4);

  start_with (session, "opponent=even north-level=0");
  move_and_resign (session, SG_SIDE_SOUTH);
  g_assert_cmpuint (get_even_rung (session), ==, 7);
}

/* A move of the south's that brings it no nearer to its finish, and no further from it. */
static void
step_sideways (SgSession *session)
{
  SgMoveList legal;

  sg_position_list_moves (get_position (session), &legal);
  for (guint i = 0; i < legal.n && !sg_game_has_moves (get_game (session)); i++)
    if (sg_spots_has (sg_board_squares (), legal.moves[i].to)
        && sg_spot_name (legal.moves[i].from)[1] == sg_spot_name (legal.moves[i].to)[1])
      sg_controller_play (get_board (session), legal.moves[i]);
  g_assert_true (sg_game_has_moves (get_game (session)));
}

/* The south's, west's and north's stones, when time is called. */
static void
test_places (const char *folder)
{
  static const struct
  {
    const char *stones;
    guint rung;
  } cases[] = {
    { "a4/w1/n1", 8 }, { "a2/d1/n1", 7 }, { "a1/d1/c1", 6 }, { "a1/d1/b4", 6 }, { "a1/a3/b4", 7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *home = g_strdup_printf ("%s/%u", folder, i);
      g_autoptr (SgSession) session = launch_at (home, 7);
      g_autofree char *text =
          g_strdup_printf (SG_TEST_FACE_DOWN " K %s/- s standard", cases[i].stones);
      g_autoptr (GRand) rand = sg_rand_new (1);
      SgPosition start = sg_test_position (text);
      g_autoptr (SgGame) game = NULL;

      sg_setup_set_n_players (get_setup (session), 3);
      game = sg_game_new_shuffled (&start, sg_setup_get_players (get_setup (session)), rand);
      sg_game_get_info (game)->even_match = SG_EVEN_MATCH_OPEN;
      sg_play_game (session, game);
      step_sideways (session);
      sg_game_history_end (get_history (session), SG_STATUS_TIME_CALLED, SG_SIDE_NONE);
      g_assert_cmpuint (get_even_rung (session), ==, cases[i].rung);
      g_assert_cmpuint (sg_standing_get_results (get_standing (session)).n_games, ==, 1);
      assert_beaten (session, "");
    }
}

static void
test_which_wins_are_marked (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition edited = sg_test_position (SG_TEST_FACE_DOWN " K a3,d3/-/n1,n5/- s standard");
  g_autoptr (SgGame) game =
      sg_game_new_shuffled (&edited, sg_setup_get_players (get_setup (session)), rand);

  sg_play_game (session, game);
  play_to_win (session);
  start_with (session, "south-stones=2 north-rung=12");
  play_to_win (session);
  start_with (session, "stones=2");
  move_and_resign (session, SG_SIDE_NORTH);
  assert_beaten (session, "");

  start_with (session, "players=3 west-rung=7 north-rung=4");
  play_to_win (session);
  sg_test_assert_says (get_ending (session), "star-note", "Fox");
  assert_beaten (session, "4 7");
  sg_test_assert_says (get_ending (session), "other-label", "Play with Bear");
  sg_play_with_other (sg_get_shown (session));
  g_assert_cmpuint (sg_game_get_players (get_game (session))->rungs[SG_SIDE_WEST], ==, 8);
  g_assert_cmpuint (get_north (session), ==, 4);
}

/* A file from the library of an earlier release, with its notes. */
static void
open_copy (SgSession *session, SgGame *game, const char *home)
{
  g_autofree char *path = g_build_filename (home, "copy.sekizgen", NULL);
  g_autofree char *plain = sg_game_file_write_kept (game);
  g_autoptr (GString) text = g_string_new (plain);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_cmpuint (g_string_replace (text, "\nstart:", "\nlibrary match: even\nstart:", 0), ==, 1);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  open_file (session, file);
}

static void
test_opened_games (const char *home)
{
  g_autofree char *other_home = g_build_filename (home, "other", NULL);
  g_autoptr (SgSession) other = launch (other_home);
  g_autoptr (SgSession) session = launch_at (home, 7);

  start_with (other, "stones=2");
  open_copy (session, get_game (other), home);
  move_and_resign (session, SG_SIDE_SOUTH);
  play_to_win (other);
  open_copy (session, get_game (other), home);
  replay_last_move (session);
  g_assert_cmpuint (get_even_rung (session), ==, 7);
  assert_beaten (session, "");
}

static void
test_stored_level_is_kept (const char *folder)
{
  for (guint level = 1; level <= SG_N_LEVELS; level++)
    {
      g_autofree char *home = g_strdup_printf ("%s/%u", folder, level);
      g_autofree char *choice = g_strdup_printf ("north-level=%u", level);
      g_autofree char *rung = g_strdup_printf ("north-rung=%u", sg_level_to_rung (level));
      g_autoptr (SgSession) session = NULL;
      g_autofree char *note = NULL;
      g_auto (GStrv) stored = NULL;

      set_old_key (home, "setup", g_variant_new_strv ((const char *[]){ choice }, 1));
      session = launch_at (home, 7);
      start_game (session);
      g_assert_cmpuint (get_north (session), ==, sg_level_to_rung (level));
      note = sg_player_recall (sg_session_get_player (session), "setup");
      stored = g_strsplit (note, "\n", -1);
      g_assert_true (g_strv_contains ((const char *const *) stored, rung));
      g_assert_false (g_strv_contains ((const char *const *) stored, "opponent=even"));
    }
}

static void
finish_first_game (SgSession *session)
{
  SgCourseMap *lessons = sg_session_get_learner (session)->lessons;
  const SgLesson *first = sg_course_get_lesson (sg_course_map_get_course (lessons), 0);

  for (guint i = 0; i < first->steps->len; i++)
    {
      show_lesson (session, sg_lesson_get_step (first, i));
      set_covered (session, TRUE);
      sg_controller_play (get_board (session),
                          sg_step_get_goal (sg_lesson_get_step (first, i), 0)->solution);
    }
}

static void
assert_suggests (SgSession *session, guint n_stones)
{
  show (session, "welcome");
  show (session, "setup");
  g_assert_true (sg_setup_is_complete (get_setup (session)));
  g_assert_cmpuint (sg_setup_get_shared_stones (get_setup (session)), ==, n_stones);
  for (guint n = SG_FEWEST_STONES; n <= SG_MOST_STONES; n++)
    g_assert_cmpint (sg_setup_recommends (get_setup (session), n), ==, n == n_stones);
}

static void
test_stones_grow_with_wins (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  assert_suggests (session, 5);
  finish_first_game (session);
  for (guint n_wins = 0; n_wins < 10; n_wins++)
    {
      /* The setup that is remembered then has points for fewer stones. */
      if (n_wins == 3)
        relaunch (&session, home);
      assert_suggests (session, 2 + n_wins / 3);
      start_game (session);
      move_and_resign (session, SG_SIDE_NORTH);
    }

  reset_progress (session);
  finish_first_game (session);
  assert_suggests (session, 2);
  sg_new_game_offer_timed (session);
  assert_suggests (session, 5);
  sg_setup_set_timed (get_setup (session), FALSE);
  start_with (session, "stones=4");
  relaunch (&session, home);
  g_assert_cmpuint (sg_setup_get_shared_stones (get_setup (session)), ==, 4);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/opponents/first-games", test_first_games);
  sg_test_add_with_folder ("/opponents/moves-once", test_moves_once);
  sg_test_add_with_folder ("/opponents/other-games-leave-it", test_other_games_leave_it);
  sg_test_add_with_folder ("/opponents/places", test_places);
  sg_test_add_with_folder ("/opponents/which-wins-are-marked", test_which_wins_are_marked);
  sg_test_add_with_folder ("/opponents/opened-games", test_opened_games);
  sg_test_add_with_folder ("/opponents/stored-level-is-kept", test_stored_level_is_kept);
  sg_test_add_with_folder ("/opponents/stones-grow-with-wins", test_stones_grow_with_wins);
  return g_test_run ();
}
