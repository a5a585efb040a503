/* The time that the review takes for the first 50 moves of a game. */
#include "analysis/sg-review.h"
#include "game/sg-setup.h"
#include "play/sg-search-task.h"

enum
{
  N_MOVES = 50
};

/* A game between two level-1 players that lasts long enough. */
static SgGame *
play_game (guint n_players)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_n_players (setup, n_players);
  for (guint64 seed = 1;; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_autoptr (SgGame) game = sg_setup_start (setup, rand);

      while (sg_game_get_status (game) == SG_STATUS_PLAYING && sg_game_get_n_moves (game) < N_MOVES)
        {
          SgQuestion question = sg_game_make_question (game, 1, seed);

          sg_game_play (game, sg_computer_choose (&question));
        }
      if (sg_game_get_n_moves (game) == N_MOVES)
        return g_steal_pointer (&game);
    }
}

int
main (void)
{
  for (guint n_players = 2; n_players <= SG_N_SIDES; n_players += 2)
    {
      g_autoptr (SgGame) game = play_game (n_players);
      gint64 start = g_get_monotonic_time ();
      g_autoptr (SgReview) review = sg_review_new (game);

      while (sg_review_is_running (review))
        g_main_context_iteration (NULL, TRUE);
      g_print ("%u players: %.1f s\n", n_players,
               (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
    }
  return 0;
}
