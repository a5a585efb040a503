/* Each kind of reason, checked against the judge and the list of legal moves. */
#include "ai/sg-view.h"
#include "ai/sg-why.h"
#include "sg-samples.h"

#include <string.h>

static int
measure (const SgPosition *position, SgMove move, SgFeat feat)
{
  SgPosition next = sg_position_after (position, move, 0);
  SgSpotSet finish = sg_side_finish (position->mover);

  if (feat == SG_FEAT_WIN)
    return sg_position_winner (&next) == position->mover;
  if (feat == SG_FEAT_FINISH)
    return (next.stones[position->mover] & finish) != (position->stones[position->mover] & finish);
  return sg_move_rows_gained (position->mover, move);
}

/* The most that `side` could do on the position's board with a tile. */
static int
measure_best (SgPosition position, SgSide side, SgTile tile, SgFeat feat)
{
  int best = G_MININT;
  SgMoveList list;

  position.mover = side;
  position.swap_tile = tile;
  sg_position_list_moves (&position, &list);
  for (guint i = 0; i < list.n; i++)
    best = MAX (best, measure (&position, list.moves[i], feat));
  return best;
}

/* The position after `n` moves of a film, which must be legal and hand over what they can. */
static SgPosition
replay (SgPosition position, const SgFilm *film, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      SgTile handed[SG_N_TILES] = { 0 };
      guint n_handed = sg_position_list_handed (&position, film->moves[i], handed);

      g_assert_cmpint (sg_judge_move (&position, film->moves[i]).reason, ==, SG_REASON_NONE);
      g_assert_nonnull (memchr (handed, film->handed[i], n_handed));
      position = sg_position_after (&position, film->moves[i], film->handed[i]);
    }
  return position;
}

/* `seen` is the place whose tile is known, or SG_NOWHERE. */
static void
check_turn (const SgPosition *start, const SgWhy *why, SgPlace seen)
{
  const SgFilm *has = why->kind == SG_WHY_SHUT ? &why->better : &why->worse;
  const SgFilm *lacks = why->kind == SG_WHY_SHUT ? &why->worse : &why->better;
  guint last = has->n - 1;
  SgPosition with = replay (*start, has, last);
  SgPosition without = replay (*start, lacks, last);
  SgPosition earlier = replay (*start, lacks, last - 1);
  int level = measure (&with, has->moves[last], why->feat);
  SgTile tiles[SG_N_TILES] = { without.swap_tile };
  guint n_tiles = last == 1 && lacks->moves[0].place == seen
                      ? 1
                      : sg_position_list_handed (&earlier, lacks->moves[last - 1], tiles);
  int lacking = G_MININT;
  int before = G_MININT;

  g_assert_cmpint (with.mover, ==, why->side);
  g_assert_cmpint (why->side == start->mover, ==, why->kind == SG_WHY_SHUT);
  g_assert_cmpint (last == 1, ==, why->kind >= SG_WHY_ALLOWED);
  for (guint i = 0; i < n_tiles; i++)
    {
      lacking = MAX (lacking, measure_best (without, why->side, tiles[i], why->feat));
      before = MAX (before, measure_best (*start, why->side, tiles[i], why->feat));
    }
  g_assert_cmpint (level, >, MAX (lacking, 0));
  if (why->kind == SG_WHY_BLOCK)
    g_assert_cmpint (before, >, MAX (lacking, 0));
  if (why->kind == SG_WHY_TILE)
    {
      g_assert_cmpint (measure_best (with, why->side, without.swap_tile, why->feat), <, level);
      g_assert_cmpint (measure_best (without, why->side, with.swap_tile, why->feat), >, lacking);
    }
}

static void
check_why (const SgPosition *start, const SgWhy *why, SgMove better, SgMove worse, SgPlace seen)
{
  SgMove turned = { worse.place, better.face, worse.from, worse.to };

  g_assert_true (sg_move_equal (why->better.moves[0], better));
  g_assert_true (sg_move_equal (why->worse.moves[0], worse));
  replay (*start, &why->better, why->better.n);
  replay (*start, &why->worse, why->worse.n);
  g_assert_cmpint (why->by_rotation, ==,
                   sg_move_equal (turned, better) && !sg_move_equal (worse, better));
  if (why->kind == SG_WHY_MISSED)
    g_assert_cmpint (measure (start, better, why->feat), >,
                     MAX (measure (start, worse, why->feat), 0));
  else if (why->kind == SG_WHY_RETREAT)
    g_assert_cmpint (measure (start, worse, SG_FEAT_RUN), <,
                     MIN (measure (start, better, SG_FEAT_RUN), 0));
  else if (why->kind != SG_WHY_OTHER)
    check_turn (start, why, seen);
}

/* Another rotation for the same move, if there is one and `turning`; else any move. */
static SgMove
find_worse (const SgPosition *position, SgMove better, gboolean turning, GRand *rand)
{
  SgMove pattern = { better.place, SG_FACE_DOWN, better.from, better.to };
  SgMoveList list;
  SgMoveList same;

  sg_position_list_moves (position, &list);
  sg_move_list_filter (&list, pattern, &same);
  for (guint i = 0; turning && i < same.n; i++)
    if (!sg_move_equal (same.moves[i], better))
      return same.moves[i];
  return sg_test_random_move (position, rand);
}

static void
test_every_kind_is_true (void)
{
  g_autoptr (GHashTable) codes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GRand) rand = sg_rand_new (12);

  for (guint i = 0; i < 500; i++)
    {
      SgPosition position = sg_sample_open_position (rand);
      SgDeal deal = sg_deal_shuffle (&position, rand);
      SgMove better = i % 5 == 0 ? sg_test_random_move (&position, rand)
                                 : sg_computer_choose (&(SgQuestion){ &position, .rung = 6 });
      SgMove worse = find_worse (&position, better, i % 3 == 0, rand);
      SgTile handed = sg_position_after (&position, worse, sg_deal_under (&deal, worse)).swap_tile;
      SgWhy why = sg_why_better (&position, better, worse, i % 2 == 0 ? handed : SG_NO_TILE);

      check_why (&position, &why, better, worse, i % 2 == 0 ? worse.place : SG_NOWHERE);
      g_hash_table_add (codes, (gpointer) sg_why_to_code (&why));
    }
  /* Every code in docs/command-line.md. */
  g_assert_cmpuint (g_hash_table_size (codes), ==, 17);
}

static void
test_good_moves (void)
{
  static const char *const cases[][3] = {
    { "other", "K7,.,U0,.,.,.,.,.,.,.,.,.,.,B1,H1,.,A1 C c2,s1/-/b3,n1/- n standard", "pass" },
    { "win-missed", "C7,E7,R2,G4,P6,.,.,S1,.,N3,.,.,B4,D0,K2,H2,F6 J c2,n2/-/c1,s2/- n standard",
      "J0@17:c1-s4" },
    { "finish-missed", "C7,E7,.,G4,.,.,.,S1,.,.,.,.,.,D0,K2,H2,F6 N a3,c2/-/b3,c3/- n standard",
      "N3@10:c3-s2" },
    { "block", "B3,K6,J0,U0,.,.,.,.,E2,.,.,.,.,A1,.,G1,L0 C c1,c3/-/b3,c2/- s standard",
      "C0@16:c1-c1" },
    { "run-missed", "F7,P1,A0,B2,K6,.,.,R1,.,.,.,.,C5,S2,.,M0,T0 H b4,c2/-/c3,c4/- n standard",
      "H5@9:c3-d1" },
    { "run-missed", SG_TEST_FACE_DOWN " H s1,s5/-/n1,n5/- s standard", "H2@16:s1-b1" },
    { "other", "F7,P1,.,.,.,.,.,.,.,.,.,.,.,S2,.,M0,T0 C b1,b2/-/b4,c4/- n standard",
      "C2@5:c4-a4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SgPosition position = sg_test_position (cases[i][1]);
      SgWhy why = sg_why_good (&position, sg_test_move (cases[i][2]), SG_NO_TILE, FALSE);

      g_assert_cmpstr (sg_why_to_code (&why), ==, cases[i][0]);
      g_assert_cmpuint (why.better.n, <=, 2);
      if (why.kind >= SG_WHY_SHUT)
        check_turn (&position, &why, SG_NOWHERE);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/why/every-kind-is-true", test_every_kind_is_true);
  g_test_add_func ("/why/good-moves", test_good_moves);
  return g_test_run ();
}
