/* Lets a fixed rung play even matches, as a person would, and prints its score once they have had
 * time to find its strength. */
#include "sg-contender.h"

enum
{
  N_SETTLING_GAMES = 10,
  N_GAMES = 60
};

static gint64 seed = 1;

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Chooses the openings (1)", "N" },
  { NULL },
};

static void
play_series (guint rung)
{
  SgSeries match = { { SG_CONTENDER_COMPUTER, rung },
                     { SG_CONTENDER_COMPUTER, 1 },
                     2,
                     SG_POINTS_PER_SIDE,
                     SG_RULES_STANDARD,
                     seed + rung };
  double score = 0;
  guint rungs = 0;

  for (guint game = 0; game < N_GAMES; game++)
    {
      double share = sg_series_play (&match, game).share;

      if (game >= N_SETTLING_GAMES)
        {
          score += share;
          rungs += match.rival.grade;
        }
      match.rival.grade = sg_even_match_next (match.rival.grade, (share == 1) - (share == 0));
    }
  g_print ("rung %u: %.0f%% in games %d to %d, against rung %.1f on average\n", rung,
           100 * score / (N_GAMES - N_SETTLING_GAMES), N_SETTLING_GAMES + 1, N_GAMES,
           (double) rungs / (N_GAMES - N_SETTLING_GAMES));
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("RUNG...");
  gboolean is_right;

  g_option_context_add_main_entries (context, options, NULL);
  is_right = g_option_context_parse (context, &argc, &argv, NULL) && argc > 1;
  for (int i = 1; is_right && i < argc; i++)
    {
      guint64 rung = 0;

      is_right = g_ascii_string_to_unsigned (argv[i], 10, 1, SG_N_RUNGS, &rung, NULL);
      if (is_right)
        play_series (rung);
    }
  if (!is_right)
    g_printerr ("Wrong usage; see --help.\n");
  return is_right ? 0 : 2;
}
