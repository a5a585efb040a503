/* Saved games: round trips, files as people save them, and files that must be refused. */
#include "sg-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "game/sg-setup.h"
#include "storage/sg-game-file.h"

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "samples", "format-1.sekizgen", NULL), &text, NULL, NULL));
  return text;
}

static SgGame *
read_game (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  SgGame *game = sg_game_file_read (data, length, &error);

  g_assert_no_error (error);
  return game;
}

static void
assert_reads_as (const char *data, gsize length, const char *expected)
{
  g_autoptr (SgGame) game = read_game (data, length);
  g_autofree char *written = sg_game_file_write (game);

  g_assert_cmpstr (written, ==, expected);
}

static void
assert_refused (const char *data, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sg_game_file_read (data, length, &error));
  g_assert_error (error, SG_ERROR, SG_ERROR_BAD_FILE);
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, cause);
}

static GString *
edit_sample (const char *old, const char *new)
{
  g_autofree char *sample = read_sample ();
  GString *text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return text;
}

static void
test_format_1 (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (SgGame) game = read_game (sample, strlen (sample));
  const SgPlayers *players = sg_game_get_players (game);

  g_assert_cmpstr (players->names[SG_SIDE_SOUTH], ==, "IŞIK <b>&");
  g_assert_cmpint (players->colours[SG_SIDE_SOUTH], ==, SG_COLOUR_GREEN);
  g_assert_cmpuint (players->levels[SG_SIDE_NORTH], ==, 2);
  g_assert_cmpuint (sg_game_get_cursor (game), ==, 2);
  sg_test_assert_position (sg_game_get_position_at (game, 3),
                           ".,H6,.,.,.,.,.,.,.,.,.,.,.,B4,.,E2,. G c2,s5/-/c4,n5/- n printed");
  assert_reads_as (sample, strlen (sample), sample);
}

static void
test_round_trips (void)
{
  g_autofree char *long_name = g_strnfill (100000, 'x');
  const char *const names[] = { "<b>&",         "%s%n",          "IŞIK ıİ", "end",
                                "red: 1. pass", "a\\n\"b\" – c", long_name, NULL };

  for (guint seed = 0; seed < 24; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_autoptr (SgSetup) setup = sg_setup_new ();
      g_autoptr (SgGame) game = NULL;
      g_autoptr (SgGame) read = NULL;
      g_autofree char *text = NULL;

      sg_setup_set_n_players (setup, 2 + seed % 3);
      sg_setup_set_n_stones (setup, 2 + seed % 4);
      sg_setup_set_name (setup, SG_SIDE_SOUTH, names[seed % G_N_ELEMENTS (names)]);
      sg_setup_set_colour (setup, SG_SIDE_NORTH, seed % SG_N_COLOURS);
      sg_setup_set_level (setup, SG_SIDE_NORTH, seed % (SG_N_LEVELS + 1));
      game = sg_setup_start (setup, rand);
      for (guint i = 0; i < seed * 10 && sg_game_get_status (game) == SG_STATUS_PLAYING; i++)
        sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
      sg_game_set_cursor (game, sg_game_get_n_moves (game) / 2);

      text = sg_game_file_write (game);
      read = read_game (text, strlen (text));
      g_assert_cmpstr (sg_game_get_players (read)->names[SG_SIDE_SOUTH], ==,
                       names[seed % G_N_ELEMENTS (names)]);
      g_assert_true (sg_position_equal (sg_game_get_position (read), sg_game_get_position (game)));
      assert_reads_as (text, strlen (text), text);
    }
}

static void
test_as_people_save (void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \t\n\n  " },
    { "Sekizgen", "\xef\xbb\xbfSekizgen" },
    { "Sekizgen game", "\n\nSEKİZGEN GAME" },
    { "end\n", "END" },
    { "E2@16:s1-c1", "e2@16:S1–C1" },
    { "printed", "PRİNTED" },
    { "2. ", "" },
    { ": ", " :\xc2\xa0" },
  };
  g_autofree char *sample = read_sample ();
  g_autofree char *utf16 = NULL;
  gsize length = 0;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = edit_sample (edits[i][0], edits[i][1]);

      assert_reads_as (text->str, text->len, sample);
    }
  utf16 = g_convert (sample, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
  assert_reads_as (utf16, length, sample);
}

static void
test_every_cut (void)
{
  g_autofree char *sample = read_sample ();

  assert_refused (sample, 0, "empty");
  for (gsize length = 1; length + 1 < strlen (sample); length++)
    assert_refused (sample, length, "cut short");
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "format 1", "format 2", "newer Sekizgen, in format 2" },
    { "Sekizgen game", "Chess game", "not a Sekizgen game" },
    { "c1-c2", "c1-c4",
      "Move 3, B4@14:c1-c4, is not legal (occupied). Another stone is already on c4." },
    { "c1-c2", "c1-z9", "Line 11: “z9”" },
    { "2. H6@2:n1-c4\n", "", "Move 2 should be here" },
    { "cursor: 2", "cursor: 4", "“cursor” line points at move 4" },
    { "cursor: 2\n", "", "“cursor” line is missing" },
    { "cursor: 2", "cursor: 2\ncursor: 1", "second “cursor”" },
    { "deal: A", "deal: E", "“deal” line does not match" },
    { "deal: A,", "deal: ", "each of the 17 places" },
    { "s printed", "w printed", "Line 3: Side w is to move" },
    { "north: red", "north: green", "Two players have the colour" },
    { "north: red", "north: pink", "“pink”" },
    { "north level: 2", "north level: 6", "from 1 to 5" },
    { "north level", "west level", "side without stones" },
    { "IŞIK", "I\xdeIK", "Line 5 is not UTF-8" },
    { "end\n", "end\n4. pass\n", "Line 15 comes after the end" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = edit_sample (cases[i][0], cases[i][1]);

      assert_refused (text->str, text->len, cases[i][2]);
    }
  assert_refused ("\x89PNG\r\n\x1a\n\0\0", 10, "not a Sekizgen game");
}

static void
test_limits (void)
{
  g_autoptr (GString) passes = g_string_new (NULL);
  g_autoptr (GString) text = NULL;
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  for (guint i = 3; i <= SG_GAME_FILE_MOST_MOVES; i++)
    g_string_append (passes, "pass\n");
  g_string_append (passes, "cursor");
  text = edit_sample ("cursor", passes->str);
  assert_refused (text->str, text->len, "at most 10,000 moves");
  g_assert_null (sg_game_file_load (endless, &error));
  g_assert_nonnull (strstr (error->message, "larger than 1 MiB"));
}

static void
test_failed_write (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (SgGame) game = read_game (sample, strlen (sample));
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "game.sekizgen", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;
  struct rlimit usual;
  gboolean saved;

  g_assert_true (sg_game_file_save (game, file, NULL));
  sg_game_redo (game);

  /* As on a disk that fills up half-way. */
  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max });
  saved = sg_game_file_save (game, file, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (saved);
  g_assert_nonnull (error);
  g_assert_true (g_file_load_contents (file, NULL, &kept, NULL, NULL, NULL));
  g_assert_cmpstr (kept, ==, sample);
  g_file_delete (file, NULL, NULL);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/game-file/format-1", test_format_1);
  g_test_add_func ("/game-file/round-trips", test_round_trips);
  g_test_add_func ("/game-file/as-people-save", test_as_people_save);
  g_test_add_func ("/game-file/every-cut", test_every_cut);
  g_test_add_func ("/game-file/refusals", test_refusals);
  g_test_add_func ("/game-file/limits", test_limits);
  g_test_add_func ("/game-file/failed-write", test_failed_write);
  return g_test_run ();
}
