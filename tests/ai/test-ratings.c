/* The ratings of moves, with a search that prunes nothing as the judge of what is proven. */
#include "ai/sg-computer.h"
#include "sg-samples.h"

enum
{
  WORK = 4000
};

static gboolean forces_win (const SgPosition *position, SgSide side, guint plies);

/* Whether `side` wins within `plies` more, whatever the move turns up and the others do. */
static gboolean
forces_win_after (const SgPosition *position, SgMove move, SgSide side, guint plies)
{
  SgTile unseen[SG_N_TILES] = { 0 };
  guint n = sg_position_list_handed (position, move, unseen);
  gboolean wins = TRUE;

  for (guint i = 0; wins && i < n; i++)
    {
      SgPosition next = sg_position_after (position, move, unseen[i]);

      wins = forces_win (&next, side, plies);
    }
  return wins;
}

static gboolean
forces_win (const SgPosition *position, SgSide side, guint plies)
{
  gboolean chooses = position->mover == side;
  SgMoveList list;

  if (plies == 0 || sg_position_winner (position) != SG_SIDE_NONE)
    return sg_position_winner (position) == side;
  sg_position_list_moves (position, &list);
  for (guint i = 0; i < list.n; i++)
    if (forces_win_after (position, list.moves[i], side, plies - 1) == chooses)
      return chooses;
  return list.n > 0 && !chooses;
}

static guint
rate (const SgPosition *position, guint work, SgRating ratings[SG_MAX_MOVES])
{
  SgQuestion question = { .position = position };

  return sg_computer_rate_moves (&question, work, ratings);
}

static void
test_any_position (void)
{
  g_autoptr (GRand) rand = sg_rand_new (9);
  guint n_losses = 0;

  for (guint i = 0; i < 100; i++)
    {
      SgPosition position = sg_sample_position (rand);
      SgSide next = sg_position_next_side (&position, position.mover);
      SgRating ratings[SG_MAX_MOVES];
      guint n = rate (&position, WORK, ratings);
      g_autofree char *expected = NULL;
      g_autofree char *found = NULL;
      SgMoveList list;

      sg_position_list_moves (&position, &list);
      expected = sg_move_list_to_string (&list);
      for (list.n = 0; list.n < n; list.n++)
        {
          const SgRating *rating = &ratings[list.n];
          gboolean loses = forces_win_after (&position, rating->move, next, 1);

          g_assert_cmpfloat (rating->chances[position.mover], <=,
                             list.n > 0 ? rating[-1].chances[position.mover] : 1);
          g_assert_cmpfloat (rating->chances[position.mover], >=,
                             forces_win_after (&position, rating->move, position.mover, 0));
          g_assert_true (!loses || rating->chances[position.mover] == 0);
          g_assert_cmpfloat_with_epsilon (rating->chances[0] + rating->chances[1]
                                              + rating->chances[2] + rating->chances[3],
                                          1, 1e-9);
          g_assert_cmpint (rating->decides, ==,
                           loses || forces_win_after (&position, rating->move, position.mover, 0));
          n_losses += loses;
          list.moves[list.n] = rating->move;
        }
      found = sg_move_list_to_string (&list);
      g_assert_cmpstr (found, ==, expected);
    }
  g_assert_cmpuint (n_losses, >, 50);
}

/* Each side has one stone left to bring home, so that the proofs are short enough to check. */
static void
test_proofs (void)
{
  static const char *const endings[] = {
    "K7,P5,J1,L0,.,.,.,.,M3,A0,.,.,D7,E4,S0,N5,H3 F b2,n5/-/c1,s2/- s standard",
    "N2,P6,.,M0,J1,.,.,L2,.,U0,.,.,H6,K5,B5,R1,T1 G b2,n4/-/d1,s4/- s standard",
    "H2,P1,G5,C4,.,.,.,.,J0,N0,.,.,.,D1,T0,U0,L3 M b3,n4/-/c3,s2/- n standard",
    "B7,N5,P2,.,.,.,E7,A1,.,L1,.,.,S0,.,K1,D0,C3 F d1,n5/-/b1,s2/- n standard",
  };
  guint n_wins = 0;
  guint n_losses = 0;

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      SgPosition position = sg_test_position (endings[i]);
      SgRating ratings[SG_MAX_MOVES];
      guint n = rate (&position, WORK, ratings);

      for (const SgRating *rating = ratings; rating < ratings + n; rating++)
        if (rating->chances[position.mover] == 1 || rating->chances[position.mover] == 0)
          {
            SgSide winner = rating->chances[position.mover] == 1
                                ? position.mover
                                : sg_side_opposite (position.mover);
            guint plies = 0;

            while (!forces_win_after (&position, rating->move, winner, plies))
              g_assert_cmpuint (++plies, <=, 5);
            n_wins += rating->chances[position.mover] == 1;
            n_losses += rating->chances[position.mover] == 0;
          }
    }
  g_assert_cmpuint (n_wins, >=, 2);
  g_assert_cmpuint (n_losses, >=, 45);
}

static double
find_chance (const SgQuestion *question, SgMove move)
{
  SgRating ratings[SG_MAX_MOVES];
  guint n = sg_computer_rate_moves (question, WORK, ratings);

  for (guint i = 0; i < n; i++)
    if (sg_move_equal (ratings[i].move, move))
      return ratings[i].chances[question->position->mover];
  g_assert_not_reached ();
}

/* The rival wins next move with some of the tiles that could be turned up, but not with all. */
static void
test_luck_is_no_proof (void)
{
  SgPosition position = sg_test_position (
      "T0,P1,K1,F1,.,.,H4,D2,L2,C0,.,.,B6,S2,J0,E5,M2 R a4,n1,n2,n3,n5/-/b1,s1,s3,s4,s5/- s standard");
  SgQuestion question = { .position = &position };
  SgMove move = sg_test_move ("R1@5:a4-d3");

  for (question.seed = 0; question.seed < 5; question.seed++)
    {
      double chance = find_chance (&question, move);

      g_assert_cmpfloat (chance, >, 0);
      g_assert_cmpfloat (chance, <, 0.5);
    }
}

static void
test_stuck_draw (void)
{
  SgPosition position =
      sg_test_position ("U0,.,A0,T1,.,.,.,R0,.,.,.,.,M0,.,H6,E3,L1 J d2,n4/-/c3,n1/- n standard");
  SgQuestion question = { .position = &position };
  SgMove move = sg_test_move ("J1@4:c3-b4");
  SgPosition next = sg_sample_after (&position, move);

  g_assert_cmpint (sg_position_status (&next), ==, SG_STATUS_DRAWN_STUCK);
  g_assert_cmpfloat_with_epsilon (find_chance (&question, move), 0.5, 1e-9);
  /* The mover is far behind, and wants it. */
  question.rung = sg_level_to_rung (4);
  next = sg_sample_after (&position, sg_computer_choose (&question));
  g_assert_cmpint (sg_position_status (&next), ==, SG_STATUS_DRAWN_STUCK);
}

static void
test_repeated_draw (void)
{
  static const struct
  {
    const char *stones;
    double share;
  } cases[] = { { "b2,c2,n1/-/n3,n4,n5/-", 1 / 2.0 }, { "b2,c2,n1/w1,w3,w5/n3,n4,n5/-", 1 / 3.0 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("M0,C2,S1,K4,G2,A1,B3,L1,E3,T0,R1,U0,N2,D5,F3,H6,P1 J ",
                                           cases[i].stones, " s standard", NULL);
      SgPosition position = sg_test_position (text);
      SgQuestion question = { .position = &position };
      SgRating ratings[SG_MAX_MOVES];
      SgPosition next;

      sg_computer_rate_moves (&question, WORK, ratings);
      g_assert_cmpfloat (ratings[0].chances[SG_SIDE_SOUTH], >, 0.7);
      next = sg_sample_after (&position, ratings[0].move);
      question.earlier = &next;
      question.n_earlier = 1;
      g_assert_cmpfloat_with_epsilon (find_chance (&question, ratings[0].move), cases[i].share,
                                      0.001);
    }
}

static void
test_opening_is_even (void)
{
  for (guint n_players = 2; n_players <= SG_N_SIDES; n_players++)
    {
      g_auto (SgMatch) match = { 0 };
      SgRating ratings[SG_MAX_MOVES];

      sg_match_init (&match, n_players, 4, SG_RULES_STANDARD, 11);
      g_assert_cmpuint (rate (&match.position, 10000, ratings), >, 0);
      g_assert_cmpfloat_with_epsilon (ratings[0].chances[SG_SIDE_SOUTH], 1.0 / n_players, 0.15);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/ratings/any-position", test_any_position);
  g_test_add_func ("/ratings/proofs", test_proofs);
  g_test_add_func ("/ratings/luck-is-no-proof", test_luck_is_no_proof);
  g_test_add_func ("/ratings/stuck-draw", test_stuck_draw);
  g_test_add_func ("/ratings/repeated-draw", test_repeated_draw);
  g_test_add_func ("/ratings/opening-is-even", test_opening_is_even);
  return g_test_run ();
}
