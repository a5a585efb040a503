/* The time and memory that reading a saved game takes, for three lengths of game. */
#include <malloc.h>
#include <string.h>

#include "formats/sg-game-file.h"
#include "game/sg-setup.h"

enum
{
  ROUNDS = 9
};

/* Random moves that never finish a stone, taken back where they would end the game. */
static char *
write_game (guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autoptr (SgGame) game = sg_setup_start (setup, rand);
  g_autoptr (SgGame) line = NULL;

  while (sg_game_get_cursor (game) < n_moves)
    {
      SgMoveList legal;
      SgMove move;

      sg_position_list_moves (sg_game_get_position (game), &legal);
      move = legal.moves[g_rand_int_range (rand, 0, (int) legal.n)];
      if (sg_move_is_pass (move) || move.to < SG_N_SQUARES || g_rand_int_range (rand, 0, 1000) == 0)
        sg_game_play (game, move);
      if (sg_game_get_status (game) != SG_STATUS_PLAYING)
        sg_game_undo (game);
    }
  line = sg_game_new_branch (game, sg_game_get_node (game));
  return sg_game_file_write (line);
}

static size_t
count_allocated (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return info.uordblks + info.hblkhd;
}

int
main (void)
{
  g_print ("moves\tbytes\tms\tus a move\tKiB held\tbytes held a move\n");
  for (guint n_moves = 50; n_moves <= 5000; n_moves *= 10)
    {
      g_autofree char *text = write_game (n_moves);
      double best = G_MAXDOUBLE;
      double held = 0;

      for (guint round = 0; round < ROUNDS; round++)
        {
          size_t before = count_allocated ();
          gint64 start = g_get_monotonic_time ();
          g_autoptr (SgGame) game = sg_game_file_read (text, strlen (text), NULL);

          best = MIN (best, (double) (g_get_monotonic_time () - start));
          held = (double) count_allocated () - (double) before;
          g_assert_cmpuint (sg_game_get_n_moves (game), ==, n_moves);
        }
      g_print ("%u\t%zu\t%.2f\t%.1f\t%.0f\t%.0f\n", n_moves, strlen (text), best / 1000,
               best / n_moves, held / 1024, held / n_moves);
    }
  return 0;
}
