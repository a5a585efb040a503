/* Whole tournaments, with absences, latecomers and corrections. */
#include "sg-test-tournament.h"

enum
{
  MOST_TRIED = 12
};

typedef struct
{
  guint n_rounds;
  guint n_rematches;
  guint n_second_byes;
  guint n_games;
  guint n_three_running;
} Totals;

static SgTournament *
make_event (guint n_planned)
{
  SgTournament *event = g_new0 (SgTournament, 1);

  event->n_planned = n_planned;
  event->minutes = 10;
  event->n_stones = 5;
  return event;
}

/* A player's id is their bit's number and one. */
static guint
list_ids (SgEntrants set, SgId ids[SG_MOST_ENTRANTS])
{
  guint n = 0;

  for (guint i = 0; i < SG_MOST_ENTRANTS; i++)
    if (sg_entrants_have (set, i))
      ids[n++] = i + 1;
  return n;
}

static void
pair (SgTournament *event, SgEntrants here)
{
  SgId ids[SG_MOST_ENTRANTS];
  guint n = list_ids (here, ids);

  sg_tournament_pair (event, ids, n);
}

static guint
amend (SgTournament *event, SgEntrants here)
{
  SgId ids[SG_MOST_ENTRANTS];
  guint n = list_ids (here, ids);

  return sg_tournament_amend (event, ids, n);
}

static SgPairing *
get_last (SgTournament *event)
{
  return &event->rounds[event->n_rounds - 1];
}

static void
finish_round (SgTournament *event, GRand *rand)
{
  for (guint i = 0; i < get_last (event)->n_pairs; i++)
    if (get_last (event)->pairs[i].result == SG_PAIR_OPEN)
      get_last (event)->pairs[i].result =
          SG_PAIR_FIRST_WON + (rand != NULL ? g_rand_int_range (rand, 0, 3) : 0);
}

/* The fewest rematches of any pairing, by trying each. */
static guint
count_unavoidable (const SgCrosstable *before, SgEntrants left, guint bound)
{
  guint first;
  SgEntrants met;

  if ((left & (left - 1)) == 0)
    return 0;
  first = (guint) __builtin_ctzll (left);
  met = sg_crosstable_find_opponents (before, first, SG_CELL_GAME);
  left ^= sg_entrant_bit (first);
  if (__builtin_popcountll (left) % 2 == 0)
    bound = count_unavoidable (before, left, bound);
  for (guint other = first + 1; other < before->n_players; other++)
    {
      guint cost = sg_entrants_have (met, other);

      if (sg_entrants_have (left, other) && cost < bound)
        bound = MIN (
            bound, cost + count_unavoidable (before, left ^ sg_entrant_bit (other), bound - cost));
    }
  return bound;
}

static gboolean
has_had_bye (const SgCrosstable *table, guint player)
{
  for (guint round = 0; round < table->n_rounds; round++)
    if (table->cells[player][round].kind == SG_CELL_BYE)
      return TRUE;
  return FALSE;
}

/* A second bye is right only if giving it to anyone who has had none would cost a rematch. */
static void
check_round (SgTournament *event, guint n_here, Totals *totals)
{
  g_autofree SgCrosstable *before = sg_tournament_dup_crosstable (event, event->n_rounds - 1);
  const SgPair *bye = &get_last (event)->pairs[get_last (event)->n_pairs - 1];
  SgEntrants present = sg_tournament_find_present (event, event->n_rounds - 1);
  guint n_rematches = sg_pairing_count_rematches (get_last (event), before);

  g_assert_cmpuint (__builtin_popcountll (present), ==, n_here);
  if (n_rematches > 0)
    {
      g_assert_cmpuint (n_here, <=, MOST_TRIED);
      g_assert_cmpuint (n_rematches, ==, count_unavoidable (before, present, n_here));
    }
  totals->n_rounds++;
  totals->n_rematches += n_rematches;
  if (!sg_pair_is_bye (bye) || !has_had_bye (before, bye->first))
    return;
  totals->n_second_byes++;
  for (guint other = 0; other < before->n_players; other++)
    if (sg_entrants_have (present, other) && !has_had_bye (before, other))
      g_assert_cmpuint (count_unavoidable (before, present ^ sg_entrant_bit (other), n_here), >,
                        n_rematches);
}

static SgEntrants
choose_here (guint n_pupils, guint fewest, GRand *rand)
{
  SgEntrants here = 0;

  while ((guint) __builtin_popcountll (here) < fewest)
    for (guint i = 0; i < n_pupils; i++)
      here |= g_rand_double (rand) < 0.9 ? sg_entrant_bit (i) : 0;
  return here;
}

static void
count_starts (const SgCrosstable *table, Totals *totals)
{
  for (guint player = 0; player < table->n_players; player++)
    {
      guint starts = 0x2a;

      for (guint round = 0, n = 0; round < table->n_rounds; round++)
        if (table->cells[player][round].kind == SG_CELL_GAME)
          {
            starts = starts << 1 | table->cells[player][round].starts;
            totals->n_games++;
            totals->n_three_running += ++n >= 3 && (starts % 8 == 0 || starts % 8 == 7);
          }
    }
}

/* What is stored reads the same, and what is exported does not contradict itself. */
static void
check_written (const SgTournament *event, Totals *totals)
{
  g_autofree SgTournament *again = g_new (SgTournament, 1);
  g_autofree char *text = sg_tournament_to_text (event);
  g_autofree SgCrosstable *table = sg_tournament_dup_crosstable (event, event->n_rounds);
  g_autofree SgCrosstable *stored = NULL;
  g_autofree SgCrosstable *exported = NULL;
  g_autofree char *file = NULL;
  const char *names[SG_MOST_ENTRANTS];

  g_assert_true (sg_tournament_parse (again, text));
  stored = sg_tournament_dup_crosstable (again, again->n_rounds);
  for (guint i = 0; i < SG_MOST_ENTRANTS; i++)
    names[i] = "P";
  file = sg_crosstable_write (stored, names);
  exported = read_crosstable (file);
  for (guint i = 0; i < table->n_players; i++)
    g_assert_cmpuint (sg_crosstable_count_halves (exported, i), ==,
                      sg_crosstable_count_halves (table, i));
  count_starts (table, totals);
}

static void
run_event (guint n_pupils, gboolean is_long, GRand *rand, Totals *totals)
{
  SgEntrants here = choose_here (n_pupils, SG_FEWEST_ENTRANTS, rand);
  g_autofree SgTournament *event =
      make_event ((is_long ? sg_tournament_limit_rounds
                           : sg_tournament_propose_rounds) (__builtin_popcountll (here)));

  for (; !sg_tournament_is_over (event); here = choose_here (n_pupils, 2, rand))
    {
      SgPairing *earlier;
      SgPair *corrected;

      if (event->n_rounds > 0 && g_rand_double (rand) < 0.1)
        {
          pair (event, choose_here (n_pupils, 2, rand));
          sg_tournament_take_back (event);
        }
      pair (event, here);
      check_round (event, __builtin_popcountll (here), totals);
      if (g_rand_double (rand) < 0.2)
        amend (event, choose_here (n_pupils, 2, rand));
      finish_round (event, rand);
      earlier = &event->rounds[g_rand_int_range (rand, 0, (int) event->n_rounds)];
      corrected = &earlier->pairs[g_rand_int_range (rand, 0, (int) earlier->n_pairs)];
      if (!sg_pair_is_bye (corrected))
        corrected->result = g_rand_int_range (rand, SG_PAIR_FIRST_WON, SG_N_PAIR_RESULTS);
    }
  check_written (event, totals);
}

static Totals
run_events (guint n_events, guint fewest, guint most, gboolean is_long)
{
  Totals totals = { 0 };

  for (guint seed = 0; seed < n_events; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      run_event (g_rand_int_range (rand, (int) fewest, (int) most + 1), is_long, rand, &totals);
    }
  g_test_message ("%u rounds, %u rematches, %u second byes, three running in %u of %u games",
                  totals.n_rounds, totals.n_rematches, totals.n_second_byes, totals.n_three_running,
                  totals.n_games);
  return totals;
}

static void
test_classes (void)
{
  Totals totals = run_events (1500, 13, 32, FALSE);

  g_assert_cmpuint (totals.n_rematches + totals.n_second_byes, ==, 0);
  g_assert_cmpuint (totals.n_three_running * 20, <, totals.n_games);
}

static void
test_large_events (void)
{
  Totals totals = run_events (100, 33, SG_MOST_ENTRANTS, FALSE);

  g_assert_cmpuint (totals.n_rematches + totals.n_second_byes, ==, 0);
}

static void
test_small_events (void)
{
  g_assert_cmpuint (run_events (1500, SG_FEWEST_ENTRANTS, MOST_TRIED, FALSE).n_rounds, >, 0);
}

/* As many rounds as there are opponents, so that pairings do run out. */
static void
test_long_events (void)
{
  g_assert_cmpuint (run_events (500, 9, MOST_TRIED, TRUE).n_rematches, >, 0);
}

static void
test_proposals (void)
{
  static const guint cases[][2] = { { 3, 3 },  { 4, 3 },  { 7, 7 },  { 8, 7 }, { 9, 4 },
                                    { 16, 4 }, { 17, 5 }, { 24, 5 }, { 64, 6 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree SgTournament *event = make_event (sg_tournament_propose_rounds (cases[i][0]));

      g_assert_cmpuint (event->n_planned, ==, cases[i][1]);
      g_assert_cmpint (sg_tournament_choose_system (event, cases[i][0]), ==,
                       cases[i][0] <= 8 ? SG_SYSTEM_ALL_PLAY_ALL : SG_SYSTEM_SWISS);
    }
}

static void
test_joining_an_all_play_all (void)
{
  g_autofree SgTournament *event = make_event (5);

  pair (event, 0x1f);
  finish_round (event, NULL);
  /* The sixth takes the bye's place, and the third is away. */
  pair (event, 0x3b);
  assert_pairs (get_last (event), "6-4 5-3 1-2");
  g_assert_cmpint (get_last (event)->pairs[1].result, ==, SG_PAIR_SECOND_ABSENT);
  g_assert_cmpint (event->system, ==, SG_SYSTEM_ALL_PLAY_ALL);
  finish_round (event, NULL);
  pair (event, 0x7f);
  g_assert_cmpint (event->system, ==, SG_SYSTEM_SWISS);
}

static void
test_coming_and_going (void)
{
  g_autofree SgTournament *event = make_event (4);

  pair (event, 0x1ff);
  g_assert_false (sg_tournament_is_under_way (event));
  get_last (event)->pairs[0].result = SG_PAIR_DRAWN;
  g_assert_true (sg_tournament_is_under_way (event));
  /* 1 and 2 go home, and two come late. */
  g_assert_cmpuint (amend (event, 0x7fc), ==, 1);
  assert_pairs (get_last (event), "1-5 6-2 3-7 8-4 9-10");
  g_assert_cmpuint (event->n_entrants, ==, 10);
  g_assert_cmpint (get_last (event)->pairs[0].result, ==, SG_PAIR_DRAWN);
  g_assert_cmpint (get_last (event)->pairs[1].result, ==, SG_PAIR_SECOND_ABSENT);
  g_assert_cmpint (get_last (event)->pairs[4].result, ==, SG_PAIR_OPEN);
  g_assert_cmpuint (amend (event, 0xfff), ==, 0);
  assert_pairs (get_last (event), "1-5 6-2 3-7 8-4 9-10 11-12");
  g_assert_cmpuint (sg_tournament_count_open (event), ==, 5);
}

static void
test_clock (void)
{
  g_autofree SgTournament *event = make_event (3);
  const gint64 noon = 20000 * G_TIME_SPAN_DAY;

  sg_tournament_run_clock (event, TRUE, noon);
  g_assert_cmpint (sg_tournament_find_time_left (event, noon - G_TIME_SPAN_DAY), ==,
                   10 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (sg_tournament_find_time_left (event, noon + G_TIME_SPAN_DAY), ==, 0);
  sg_tournament_run_clock (event, FALSE, noon + 3 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (sg_tournament_find_time_left (event, noon + G_TIME_SPAN_DAY), ==,
                   7 * G_TIME_SPAN_MINUTE);
}

static void
test_unsound_texts (void)
{
  static const char *const rounds[] = {
    "[]",
    "[[]]",
    "[[(0, 0, 0, 0)]]",
    "[[(0, 3, 0, 0)]]",
    "[[(0, 1, 7, 0)]]",
    "[[(0, 1, 0, 0), (1, 2, 0, 0)]]",
    "[[(2, 64, 1, 0), (0, 1, 0, 0)]]",
    "[[(0, 1, 0, 0)], [(0, 2, 0, 0)]]",
    "[[(0, 1, 1, 0)], [(0, 2, 1, 0)], [(1, 2, 1, 0)]]",
    "[[(0, 1, 1, 0)], [(0, 2, 0, 0), (1, 64, 1, 0)]]",
  };
  g_autofree SgTournament *event = g_new (SgTournament, 1);

  /* Only the last is sound. */
  for (guint i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("('A', 0, 2, 10, 5, [4, 5, 6], 0, %s, 0, 0, 0)", rounds[i]);

      g_assert_cmpint (sg_tournament_parse (event, text), ==, i + 1 == G_N_ELEMENTS (rounds));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/events/classes", test_classes);
  g_test_add_func ("/events/large", test_large_events);
  g_test_add_func ("/events/small", test_small_events);
  g_test_add_func ("/events/long", test_long_events);
  g_test_add_func ("/events/proposals", test_proposals);
  g_test_add_func ("/events/joining-an-all-play-all", test_joining_an_all_play_all);
  g_test_add_func ("/events/coming-and-going", test_coming_and_going);
  g_test_add_func ("/events/clock", test_clock);
  g_test_add_func ("/events/unsound-texts", test_unsound_texts);
  return g_test_run ();
}
