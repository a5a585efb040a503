/* Seeded random games, checked for what must always hold. */
#include "sg-test.h"

enum
{
  GAMES = 4,
  MOST_MOVES = 120
};

/* Where a quarter turn clockwise takes each place. */
static const SgPlace turned_places[SG_N_PLACES] = { 5,  10, 4, 9, 14, 16, 1, 3, 8,
                                                    13, 15, 0, 2, 7,  12, 6, 11 };

static SgStop
turn_stop (SgStop stop)
{
  if (stop >= SG_N_SQUARES)
    return sg_side_point ((sg_stop_side (stop) + 1) % SG_N_SIDES,
                          (stop - SG_N_SQUARES) % SG_POINTS_PER_SIDE);
  return (3 - stop % 4) * 4 + stop / 4;
}

static SgFace
turn_face (SgFace face)
{
  return face == SG_FACE_DOWN ? face : sg_face (sg_face_tile (face), sg_face_rotation (face) + 2);
}

static void
check_quarter_turn (const SgPosition *position, const SgMoveList *legal)
{
  SgPosition turned = { .mover = (position->mover + 1) % SG_N_SIDES,
                        .rules = position->rules,
                        .swap_tile = position->swap_tile };
  SgMoveList list = *legal;
  g_autofree char *expected = NULL;
  g_autofree char *found = NULL;

  for (guint place = 0; place < SG_N_PLACES; place++)
    turned.faces[turned_places[place]] = turn_face (position->faces[place]);
  SG_FOREACH_SIDE (side)
    SG_FOREACH_SPOT (stone, position->stones[side])
      turned.stones[(side + 1) % SG_N_SIDES] |= sg_spots_of (turn_stop (stone));
  for (SgMove *move = list.moves; move < list.moves + list.n; move++)
    if (!sg_move_is_pass (*move))
      *move = (SgMove){ turned_places[move->place], turn_face (move->face), turn_stop (move->from),
                        turn_stop (move->to) };

  expected = sg_move_list_to_string (&list);
  sg_position_list_moves (&turned, &list);
  found = sg_move_list_to_string (&list);
  g_assert_cmpstr (found, ==, expected);
}

static void
check_text (const SgPosition *position, SgMove move)
{
  g_autofree char *position_text = sg_position_to_string (position);
  g_autofree char *move_text = sg_move_to_string (move);
  SgPosition read = sg_test_position (position_text);

  g_assert_true (sg_position_equal (position, &read));
  g_assert_true (sg_move_equal (move, sg_test_move (move_text)));
}

static void
check_all_tiles (const SgPosition *position, const SgDeal *deal)
{
  guint32 tiles = 1U << position->swap_tile;

  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgFace face = position->faces[place];

      tiles |= 1U << (face == SG_FACE_DOWN ? deal->tiles[place] : sg_face_tile (face));
    }
  g_assert_cmphex (tiles, ==, (1U << SG_N_TILES) - 1);
}

/* The judge follows paths by itself, so it is a second opinion on the generator. */
static void
check_judge (const SgPosition *position, const SgMoveList *legal, GRand *rand)
{
  for (guint i = 0; i < legal->n; i++)
    {
      SgMove near = legal->moves[i];
      SgMoveList matches;

      g_assert_cmpint (sg_judge_move (position, near).reason, ==, SG_REASON_NONE);
      if (sg_move_is_pass (near))
        continue;
      if (g_rand_boolean (rand))
        near.face = sg_face (position->swap_tile, g_rand_int (rand));
      else
        near.place = g_rand_int_range (rand, 0, SG_N_PLACES);
      sg_move_list_filter (legal, near, &matches);
      g_assert_cmpuint (matches.n, ==, sg_judge_move (position, near).reason == SG_REASON_NONE);
    }
}

static void
play_game (guint n_players, guint n_stones, guint seed)
{
  g_autoptr (GRand) rand = sg_rand_new (n_players * 1000 + n_stones * 100 + seed);
  SgPosition position = sg_test_position (SG_TEST_OPENING);
  SgDeal deal;

  SG_FOREACH_SIDE (side)
    position.stones[side] = (n_players == 2 ? side % 2 == 0 : side < n_players)
                                ? sg_side_usual_points (side, n_stones)
                                : 0;
  position.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
  position.rules = seed % 2 == 0 ? SG_RULES_STANDARD : SG_RULES_PRINTED;
  deal = sg_deal_shuffle (&position, rand);
  g_assert_true (sg_deal_fits (&deal, &position));

  for (guint i = 0; i < MOST_MOVES && sg_position_status (&position) == SG_STATUS_PLAYING; i++)
    {
      SgMove move = sg_test_random_move (&position, rand);
      SgPosition next = sg_position_after (&position, move, sg_deal_under (&deal, move));
      SgMoveList legal;

      sg_position_list_moves (&position, &legal);
      check_quarter_turn (&position, &legal);
      check_judge (&position, &legal, rand);
      check_text (&next, move);
      check_all_tiles (&next, &deal);
      g_assert_cmpuint (sg_spots_count (sg_position_occupied (&next)), ==,
                        (guint64) n_players * n_stones);
      SG_FOREACH_SIDE (side)
        {
          SgSpotSet resting = position.stones[side] & sg_side_finish (side);

          g_assert_cmpuint (sg_spots_count (next.stones[side]), ==,
                            sg_spots_count (position.stones[side]));
          g_assert_cmphex (next.stones[side] & resting, ==, resting);
        }
      position = next;
    }
}

static void
test_random_games (void)
{
  for (guint n_players = 2; n_players <= SG_N_SIDES; n_players++)
    for (guint n_stones = 2; n_stones <= SG_POINTS_PER_SIDE; n_stones++)
      for (guint seed = 0; seed < GAMES; seed++)
        play_game (n_players, n_stones, seed);
}

static void
test_every_tile_opens (void)
{
  SgPosition position = sg_test_position (SG_TEST_FACE_DOWN " A s1,s5/-/n1,n5/- s standard");

  for (int tile = 0; tile < SG_N_TILES; tile++)
    {
      SgMoveList list;

      position.swap_tile = tile;
      sg_position_list_moves (&position, &list);
      g_assert_cmpuint (list.n, >, 0);
      for (guint i = 0; i < list.n; i++)
        g_assert_true (sg_spots_has (sg_side_home_places (SG_SIDE_SOUTH),
                                     sg_place_to_spot (list.moves[i].place)));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/properties/random-games", test_random_games);
  g_test_add_func ("/properties/every-tile-opens", test_every_tile_opens);
  return g_test_run ();
}
