/* Reviews games between computer players. It prints the time taken, the reasons that were found for
 * costly moves, and how often each tenth of the chances came true. */
#include "ai/sg-dice.h"
#include "assess/sg-report.h"
#include "play/sg-search-task.h"
#include "sg-contender.h"

enum
{
  N_TENTHS = 10,
  TIMED_MOVES = 50,
};

static int n_games = 100;
static int n_players = 2;
static int n_stones = 5;
static int work = SG_REPORT_WORK;
static gint64 first_seed = 1;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "How many games (100)", "N" },
  { "players", 0, 0, G_OPTION_ARG_INT, &n_players, "2 to 4 (2)", "N" },
  { "stones", 0, 0, G_OPTION_ARG_INT, &n_stones, "2 to 5 each (5)", "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &first_seed, "The first game's (1)", "N" },
  { "work", 0, 0, G_OPTION_ARG_INT, &work, "For each position, if not the review's own", "N" },
  { NULL },
};

typedef struct
{
  guint n_moves;
  gint64 time;
  guint n_costly;
  /* How often each code was the reason. */
  GHashTable *reasons;
  /* For each tenth: the chances in it, their sum, and the sum of what came of them. */
  guint n_given[N_TENTHS];
  double given[N_TENTHS];
  double won[N_TENTHS];
} Tally;

static SgGame *
play_game (guint rung, guint64 seed)
{
  g_auto (SgMatch) match = { 0 };
  SgGame *game;

  sg_match_init (&match, n_players, n_stones, SG_RULES_STANDARD, seed);
  game = sg_game_new (&match.position, &match.deal, NULL);
  while (sg_game_get_status (game) == SG_STATUS_PLAYING
         && sg_game_get_n_moves (game) < SG_MATCH_MOST_MOVES)
    {
      SgQuestion question = sg_game_make_question (game, rung, seed);

      sg_game_play (game, sg_computer_choose (&question));
    }
  return game;
}

static void
add_chances (Tally *self, const SgReport *report, guint n_moves)
{
  SgGame *line = sg_report_get_line (report);
  SgSide winner = sg_position_winner (sg_game_get_position (line));

  SG_FOREACH_SIDE (side)
    if (sg_game_get_position (line)->stones[side] != 0)
      {
        double chance = sg_report_get_chances (report, n_moves)[side];
        guint tenth = MIN ((guint) (chance * N_TENTHS), N_TENTHS - 1);

        self->n_given[tenth]++;
        self->given[tenth] += chance;
        self->won[tenth] += winner != SG_SIDE_NONE ? winner == side : 1.0 / n_players;
      }
}

static void
add_game (Tally *self, SgGame *game)
{
  gint64 start = sg_thread_time ();
  g_autoptr (SgReport) report = sg_report_new (game, sg_game_get_main_end (game));

  sg_report_finish (report, work);
  self->time += sg_thread_time () - start;
  self->n_moves += sg_report_count_judged (report);
  for (guint index = 0; index < sg_report_count_judged (report); index++)
    {
      const SgJudgement *judgement = sg_report_get_judgement (report, index);
      gpointer code = (gpointer) sg_why_to_code (&judgement->why);
      guint n_before = GPOINTER_TO_UINT (g_hash_table_lookup (self->reasons, code));

      /* The last move's chances are the result itself. */
      if (index > 0)
        add_chances (self, report, index);
      self->n_costly += judgement->is_costly;
      if (judgement->is_costly)
        g_hash_table_insert (self->reasons, code, GUINT_TO_POINTER (n_before + 1));
    }
}

static void
print_tally (const Tally *self)
{
  g_autoptr (GList) codes =
      g_list_sort (g_hash_table_get_keys (self->reasons), (GCompareFunc) g_strcmp0);

  g_print ("%.1f s for %d moves; %u of %u moves were costly\n",
           (double) self->time / G_USEC_PER_SEC * TIMED_MOVES / self->n_moves, TIMED_MOVES,
           self->n_costly, self->n_moves);
  for (const GList *code = codes; code != NULL; code = code->next)
    g_print ("  %-15s %4.1f%%\n", (const char *) code->data,
             100.0 * GPOINTER_TO_UINT (g_hash_table_lookup (self->reasons, code->data))
                 / self->n_costly);
  for (guint tenth = 0; tenth < N_TENTHS; tenth++)
    if (self->n_given[tenth] > 0)
      g_print ("%6u chances, given %4.1f%%, won %4.1f%%: %+5.1f\n", self->n_given[tenth],
               100 * self->given[tenth] / self->n_given[tenth],
               100 * self->won[tenth] / self->n_given[tenth],
               100 * (self->won[tenth] - self->given[tenth]) / self->n_given[tenth]);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("RUNG...");
  g_autoptr (GHashTable) reasons = g_hash_table_new (g_str_hash, g_str_equal);
  Tally tally = { .reasons = reasons };
  guint64 rungs[SG_N_RUNGS];
  gboolean is_right;

  g_option_context_set_summary (context, "The rungs take turns to fill every seat of a game.");
  g_option_context_add_main_entries (context, options, NULL);
  is_right = g_option_context_parse (context, &argc, &argv, NULL) && argc > 1
             && argc <= SG_N_RUNGS + 1 && n_games > 0 && work > 0
             && sg_match_can_seat (n_players, n_stones);
  for (int i = 1; is_right && i < argc; i++)
    is_right = g_ascii_string_to_unsigned (argv[i], 10, 1, SG_N_RUNGS, &rungs[i - 1], NULL);
  if (!is_right)
    {
      g_printerr ("Wrong usage; see --help.\n");
      return 2;
    }

  for (int i = 0; i < n_games; i++)
    {
      g_autoptr (SgGame) game = play_game (rungs[i % (argc - 1)], sg_mix (first_seed) + i);

      add_game (&tally, game);
    }
  print_tally (&tally);
  return 0;
}
