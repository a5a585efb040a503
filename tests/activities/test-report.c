/* A review's chances and costly moves. */
#include "sg-test.h"

#include "assess/sg-report.h"
#include "play/sg-search-task.h"

enum
{
  LITTLE_WORK = 1500
};

static SgGame *
new_game (const char *position, guint64 seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  SgPosition start = sg_test_position (position);

  return sg_game_new_shuffled (&start, NULL, rand);
}

static SgReport *
report_on (SgGame *game)
{
  SgReport *report = sg_report_new (game, sg_game_get_main_end (game));

  sg_report_finish (report, LITTLE_WORK);
  return report;
}

static void
check_chances (const SgReport *report, guint n_moves)
{
  const double *chances = sg_report_get_chances (report, n_moves);
  guint parts[SG_N_SIDES];

  sg_report_round_chances (report, n_moves, 100, parts);
  g_assert_cmpfloat_with_epsilon (chances[0] + chances[1] + chances[2] + chances[3], 1, 1e-9);
  g_assert_cmpuint (parts[0] + parts[1] + parts[2] + parts[3], ==, 100);
  SG_FOREACH_SIDE (side)
    {
      g_assert_cmpfloat_with_epsilon (parts[side], 100 * chances[side], 1);
      if (sg_game_get_position (sg_report_get_line (report))->stones[side] == 0)
        g_assert_cmpuint (parts[side], ==, 0);
    }
}

static void
check_costly (const SgReport *report, guint index)
{
  SgGame *line = sg_report_get_line (report);
  SgSide mover = sg_game_get_position_at (line, index)->mover;
  const SgWhy *why = &sg_report_get_judgement (report, index)->why;

  g_assert_cmpfloat (sg_report_get_chances (report, index + 1)[mover], <,
                     sg_report_get_chances (report, index)[mover] - 0.01);
  g_assert_true (sg_report_is_good (report, index, why->better.moves[0]));
  g_assert_false (sg_report_is_good (report, index, sg_game_get_move (line, index)));
  g_assert_true (sg_move_equal (why->worse.moves[0], sg_game_get_move (line, index)));
  g_assert_cmpuint (why->worse.handed[0], ==, sg_game_get_position_at (line, index + 1)->swap_tile);
}

/* bench-review measures the same over many more games. */
static void
test_weak_games (void)
{
  static const char *const stones[] = { "s1,s3,s5/-/n1,n3,n5/-", "s1,s5/w1,w5/n1,n5/-",
                                        "s1,s5/w1,w5/n1,n5/e1,e5" };
  guint n_costly = 0;
  guint n_other = 0;

  for (guint seed = 0; seed < 6; seed++)
    {
      g_autofree char *start =
          g_strconcat (SG_TEST_FACE_DOWN " K ", stones[seed % 3], " s standard", NULL);
      g_autoptr (SgGame) game = new_game (start, seed);
      g_autoptr (SgReport) report = NULL;

      while (sg_game_get_status (game) == SG_STATUS_PLAYING)
        {
          SgQuestion question = sg_game_make_question (game, 1 + seed % 2, seed);

          sg_game_play (game, sg_computer_choose (&question));
        }
      report = report_on (game);
      g_assert_cmpuint (sg_report_count_judged (report), ==, sg_game_get_n_moves (game));
      for (guint index = 0; index < sg_game_get_n_moves (game); index++)
        {
          const SgJudgement *judgement = sg_report_get_judgement (report, index);

          check_chances (report, index + 1);
          if (judgement->is_costly)
            check_costly (report, index);
          n_costly += judgement->is_costly;
          n_other += judgement->is_costly && judgement->why.kind == SG_WHY_OTHER;
        }
      g_assert_cmpfloat (sg_report_get_chances (
                             report, sg_game_get_n_moves (game))[sg_game_get_result (game).winner],
                         ==, 1);
    }
  g_assert_cmpuint (n_costly, >, 40);
  g_assert_cmpuint (10 * n_other, <=, n_costly);
}

/* The same move has the same cost, whatever it turned up. */
static void
test_ignores_the_deal (void)
{
  double costs[2];
  SgTile turned_up[2];

  for (guint seed = 0; seed < 2; seed++)
    {
      g_autoptr (SgGame) game = new_game (SG_TEST_WIN_IN_ONE, seed);
      g_autoptr (SgReport) report = NULL;
      SgMoveList legal;
      guint i = 0;

      sg_position_list_moves (sg_game_get_position (game), &legal);
      while (!sg_position_lifts_face_down (sg_game_get_position (game), legal.moves[i])
             || legal.moves[i].to >= SG_N_SQUARES)
        g_assert_cmpuint (++i, <, legal.n);
      sg_game_play (game, legal.moves[i]);
      report = report_on (game);
      costs[seed] = sg_report_get_judgement (report, 0)->cost;
      turned_up[seed] = sg_game_get_position (game)->swap_tile;
    }
  g_assert_cmpuint (turned_up[0], !=, turned_up[1]);
  g_assert_cmpfloat (costs[0], >, 0);
  g_assert_cmpfloat (costs[0], ==, costs[1]);
}

static void
test_draw_is_shared (void)
{
  g_autoptr (SgGame) game =
      new_game ("U0,.,A0,T1,.,.,.,R0,.,.,.,.,M0,.,H6,E3,L1 J d2,n4/-/c3,n1/- n standard", 1);
  g_autoptr (SgReport) report = NULL;

  sg_game_play (game, sg_test_move ("J1@4:c3-b4"));
  report = report_on (game);
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_DRAWN_STUCK);
  g_assert_cmpfloat (sg_report_get_chances (report, 1)[SG_SIDE_SOUTH], ==, 0.5);
  g_assert_cmpfloat (sg_report_get_chances (report, 1)[SG_SIDE_NORTH], ==, 0.5);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/report/weak-games", test_weak_games);
  g_test_add_func ("/report/ignores-the-deal", test_ignores_the_deal);
  g_test_add_func ("/report/draw-is-shared", test_draw_is_shared);
  return g_test_run ();
}
