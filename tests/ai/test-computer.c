/* The computer's choice of move. */
#include "ai/sg-look-ahead.h"
#include "sg-samples.h"

#define ALL_FACE_UP "M0,C2,S1,K4,G2,A1,B3,L1,E3,T0,R1,U0,N2,D5,F3,H6,P1 J "
#define FOUR_PLAYERS ALL_FACE_UP "b2,s1/a3,w1/b4,n1/d2,e5 s standard"

enum
{
  FIRST_SEARCHING_RUNG = 6
};

/* For each thread: how often the clock was read, and at which reading it sets `cancelled`. */
static _Thread_local guint n_ticks;
static _Thread_local guint cancelling_tick;
static _Thread_local gint cancelled;

/* A millisecond passes whenever it is read, so a timed search is the same in every run. */
static gint64
tick (void)
{
  if (++n_ticks == cancelling_tick)
    g_atomic_int_set (&cancelled, TRUE);
  return n_ticks * G_TIME_SPAN_MILLISECOND;
}

/* The top rungs differ only in their budgets, which are cut short here. */
static SgQuestion
ask (const SgPosition *position, guint rung, guint64 seed)
{
  return (SgQuestion){ .position = position,
                       .rung = rung,
                       .seed = seed,
                       .time_ms = rung > sg_level_to_rung (4) ? 8 : 0,
                       .clock = tick };
}

static SgMove
choose (const SgPosition *position, guint rung, guint64 seed)
{
  SgQuestion question = ask (position, rung, seed);

  return sg_computer_choose (&question);
}

static void
assert_legal (const SgPosition *position, SgMove move)
{
  g_assert_cmpstr (sg_reason_to_code (sg_judge_move (position, move).reason), ==,
                   sg_reason_to_code (SG_REASON_NONE));
}

static void
test_any_position (void)
{
  g_autoptr (GRand) rand = sg_rand_new (4);

  for (guint i = 0; i < 250; i++)
    {
      SgPosition position = sg_sample_open_position (rand);
      SgMove move = choose (&position, 1 + i % SG_N_RUNGS, i);
      SgMoveList list;

      assert_legal (&position, move);
      sg_position_list_moves (&position, &list);
      g_assert_cmpint (sg_move_wins (&position, move), ==, sg_moves_can_win (&position, &list));
    }
}

static void
test_pass (void)
{
  SgPosition position = sg_test_case_position ("pass");

  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    sg_test_assert_move (choose (&position, rung, 0), "pass");
}

static void
test_tactics (void)
{
  static const char *const cases[][2] = {
    /* The only move that wins in two turns, whatever is turned up. */
    { "K7,P5,J1,L0,.,.,.,.,M3,A0,.,.,D7,E4,S0,N5,H3 F b2,n5/-/c1,s2/- s standard", "F0@9:b2-c3" },
    /* The only moves that do not lose. */
    { "N2,P6,.,M0,J1,.,.,L2,.,U0,.,.,H6,K5,B5,R1,T1 G b2,n4/-/d1,s4/- s standard", "G0@16:b2-c1" },
    { "C7,J2,.,N5,.,.,.,M0,B1,S2,F6,.,.,T1,L2,U0,P3 D c2,n2/-/b2,s4/- s standard", "D0@16:c2-c1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SgPosition position = sg_test_position (cases[i][0]);

      sg_test_assert_move (sg_computer_choose (&(SgQuestion){ &position, .rung = 10, .seed = i }),
                           cases[i][1]);
    }
}

/* South's last stone is about to take the point on which north has stayed. Only the leave-room rule
 * makes north give way. */
static void
test_rule_sets (void)
{
  SgPosition position = sg_test_position ("J1,C5,P2,D3,A1,.,B0,T0,N5,S0,K5,M0,E7,F5,R0,U0,G7 H "
                                          "b4,n1,n2,n3,n5/-/c1,n4,s1,s4,s5/- n standard");

  for (guint rung = FIRST_SEARCHING_RUNG; rung <= SG_N_RUNGS; rung++)
    {
      position.rules = SG_RULES_STANDARD;
      g_assert_cmpstr (sg_spot_name (choose (&position, rung, 0).from), ==, "n4");
      position.rules = SG_RULES_PRINTED;
      g_assert_cmpstr (sg_spot_name (choose (&position, rung, 0).from), ==, "c1");
    }
}

/* Each choice in turn is made a repetition. */
static void
test_no_repeating_when_ahead (void)
{
  static const char *const ahead[] = {
    ALL_FACE_UP "b2,c2,n1,n2/-/n3,n4,n5,d4/- s standard",
    ALL_FACE_UP "b2,c2,n1,n2/w1,w2,w3,w5/n3,n4,n5,d4/- s standard",
  };

  for (guint i = 0; i < G_N_ELEMENTS (ahead); i++)
    for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
      {
        SgPosition position = sg_test_position (ahead[i]);
        SgQuestion question = ask (&position, rung, 5);
        SgPosition earlier[4];

        question.earlier = earlier;
        for (; question.n_earlier < G_N_ELEMENTS (earlier); question.n_earlier++)
          {
            SgPosition next = sg_sample_after (&position, sg_computer_choose (&question));

            for (guint j = 0; j < question.n_earlier; j++)
              g_assert_false (sg_position_equal (&next, &earlier[j]));
            earlier[question.n_earlier] = next;
          }
      }
}

/* The repetition is the oldest of thousands of positions. */
static void
test_repeating_when_behind (void)
{
  SgPosition position = sg_test_position (ALL_FACE_UP "s1,s2,s4,a1/-/b2,c2,s3,s5/- s standard");
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (SgPosition));
  g_autoptr (GRand) rand = sg_rand_new (6);
  SgMove drawing = sg_test_random_move (&position, rand);
  SgQuestion question = ask (&position, sg_level_to_rung (4), 0);

  g_assert_false (sg_move_equal (sg_computer_choose (&question), drawing));
  while (earlier->len < 3000)
    {
      SgPosition next =
          earlier->len == 0 ? sg_sample_after (&position, drawing) : sg_sample_position (rand);

      g_array_append_val (earlier, next);
    }
  question.earlier = (const SgPosition *) earlier->data;
  question.n_earlier = earlier->len;
  g_assert_true (sg_move_equal (sg_computer_choose (&question), drawing));
}

static int
find_most_rows (const SgPosition *position)
{
  int most = G_MININT;
  SgMoveList list;

  sg_position_list_moves (position, &list);
  for (guint i = 0; i < list.n; i++)
    most = MAX (most, sg_move_rows_gained (position->mover, list.moves[i]));
  return most;
}

/* It overlooks many moves that go forward, but goes back only when every move does. */
static void
test_snail_never_goes_back (void)
{
  g_autoptr (GRand) rand = sg_rand_new (7);
  guint n_short = 0;

  for (guint i = 0; i < 500; i++)
    {
      SgPosition position = sg_sample_open_position (rand);
      int rows = sg_move_rows_gained (position.mover, choose (&position, 1, i));
      int most = find_most_rows (&position);

      g_assert_cmpint (rows < 0, ==, most < 0);
      n_short += rows < most;
    }
  g_assert_cmpuint (n_short, >, 200);
}

/* Every move that does not go back is made a repetition. */
static void
test_snail_repeats_rather_than_go_back (void)
{
  SgPosition position = sg_test_position (ALL_FACE_UP "b2,c2,n1,n2/-/n3,n4,n5,d4/- s standard");
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (SgPosition));
  SgQuestion question = ask (&position, 1, 0);
  SgMoveList list;

  sg_position_list_moves (&position, &list);
  for (guint i = 0; i < list.n; i++)
    if (sg_move_rows_gained (position.mover, list.moves[i]) >= 0)
      {
        SgPosition next = sg_sample_after (&position, list.moves[i]);

        g_array_append_val (earlier, next);
      }
  g_assert_cmpuint (earlier->len, <, list.n);
  question.earlier = (const SgPosition *) earlier->data;
  question.n_earlier = earlier->len;
  g_assert_cmpint (sg_move_rows_gained (position.mover, sg_computer_choose (&question)), >=, 0);
}

static guint
count_crossings (const SgPosition *position, SgMove move)
{
  SgRoute route;

  return sg_position_find_route (position, move, &route) ? route.n_crossings : 0;
}

/* On the place where it lays the tile, a weak one misses a better path only if that is longer. */
static void
test_weak_miss_long_paths (void)
{
  g_autoptr (GRand) rand = sg_rand_new (13);
  guint n_missed = 0;

  for (guint i = 0; i < 300; i++)
    {
      SgPosition position = sg_sample_open_position (rand);
      SgMove chosen = choose (&position, 3, i);
      int rows = sg_move_rows_gained (position.mover, chosen);
      gboolean missed = FALSE;
      SgMoveList list;

      sg_position_list_moves (&position, &list);
      for (guint j = 0; j < list.n && !sg_move_wins (&position, chosen); j++)
        if (list.moves[j].place == chosen.place
            && sg_move_rows_gained (position.mover, list.moves[j]) > rows)
          {
            g_assert_cmpuint (count_crossings (&position, list.moves[j]), >,
                              count_crossings (&position, chosen));
            missed = TRUE;
          }
      n_missed += missed;
    }
  g_assert_cmpuint (n_missed, >, 15);
}

/* Whether the next player wins at once with the face-up tile that the rung hands on. */
static gboolean
hands_over_win (const SgPosition *position, guint rung)
{
  SgMove move = choose (position, rung, 0);
  SgPosition next;
  SgMoveList list;

  if (sg_position_lifts_face_down (position, move))
    return FALSE;
  next = sg_sample_after (position, move);
  sg_position_list_moves (&next, &list);
  return sg_moves_can_win (&next, &list);
}

static void
test_weak_miss_the_handed_tile (void)
{
  g_autoptr (GRand) rand = sg_rand_new (14);
  guint n_needless = 0;

  for (guint i = 0; i < 400; i++)
    {
      SgPosition position = sg_sample_open_position (rand);

      n_needless += hands_over_win (&position, sg_level_to_rung (2))
                    && !hands_over_win (&position, sg_level_to_rung (4));
    }
  g_assert_cmpuint (n_needless, >=, 5);
}

static void
test_ladder (void)
{
  static const guint rungs[SG_N_LEVELS] = { 1, 3, 5, 8, SG_N_RUNGS };

  for (guint level = 1; level <= SG_N_LEVELS; level++)
    g_assert_cmpuint (sg_level_to_rung (level), ==, rungs[level - 1]);
  g_assert_cmpuint (sg_even_match_next (4, SG_SHOWING_WON), ==, 5);
  g_assert_cmpuint (sg_even_match_next (4, SG_SHOWING_DRAWN), ==, 4);
  g_assert_cmpuint (sg_even_match_next (4, SG_SHOWING_LOST), ==, 3);
  g_assert_cmpuint (sg_even_match_next (1, SG_SHOWING_LOST), ==, 1);
  g_assert_cmpuint (sg_even_match_next (SG_N_RUNGS, SG_SHOWING_WON), ==, SG_N_RUNGS);
}

/* Returns the moves of the start of a game between levels 1 to 4. */
static gpointer
play_opening (gpointer seed)
{
  GString *moves = g_string_new (NULL);

  for (guint n_players = 2; n_players <= 3; n_players++)
    {
      g_auto (SgMatch) match = { 0 };

      sg_match_init (&match, n_players, 5, SG_RULES_STANDARD, 8);
      for (guint i = 0; i < 12; i++)
        {
          SgQuestion question =
              sg_match_ask (&match, sg_level_to_rung (1 + i % 4), GPOINTER_TO_UINT (seed));
          SgMove move = sg_computer_choose (&question);
          g_autofree char *text = sg_move_to_string (move);

          g_string_append (moves, text);
          sg_match_play (&match, move);
        }
    }
  return g_string_free (moves, FALSE);
}

static void
test_seeds (void)
{
  GThread *thread = g_thread_new ("beside", play_opening, GUINT_TO_POINTER (1));
  g_autofree char *first = play_opening (GUINT_TO_POINTER (1));
  g_autofree char *other = play_opening (GUINT_TO_POINTER (2));
  g_autofree char *again = g_thread_join (thread);

  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);
}

static guint64
measure_work (const SgQuestion *question, guint work)
{
  g_autoptr (SgSearch) search = sg_search_new (question, sg_evaluation_get_fitted (), SG_IMPARTIAL);

  n_ticks = 0;
  sg_search_run (search, SG_AIM_BEST_MOVE, work);
  assert_legal (question->position, search->candidates[0].move);
  return search->budget.work;
}

static void
test_stopping (gconstpointer text)
{
  SgPosition position = sg_test_position (text);
  SgQuestion question = { .position = &position,
                          .rung = sg_level_to_rung (5),
                          .cancelled = &cancelled };

  /* The position that is refused counts too. */
  g_assert_cmpuint (measure_work (&question, 3000), ==, 3001);

  question.time_ms = 10;
  question.clock = tick;
  g_assert_cmpuint (measure_work (&question, 1), ==, (guint64) 10 * SG_BUDGET_STRIDE);

  /* The first reading sets the deadline. */
  question.time_ms = G_MAXUINT;
  cancelling_tick = 4;
  g_assert_cmpuint (measure_work (&question, 1), ==, (guint64) 3 * SG_BUDGET_STRIDE);

  g_assert_cmpuint (measure_work (&question, 1), ==, 0);
  assert_legal (&position, sg_computer_choose (&question));
  cancelling_tick = 0;
  cancelled = FALSE;
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/computer/any-position", test_any_position);
  g_test_add_func ("/computer/pass", test_pass);
  g_test_add_func ("/computer/tactics", test_tactics);
  g_test_add_func ("/computer/rule-sets", test_rule_sets);
  g_test_add_func ("/computer/no-repeating-when-ahead", test_no_repeating_when_ahead);
  g_test_add_func ("/computer/repeating-when-behind", test_repeating_when_behind);
  g_test_add_func ("/computer/snail-never-goes-back", test_snail_never_goes_back);
  g_test_add_func ("/computer/snail-repeats-rather-than-go-back",
                   test_snail_repeats_rather_than_go_back);
  g_test_add_func ("/computer/weak-miss-long-paths", test_weak_miss_long_paths);
  g_test_add_func ("/computer/weak-miss-the-handed-tile", test_weak_miss_the_handed_tile);
  g_test_add_func ("/computer/ladder", test_ladder);
  g_test_add_func ("/computer/seeds", test_seeds);
  g_test_add_data_func ("/computer/stopping/alpha-beta", SG_TEST_MIDDLE, test_stopping);
  g_test_add_data_func ("/computer/stopping/mcts", FOUR_PLAYERS, test_stopping);
  return g_test_run ();
}
