/* A game as a tree, and the players' own endings. */
#include "sg-test.h"

#include "game/sg-game.h"

static SgGame *
new_game (const char *position, guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition start = sg_test_position (position);
  SgGame *game = sg_game_new_shuffled (&start, NULL, rand);

  for (guint i = 0; i < n_moves; i++)
    sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
  return game;
}

/* A move that has not been played here, and that does not end the game. */
static void
play_new (SgGame *game)
{
  const SgPosition *position = sg_game_get_position (game);
  SgMoveList legal;
  guint i = 0;

  sg_position_list_moves (position, &legal);
  while (sg_tree_find (sg_game_get_node (game), legal.moves[i]) != NULL
         || sg_spots_has (sg_side_finish (position->mover), legal.moves[i].to))
    g_assert_cmpuint (++i, <, legal.n);
  g_assert_cmpint (sg_game_play (game, legal.moves[i]).reason, ==, SG_REASON_NONE);
}

static guint
count_moves (SgGame *game)
{
  return g_node_n_nodes (sg_game_get_node_at (game, 0), G_TRAVERSE_ALL) - 1;
}

static guint
count_main (SgGame *game)
{
  return sg_ply (sg_game_get_main_end (game))->number;
}

static guint
count_variations (SgGame *game, guint number)
{
  g_autoptr (GPtrArray) others = sg_game_list_variations (game, number);

  return others->len;
}

static void
enter (SgGame *game, guint number)
{
  g_autoptr (GPtrArray) others = sg_game_list_variations (game, number);

  sg_game_show (game, others->pdata[0]);
}

static void
test_unfinished (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, 6);
  SgPosition sixth = *sg_game_get_position (game);

  sg_game_set_cursor (game, 1);
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_EARLIER);
  play_new (game);
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_LIVE);
  g_assert_cmpuint (count_main (game), ==, 2);
  g_assert_cmpuint (count_moves (game), ==, 7);
  g_assert_cmpuint (count_variations (game, 1), ==, 0);

  enter (game, 2);
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_VARIATION);
  sg_game_promote (game);
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_LIVE);
  g_assert_true (sg_position_equal (sg_game_get_position (game), &sixth));

  enter (game, 2);
  sg_game_delete_variation (game);
  g_assert_cmpuint (count_moves (game), ==, 6);
  g_assert_true (sg_position_equal (sg_game_get_position (game), &sixth));
}

static void
test_finished (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_WIN_IN_ONE, 0);
  SgMoveList legal;

  sg_position_list_moves (sg_game_get_position (game), &legal);
  for (guint i = 0; !sg_game_is_finished (game); i++)
    if (sg_spots_has (sg_side_finish (SG_SIDE_SOUTH), legal.moves[i].to))
      sg_game_play (game, legal.moves[i]);

  sg_game_set_cursor (game, 0);
  play_new (game);
  play_new (game);
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_VARIATION);
  g_assert_cmpuint (count_main (game), ==, 1);
  sg_game_return (game);
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_WON);

  /* After Undo it is a variation too, but nothing says so. */
  sg_game_undo (game);
  play_new (game);
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_LIVE);
  g_assert_cmpint (sg_ply (sg_game_get_main_end (game))->status, ==, SG_STATUS_WON);
}

static void
test_undoing_shows_nothing_new (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (SgGame) game = new_game (SG_TEST_WIN_IN_ONE, 0);
      g_autoptr (GRand) rand = sg_rand_new (seed);

      for (guint step = 0; step < 150; step++)
        {
          int choice = g_rand_int_range (rand, 0, 5);

          if (choice == 0)
            sg_game_redo (game);
          else if (choice < 3 || sg_game_get_status (game) != SG_STATUS_PLAYING)
            sg_game_undo (game);
          else
            sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
          g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_LIVE);
          for (guint number = 0; number <= sg_game_get_n_moves (game); number++)
            g_assert_cmpuint (count_variations (game, number), ==, 0);
        }
      g_assert_cmpuint (count_moves (game), >, count_main (game));
    }
}

static void
test_undone_moves_can_be_found (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, 4);

  sg_game_undo (game);
  play_new (game);
  sg_game_set_cursor (game, 3);
  g_assert_cmpuint (count_variations (game, 4), ==, 1);
}

static void
test_ending_changes_no_position (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, 4);
  SgPosition third = *sg_game_get_position_at (game, 3);

  sg_game_undo (game);
  sg_game_end (game, SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
  g_assert_true (sg_position_equal (sg_game_get_position (game), &third));
  g_assert_cmpint (sg_game_get_result (game).winner, ==, SG_SIDE_NORTH);
  g_assert_cmpint (sg_game_play (game, SG_PASS).reason, ==, SG_REASON_GAME_OVER);
  g_assert_cmpuint (count_moves (game), ==, 4);

  sg_game_undo (game);
  g_assert_false (sg_game_is_finished (game));
  g_assert_cmpuint (sg_game_get_cursor (game), ==, 3);
  g_assert_true (sg_game_can_redo (game));

  sg_game_end (game, SG_STATUS_DRAWN_AGREED, SG_SIDE_NONE);
  sg_game_set_cursor (game, 1);
  play_new (game);
  g_assert_cmpint (sg_ply (sg_game_get_main_end (game))->ending, ==, SG_STATUS_DRAWN_AGREED);

  /* Ending a variation gives Undo no hold on the game's own result. */
  sg_game_end (game, SG_STATUS_TIME_CALLED, SG_SIDE_NONE);
  sg_game_return (game);
  sg_game_undo (game);
  g_assert_true (sg_game_is_finished (game));
}

static void
test_places (void)
{
  static const struct
  {
    const char *stones;
    SgStatus status;
    const char *places;
    const char *result;
  } cases[] = {
    /* One finished stone beats any lead in rows. */
    { "n1,s5/-/a1,b1/-", SG_STATUS_TIME_CALLED, "1020", "won s" },
    /* 1 + 5 rows, 3 + 4, 2 + 4, and 5 + 5. */
    { "a4,s1/b1,a1/c2,d4/e1,e5", SG_STATUS_TIME_CALLED, "1314", "drawn" },
    { "s1,s5/d2,w1/n1,n5/-", SG_STATUS_TIME_CALLED, "2120", "won w" },
    /* The winner has fewer stones than the next has finished. */
    { "n1/e1,e2,w1/s1,n5/-", SG_STATUS_WON, "1230", "won s" },
    { "n1,a4/-/n2,n5/-", SG_STATUS_RESIGNED, "2010", "won n" },
    { "n1,a4/w1/n2,n5/-", SG_STATUS_DRAWN_AGREED, "0000", "drawn" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf (SG_TEST_FACE_DOWN " K %s s standard", cases[i].stones);
      SgPosition position = sg_test_position (text);
      SgResult result =
          sg_result_make (&position, &(SgSeating){ 0 }, cases[i].status, SG_SIDE_SOUTH);
      g_autofree char *said = sg_status_to_string (result.status, result.winner);

      SG_FOREACH_SIDE (side)
        g_assert_cmpuint (result.places[side], ==, cases[i].places[side] - '0');
      g_assert_cmpstr (said, ==, cases[i].result);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/variations/unfinished", test_unfinished);
  g_test_add_func ("/variations/finished", test_finished);
  g_test_add_func ("/variations/undoing-shows-nothing-new", test_undoing_shows_nothing_new);
  g_test_add_func ("/variations/undone-moves-can-be-found", test_undone_moves_can_be_found);
  g_test_add_func ("/endings/change-no-position", test_ending_changes_no_position);
  g_test_add_func ("/endings/places", test_places);
  return g_test_run ();
}
