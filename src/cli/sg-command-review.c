/* The command that reviews a saved game. */
#include "cli/sg-cli.h"

#include "assess/sg-report.h"
#include "words/sg-words.h"

enum
{
  PER_MILLE = 1000
};

static void
append_chances (GString *text, const SgReport *report, guint n_moves)
{
  const SgPosition *position = sg_game_get_position_at (sg_report_get_line (report), n_moves);
  const char *separator = "\t";
  guint parts[SG_N_SIDES];

  sg_report_round_chances (report, n_moves, PER_MILLE, parts);
  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0)
      {
        g_string_append_printf (text, "%s%u.%03u", separator, parts[side] / PER_MILLE,
                                parts[side] % PER_MILLE);
        separator = ",";
      }
}

static void
append_line (GString *text, const SgFilm *film)
{
  for (guint i = 0; i < film->n; i++)
    {
      g_autofree char *move = sg_move_to_string (film->moves[i]);

      g_string_append_printf (text, "%c%s", i == 0 ? '\t' : ' ', move);
    }
}

static void
append_why (GString *text, const SgWhy *why, const SgPlayers *players, const SgSeating *seating)
{
  g_autofree char *better = sg_move_to_string (why->better.moves[0]);
  g_autofree char *sentence = sg_words_blame (why, players, seating);

  g_string_append_printf (text, "\t%s\t%s\t%s", better, sg_why_to_code (why), sentence);
  append_line (text, &why->worse);
  append_line (text, &why->better);
}

static char *
describe_move (const SgReport *report, guint index)
{
  SgGame *line = sg_report_get_line (report);
  const SgJudgement *judgement = sg_report_get_judgement (report, index);
  g_autofree char *position = sg_position_to_string (sg_game_get_position_at (line, index));
  g_autofree char *move = sg_move_to_string (sg_game_get_move (line, index));
  SgPlayers players = sg_game_get_players_at (line, index);
  GString *text = g_string_new (position);

  g_string_append_printf (text, "\t%s", move);
  append_chances (text, report, index + 1);
  if (judgement->is_costly)
    append_why (text, &judgement->why, &players, sg_game_get_seating_at (line, index));
  else
    g_string_append (text, "\t-\t-");
  return g_string_free (text, FALSE);
}

SgExit
sg_command_review (GStrv args)
{
  g_autoptr (SgGame) game = sg_cli_read_game (args[0]);
  g_autoptr (SgReport) report = NULL;

  if (game == NULL)
    return SG_EXIT_REFUSED;

  report = sg_report_new (game, sg_game_get_main_end (game));
  sg_report_finish (report, SG_REPORT_WORK);
  for (guint index = 0; index < sg_report_count_judged (report); index++)
    if (!sg_game_is_change (sg_report_get_line (report), index))
      sg_cli_print (describe_move (report, index));
  return SG_EXIT_DONE;
}
