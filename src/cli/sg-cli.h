/* What sekizgen-cli's commands share. docs/command-line.md is their contract. */
#pragma once

#include "course/sg-set.h"
#include "engine/sg-notation.h"
#include "game/sg-game.h"
#include "util/sg-i18n.h"

typedef enum
{
  SG_EXIT_DONE,
  SG_EXIT_REFUSED,
  SG_EXIT_USAGE
} SgExit;

typedef struct SgCommand SgCommand;

struct SgCommand
{
  const char *name;
  /* These two are translated when shown. */
  const char *arguments;
  const char *summary;
  guint fewest_arguments;
  guint most_arguments;
  /* It has one of these. The second begins with sg_cli_parse(), as only it knows its options. */
  SgExit (*run) (GStrv args);
  SgExit (*run_with_options) (const SgCommand *command, GStrv *args);
};

/* Takes the command's name and options out of `args`, and checks how many arguments are left.
 * Prints the cause if they are wrong. `options` may be NULL. */
gboolean sg_cli_parse (const SgCommand *command, GStrv *args, const GOptionEntry *options);

/* Reads a number, or keeps `*number` if `text` is NULL. Prints the cause if it is wrong. */
gboolean sg_cli_read_number (const char *what, const char *text, guint64 least, guint64 most,
                             guint64 *number);

/* Reads the text of an option that names a level, or of one that names a rung, as a rung. It keeps
 * `*rung` if both texts are NULL, and prints the cause if both are given or one is wrong. */
gboolean sg_cli_read_rung (const char *level_option, const char *level_text,
                           const char *rung_option, const char *rung_text, guint *rung);

/* Reads a position, and prints the refusal if it is wrong. */
gboolean sg_cli_read_position (const char *text, SgPosition *position);

/* The same for a saved game; NULL if it is wrong. */
SgGame *sg_cli_read_game (const char *path);

/* Loads a set of exercises, and proves it. */
SgLesson *sg_cli_read_set (const char *path, GError **error);

/* Prints a line and frees it. */
void sg_cli_print (char *line);

SgExit sg_cli_refuse (const char *code, const char *message);
SgExit sg_cli_misused (const char *format, ...) G_GNUC_PRINTF (1, 2);

SgExit sg_command_new (const SgCommand *command, GStrv *args);
SgExit sg_command_moves (GStrv args);
SgExit sg_command_status (GStrv args);
SgExit sg_command_play (GStrv args);
SgExit sg_command_perft (GStrv args);
SgExit sg_command_best (const SgCommand *command, GStrv *args);
SgExit sg_command_print (const SgCommand *command, GStrv *args);
SgExit sg_command_render (const SgCommand *command, GStrv *args);
SgExit sg_command_puzzles (GStrv args);
SgExit sg_command_exercises (GStrv args);
SgExit sg_command_lessons (GStrv args);
SgExit sg_command_journey (GStrv args);
SgExit sg_command_pupils (GStrv args);
SgExit sg_command_standings (GStrv args);
SgExit sg_command_pair (GStrv args);
SgExit sg_command_players (GStrv args);
SgExit sg_command_games (const SgCommand *command, GStrv *args);
SgExit sg_command_backup (const SgCommand *command, GStrv *args);
SgExit sg_command_restore (GStrv args);
SgExit sg_command_forget_pin (GStrv args);
SgExit sg_command_replay (GStrv args);
SgExit sg_command_review (GStrv args);
SgExit sg_command_selfplay (const SgCommand *command, GStrv *args);
