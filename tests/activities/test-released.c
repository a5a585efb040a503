/* What a release stored opens whole. samples/home-format-1 is as the first release wrote it. */
#include "sg-test-session.h"

#include "util/sg-language.h"

static const char *const stored_files[] = { "settings.ini", "sekizgen/current.sekizgen",
                                            "sekizgen/unfinished-1.sekizgen",
                                            "sekizgen/practice/current.sekizgen" };

static char *
read_stored (const char *name)
{
  return read_file (g_test_get_filename (G_TEST_DIST, "samples", "home-format-1", NULL), name);
}

static void
copy_stored (const char *home)
{
  for (guint i = 0; i < G_N_ELEMENTS (stored_files); i++)
    {
      g_autofree char *text = read_stored (stored_files[i]);

      write_file (home, stored_files[i], text);
    }
}

static void
assert_shows (SgSession *session, const char *name)
{
  g_autofree char *stored = read_stored (name);
  g_autofree char *written = sg_game_file_write (get_game (session));
  /* Play stands at the file's cursor, which format 1 had no line to say. */
  g_autofree char *shown = sg_regex_replace ("\nlive: (\\d+)(?=\ncursor: \\1\n)", written, "");

  g_assert_true (sg_game_get_live (get_game (session)) == sg_game_get_node (get_game (session)));
  assert_is_dated_copy (shown, stored);
}

static void
assert_games_are_whole (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  assert_page (session, "play");
  assert_shows (session, "sekizgen/current.sekizgen");
  sg_test_assert_position (
      sg_game_get_position_at (get_game (session), 4),
      ".,G6,.,.,.,T1,.,.,.,.,.,.,.,.,.,M0,B6 H b1,c1,s5/-/b4,n3,n5/d3,e1,e3 n standard");
  show (session, "practice");
  assert_shows (session, "sekizgen/practice/current.sekizgen");
  g_assert_cmpuint (count_kept (session), ==, 3);
  sg_play_take_up (session, 1);
  assert_shows (session, "sekizgen/unfinished-1.sekizgen");
}

static void
test_becomes_the_first_players (const char *home)
{
  g_autoptr (SgSession) session = NULL;
  g_autoptr (GPtrArray) everyone = NULL;
  guint n_stars;

  copy_stored (home);
  session = launch (home);
  n_stars = count_course_stars (sg_session_get_learner (session)->lessons);
  g_assert_cmpuint (n_stars, >, 0);
  sg_put_player (session, &(SgPlayerFields){ .name = "Second" });
  everyone = sg_roster_list (sg_session_get_roster (session), NULL);
  sg_choose_player (session, sg_player_info_get_id (everyone->pdata[1]));
  g_assert_cmpuint (count_kept (session), ==, 0);

  relaunch (&session, home);
  sg_choose_player (session, sg_player_info_get_id (everyone->pdata[0]));
  g_assert_cmpuint (count_course_stars (sg_session_get_learner (session)->lessons), ==, n_stars);
  g_assert_cmpuint (count_kept (session), ==, 3);
  show (session, "play");
  assert_shows (session, "sekizgen/current.sekizgen");
}

static void
test_games (const char *home)
{
  copy_stored (home);
  assert_games_are_whole (home);
  g_assert_false (has_file (home, "sekizgen/practice"));
}

static void
test_settings (const char *home)
{
  g_autoptr (SgSession) session = (copy_stored (home), launch (home));
  GSettings *settings = sg_session_get_settings (session);
  SgSetup *setup = get_setup (session);
  guint bottom = 0;

  g_assert_cmpstr (sg_language_get (), ==, "tr");
  sg_session_set_language (session, "en", FALSE);
  g_assert_false (sg_test_is (get_board (session), "assist"));
  g_assert_true (g_settings_get_boolean (settings, "show-coordinates"));
  g_object_get (sg_get_shown (session), "bottom", &bottom, NULL);
  g_assert_cmpuint (bottom, ==, SG_SIDE_WEST);
  g_assert_cmpint (g_settings_get_int (settings, "window-width"), ==, 1200);

  g_assert_cmpstr (sg_setup_get_players (setup)->names[SG_SIDE_SOUTH], ==, "IŞIK <b>&");
  g_assert_cmpint (sg_setup_get_players (setup)->colours[SG_SIDE_SOUTH], ==, SG_COLOUR_RED);
  g_assert_cmpuint (sg_setup_get_players (setup)->rungs[SG_SIDE_NORTH], ==, sg_level_to_rung (2));
  g_assert_false (sg_setup_is_even_match (setup));
  sg_test_assert_spots (sg_setup_get_position (setup).stones[SG_SIDE_SOUTH], "s1 s4 s5");
  g_assert_false (sg_setup_is_seated (setup, SG_SIDE_WEST));
  sg_test_assert_position (
      sg_position_editor_get_position (sg_editing_get_editor (session)),
      ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,K1,. A b1,s2,s3,s4,s5/-/n1,n2,n3,n4,n5/- s standard");

  g_assert_cmpuint (count_total (session), ==, 2 + 1);
  g_assert_cmpuint (count_course_stars (sg_session_get_learner (session)->puzzles), ==, 1);
  show (session, "lesson");
  sg_test_assert_says (get_tutor (session), "step-id", "paths/long");
  g_assert_true (sg_test_is (get_tutor (session), "bilingual"));
  show (session, "puzzle");
  sg_test_assert_says (get_tutor (session), "step-id", "win-in-1/1-02");
}

static SgSession *
launch_with_progress (const char *home, const char *name)
{
  g_autofree char *text = read_file (g_test_get_filename (G_TEST_DIST, "samples", NULL), name);

  write_file (home, "settings.ini", text);
  return launch (home);
}

/* The first release's lessons 1 to 3 were about the first moves. */
static void
test_some_progress (const char *home)
{
  g_autoptr (SgSession) session = launch_with_progress (home, "progress-format-1-13-steps.ini");

  sg_test_assert_says (get_tutor (session), "step-id", "paths/long");
  /* As the second release counted: its first two lessons, and the step about how many can play. */
  g_assert_cmpuint (count_total (session), ==, 4 + 4 + 1);
  sg_test_assert_says (go_home (session), "way-on", "Play with Snail");
}

static void
test_all_progress (const char *home)
{
  g_autoptr (SgSession) session = launch_with_progress (home, "progress-format-1-58-steps.ini");
  const SgTally *tally = sg_home_get_tally (go_home (session));

  for (guint i = 0; i < tally->stands->len; i++)
    g_assert_cmpint (sg_tally_get (tally, i)->is_done, ==,
                     sg_tally_get (tally, i)->station->kind == SG_STATION_LESSON);
  /* The second release had so many steps, and gave this player the star of each. */
  g_assert_cmpuint (tally->n_stars, ==, 44);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/released/games", test_games);
  sg_test_add_with_folder ("/released/settings", test_settings);
  sg_test_add_with_folder ("/released/some-progress", test_some_progress);
  sg_test_add_with_folder ("/released/all-progress", test_all_progress);
  sg_test_add_with_folder ("/released/becomes-the-first-players", test_becomes_the_first_players);
  return g_test_run ();
}
