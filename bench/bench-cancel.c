/* Cancels rung 12 in the middle of its thought, and measures by the wall clock how long the answer
 * then takes. */
#include "sg-contender.h"

enum
{
  N_TRIALS = 30,
  MOST_MOVES_BEFORE = 30,
  MOST_WAIT_MS = 900
};

typedef struct
{
  SgQuestion question;
  gint64 answered;
} Trial;

static gpointer
think (gpointer data)
{
  Trial *trial = data;

  sg_computer_choose (&trial->question);
  trial->answered = g_get_monotonic_time ();
  return NULL;
}

/* In microseconds; negative if the answer came before the cancellation. */
static gint64
measure_delay (guint n_players, guint seed)
{
  const SgContender opener = { SG_CONTENDER_COMPUTER, 1 };
  g_autoptr (GRand) rand = sg_rand_new (seed);
  guint n_moves = g_rand_int_range (rand, 0, MOST_MOVES_BEFORE);
  g_auto (SgMatch) match = { 0 };
  gint cancelled = FALSE;
  GThread *thread;
  gint64 asked;
  Trial trial;

  sg_match_init (&match, n_players, SG_POINTS_PER_SIDE, SG_RULES_STANDARD, seed);
  while (match.earlier->len < n_moves && !sg_match_is_over (&match))
    sg_match_play (&match, sg_contender_choose (&opener, &match, rand));
  if (sg_match_is_over (&match))
    return -1;

  trial.question = sg_match_ask (&match, SG_N_RUNGS, seed);
  trial.question.cancelled = &cancelled;
  thread = g_thread_new ("computer", think, &trial);
  g_usleep (g_rand_int_range (rand, 0, MOST_WAIT_MS) * G_TIME_SPAN_MILLISECOND);
  asked = g_get_monotonic_time ();
  g_atomic_int_set (&cancelled, TRUE);
  g_thread_join (thread);
  return trial.answered - asked;
}

int
main (void)
{
  for (guint n_players = 2; n_players <= SG_N_SIDES; n_players++)
    {
      SgEffort delays = { 0 };

      for (guint seed = 0; delays.n_moves < N_TRIALS; seed++)
        {
          gint64 delay = measure_delay (n_players, seed);

          if (delay >= 0)
            sg_effort_add (&delays, (SgEffort){ 1, delay, delay });
        }
      g_print ("%u players, %d cancellations: %.2f ms on average, %.2f ms at worst\n", n_players,
               N_TRIALS, (double) delays.total / 1e3 / N_TRIALS, (double) delays.worst / 1e3);
    }
  return 0;
}
