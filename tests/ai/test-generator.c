/* The engine's generator, with the plain one as a second opinion. */
#include "engine/sg-moves.h"
#include "engine/sg-wiring.h"
#include "sg-plain.h"
#include "sg-samples.h"

#include <stdlib.h>
#include <string.h>

static int
compare_moves (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (SgMove));
}

static void
assert_same_moves (const SgPosition *position, SgMoveList *found)
{
  SgMoveList plain;

  sg_plain_list_moves (position, &plain);
  qsort (plain.moves, plain.n, sizeof (SgMove), compare_moves);
  qsort (found->moves, found->n, sizeof (SgMove), compare_moves);
  g_assert_cmpmem (found->moves, found->n * sizeof (SgMove), plain.moves,
                   plain.n * sizeof (SgMove));
}

static void
test_positions (void)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  guint n_passes = 0;
  guint n_drawn = 0;
  guint n_won = 0;
  guint n_confined = 0;

  for (guint i = 0; i < 5000; i++)
    {
      SgPosition position = sg_sample_position (rand);
      SgMoveList list;

      sg_position_list_moves (&position, &list);
      assert_same_moves (&position, &list);
      n_passes += list.n == 1 && sg_move_is_pass (list.moves[0]);
      n_drawn += sg_position_status (&position) == SG_STATUS_DRAWN_STUCK;
      n_won += sg_position_status (&position) == SG_STATUS_WON;
      n_confined += sg_position_must_leave_room (&position);
    }
  /* The sample is worth little without the rare cases. */
  g_assert_cmpuint (MIN (MIN (n_passes, n_drawn), MIN (n_won, n_confined)), >=, 5);
}

/* One wiring lasts a whole game, and counts as many moves as it lists. */
static void
test_laying (void)
{
  for (guint seed = 0; seed < 48; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_auto (SgMatch) match = { 0 };
      SgWiring wiring;

      sg_match_init (&match, 2 + seed % 3, 2 + seed % 4, seed / 12 % 2, seed);
      sg_wiring_init (&wiring, &match.position);
      while (!sg_match_is_over (&match) && match.earlier->len < 80)
        {
          SgMove move = sg_test_random_move (&match.position, rand);
          SgMoveList list;

          list.n = sg_wiring_find_moves (&wiring, &match.position, list.moves);
          assert_same_moves (&match.position, &list);
          g_assert_cmpuint (sg_wiring_find_moves (&wiring, &match.position, NULL), ==, list.n);
          sg_wiring_lay (&wiring, move);
          sg_match_play (&match, move);
        }
    }
}

static void
test_perft (void)
{
  g_autoptr (GRand) rand = sg_rand_new (2);
  SgPosition middle = sg_test_position (SG_TEST_MIDDLE);

  g_assert_cmpuint (sg_plain_perft (&middle, 3), ==, 88932);
  for (guint i = 0; i < 150; i++)
    {
      SgPosition position = sg_sample_position (rand);

      for (guint depth = 0; depth <= 2; depth++)
        g_assert_cmpuint (sg_position_perft (&position, depth), ==,
                          sg_plain_perft (&position, depth));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/generator/positions", test_positions);
  g_test_add_func ("/generator/laying", test_laying);
  g_test_add_func ("/generator/perft", test_perft);
  return g_test_run ();
}
