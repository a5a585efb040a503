/* sekizgen-cli: the game without a window. */

#include "cli/sg-cli.h"
#include "sg-config.h"
#include "util/sg-language.h"
#include "util/sg-output.h"

static const SgCommand commands[] = {
  { "new", NULL, N_("Print an opening position"), 0, 0, .run_with_options = sg_command_new },
  { "moves", N_("POSITION"), N_("Print the legal moves; “-” reads positions from standard input"),
    1, 1, sg_command_moves },
  { "status", N_("POSITION"),
    N_("Print whether the game is over; “-” reads positions from standard input"), 1, 1,
    sg_command_status },
  { "play", N_("POSITION MOVE [TILE]"),
    N_("Print the position after a move; TILE is the tile turned up"), 2, 3, sg_command_play },
  { "perft", N_("DEPTH POSITION"), N_("Count the sequences of moves"), 2, 2, sg_command_perft },
  { "best", N_("POSITION"), N_("Print the computer’s move"), 1, 1,
    .run_with_options = sg_command_best },
  { "selfplay", NULL, N_("Let the computer play itself"), 0, 0,
    .run_with_options = sg_command_selfplay },
  { "replay", N_("FILE"), N_("Print a saved game’s last position and its status"), 1, 1,
    sg_command_replay },
  { "review", N_("FILE"),
    N_("Print the chances after each move of a saved game, and its costly moves"), 1, 1,
    sg_command_review },
  { "render", N_("POSITION"), N_("Draw a position as a PNG, SVG or PDF file"), 1, 1,
    .run_with_options = sg_command_render },
  { "print", N_("WHAT"),
    N_("Write pages as a PDF file: rules, game, help, puzzles TURNS NUMBERS, drills SKILL LEVEL, or exercises FILE"),
    1, 3, .run_with_options = sg_command_print },
  { "exercises", N_("FILE"), N_("Prove a set of exercises, and list them"), 1, 1,
    sg_command_exercises },
  { "pupils", N_("FILE"), N_("Print the class, number and name of each pupil in a class list"), 1,
    1, sg_command_pupils },
  { "standings", N_("FILE"), N_("Print the standings of a Swiss tournament’s crosstable"), 1, 1,
    sg_command_standings },
  { "pair", N_("FILE"), N_("Print the next round of a Swiss tournament’s crosstable"), 1, 1,
    sg_command_pair },
  { "players", NULL, N_("List the players, with their stars and results"), 0, 0,
    sg_command_players },
  { "games", NULL, N_("List the kept games, or write them as files"), 0, 0,
    .run_with_options = sg_command_games },
  { "backup", NULL, N_("Write all players and games, or one class, as one file"), 0, 0,
    .run_with_options = sg_command_backup },
  { "restore", N_("FILE"), N_("Add what is in a backup, and print how much was new"), 1, 1,
    sg_command_restore },
  { "forget-pin", NULL, N_("Remove the teacher’s PIN"), 0, 0, sg_command_forget_pin },
  { "puzzles", NULL, N_("List the puzzles"), 0, 0, sg_command_puzzles },
  { "lessons", NULL, N_("List the lessons’ steps, with their text"), 0, 0, sg_command_lessons },
  { "journey", NULL, N_("List the stations of the path"), 0, 0, sg_command_journey },
};

static void
print_help (void)
{
  g_print ("%s\n\n", _("Usage: sekizgen-cli COMMAND [OPTION…] [ARGUMENT…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %s %s\n      %s\n", commands[i].name,
             commands[i].arguments != NULL ? _(commands[i].arguments) : _("[OPTION…]"),
             _(commands[i].summary));
  g_print ("\n%s\n", _("Each command has a --help of its own. --version prints the version."));
}

static SgExit
run_command (const SgCommand *command, GStrv *args)
{
  if (command->run_with_options != NULL)
    return command->run_with_options (command, args);
  return sg_cli_parse (command, args, NULL) ? command->run (*args) : SG_EXIT_USAGE;
}

static SgExit
run (GStrv *args)
{
  const char *name = (*args)[0];
  g_autofree char *quoted = NULL;

  if (name == NULL)
    return sg_cli_misused (_("A command is needed."));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return run_command (&commands[i], args);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_print ("sekizgen-cli " SG_VERSION "\n");
  else
    {
      quoted = sg_excerpt (name);
      return sg_cli_misused (_("There is no command “%s”."), quoted);
    }
  return SG_EXIT_DONE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) args = g_strdupv (argv + MIN (argc, 1));

  sg_language_init ();
  sg_output_watch ();
  g_set_prgname ("sekizgen-cli");
  return run (&args);
}
