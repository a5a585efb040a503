/* What a hint says for a move. */
#include "ai/sg-motive.h"
#include "sg-samples.h"

static void
test_each_motive (void)
{
  static const struct
  {
    SgMotive motive;
    const char *position;
    const char *move;
  } cases[] = {
    { SG_MOTIVE_PASS, "K7,.,U0,.,.,.,.,.,.,.,.,.,.,B1,H1,.,A1 C c2,s1/-/b3,n1/- n standard",
      "pass" },
    { SG_MOTIVE_WINS, "C7,E7,R2,G4,P6,.,.,S1,.,N3,.,.,B4,D0,K2,H2,F6 J c2,n2/-/c1,s2/- n standard",
      "J0@17:c1-s4" },
    { SG_MOTIVE_FINISHES, "C7,E7,.,G4,.,.,.,S1,.,.,.,.,.,D0,K2,H2,F6 N a3,c2/-/b3,c3/- n standard",
      "N3@10:c3-s2" },
    { SG_MOTIVE_BLOCKS, "B3,K6,J0,U0,.,.,.,.,E2,.,.,.,.,A1,.,G1,L0 C c1,c3/-/b3,c2/- s standard",
      "C0@16:c1-c1" },
    { SG_MOTIVE_RUNS_FAR,
      "F7,P1,A0,B2,K6,.,.,R1,.,.,.,.,C5,S2,.,M0,T0 H b4,c2/-/c3,c4/- n standard", "H5@9:c3-d1" },
    { SG_MOTIVE_POOR_TILE, "K7,.,U0,.,.,.,.,.,.,.,.,.,.,C1,H1,.,A1 B c1,s1/-/b3,n1/- s standard",
      "B1@14:c1-c2" },
    { SG_MOTIVE_ADVANCES, SG_TEST_FACE_DOWN " H s1,s5/-/n1,n5/- s standard", "H2@16:s1-b1" },
    { SG_MOTIVE_PREPARES, "F7,P1,.,.,.,.,.,.,.,.,.,.,.,S2,.,M0,T0 C b1,b2/-/b4,c4/- n standard",
      "C2@5:c4-a4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SgPosition position = sg_test_position (cases[i].position);
      SgMove move = sg_test_move (cases[i].move);

      g_assert_cmpint (sg_judge_move (&position, move).reason, ==, SG_REASON_NONE);
      g_assert_cmpint (sg_move_motive (&position, move), ==, cases[i].motive);
    }
}

/* After a move that is said to block, the next player can finish no stone, whatever turns up. */
static void
test_blocks_are_true (void)
{
  g_autoptr (GRand) rand = sg_rand_new (12);
  guint n_blocks = 0;

  for (guint i = 0; i < 4000; i++)
    {
      SgPosition position = sg_sample_open_position (rand);
      SgMove move = sg_test_random_move (&position, rand);
      SgDeal deal = sg_deal_shuffle (&position, rand);
      SgPosition next = sg_position_after (&position, move, sg_deal_under (&deal, move));
      SgMoveList replies;

      if (sg_move_motive (&position, move) != SG_MOTIVE_BLOCKS)
        continue;
      n_blocks++;
      sg_position_list_moves (&next, &replies);
      for (guint j = 0; j < replies.n; j++)
        g_assert_false (sg_spots_has (sg_side_finish (next.mover), replies.moves[j].to));
    }
  g_assert_cmpuint (n_blocks, >, 10);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/motive/each-motive", test_each_motive);
  g_test_add_func ("/motive/blocks-are-true", test_blocks_are_true);
  return g_test_run ();
}
