/* Leaving, playing on and taking over: their rules, their lines in a file, and random games. */
#include "sg-test-files.h"

#include "ai/sg-view.h"
#include "game/sg-setup.h"

#define SAMPLE "format-4.sekizgen"

static void
assert_places (SgGame *game, const char *expected)
{
  SgResult result = sg_game_get_result (game);
  g_autofree char *found = g_strdup_printf ("%u%u%u%u", result.places[0], result.places[1],
                                            result.places[2], result.places[3]);

  g_assert_cmpstr (found, ==, expected);
}

static gboolean
leave (SgGame *game, SgSide side)
{
  return sg_game_change (game, &(SgSeatChange){ SG_CHANGE_LEAVE, side });
}

static gboolean
hand_over (SgGame *game, SgSide side, guint rung)
{
  return sg_game_change (game, &(SgSeatChange){ SG_CHANGE_HANDS, side, rung });
}

static gboolean
play_on (SgGame *game)
{
  return sg_game_change (game, &(SgSeatChange){ SG_CHANGE_PLAY_ON });
}

static void
test_sample (void)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autoptr (SgGame) game = read_game (sample, strlen (sample));

  assert_places (game, "2314");
  g_assert_cmpint (sg_game_get_result (game).winner, ==, SG_SIDE_NORTH);
  sg_test_assert_spots (sg_game_get_seating (game)->resting[SG_SIDE_NORTH], "s2 s3");
  g_assert_cmpuint (sg_game_get_position (game)->stones[SG_SIDE_NORTH], ==, 0);
  g_assert_cmpuint (sg_game_get_players (game)->rungs[SG_SIDE_SOUTH], ==, 3);
  g_assert_null (sg_game_get_players (game)->names[SG_SIDE_SOUTH]);
  g_assert_cmpstr (sg_game_get_players_at (game, 26).names[SG_SIDE_SOUTH], ==, "Ayşe");
  g_assert_cmpstr (sg_game_get_players_at (game, 26).languages[SG_SIDE_SOUTH], ==, "tr");
  g_assert_cmpstr (sg_game_get_players_at (game, 27).names[SG_SIDE_SOUTH], ==, "Grandpa <b>&");
  g_assert_cmpstr (sg_game_get_players_at (game, 27).languages[SG_SIDE_SOUTH], ==, "en");
  assert_reads_as (sample, strlen (sample), sample);
}

static void
test_as_typed (void)
{
  static const char *const edits[][2] = {
    { "leaves: east", "Leaves:  EAST." },
    { "play on: yes", "PLAY ON: Yes" },
    { "west language: en", "West Language: EN" },
    { "north language: tr", "north language: tr_TR" },
    { "south person en: ", "South  Person EN : " },
    { "\n", "\r\n> " },
  };
  g_autofree char *sample = read_sample (SAMPLE);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = edit_sample (SAMPLE, edits[i][0], edits[i][1]);

      assert_reads_as (text->str, text->len, sample);
    }
}

static void
test_refusals (void)
{
  static const char *const edits[][3] = {
    { "leaves: east", "leaves: Emma", "south, west, north or east" },
    { "leaves: east", "leaves east", "leaves east" },
    { "leaves: east", "leaves: east\nleaves: east", "That seat is empty" },
    { "leaves: east", "play on: yes", "straight after a win" },
    { "play on: yes", "leaves: west", "The game is over" },
    { "play on: yes", "play on: no", "must hold “yes”" },
    { "\ncursor", "play on: yes\ncursor", "only if two of them are left" },
    { "south rung 3", "south rung 13", "who takes it" },
    { "south rung 3", "north rung 3", "That seat is empty" },
    { "west language: en", "west language: ../en", "not the code of a language" },
    { "west language: en", "west language: en\nwest language: tr", "second “west language”" },
  };
  g_autoptr (GString) of_two = edit_sample ("format-3.sekizgen", "format 3", "format 4");

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = edit_sample (SAMPLE, edits[i][0], edits[i][1]);

      assert_refused (text->str, text->len, edits[i][2]);
    }
  g_string_replace (of_two, "\ncursor", "leaves: north\ncursor", 1);
  assert_refused (of_two->str, of_two->len, "only a game of three or four");
}

/* A release kept any unknown key, so such a line in its files is the user's own note. */
static void
test_older_keys (void)
{
  g_autoptr (GString) text = edit_sample ("format-3.sekizgen", "\n2. ", "\nleaves: at six\n2. ");
  g_autoptr (SgGame) game = read_game (text->str, text->len);

  g_assert_cmpstr (sg_ply (sg_game_get_node_at (game, 1))->comment, ==, "leaves: at six");
}

static void
test_one_left (void)
{
  g_autoptr (SgGame) game = read_sample_game ("family.sekizgen");

  g_assert_true (leave (game, SG_SIDE_NORTH));
  g_assert_cmpint (sg_game_get_position (game)->mover, ==, SG_SIDE_EAST);
  g_assert_true (leave (game, SG_SIDE_SOUTH));
  g_assert_cmpint (sg_game_get_position (game)->mover, ==, SG_SIDE_EAST);
  assert_places (game, "3040");
  sg_game_end (game, SG_STATUS_DRAWN_AGREED, SG_SIDE_NONE);
  assert_places (game, "3141");
  g_assert_cmpint (sg_game_get_result (game).winner, ==, SG_SIDE_NONE);
  sg_game_undo (game);
  g_assert_true (leave (game, SG_SIDE_WEST));
  assert_places (game, "3241");
  g_assert_true (sg_game_is_finished (game));
  g_assert_false (leave (game, SG_SIDE_EAST));
}

static void
test_no_repetition (void)
{
  g_autoptr (SgGame) game = read_sample_game ("family.sekizgen");

  for (guint rung = 0; rung < 4; rung++)
    g_assert_true (hand_over (game, SG_SIDE_WEST, rung));
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_PLAYING);
}

/* Another way from before the win is a variation, though the main line has not ended. */
static void
test_win_stands (void)
{
  g_autoptr (SgGame) game = read_sample_game ("family.sekizgen");
  GNode *end;

  sg_game_play (game, sg_test_move ("T1@14:c1-s2"));
  g_assert_true (play_on (game));
  end = sg_game_get_node (game);
  g_assert_false (sg_game_is_finished (game));
  g_assert_true (sg_game_has_result (game));
  sg_game_undo (game);
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_WON);
  sg_game_undo (game);
  g_assert_true (leave (game, SG_SIDE_NORTH));
  g_assert_true (sg_game_get_main_end (game) == end);
}

/* The rules again, from the start, with none of the game's own reckoning. */
static void
assert_follows_rules (SgGame *game)
{
  SgPosition position = *sg_game_get_position_at (game, 0);
  SgResult result = sg_game_get_result (game);
  guint last = sg_count_players (&position);
  guint first = 1;

  for (guint i = 0; i < sg_game_get_cursor (game); i++)
    {
      const SgPly *ply = sg_ply (sg_game_get_node_at (game, i + 1));
      SgSide side = ply->change.side;

      if (ply->change.kind == SG_CHANGE_NONE)
        position = sg_position_after (&position, ply->move,
                                      sg_deal_under (sg_game_get_deal (game), ply->move));
      if (ply->change.kind == SG_CHANGE_PLAY_ON)
        side = sg_position_winner (&position);
      else if (ply->change.kind != SG_CHANGE_LEAVE)
        continue;
      g_assert_cmpuint (result.places[side], ==,
                        ply->change.kind == SG_CHANGE_LEAVE ? last-- : first++);
      position.stones[side] = 0;
      while (position.stones[position.mover] == 0)
        position.mover = (position.mover + 1) % SG_N_SIDES;
    }
  g_assert_true (sg_position_equal (&position, sg_game_get_position (game)));
  g_assert_true (first < last || result.status != SG_STATUS_PLAYING);
  SG_FOREACH_SIDE (side)
    if (position.stones[side] != 0 && result.places[side] != 0)
      g_assert_true (result.places[side] >= first && result.places[side] <= last);
}

/* Mostly forward, so that games are won. */
static SgMove
pick_move (SgGame *game, GRand *rand)
{
  const SgPosition *position = sg_game_get_position (game);
  SgMove best = sg_test_random_move (position, rand);

  for (guint i = 0; i < 30; i++)
    {
      SgMove move = sg_test_random_move (position, rand);

      if (sg_move_rows_gained (position->mover, move) > sg_move_rows_gained (position->mover, best))
        best = move;
    }
  return best;
}

static void
act_at_random (SgGame *game, GRand *rand, guint *n_left, guint *n_played_on)
{
  SgSide side = g_rand_int_range (rand, 0, SG_N_SIDES);
  int roll = g_rand_int_range (rand, 0, 100);
  gboolean is_playing = sg_game_get_status (game) == SG_STATUS_PLAYING;

  if (roll < 3)
    *n_left += leave (game, side);
  else if (roll < 6)
    hand_over (game, side, g_rand_int_range (rand, 0, 3));
  else if (roll < 12 && sg_game_can_undo (game))
    sg_game_undo (game);
  else if (roll < 15)
    sg_game_redo (game);
  else if (roll < 16)
    sg_game_set_cursor (game, g_rand_int_range (rand, 0, (int) sg_game_get_n_moves (game) + 1));
  else if (roll < 19)
    sg_game_return (game);
  else if (roll < 20 && sg_tree_find_variation (sg_game_get_node (game)) != NULL)
    sg_game_promote (game);
  else if (roll < 21 && is_playing && sg_result_may_resign (sg_game_get_position (game), side))
    sg_game_end (game, SG_STATUS_RESIGNED, side);
  else if (is_playing)
    sg_game_play (game, pick_move (game, rand));
  else
    *n_played_on += play_on (game);
}

static SgGame *
save_and_open (SgGame *game)
{
  g_autofree char *text = sg_game_file_write (game);
  SgGame *read = read_game (text, strlen (text));

  assert_reads_as (text, strlen (text), text);
  g_assert_cmpuint (sg_game_get_cursor (read), ==, sg_game_get_cursor (game));
  g_assert_cmpuint (sg_ply (sg_game_get_live (read))->number, ==,
                    sg_ply (sg_game_get_live (game))->number);
  g_assert_true (sg_position_equal (sg_game_get_position (read), sg_game_get_position (game)));
  g_assert_cmpmem (sg_game_get_players (read)->rungs, sizeof (guint[SG_N_SIDES]),
                   sg_game_get_players (game)->rungs, sizeof (guint[SG_N_SIDES]));
  return read;
}

static void
test_random_games (void)
{
  guint n_left = 0;
  guint n_played_on = 0;
  guint n_with_variations = 0;

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_autoptr (SgSetup) setup = sg_setup_new ();
      g_autoptr (SgGame) game = NULL;

      sg_setup_set_n_players (setup, 3 + seed % 2);
      sg_setup_set_n_stones (setup, 2);
      game = sg_setup_start (setup, rand);
      for (guint step = 0; step < 120; step++)
        {
          act_at_random (game, rand, &n_left, &n_played_on);
          assert_follows_rules (game);
          if (g_rand_int_range (rand, 0, 12) == 0)
            {
              g_autoptr (SgGame) saved = game;

              game = save_and_open (saved);
            }
        }
      n_with_variations += sg_tree_measure_depth (sg_game_get_node_at (game, 0)) > 0;
    }
  g_test_message ("%u left, %u played on", n_left, n_played_on);
  g_assert_cmpuint (n_left, >, 20);
  g_assert_cmpuint (n_played_on, >, 20);
  g_assert_cmpuint (n_with_variations, >, 20);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/seat-changes/sample", test_sample);
  g_test_add_func ("/seat-changes/as-typed", test_as_typed);
  g_test_add_func ("/seat-changes/refusals", test_refusals);
  g_test_add_func ("/seat-changes/older-keys", test_older_keys);
  g_test_add_func ("/seat-changes/one-left", test_one_left);
  g_test_add_func ("/seat-changes/no-repetition", test_no_repetition);
  g_test_add_func ("/seat-changes/win-stands", test_win_stands);
  g_test_add_func ("/seat-changes/random-games", test_random_games);
  return g_test_run ();
}
