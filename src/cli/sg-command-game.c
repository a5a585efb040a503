/* The commands that set up, play or read whole games. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/sg-cli.h"
#include "formats/sg-game-file.h"
#include "game/sg-setup.h"
#include "play/sg-search-task.h"
#include "util/sg-file.h"

typedef struct
{
  char *players;
  char *stones;
  char *seed;
} SetupOptions;

static void
setup_options_clear (SetupOptions *options)
{
  g_free (options->players);
  g_free (options->stones);
  g_free (options->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SetupOptions, setup_options_clear)

/* clang-format off */
#define SETUP_OPTION_ENTRIES(options) \
  { "players", 0, 0, G_OPTION_ARG_STRING, &(options).players, N_("How many play, from 2 to 4"), "N" }, \
  { "stones", 0, 0, G_OPTION_ARG_STRING, &(options).stones, N_("How many stones each has, from 2 to 5"), "N" }, \
  { "seed", 0, 0, G_OPTION_ARG_STRING, &(options).seed, N_("Make the shuffle repeatable"), "N" }
/* clang-format on */

static SgSetup *
read_setup (const SetupOptions *options, guint64 *seed)
{
  guint64 n_players = SG_FEWEST_PLAYERS;
  guint64 n_stones = SG_MOST_STONES;
  SgSetup *setup;

  *seed = g_random_int ();
  if (!sg_cli_read_number ("--players", options->players, SG_FEWEST_PLAYERS, SG_N_SIDES, &n_players)
      || !sg_cli_read_number ("--stones", options->stones, SG_FEWEST_STONES, SG_MOST_STONES,
                              &n_stones)
      || !sg_cli_read_number ("--seed", options->seed, 0, G_MAXUINT64, seed))
    return NULL;
  setup = sg_setup_new ();
  sg_setup_set_n_players (setup, (guint) n_players);
  sg_setup_set_n_stones (setup, (guint) n_stones);
  return setup;
}

static SgGame *
start_game (SgSetup *setup, guint64 seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);

  return sg_setup_start (setup, rand);
}

SgExit
sg_command_new (const SgCommand *command, GStrv *args)
{
  g_auto (SetupOptions) given = { 0 };
  const GOptionEntry options[] = { SETUP_OPTION_ENTRIES (given), G_OPTION_ENTRY_NULL };
  g_autoptr (SgSetup) setup = NULL;
  g_autoptr (SgGame) game = NULL;
  guint64 seed = 0;

  if (!sg_cli_parse (command, args, options))
    return SG_EXIT_USAGE;
  setup = read_setup (&given, &seed);
  if (setup == NULL)
    return SG_EXIT_USAGE;
  game = start_game (setup, seed);
  sg_cli_print (sg_position_to_string (sg_game_get_position (game)));
  return SG_EXIT_DONE;
}

SgExit
sg_command_replay (GStrv args)
{
  g_autoptr (SgGame) game = sg_cli_read_game (args[0]);
  SgResult result;

  if (game == NULL)
    return SG_EXIT_REFUSED;

  sg_game_show (game, sg_game_get_main_end (game));
  result = sg_game_get_result (game);
  sg_cli_print (sg_position_to_string (sg_game_get_position (game)));
  sg_cli_print (sg_status_to_string (result.status, result.winner));
  return SG_EXIT_DONE;
}

/* Stops at the most moves that a file can hold, and leaves such a game unfinished. */
static void
play_out (SgGame *game, guint64 seed)
{
  while (sg_game_get_status (game) == SG_STATUS_PLAYING
         && sg_game_get_n_moves (game) < SG_GAME_FILE_MOST_MOVES)
    {
      SgQuestion question = sg_game_make_question (game, sg_game_get_mover_rung (game), seed);

      sg_game_play (game, sg_computer_choose (&question));
    }
}

/* The entry for a seat, in a list that has one for all or one for each; NULL without a list. */
static const char *
pick_entry (GStrv list, guint seat)
{
  if (list == NULL)
    return NULL;
  return list[0] != NULL ? g_strstrip (list[seat % g_strv_length (list)]) : "";
}

/* One level or rung serves every seat; otherwise there is one for each, in the order of play. */
static gboolean
read_rungs (SgSetup *setup, const char *level_text, const char *rung_text)
{
  g_auto (GStrv) levels = level_text != NULL ? g_strsplit (level_text, ",", -1) : NULL;
  g_auto (GStrv) rungs = rung_text != NULL ? g_strsplit (rung_text, ",", -1) : NULL;
  GStrv given = levels != NULL ? levels : rungs;
  guint n_given = given != NULL ? g_strv_length (given) : 1;
  guint seat = 0;

  if (n_given != 1 && n_given != sg_setup_get_n_players (setup))
    {
      sg_cli_misused ("%s", levels != NULL
                                ? _("--levels must list one level, or one for each player.")
                                : _("--rungs must list one opponent, or one for each player."));
      return FALSE;
    }
  SG_FOREACH_SIDE (side)
    {
      guint rung = sg_level_to_rung (2);

      if (!sg_setup_is_seated (setup, side))
        continue;
      if (!sg_cli_read_rung ("--levels", pick_entry (levels, seat), "--rungs",
                             pick_entry (rungs, seat), &rung))
        return FALSE;
      sg_setup_set_rung (setup, side, rung);
      seat++;
    }
  return TRUE;
}

/* The margin is half the width of Wilson's 95% interval, which is honest at 0% and 100% too. */
static void
print_share (const char *outcome, guint64 count, guint64 n_games)
{
  const double z = 1.96;
  double n = (double) n_games;
  double share = (double) count / n;
  double margin = z * sqrt (share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  char share_text[G_ASCII_DTOSTR_BUF_SIZE];
  char margin_text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("%s\t%" G_GUINT64_FORMAT "\t%s%% ± %s%%\n", outcome, count,
           g_ascii_formatd (share_text, sizeof share_text, "%.1f", 100 * share),
           g_ascii_formatd (margin_text, sizeof margin_text, "%.1f", 100 * margin));
}

typedef struct
{
  guint64 n_games;
  guint64 n_moves;
  /* The entry for SG_SIDE_NONE counts the draws. */
  guint64 wins[SG_N_SIDES + 1];
} Tally;

static void
print_tally (const Tally *tally, SgSetup *setup)
{
  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (setup, side))
      {
        g_autofree char *outcome = g_strdup_printf ("won %c", sg_side_letter (side));

        print_share (outcome, tally->wins[side], tally->n_games);
      }
  print_share ("drawn", tally->wins[SG_SIDE_NONE], tally->n_games);
  g_print ("games\t%" G_GUINT64_FORMAT "\nmoves\t%" G_GUINT64_FORMAT "\n", tally->n_games,
           tally->n_moves);
}

static void
show_progress (guint64 done, guint64 n_games)
{
  if (!isatty (STDERR_FILENO))
    return;
  g_printerr ("\r\033[K");
  if (done < n_games)
    g_printerr (_("Playing game %u of %u…"), (guint) done + 1, (guint) n_games);
}

SgExit
sg_command_selfplay (const SgCommand *command, GStrv *args)
{
  g_auto (SetupOptions) given = { 0 };
  g_autofree char *levels = NULL;
  g_autofree char *rungs = NULL;
  g_autofree char *games = NULL;
  g_autofree char *save = NULL;
  const GOptionEntry options[] = {
    SETUP_OPTION_ENTRIES (given),
    { "levels", 0, 0, G_OPTION_ARG_STRING, &levels, N_("The players’ levels, from 1 to 5"),
      "A,B,…" },
    { "rungs", 0, 0, G_OPTION_ARG_STRING, &rungs,
      N_("In place of levels, the opponents, from 1 to 12"), "A,B,…" },
    { "games", 0, 0, G_OPTION_ARG_STRING, &games, N_("How many games to play"), "N" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save, N_("Write the last game to a file"),
      N_("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SgSetup) setup = NULL;
  g_autoptr (SgGame) game = NULL;
  g_autoptr (GFile) file = NULL;
  Tally tally = { .n_games = 1 };
  guint64 seed = 0;

  if (!sg_cli_parse (command, args, options)
      || !sg_cli_read_number ("--games", games, 1, G_MAXINT, &tally.n_games))
    return SG_EXIT_USAGE;
  setup = read_setup (&given, &seed);
  if (setup == NULL || !read_rungs (setup, levels, rungs))
    return SG_EXIT_USAGE;

  for (guint64 i = 0; i < tally.n_games; i++)
    {
      show_progress (i, tally.n_games);
      g_clear_object (&game);
      /* The players take turns to start. */
      if (i > 0)
        sg_setup_set_first (setup, (sg_setup_get_first (setup) + 1) % SG_N_SIDES);
      game = start_game (setup, seed + i);
      play_out (game, seed + i);
      tally.wins[sg_position_winner (sg_game_get_position (game))]++;
      tally.n_moves += sg_game_get_n_moves (game);
    }
  show_progress (tally.n_games, tally.n_games);
  print_tally (&tally, setup);

  if (save == NULL)
    return SG_EXIT_DONE;
  file = sg_file_new_local (save);
  return sg_game_file_save (game, file, &error) ? SG_EXIT_DONE
                                                : sg_cli_refuse ("bad-file", error->message);
}
