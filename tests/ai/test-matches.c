/* Short seeded matches, which catch a player that has become much weaker, and the baselines. */
#include "sg-distance.h"
#include "sg-samples.h"

#include <math.h>

static double
find_score (SgSeries match, const char *hero, const char *rival, guint n_games)
{
  double total = 0;

  g_assert_true (sg_contender_parse (hero, &match.hero));
  g_assert_true (sg_contender_parse (rival, &match.rival));
  for (guint game = 0; game < n_games; game++)
    total += sg_series_play (&match, game).share;
  g_test_message ("%s against %s: %.1f of %u", hero, rival, total, n_games);
  return total / n_games;
}

static void
test_strength (void)
{
  static const struct
  {
    const char *hero;
    const char *rival;
    guint n_players;
    SgRules rules;
    guint n_games;
    double least_score;
  } cases[] = {
    { "level1", "random", 2, SG_RULES_STANDARD, 30, 0.8 },
    { "depth1", "level1", 2, SG_RULES_STANDARD, 30, 0.65 },
    { "eager", "beginner", 2, SG_RULES_STANDARD, 30, 0.6 },
    { "depth3", "depth1", 2, SG_RULES_STANDARD, 20, 0.7 },
    { "level2", "level1", 2, SG_RULES_STANDARD, 30, 0.7 },
    { "level3", "level2", 2, SG_RULES_STANDARD, 30, 0.7 },
    { "level3", "level2", 2, SG_RULES_PRINTED, 30, 0.7 },
    { "level3", "level2", 3, SG_RULES_STANDARD, 30, 0.6 },
    { "rung7", "depth1", 4, SG_RULES_PRINTED, 32, 0.4 },
    { "level4", "depth2", 2, SG_RULES_STANDARD, 4, 0.7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SgSeries match = { .n_players = cases[i].n_players, .n_stones = 4, .rules = cases[i].rules };

      g_assert_cmpfloat (find_score (match, cases[i].hero, cases[i].rival, cases[i].n_games), >=,
                         cases[i].least_score);
    }
}

static void
test_beginner_beats_snail (void)
{
  SgSeries match = { .n_players = 2, .n_stones = 2, .rules = SG_RULES_STANDARD };
  double score = find_score (match, "beginner", "rung1", 200);

  g_assert_cmpfloat (score, >=, 0.65);
  g_assert_cmpfloat (score, <=, 0.85);
  match.n_stones = 5;
  g_assert_cmpfloat (find_score (match, "beginner", "rung1", 20), >=, 0.5);
}

/* North can keep south's stones shut in at home for ever, but needs their points to win. */
static void
test_blockade_ends (void)
{
  const SgContender north = { SG_CONTENDER_COMPUTER, 7 };
  const SgContender south = { SG_CONTENDER_DISTANCE, 2 };

  for (guint seed = 0; seed < 5; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_auto (SgMatch) match = { 0 };

      sg_match_init (&match, 2, 5, SG_RULES_STANDARD, seed);
      match.position = sg_test_position ("N2,M0,S2,U0,F5,.,T0,P7,R1,.,B2,.,C4,L2,J1,K6,A1 H "
                                         "n2,n3,s3,s4,s5/-/b1,c1,d1,s1,s2/- s standard");
      match.deal = sg_deal_shuffle (&match.position, rand);
      while (!sg_match_is_over (&match))
        sg_match_play (&match,
                       sg_contender_choose (match.position.mover == SG_SIDE_NORTH ? &north : &south,
                                            &match, rand));
      g_assert_cmpuint (match.earlier->len, <, 150);
    }
}

static void
test_distance_cost (void)
{
  SgPosition position = sg_test_position (SG_TEST_FACE_DOWN " K c4,n1,s1/a2,w1/-/- s standard");

  /* From c4 to n2, as n1 is filled, and from s1 to n5; from a2 to e1, and from w1 to e5. */
  g_assert_cmpfloat_with_epsilon (sg_distance_cost (&position, SG_SIDE_SOUTH),
                                  2 + hypot (0.5, 1.25) + hypot (1.25, 4.5), 1e-9);
  g_assert_cmpfloat_with_epsilon (sg_distance_cost (&position, SG_SIDE_WEST),
                                  2 + 4 + hypot (4.5, 1.25), 1e-9);
}

static void
test_player_names (void)
{
  static const char *const wrong[] = { "",          "level0", "level6",     "level5@",     "depth",
                                       "depth2@50", "rung13", "level5:cli", "rung3@50:cli" };
  SgContender player;

  g_assert_true (sg_contender_parse ("level5@50", &player));
  g_assert_cmpint (player.kind, ==, SG_CONTENDER_COMPUTER);
  g_assert_cmpuint (player.grade, ==, SG_N_RUNGS);
  g_assert_cmpuint (player.time_ms, ==, 50);
  g_assert_true (sg_contender_parse ("rung7", &player));
  g_assert_cmpuint (player.grade, ==, 7);
  g_assert_true (sg_contender_parse ("level5@50:old/cli", &player));
  g_assert_cmpstr (player.program, ==, "old/cli");
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (sg_contender_parse (wrong[i], &player));
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/matches/strength", test_strength);
  g_test_add_func ("/matches/beginner-beats-snail", test_beginner_beats_snail);
  g_test_add_func ("/matches/blockade-ends", test_blockade_ends);
  g_test_add_func ("/matches/distance-cost", test_distance_cost);
  g_test_add_func ("/matches/player-names", test_player_names);
  return g_test_run ();
}
