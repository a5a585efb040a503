/* A game's history, and the draw by repetition. */
#include "sg-test.h"

#include "game/sg-game.h"

#define LOOPS ".,.,.,C6,.,.,.,.,D4,.,.,.,.,E7,.,.,. B b2,n2/-/c3,s2/- n standard"

static SgGame *
new_game (SgPosition start)
{
  g_autoptr (GRand) rand = sg_rand_new (1);

  return sg_game_new_shuffled (&start, NULL, rand);
}

static void
play (SgGame *game, const char *move)
{
  g_assert_cmpint (sg_game_play (game, sg_test_move (move)).reason, ==, SG_REASON_NONE);
}

static void
test_repetition (void)
{
  g_autoptr (SgGame) game = new_game (sg_test_position (LOOPS));

  for (guint round = 0; round < 2; round++)
    {
      g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_PLAYING);
      play (game, "B0@9:c3-c3");
      play (game, "D4@9:b2-b2");
    }
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_DRAWN_REPEATED);
  g_assert_cmpint (sg_game_play (game, sg_test_move ("B0@9:c3-c3")).reason, ==,
                   SG_REASON_GAME_OVER);

  /* Positions that were undone no longer count. */
  sg_game_set_cursor (game, 0);
  play (game, "B6@4:c3-b3");
  sg_game_undo (game);
  play (game, "B0@9:c3-c3");
  play (game, "D4@9:b2-b2");
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_PLAYING);
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, 4);
}

static void
test_undo_keeps_the_deal (void)
{
  g_autoptr (SgGame) game = new_game (sg_test_position (SG_TEST_OPENING));
  SgTile turned_up;

  play (game, "K2@16:s1-b1");
  turned_up = sg_game_get_position (game)->swap_tile;
  g_assert_cmpuint (turned_up, ==, sg_game_get_deal (game)->tiles[15]);
  sg_game_undo (game);
  play (game, "K2@16:s2-c1");
  g_assert_cmpuint (sg_game_get_position (game)->swap_tile, ==, turned_up);
}

/* Whole random games, which hold passes, undone to the start and redone to the end. */
static void
test_undo_across_passes (void)
{
  static const char *const seats[] = { "s1,s5/-/n1,n5/-", "s1,s5/w1,w5/n1,n5/-",
                                       "s1,s5/w1,w5/n1,n5/e1,e5" };

  for (guint i = 0; i < G_N_ELEMENTS (seats); i++)
    {
      g_autofree char *start = g_strdup_printf (SG_TEST_FACE_DOWN " K %s s standard", seats[i]);
      guint n_passes = 0;

      for (guint seed = 0; seed < 20 && n_passes == 0; seed++)
        {
          g_autoptr (SgGame) game = new_game (sg_test_position (start));
          g_autoptr (GRand) rand = sg_rand_new (seed);
          guint n_steps = 0;

          while (sg_game_get_status (game) == SG_STATUS_PLAYING)
            {
              SgMove move = sg_test_random_move (sg_game_get_position (game), rand);

              n_passes += sg_move_is_pass (move);
              sg_game_play (game, move);
            }
          for (; sg_game_can_undo (game); n_steps++)
            {
              sg_game_undo (game);
              g_assert_false (sg_move_is_pass (sg_game_get_move (game, sg_game_get_cursor (game))));
              g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_PLAYING);
            }
          g_assert_cmpuint (n_steps, ==, sg_game_get_n_moves (game) - n_passes);
          while (n_steps-- > 0)
            sg_game_redo (game);
          g_assert_cmpuint (sg_game_get_cursor (game), ==, sg_game_get_n_moves (game));
        }
      g_assert_cmpuint (n_passes, >, 0);
    }
}

static void
test_same_move_keeps_the_rest (void)
{
  g_autoptr (SgGame) game = new_game (sg_test_position (LOOPS));

  play (game, "B0@9:c3-c3");
  play (game, "D4@9:b2-b2");
  sg_game_set_cursor (game, 0);
  play (game, "B0@9:c3-c3");
  g_assert_true (sg_game_can_redo (game));
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/game/repetition", test_repetition);
  g_test_add_func ("/game/undo-keeps-the-deal", test_undo_keeps_the_deal);
  g_test_add_func ("/game/undo-across-passes", test_undo_across_passes);
  g_test_add_func ("/game/same-move-keeps-the-rest", test_same_move_keeps_the_rest);
  return g_test_run ();
}
