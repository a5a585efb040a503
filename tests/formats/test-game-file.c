/* Saved games: round trips, the limits, and files that must be refused. */
#include "sg-test-files.h"

#include "game/sg-setup.h"

#define FORMAT_1 "format-1.sekizgen"
#define FORMAT_2 "format-2.sekizgen"

static void
test_format_1 (void)
{
  g_autofree char *sample = read_sample (FORMAT_1);
  g_autoptr (SgGame) game = read_game (sample, strlen (sample));
  const SgPlayers *players = sg_game_get_players (game);

  g_assert_cmpstr (players->names[SG_SIDE_SOUTH], ==, "IŞIK <b>&");
  g_assert_cmpint (players->colours[SG_SIDE_SOUTH], ==, SG_COLOUR_GREEN);
  g_assert_cmpuint (players->rungs[SG_SIDE_NORTH], ==, sg_level_to_rung (2));
  g_assert_cmpuint (sg_game_get_cursor (game), ==, 2);
  sg_test_assert_position (sg_game_get_position_at (game, 3),
                           ".,H6,.,.,.,.,.,.,.,.,.,.,.,B4,.,E2,. G c2,s5/-/c4,n5/- n printed");
  assert_reads_as (sample, strlen (sample), sample);
}

static void
test_format_3 (void)
{
  g_autofree char *sample = read_sample ("format-3.sekizgen");
  g_autoptr (SgGame) game = read_game (sample, strlen (sample));
  g_autoptr (GString) reflowed = edit_sample ("format-3.sekizgen", "\nnorth rung", " north rung");

  g_assert_cmpuint (sg_game_get_players (game)->rungs[SG_SIDE_NORTH], ==, 11);
  assert_reads_as (sample, strlen (sample), sample);
  g_string_replace (reflowed, "\ndeal", " deal", 1);
  assert_reads_as (reflowed->str, reflowed->len, sample);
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
      guint rung = seed % (SG_N_RUNGS + 1);

      sg_setup_set_n_players (setup, 2 + seed % 3);
      sg_setup_set_n_stones (setup, 2 + seed % 4);
      sg_setup_set_name (setup, SG_SIDE_SOUTH, names[seed % G_N_ELEMENTS (names)]);
      sg_setup_set_colour (setup, SG_SIDE_NORTH, seed % SG_N_COLOURS);
      sg_setup_set_rung (setup, SG_SIDE_NORTH, rung);
      game = sg_setup_start (setup, rand);
      for (guint i = 0; i < seed * 10 && sg_game_get_status (game) == SG_STATUS_PLAYING; i++)
        sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
      sg_game_set_cursor (game, sg_game_get_n_moves (game) / 2);

      text = sg_game_file_write (game);
      read = read_game (text, strlen (text));
      g_assert_cmpstr (sg_game_get_players (read)->names[SG_SIDE_SOUTH], ==,
                       names[seed % G_N_ELEMENTS (names)]);
      g_assert_cmpuint (sg_game_get_players (read)->rungs[SG_SIDE_NORTH], ==, rung);
      g_assert_true (g_str_has_prefix (text, "Sekizgen game, format 4\n"));
      g_assert_null (strstr (text, " level: "));
      g_assert_true (sg_position_equal (sg_game_get_position (read), sg_game_get_position (game)));
      assert_reads_as (text, strlen (text), text);
    }
}

static void
test_format_2 (void)
{
  g_autofree char *sample = read_sample (FORMAT_2);
  g_autoptr (SgGame) game = read_game (sample, strlen (sample));
  g_autofree char *earlier = NULL;
  g_autofree char *shorter = NULL;

  assert_reads_as (sample, strlen (sample), sample);
  g_assert_cmpstr (sg_game_get_info (game)->title, ==, "4-B finali: Işık & <Çağrı>");
  g_assert_cmpuint (count_moves (game), ==, 8);
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_DRAWN_AGREED);
  sg_test_assert_move (sg_ply (sg_game_get_live (game))->move, "S1@14:c1-b2");

  /* Redo goes on into the variation, also once the game has been saved. */
  sg_game_set_cursor (game, 1);
  earlier = sg_game_file_write (game);
  sg_test_assert_holds (earlier, "cursor: 1 in variation 3");
  assert_reads_as (earlier, strlen (earlier), earlier);
  sg_game_set_cursor (game, 3);

  /* Unknown keys stay through a change. */
  sg_game_delete_variation (game);
  shorter = sg_game_file_write (game);
  sg_test_assert_holds (shorter, "event: Okul turnuvası\n1. T1");
  sg_test_assert_holds (shorter, "very end\nclock: 0:42\n(");
  g_assert_cmpint (sg_game_get_result (game).winner, ==, SG_SIDE_SOUTH);
  sg_test_assert_holds (sg_ply (sg_game_get_node_at (game, 2))->comment, "a tile that is of");
}

static void
test_format_2_refusals (void)
{
  static const char *const cases[][3] = {
    { "undone: yes\n)", "undone: yes", "brackets" },
    { "live:", ")\nlive:", "brackets" },
    { "1. T1", "(\n1. T1", "must follow the move" },
    { "2. C0@1:n5-a4", "2. C7@1:n5-b4", "a move of its own" },
    { "2. C0@1:n5-a4\n", "", "a move of its own" },
    { "3. S0@15:c1-d2", "3. S0@15:c1-d3", "Move 3, S0@15:c1-d3, is not legal" },
    { "north resigned", "north won", "“north won” is not a result" },
    { "north resigned", "west resigned", "one of two players" },
    { "(\n4. E3@4:b4-b3\n)", "4. E3@4:b4-b3", "comes after the result" },
    { "variation 3", "variation 5", "“cursor” line must hold" },
    { "live: 3", "live: 4", "“live” line points at move 4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = edit_sample (FORMAT_2, cases[i][0], cases[i][1]);

      assert_refused (text->str, text->len, cases[i][2]);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "format 1", "format 5", "newer Sekizgen, in format 5" },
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
    { "north level: 2", "north rung: 13", "Line 7: The computer’s rung must be from 1 to 12." },
    { "north level: 2", "north rung: 0", "from 1 to 12" },
    { "north level: 2", "north rung: fox", "from 1 to 12" },
    { "north level: 2", "north rung 11", "“north rung 11”" },
    { "north level: 2", "north level: 2\nnorth rung: 4",
      "both a “north level” line and a “north rung”" },
    { "north level", "west rung", "“west rung” line names a player for a side without stones" },
    { "north level", "west level", "side without stones" },
    { "IŞIK", "I\x9eIK", "not all in UTF-8" },
    { "end\n", "end\n4. pass\n", "Line 15 comes after the end" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = edit_sample (FORMAT_1, cases[i][0], cases[i][1]);

      assert_refused (text->str, text->len, cases[i][2]);
    }
  assert_refused ("\x89PNG\r\n\x1a\n\0\0", 10, "not text");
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
  text = edit_sample (FORMAT_1, "cursor", passes->str);
  assert_refused (text->str, text->len, "at most 10,000 moves");
  g_assert_null (sg_game_file_load (endless, -1, &error));
  g_assert_nonnull (strstr (error->message, "larger than 1 MiB"));
}

static void
assert_can_be_saved (SgGame *game)
{
  g_autofree char *text = sg_game_file_write_kept (game);
  g_autoptr (SgGame) again = read_game (text, strlen (text));

  g_assert_cmpuint (count_moves (again), ==, count_moves (game));
}

static void
test_full_of_moves (void)
{
  g_autoptr (SgGame) game = read_sample_game ("two-players.sekizgen");
  GNode *node = sg_game_get_node_at (game, 0);
  g_autoptr (GString) text = NULL;
  g_autofree char *written = NULL;
  SgMove move;

  for (guint n = count_moves (game); n < SG_GAME_FILE_MOST_MOVES;)
    {
      sg_game_show (game, node);
      if (sg_ply (node)->number < 12 && find_new_move (game, &move))
        n += sg_game_play (game, move).reason == SG_REASON_NONE;
      else
        node = sg_tree_walk (node);
    }
  g_assert_true (sg_game_file_has_room (game, 0, "A comment", TRUE));
  g_assert_false (sg_game_file_has_room (game, 1, NULL, FALSE));
  assert_can_be_saved (game);

  written = sg_game_file_write (game);
  text = g_string_new (written);
  g_string_replace (text, "\n)\n", "\npass\n)\n", 1);
  assert_refused (text->str, text->len, "at most 10,000 moves");
}

static void
test_full_of_depth (void)
{
  g_autoptr (SgGame) game = read_sample_game ("six-moves.sekizgen");
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autofree char *deeper = NULL;
  SgMove move;

  while (sg_game_get_cursor (game) < 2 * SG_GAME_FILE_MOST_DEPTH)
    {
      move = sg_test_random_move (sg_game_get_position (game), rand);
      if (sg_move_is_pass (move) || move.to < SG_N_SQUARES)
        sg_game_play (game, move);
    }
  /* Each new move, earlier than the last, puts all the variations one deeper. */
  for (guint cursor = sg_game_get_cursor (game); deeper == NULL;)
    {
      gboolean has_room = sg_game_file_has_room (game, 1, NULL, TRUE);

      if (!has_room)
        assert_can_be_saved (game);
      sg_game_set_cursor (game, --cursor);
      if (find_new_move (game, &move) && (sg_game_play (game, move), !has_room))
        deeper = sg_game_file_write (game);
    }
  assert_refused (deeper, strlen (deeper), "at most 100 deep");
}

static void
test_full_of_text (void)
{
  g_autofree char *sample = read_sample (FORMAT_1);
  g_autofree char *name = g_strnfill (SG_GAME_FILE_MOST_BYTES - strlen (sample) + 1, 'x');
  g_autoptr (GString) text = edit_sample (FORMAT_1, "&", name);
  g_autoptr (SgGame) named = read_game (text->str, text->len);
  g_autoptr (SgGame) game = read_sample_game (FORMAT_2);
  g_autoptr (GString) comment = g_string_new ("a");

  g_assert_cmpuint (text->len, ==, SG_GAME_FILE_MOST_BYTES);
  sg_game_get_info (named)->kept = g_strdup ("2026-12-25T10:30:00Z");
  g_assert_false (sg_game_file_has_room (named, 1, NULL, FALSE));
  assert_can_be_saved (named);

  while (sg_game_file_has_room (game, 0, comment->str, FALSE))
    for (guint i = 0; i < 10000; i++)
      g_string_append (comment, " word");
  sg_ply (sg_game_get_node (game))->comment = g_strndup (comment->str, comment->len - 50000);
  assert_can_be_saved (game);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/game-file/format-1", test_format_1);
  g_test_add_func ("/game-file/round-trips", test_round_trips);
  g_test_add_func ("/game-file/format-2", test_format_2);
  g_test_add_func ("/game-file/format-3", test_format_3);
  g_test_add_func ("/game-file/format-2-refusals", test_format_2_refusals);
  g_test_add_func ("/game-file/refusals", test_refusals);
  g_test_add_func ("/game-file/limits", test_limits);
  g_test_add_func ("/game-file/full-of-moves", test_full_of_moves);
  g_test_add_func ("/game-file/full-of-depth", test_full_of_depth);
  g_test_add_func ("/game-file/full-of-text", test_full_of_text);
  return g_test_run ();
}
