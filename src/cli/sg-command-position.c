/* The commands that answer a question about one position. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sg-cli.h"
#include "util/sg-output.h"
#include "words/sg-words.h"

enum
{
  DEEPEST_PERFT = 64
};

typedef char *(*Answer) (const SgPosition *position);

static char *
answer_moves (const SgPosition *position)
{
  SgMoveList list;

  sg_position_list_moves (position, &list);
  return sg_move_list_to_string (&list);
}

static char *
answer_status (const SgPosition *position)
{
  return sg_status_to_string (sg_position_status (position), sg_position_winner (position));
}

static SgExit
answer_line (Answer answer, const char *line, gsize length, guint number)
{
  /* This turns a NUL byte into a character that the parser refuses. */
  g_autofree char *text = g_utf8_make_valid (line, (gssize) length);
  const char *start = g_strstrip (text + (g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0));
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  SgPosition position;

  if (*start == '\0')
    return SG_EXIT_DONE;
  if (sg_position_parse (start, &position, &error))
    {
      sg_cli_print (answer (&position));
      return sg_output_has_failed () ? SG_EXIT_REFUSED : SG_EXIT_DONE;
    }
  message = g_strdup_printf (_("Line %u: %s"), number, error->message);
  return sg_cli_refuse ("bad-position", message);
}

static SgExit
refuse_input (int cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *message =
      g_strdup_printf (_("The input could not be read: %s"), g_strerror (cause));

  return sg_cli_refuse ("bad-file", message);
}

static SgExit
answer_each_line (Answer answer)
{
  SgExit status = SG_EXIT_DONE;
  char *line = NULL;
  size_t capacity = 0;

  for (guint number = 1; status == SG_EXIT_DONE && !feof (stdin); number++)
    {
      ssize_t length = getline (&line, &capacity, stdin);

      if (ferror (stdin) || (length < 0 && !feof (stdin)))
        status = refuse_input (errno);
      else if (length > 0)
        status = answer_line (answer, line, length, number);
    }
  free (line);
  return status;
}

static SgExit
run_question (GStrv args, Answer answer)
{
  SgPosition position;

  if (g_str_equal (args[0], "-"))
    return answer_each_line (answer);
  if (!sg_cli_read_position (args[0], &position))
    return SG_EXIT_REFUSED;
  sg_cli_print (answer (&position));
  return SG_EXIT_DONE;
}

SgExit
sg_command_moves (GStrv args)
{
  return run_question (args, answer_moves);
}

SgExit
sg_command_status (GStrv args)
{
  return run_question (args, answer_status);
}

static gboolean
read_turned_up (const SgPosition *position, char *name, SgTile *tile, GError **error)
{
  SgTile unseen[SG_N_TILES];
  guint n_unseen = sg_position_list_unseen (position, unseen);
  g_autofree char *quoted = NULL;

  if (name == NULL)
    return sg_fail (
        error, SG_ERROR_BAD_MOVE,
        _("This move lifts a face-down tile, so the letter of the tile turned up must follow it."));
  *tile = sg_tile_from_name (g_strstrip (name));
  quoted = sg_excerpt (name);
  if (*tile == SG_NO_TILE)
    return sg_fail (error, SG_ERROR_BAD_MOVE, _("“%s” is not a tile’s letter."), quoted);
  if (memchr (unseen, *tile, n_unseen) == NULL)
    return sg_fail (error, SG_ERROR_BAD_MOVE,
                    _("Tile %c has already been seen, so it cannot be turned up."),
                    sg_tile_letter (*tile));
  return TRUE;
}

SgExit
sg_command_play (GStrv args)
{
  g_autoptr (GError) error = NULL;
  SgTile turned_up = SG_NO_TILE;
  SgPosition position;
  SgVerdict verdict;
  SgMove move;

  if (!sg_cli_read_position (args[0], &position))
    return SG_EXIT_REFUSED;
  if (!sg_move_parse (args[1], &move, &error))
    return sg_cli_refuse ("bad-move", error->message);

  verdict = sg_judge_move (&position, move);
  if (verdict.reason != SG_REASON_NONE)
    {
      g_autofree char *why = sg_words_refusal_in_notation (&verdict, &position, move);

      return sg_cli_refuse (sg_reason_to_code (verdict.reason), why);
    }
  if (sg_position_lifts_face_down (&position, move)
      && !read_turned_up (&position, args[2], &turned_up, &error))
    return sg_cli_refuse ("bad-move", error->message);

  position = sg_position_after (&position, move, turned_up);
  sg_cli_print (sg_position_to_string (&position));
  return SG_EXIT_DONE;
}

SgExit
sg_command_perft (GStrv args)
{
  SgPosition position;
  guint64 depth = 0;

  if (!sg_cli_read_number (_("DEPTH"), args[0], 0, DEEPEST_PERFT, &depth))
    return SG_EXIT_USAGE;
  if (!sg_cli_read_position (args[1], &position))
    return SG_EXIT_REFUSED;
  g_print ("%" G_GUINT64_FORMAT "\n", sg_position_perft (&position, (guint) depth));
  return SG_EXIT_DONE;
}

SgExit
sg_command_best (const SgCommand *command, GStrv *args)
{
  g_autofree char *level_text = NULL;
  g_autofree char *rung_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *time_text = NULL;
  const GOptionEntry options[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_text, N_("The computer’s level, from 1 to 5"),
      "N" },
    { "rung", 0, 0, G_OPTION_ARG_STRING, &rung_text,
      N_("In place of a level, the opponent, from 1 to 12"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("Make the computer’s choices repeatable"),
      "N" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_("Search for this many milliseconds"),
      "MS" },
    G_OPTION_ENTRY_NULL,
  };
  guint rung = SG_N_RUNGS;
  guint64 seed = 0;
  guint64 time_ms = 0;
  SgPosition position;

  if (!sg_cli_parse (command, args, options)
      || !sg_cli_read_rung ("--level", level_text, "--rung", rung_text, &rung)
      || !sg_cli_read_number ("--seed", seed_text, 0, G_MAXUINT64, &seed)
      || !sg_cli_read_number ("--time", time_text, 1, G_MAXINT, &time_ms))
    return SG_EXIT_USAGE;
  if (!sg_cli_read_position ((*args)[0], &position))
    return SG_EXIT_REFUSED;
  if (sg_position_status (&position) != SG_STATUS_PLAYING)
    return sg_cli_refuse (sg_reason_to_code (SG_REASON_GAME_OVER),
                          sg_words_refusal (SG_REASON_GAME_OVER));
  sg_cli_print (sg_move_to_string (sg_computer_choose (
      &(SgQuestion){ &position, .rung = rung, .seed = seed, .time_ms = (guint) time_ms })));
  return SG_EXIT_DONE;
}
