/* The quick ways of weighing a move must agree with the sum of features that was fitted. */
#include "ai/sg-search.h"
#include "engine/sg-route.h"
#include "sg-model.h"
#include "sg-samples.h"

static void
test_views (void)
{
  g_assert_cmpstr (sg_spot_name (sg_view (SG_SIDE_WEST, sg_test_spot ("a4"))), ==, "a1");
  g_assert_cmpstr (sg_spot_name (sg_view (SG_SIDE_NORTH, sg_test_spot ("b3"))), ==, "c2");
  g_assert_cmpstr (sg_spot_name (sg_view (SG_SIDE_EAST, sg_test_spot ("w2"))), ==, "n2");
  g_assert_cmpint (sg_move_rows_gained (SG_SIDE_SOUTH, sg_test_move ("A0@1:s1-n3")), ==, 5);
  g_assert_cmpint (sg_move_rows_gained (SG_SIDE_WEST, sg_test_move ("A0@1:d1-b4")), ==, -2);
  g_assert_cmpint (sg_move_rows_gained (SG_SIDE_EAST, SG_PASS), ==, 0);
}

static void
check_move (const SgNode *node, SgMove move, int weighed)
{
  const SgWeights *weights = &sg_fitted_weights;
  const SgPosition *position = &node->position;
  SgSide mover = position->mover;
  SgTile handed[SG_N_TILES] = { 0 };
  int n_handed = 1;
  int handed_worth = 0;
  SgNode next = *node;
  SgPosition moved;
  int gain;

  if (sg_position_lifts_face_down (position, move))
    n_handed = (int) sg_position_list_unseen (position, handed);
  sg_node_play (&next, weights, move, handed[0]);
  g_assert_cmphex (next.key, ==, sg_position_key (&next.position));
  g_assert_cmphex (next.key, !=, node->key);

  moved = next.position;
  moved.mover = mover;
  gain = sg_weigh_side (weights, &moved, mover) - sg_weigh_side (weights, position, mover);
  g_assert_cmpint (next.strengths[mover] - node->strengths[mover], ==, gain);

  handed[0] = next.position.swap_tile;
  for (int i = 0; i < n_handed; i++)
    handed_worth += sg_weigh_tile (weights, handed[i]);
  g_assert_cmpint (weighed, ==, gain - handed_worth / MAX (n_handed, 1));
  g_assert_cmpint (sg_move_wins (position, move), ==, sg_position_winner (&moved) == mover);
}

static void
test_moves (void)
{
  g_autoptr (GRand) rand = sg_rand_new (3);

  for (guint i = 0; i < 500; i++)
    {
      SgPosition position = sg_sample_open_position (rand);
      SgChoices choices;
      SgNode node;

      sg_node_init (&node, &sg_fitted_weights, &position);
      sg_node_open (&node, &sg_fitted_weights, &choices);
      for (guint j = 0; j < choices.list.n; j++)
        check_move (&node, choices.list.moves[j], choices.gains[j]);
    }
}

/* What the quick ways take for granted, and a new fit must keep. */
static void
test_weights (void)
{
  const gint16 *pairs = &sg_fitted_weights.at[SG_WEIGHTS_PAIR];
  const gint16 *facing = &sg_fitted_weights.at[SG_WEIGHTS_FACING];

  for (guint a = 0; a < SG_N_RUNNER_STOPS; a++)
    for (guint b = 0; b < SG_N_RUNNER_STOPS; b++)
      {
        g_assert_cmpint (pairs[a * SG_WEIGHT_ROW + b], ==,
                         a == b ? 0 : pairs[b * SG_WEIGHT_ROW + a]);
        g_assert_cmpint (facing[a * SG_WEIGHT_ROW + b], ==, -facing[b * SG_WEIGHT_ROW + a]);
      }
  for (guint row = 0; row < SG_WEIGHTS_COUNT; row += SG_WEIGHT_ROW)
    g_assert_cmpint (sg_fitted_weights.at[row + SG_WEIGHT_ROW - 1], ==, 0);
}

static void
guess_chances (const char *stones, double chances[SG_N_SIDES])
{
  g_autofree char *text = g_strconcat (SG_TEST_FACE_DOWN " K ", stones, " s standard", NULL);
  SgPosition position = sg_test_position (text);
  SgChoices choices;
  SgNode node;

  sg_node_init (&node, &sg_fitted_weights, &position);
  sg_node_open (&node, &sg_fitted_weights, &choices);
  sg_network_guess_chances (sg_evaluation_get_fitted ()->crowd, &node, &choices, chances);
}

static void
test_chances (void)
{
  double chances[SG_N_SIDES];

  guess_chances ("s1,s5/c2,e1/n1,n5/-", chances);
  g_assert_cmpfloat_with_epsilon (chances[0] + chances[1] + chances[2], 1, 1e-9);
  g_assert_cmpfloat (chances[SG_SIDE_WEST], >, 0.7);
  g_assert_cmpfloat (chances[SG_SIDE_EAST], ==, 0);
  guess_chances ("s1,s5/w1,w5/n1,n5/e1,e5", chances);
  g_assert_cmpfloat (chances[SG_SIDE_SOUTH], >, chances[SG_SIDE_EAST]);
}

static void
assert_writes_its_file (const SgNetwork *network, const char *name)
{
  g_autoptr (GBytes) written = sg_network_write (network);
  g_autofree char *file = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "data", "networks", name, NULL), &file, &size, NULL));
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), file, size);
}

/* The trainer writes what the program reads. */
static void
test_files (void)
{
  const SgEvaluation *fitted = sg_evaluation_get_fitted ();

  g_assert_cmpuint (fitted->pair->n_blocks * SG_BLOCK_UNITS, ==, 32);
  g_assert_cmpuint (fitted->crowd->n_blocks * SG_BLOCK_UNITS, ==, 128);
  assert_writes_its_file (fitted->pair, "pair.network");
  assert_writes_its_file (fitted->crowd, "crowd.network");
}

static SgSpotSet
follow_places (const SgPosition *position, SgStop stop)
{
  SgSpotSet places = 0;

  for (guint i = 0; i < sg_stop_exits (stop)->n; i++)
    {
      SgRoute route = sg_position_follow (position, stop, sg_stop_exits (stop)->ports[i]);

      places |=
          (sg_route_places (&route) | sg_spots_of (sg_route_end (&route))) & sg_board_places ();
    }
  return places;
}

/* The network's questions about open ways all rest on these sets. */
static void
test_places (void)
{
  g_autoptr (GRand) rand = sg_rand_new (5);

  for (guint i = 0; i < 300; i++)
    {
      SgPosition position = sg_sample_position (rand);
      SgStop a = g_rand_int_range (rand, 0, SG_N_STOPS);
      SgStop b = g_rand_int_range (rand, 0, SG_N_STOPS);
      SgWiring wiring;

      sg_wiring_init (&wiring, &position);
      g_assert_cmpuint (
          sg_spots_count (sg_wiring_find_places (&wiring, a) & sg_wiring_find_places (&wiring, b)),
          ==, sg_spots_count (follow_places (&position, a) & follow_places (&position, b)));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/evaluation/views", test_views);
  g_test_add_func ("/evaluation/moves", test_moves);
  g_test_add_func ("/evaluation/weights", test_weights);
  g_test_add_func ("/evaluation/chances", test_chances);
  g_test_add_func ("/evaluation/files", test_files);
  g_test_add_func ("/evaluation/places", test_places);
  return g_test_run ();
}
