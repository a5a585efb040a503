/* Reading arguments and reporting, in the same way for every command. */
#include "cli/sg-cli.h"

#include "ai/sg-ladder.h"
#include "formats/sg-game-file.h"
#include "util/sg-file.h"

gboolean
sg_cli_parse (const SgCommand *command, GStrv *args, const GOptionEntry *options)
{
  g_autofree char *program = g_strconcat ("sekizgen-cli ", command->name, NULL);
  const char *arguments = command->arguments != NULL ? _(command->arguments) : "";
  g_autoptr (GOptionContext) context = g_option_context_new (arguments);
  g_autoptr (GStrvBuilder) rest = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  guint n;

  g_set_prgname (program);
  g_option_context_set_summary (context, _(command->summary));
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, args, &error))
    {
      sg_cli_misused ("%s", error->message);
      return FALSE;
    }

  for (guint i = 1; (*args)[i] != NULL; i++)
    if (!g_str_equal ((*args)[i], "--"))
      g_strv_builder_add (rest, (*args)[i]);
  g_strfreev (*args);
  *args = g_strv_builder_end (rest);

  n = g_strv_length (*args);
  if (n >= command->fewest_arguments && n <= command->most_arguments)
    return TRUE;
  if (command->most_arguments == 0)
    sg_cli_misused (_("This command takes only options."));
  else
    /* Translators: %s is a list of arguments, such as POSITION MOVE [TILE]. */
    sg_cli_misused (_("Expected: %s. An argument that holds spaces needs quotes."), arguments);
  return FALSE;
}

gboolean
sg_cli_read_number (const char *what, const char *text, guint64 least, guint64 most,
                    guint64 *number)
{
  g_autofree char *quoted = NULL;
  g_autofree char *range = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;
  quoted = sg_excerpt (text);
  range = g_strdup_printf ("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, least, most);
  /* Translators: an option such as --players, a range such as 2–4, and what was given. */
  sg_cli_misused (_("%s must be a whole number in the range %s, not “%s”."), what, range, quoted);
  return FALSE;
}

gboolean
sg_cli_read_rung (const char *level_option, const char *level_text, const char *rung_option,
                  const char *rung_text, guint *rung)
{
  guint64 number = *rung;

  if (level_text != NULL && rung_text != NULL)
    {
      /* Translators: two options, such as --level and --rung. */
      sg_cli_misused (_("Give either %s or %s, not both."), level_option, rung_option);
      return FALSE;
    }
  if (!sg_cli_read_number (level_option, level_text, 1, SG_N_LEVELS, &number)
      || !sg_cli_read_number (rung_option, rung_text, 1, SG_N_RUNGS, &number))
    return FALSE;
  *rung = level_text != NULL ? sg_level_to_rung ((guint) number) : (guint) number;
  return TRUE;
}

gboolean
sg_cli_read_position (const char *text, SgPosition *position)
{
  g_autoptr (GError) error = NULL;

  if (sg_position_parse (text, position, &error))
    return TRUE;
  sg_cli_refuse ("bad-position", error->message);
  return FALSE;
}

SgGame *
sg_cli_read_game (const char *path)
{
  g_autoptr (GFile) file = sg_file_new_local (path);
  g_autoptr (GError) error = NULL;
  SgGame *game = sg_game_file_load (file, -1, &error);

  if (game == NULL)
    sg_cli_refuse ("bad-file", error->message);
  return game;
}

SgLesson *
sg_cli_read_set (const char *path, GError **error)
{
  g_autoptr (GFile) file = sg_file_new_local (path);
  g_autoptr (SgLesson) set = sg_set_load (file, -1, error);

  return set != NULL && sg_set_prove (set, NULL, error) ? g_steal_pointer (&set) : NULL;
}

void
sg_cli_print (char *line)
{
  g_print ("%s\n", line);
  g_free (line);
}

SgExit
sg_cli_refuse (const char *code, const char *message)
{
  g_autofree char *line = sg_text_to_line (message);

  g_printerr ("%s: %s\n", code, line);
  return SG_EXIT_REFUSED;
}

SgExit
sg_cli_misused (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *advice = g_strdup_printf (_("Run “%s --help” for more."), g_get_prgname ());
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%s: %s\n%s\n", g_get_prgname (), message, advice);
  return SG_EXIT_USAGE;
}
