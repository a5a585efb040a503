/* Plays a match and prints the first player's score. With a log, a match can be stopped and
 * resumed, or shared between processes. */
#include "sg-contender.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* The normal quantile for 95%. */
#define Z 1.96

static int n_games = 200;
static int n_players = 2;
static int n_stones = 5;
static gint64 seed = 1;
static gboolean printed;
static gboolean backwards;
static char *log_path;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "How many games (200)", "N" },
  { "players", 0, 0, G_OPTION_ARG_INT, &n_players, "2 to 4; all but one are RIVAL (2)", "N" },
  { "stones", 0, 0, G_OPTION_ARG_INT, &n_stones, "2 to 5 each (5)", "N" },
  { "printed", 0, 0, G_OPTION_ARG_NONE, &printed, "Play without the leave-room rule" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Chooses the openings (1)", "N" },
  { "log", 0, 0, G_OPTION_ARG_FILENAME, &log_path, "Add games to FILE; skip those in it", "FILE" },
  { "backwards", 0, 0, G_OPTION_ARG_NONE, &backwards, "Last game first, for a second process" },
  { NULL },
};

/* A game in the log is one line: the match's name, a tab, and these numbers. */
#define GAME_FORMAT "(ud(uxx)(uxx))"

static void
write_game (const char *name, guint game, const SgOutcome *outcome)
{
  const SgEffort *hero = &outcome->hero;
  const SgEffort *rivals = &outcome->rivals;
  g_autoptr (GVariant) fields =
      g_variant_new (GAME_FORMAT, game, outcome->share, hero->n_moves, hero->total, hero->worst,
                     rivals->n_moves, rivals->total, rivals->worst);
  g_autofree char *text = g_variant_print (fields, FALSE);
  FILE *file = fopen (log_path, "a");

  if (file == NULL || fprintf (file, "%s\t%s\n", name, text) < 0 || fclose (file) != 0)
    {
      perror (log_path);
      exit (EXIT_FAILURE);
    }
}

/* Fills in the games that the log has. A line of another match, or a torn one, is passed over. */
static void
read_games (const char *name, SgOutcome *outcomes)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (log_path == NULL || !g_file_get_contents (log_path, &text, NULL, NULL))
    return;
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) halves = g_strsplit (lines[i], "\t", 2);
      g_autoptr (GVariant) fields = NULL;
      SgOutcome read = { 0 };
      guint game = 0;

      if (g_strv_length (halves) == 2 && g_str_equal (halves[0], name))
        fields = g_variant_parse (G_VARIANT_TYPE (GAME_FORMAT), halves[1], NULL, NULL, NULL);
      if (fields == NULL)
        continue;
      g_variant_get (fields, GAME_FORMAT, &game, &read.share, &read.hero.n_moves, &read.hero.total,
                     &read.hero.worst, &read.rivals.n_moves, &read.rivals.total,
                     &read.rivals.worst);
      if (game < (guint) n_games && outcomes[game].hero.n_moves == 0)
        outcomes[game] = read;
    }
}

static void
print_effort (const char *who, SgEffort effort)
{
  g_print ("  %s: %.2f ms a move, at worst %.1f ms\n", who,
           (double) effort.total / 1e3 / effort.n_moves, (double) effort.worst / 1e3);
}

static void
print_result (const char *name, const SgOutcome *outcomes)
{
  SgOutcome all = { 0 };
  struct rusage usage = { 0 };
  guint longest = 0;
  int n_won = 0;
  int n_lost = 0;
  double score;
  double middle;
  double margin;

  for (const SgOutcome *game = outcomes; game < outcomes + n_games; game++)
    {
      all.share += game->share;
      n_won += game->share == 1;
      n_lost += game->share == 0;
      longest = MAX (longest, game->hero.n_moves + game->rivals.n_moves);
      sg_effort_add (&all.hero, game->hero);
      sg_effort_add (&all.rivals, game->rivals);
    }
  /* Wilson's interval, which stays sound near 100%. */
  score = all.share / n_games;
  middle = (all.share + Z * Z / 2) / (n_games + Z * Z);
  margin = Z * sqrt (all.share * (1 - score) + Z * Z / 4) / (n_games + Z * Z);
  getrusage (RUSAGE_SELF, &usage);

  g_print ("%s\n  score: %.1f%% (95%%: %.1f to %.1f); won %d, drawn %d, lost %d\n", name,
           100 * score, 100 * (middle - margin), 100 * (middle + margin), n_won,
           n_games - n_won - n_lost, n_lost);
  print_effort ("hero", all.hero);
  print_effort ("rivals", all.rivals);
  g_print ("  %.1f moves a game, at most %u; this process peaked at %.1f MiB\n",
           (double) (all.hero.n_moves + all.rivals.n_moves) / n_games, longest,
           (double) usage.ru_maxrss / 1024);
}

static void
run_match (const SgSeries *match, const char *name)
{
  SgOutcome *outcomes = g_new0 (SgOutcome, n_games);

  for (int i = 0; i < n_games; i++)
    {
      guint game = backwards ? n_games - 1 - i : i;

      if (outcomes[game].hero.n_moves == 0)
        read_games (name, outcomes);
      if (outcomes[game].hero.n_moves > 0)
        continue;
      outcomes[game] = sg_series_play (match, game);
      if (log_path != NULL)
        write_game (name, game, &outcomes[game]);
    }
  print_result (name, outcomes);
  g_free (outcomes);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("HERO RIVAL");
  g_autofree char *name = NULL;
  SgSeries match = { 0 };

  g_option_context_set_summary (
      context,
      "A player is random, beginner, eager, depthN (the distance player), "
      "rungN or levelN. The last two may add @MILLISECONDS, and a level then :PROGRAM, a sekizgen-cli that is asked for each move without the game's history.");
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 3
      || !sg_contender_parse (argv[1], &match.hero) || !sg_contender_parse (argv[2], &match.rival)
      || n_games < 1 || !sg_match_can_seat (n_players, n_stones))
    {
      g_printerr ("Wrong usage; see --help.\n");
      return 2;
    }

  match.n_players = n_players;
  match.n_stones = n_stones;
  match.rules = printed ? SG_RULES_PRINTED : SG_RULES_STANDARD;
  match.seed = seed;
  name =
      g_strdup_printf ("%s against %s, %d players, %d stones, %s, seed %" G_GINT64_FORMAT, argv[1],
                       argv[2], n_players, n_stones, printed ? "printed" : "standard", seed);
  run_match (&match, name);
  return 0;
}
