/* Times perft with the engine's generator and with the plain one, side by side. */
#include "engine/sg-notation.h"
#include "sg-contender.h"
#include "sg-plain.h"

#define POSITION                                                                            \
  "M0,C2,S1,K4,G2,A1,B3,L1,E3,T0,R1,U0,N2,D5,F3,H6,P1 J b2,c1,d2,n2,s1/-/a3,b4,c3,n1,n5/- " \
  "n standard"

enum
{
  DEPTH = 4,
  N_SEQUENCES = 11903699,
  N_RUNS = 5
};

int
main (void)
{
  struct
  {
    const char *name;
    guint64 (*perft) (const SgPosition *position, guint depth);
    double best;
    double worst;
  } rivals[] = { { "plain", sg_plain_perft, G_MAXDOUBLE },
                 { "engine", sg_position_perft, G_MAXDOUBLE } };
  SgPosition position;

  if (!sg_position_parse (POSITION, &position, NULL))
    g_error ("The position is not valid");
  /* In turns, so that a busy spell of the machine falls on both. */
  for (guint run = 0; run < N_RUNS; run++)
    for (guint i = 0; i < G_N_ELEMENTS (rivals); i++)
      {
        gint64 start = sg_thread_time ();
        guint64 count = rivals[i].perft (&position, DEPTH);
        double taken = (double) (sg_thread_time () - start) / 1e3;

        if (count != N_SEQUENCES)
          g_error ("The %s generator counted %" G_GUINT64_FORMAT, rivals[i].name, count);
        rivals[i].best = MIN (rivals[i].best, taken);
        rivals[i].worst = MAX (rivals[i].worst, taken);
      }

  for (guint i = 0; i < G_N_ELEMENTS (rivals); i++)
    g_print ("%s: %.1f ms at best, %.1f ms at worst\n", rivals[i].name, rivals[i].best,
             rivals[i].worst);
  g_print ("%.1f times as fast\n", rivals[0].best / rivals[1].best);
  return 0;
}
