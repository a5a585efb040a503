/* The cheapest matching, and single rounds. */
#include "sg-test-tournament.h"

#include "tournament/sg-matching.h"

enum
{
  MOST_TRIED = 12,
  /* Makes one number of a cost's two parts. */
  WEIGHT = 1000
};

typedef int Costs[SG_MATCHING_MOST][SG_MATCHING_MOST];

static SgCost
look_up (guint a, guint b, gconstpointer data)
{
  int cost = ((const int *) data)[a * SG_MATCHING_MOST + b];

  return (SgCost){ { cost / WEIGHT, [SG_COST_N_PARTS - 1] = cost % WEIGHT } };
}

/* Tries every way. */
static int
find_least (guint n, Costs costs)
{
  static int least[1 << MOST_TRIED];

  for (guint set = 1; set < 1U << n; set++)
    {
      guint a = 0;

      while (a + 1 < MOST_TRIED && (set & 1U << a) == 0)
        a++;
      least[set] = G_MAXINT / 2;
      for (guint b = a + 1; b < n; b++)
        if ((set & 1U << b) != 0)
          least[set] = MIN (least[set], costs[a][b] + least[set ^ 1U << a ^ 1U << b]);
    }
  return least[(1U << n) - 1];
}

static int
match (guint n, Costs costs)
{
  guint mates[SG_MATCHING_MOST];
  int sum = 0;

  sg_matching_find (n, look_up, costs, mates);
  for (guint a = 0; a < n; a++)
    {
      g_assert_true (mates[a] < n && mates[a] != a && mates[mates[a]] == a);
      sum += a < mates[a] ? costs[a][mates[a]] : 0;
    }
  return sum;
}

/* Points on a plane lie in odd clusters, which make blossoms within blossoms. */
static void
fill_costs (guint n, Costs costs, GRand *rand)
{
  int spread = g_rand_int_range (rand, 1, 30);
  gboolean on_plane = g_rand_boolean (rand);
  int points[SG_MATCHING_MOST][2];

  for (guint a = 0; a < n; a++)
    {
      points[a][0] = g_rand_int_range (rand, 0, spread);
      points[a][1] = g_rand_int_range (rand, 0, spread);
      for (guint b = 0; b < a; b++)
        {
          int distance = ABS (points[a][0] - points[b][0]) + ABS (points[a][1] - points[b][1]);

          costs[a][b] = costs[b][a] =
              WEIGHT * (on_plane ? distance : g_rand_int_range (rand, 0, spread))
              + g_rand_int_range (rand, 0, spread);
        }
    }
}

static void
test_least_cost (void)
{
  static Costs costs;

  for (guint seed = 0; seed < 4000; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      guint n = 2 * g_rand_int_range (rand, 1, MOST_TRIED / 2 + 1);

      fill_costs (n, costs, rand);
      g_assert_cmpint (match (n, costs), ==, find_least (n, costs));
    }
}

/* Too many to try every way, but the order in which they come must not matter. */
static void
test_large_matchings (void)
{
  static Costs costs;
  static Costs reversed;

  for (guint seed = 0; seed < 100; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      guint n = 2 * g_rand_int_range (rand, 10, SG_MATCHING_MOST / 2 + 1);

      fill_costs (n, costs, rand);
      for (guint i = 0; i < n * n; i++)
        reversed[n - 1 - i / n][n - 1 - i % n] = costs[i / n][i % n];
      g_assert_cmpint (match (n, costs), ==, match (n, reversed));
    }
}

static void
test_berger (void)
{
  g_autofree char *text = read_sample ("berger.tsv");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  SgPairing pairing;

  g_assert_cmpuint (g_strv_length (lines), ==, 36);
  for (guint i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      sg_pairing_make_berger (&pairing, (guint) g_ascii_strtoull (fields[0], NULL, 10),
                              (guint) g_ascii_strtoull (fields[1], NULL, 10) - 1);
      assert_pairs (&pairing, fields[2]);
    }
  sg_pairing_make_berger (&pairing, 5, 1);
  assert_pairs (&pairing, "5-3 1-2 4-bye");
}

static void
assert_next (const char *players, const char *expected, guint n_rematches)
{
  g_autofree SgCrosstable *table = make_crosstable (players);
  SgPairing pairing;

  sg_pairing_make_swiss (&pairing, table, G_MAXUINT64);
  assert_pairs (&pairing, expected);
  g_assert_cmpuint (sg_pairing_count_rematches (&pairing, table), ==, n_rematches);
}

static void
test_first_round (void)
{
  g_autofree SgCrosstable *table = g_new0 (SgCrosstable, 1);
  SgPairing pairing;

  table->n_players = 16;
  sg_pairing_make_swiss (&pairing, table, G_MAXUINT64);
  assert_pairs (&pairing, "1-9 10-2 3-11 12-4 5-13 14-6 7-15 16-8");
  sg_pairing_make_swiss (&pairing, table, 0x1ff);
  assert_pairs (&pairing, "1-5 6-2 3-7 8-4 9-bye");
}

static void
test_order_of_rules (void)
{
  /* The halves of each score meet, and whoever started does not start again. */
  assert_next ("+W5 / +B6 / +W7 / +B8 / -B1 / -W2 / -B3 / -W4", "4-1 2-3 5-8 7-6", 0);
  /* 1 and 2 lead, but have met. */
  assert_next ("=W2 +B3 / =B1 +W4 / =W4 -W1 / =B3 -B2", "4-1 2-3", 0);
  /* 4 and 5 have no more points than 3, but got theirs unplayed. */
  assert_next ("+W2 +B3 / -B1 +W5 / +W4 -W1 / -B3 +BYE / +BYE -B2", "5-1 4-2 3-bye", 0);
  /* The leader has the bye rather than meet anyone twice. */
  assert_next ("+W2 +B3 / -B1 -- / -- -W1", "2-3 1-bye", 0);
  /* Equal scores come before who starts. */
  assert_next ("+W3 / +W4 / -B1 / -B2", "2-1 3-4", 0);
  /* A forfeit was no meeting. */
  assert_next ("+F2 +W3 +B4 / -F1 +B4 +W3 / +W4 -B1 -B2 / -B3 -W2 -W1", "1-2 3-4", 1);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/pairing/least-cost", test_least_cost);
  g_test_add_func ("/pairing/large-matchings", test_large_matchings);
  g_test_add_func ("/pairing/berger", test_berger);
  g_test_add_func ("/pairing/first-round", test_first_round);
  g_test_add_func ("/pairing/order-of-rules", test_order_of_rules);
  return g_test_run ();
}
