/* Pairs seeded Swiss events of 64 players, and measures each round by the wall clock. */
#include <stdlib.h>

#include "tournament/sg-tournament.h"

enum
{
  N_EVENTS = 40,
  MOST_MICROSECONDS = 100 * 1000
};

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Every other event has only draws, which leaves everyone in one group. */
static void
run_event (guint seed, GArray *times)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree SgTournament *event = g_new0 (SgTournament, 1);
  SgId here[SG_MOST_ENTRANTS];

  for (guint i = 0; i < SG_MOST_ENTRANTS; i++)
    here[i] = i + 1;
  event->n_planned = SG_MOST_PLANNED_ROUNDS;
  while (!sg_tournament_is_over (event))
    {
      SgPairing *pairing = &event->rounds[event->n_rounds];
      gint64 time = g_get_monotonic_time ();

      sg_tournament_pair (event, here, SG_MOST_ENTRANTS);
      time = g_get_monotonic_time () - time;
      g_array_append_val (times, time);
      for (guint i = 0; i < pairing->n_pairs; i++)
        pairing->pairs[i].result =
            seed % 2 == 0 ? SG_PAIR_DRAWN : SG_PAIR_FIRST_WON + g_rand_int_range (rand, 0, 3);
    }
}

int
main (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 median;
  gint64 slowest;

  for (guint seed = 0; seed < N_EVENTS; seed++)
    run_event (seed, times);
  g_array_sort (times, compare_times);
  median = g_array_index (times, gint64, times->len / 2);
  slowest = g_array_index (times, gint64, times->len - 1);
  g_print ("%u rounds of 64 players: median %.1f ms, slowest %.1f ms, which is %.0f%% of 100 ms\n",
           times->len, (double) median / 1000, (double) slowest / 1000,
           100.0 * (double) slowest / MOST_MICROSECONDS);
  return EXIT_SUCCESS;
}
