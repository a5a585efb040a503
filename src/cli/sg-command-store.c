/* The commands that use the window's own store. */
#include "cli/sg-cli.h"

#include <errno.h>

#include "formats/sg-game-file.h"
#include "formats/sg-settings.h"
#include "learn/sg-tally.h"
#include "migration/sg-migration.h"
#include "store/sg-backup.h"
#include "store/sg-damage.h"
#include "store/sg-restore.h"
#include "store/sg-troubles.h"
#include "util/sg-file.h"

static void
warn (const char *message)
{
  g_autofree char *line = sg_text_to_line (message);

  g_printerr ("%s: %s\n", g_get_prgname (), line);
}

/* What to say while the store is damaged, or NULL. */
static char *
dup_damage (SgStore *store)
{
  g_autoptr (GFile) copy = sg_damage_find_copy (store);
  g_autofree char *path = copy != NULL ? sg_isolate (g_file_peek_path (copy)) : NULL;
  char *loss;

  if (copy != NULL)
    /* Translators: %s is a file's path. The command stays as it is. */
    return g_strdup_printf (
        _("The file that held the players, stars and games was damaged, and has been set aside. To bring back its latest automatic copy, run: sekizgen-cli restore %s"),
        path);
  loss = sg_damage_is_open (store) ? sg_damage_dup_loss (store) : NULL;
  if (loss != NULL)
    sg_damage_close (store, NULL);
  return loss;
}

/* Opens the store as a launch does, and prints the refusal if that fails. */
static SgRoster *
open_store (gboolean may_be_damaged)
{
  g_autoptr (SgStore) store = sg_store_new_for_user ();
  g_autoptr (GSettings) settings = sg_settings_open (NULL);
  g_autoptr (GPtrArray) troubles = NULL;
  g_autoptr (SgRoster) roster = NULL;
  g_autofree char *refusal = NULL;

  sg_migrate (store, settings);
  roster = sg_roster_new (store, settings);
  sg_store_check (store);
  sg_store_flush (store);
  refusal = g_strdup (sg_store_get_failure (store));
  /* An empty list in place of the players would pass for the truth. */
  if (refusal == NULL && !may_be_damaged)
    refusal = dup_damage (store);
  if (refusal != NULL)
    {
      sg_cli_refuse ("bad-file", refusal);
      return NULL;
    }
  troubles = sg_troubles_list_new (store);
  for (guint i = 0; i < troubles->len; i++)
    warn (troubles->pdata[i]);
  return g_steal_pointer (&roster);
}

/* All that can have a star. */
typedef struct
{
  SgJourney *journey;
  SgCourse *puzzles;
  SgSets *sets;
} Content;

static void
print_class (SgRoster *roster, const char *class_name, const Content *content)
{
  g_autoptr (GArray) ids = sg_roster_list_ids (roster, class_name, FALSE);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (SgPlayer) player = sg_player_new (roster, g_array_index (ids, SgId, i));
      g_autofree char *name = sg_player_info_dup_name (sg_player_get_info (player));
      g_autoptr (SgTally) tally =
          sg_tally_new (player, content->journey, content->puzzles, content->sets);
      SgResults results = sg_standing_get_results (sg_player_get_standing (player));

      g_print ("%s\t%s\t%s\t%u\t%u\t%u\n", class_name,
               sg_player_info_get_fields (sg_player_get_info (player))->number, name,
               tally->n_stars, results.n_games, results.n_wins);
    }
}

SgExit
sg_command_players (GStrv args)
{
  g_autoptr (SgRoster) roster = open_store (FALSE);
  g_autoptr (SgCourse) lessons = NULL;
  g_autoptr (SgJourney) journey = NULL;
  g_autoptr (SgCourse) puzzles = NULL;
  g_autoptr (SgSets) sets = NULL;
  g_auto (GStrv) classes = NULL;

  if (roster == NULL)
    return SG_EXIT_REFUSED;
  lessons = sg_course_ref_lessons ();
  journey = sg_journey_new (lessons);
  puzzles = sg_course_ref_puzzles ();
  sets = sg_sets_new (sg_roster_get_store (roster));
  classes = sg_roster_list_classes (roster);
  print_class (roster, "", &(Content){ journey, puzzles, sets });
  for (guint i = 0; classes[i] != NULL; i++)
    print_class (roster, classes[i], &(Content){ journey, puzzles, sets });
  return SG_EXIT_DONE;
}

static void
print_game (guint number, const SgGameSummary *game)
{
  g_autofree char *status = sg_status_to_string (game->result.status, game->result.winner);

  g_print ("%u\t%s\t%s\t%u", number, game->date != NULL ? game->date : "", status, game->n_moves);
  SG_FOREACH_SIDE (side)
    {
      const SgPlayers *players = &game->players;
      const char *stand_in = players->rungs[side] > 0 ? sg_rung_label (players->rungs[side])
                                                      : sg_colour_label (players->colours[side]);

      if (sg_game_summary_has_seat (game, side))
        g_print ("\t%s", players->names[side] != NULL ? players->names[side] : stand_in);
    }
  g_print ("\n");
}

static gboolean
write_game (SgRoster *roster, guint number, const char *folder, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/game-%u" SG_GAME_FILE_SUFFIX, folder, number);
  g_autoptr (GFile) file = sg_file_new_local (path);
  g_autoptr (SgGameRecord) record = NULL;
  g_autoptr (SgGame) game =
      sg_game_record_read (sg_store_get_db (sg_roster_get_store (roster)), number, &record, error);

  if (game == NULL)
    return FALSE;
  sg_kept_game_name_seats (roster, record->family, sg_game_edit_players (game));
  return sg_game_file_save (game, file, error);
}

static gboolean
prepare_folder (const char *folder, SgStore *store, GError **error)
{
  g_autoptr (GFile) file = sg_file_new_local (folder);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return sg_file_fail (error, errno, folder);
  return sg_store_check_target (store, file, error);
}

SgExit
sg_command_games (const SgCommand *command, GStrv *args)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output, N_("Also write each game to this folder"),
      N_("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SgRoster) roster = NULL;
  g_autoptr (SgRows) rows = NULL;

  if (!sg_cli_parse (command, args, options))
    return SG_EXIT_USAGE;
  roster = open_store (FALSE);
  if (roster == NULL)
    return SG_EXIT_REFUSED;
  if (output != NULL && !prepare_folder (output, sg_roster_get_store (roster), &error))
    return sg_cli_refuse ("bad-file", error->message);
  rows = sg_db_query (sg_store_get_db (sg_roster_get_store (roster)),
                      "SELECT number FROM games WHERE " SG_SQL_IS_LISTED
                      " ORDER BY " SG_SQL_LATEST_FIRST);
  while (sg_rows_next (rows))
    {
      guint number = (guint) sg_rows_get_int (rows, 0);
      g_autoptr (SgKeptGame) game = sg_kept_game_read (roster, number);

      if (game != NULL)
        print_game (number, sg_kept_game_get_summary (game));
      /* One that fails keeps none of the others back. */
      if (output != NULL)
        write_game (roster, number, output, error == NULL ? &error : NULL);
    }
  return error == NULL ? SG_EXIT_DONE : sg_cli_refuse ("bad-file", error->message);
}

static gboolean
check_class (SgRoster *roster, const char *class_name)
{
  g_auto (GStrv) classes = sg_roster_list_classes (roster);
  g_autofree char *known = g_strjoinv (", ", classes);
  g_autofree char *quoted = sg_excerpt (class_name);
  g_autofree char *message = NULL;

  if (g_strv_contains ((const char *const *) classes, class_name))
    return TRUE;
  message = classes[0] != NULL
                /* Translators: what was asked for, and a list of classes. */
                ? g_strdup_printf (_("There is no class “%s”. The classes are: %s"), quoted, known)
                : g_strdup (_("There are no classes."));
  sg_cli_refuse ("bad-file", message);
  return FALSE;
}

SgExit
sg_command_backup (const SgCommand *command, GStrv *args)
{
  g_autofree char *output = NULL;
  g_autofree char *class_name = NULL;
  /* Both are taken as they are, since a name is UTF-8 in any locale. */
  const GOptionEntry options[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("FILE") },
    { "class", 0, 0, G_OPTION_ARG_FILENAME, &class_name,
      N_("Only this class, with its games and the sets of exercises"), N_("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SgRoster) roster = NULL;
  g_autoptr (GFile) file = NULL;

  if (!sg_cli_parse (command, args, options))
    return SG_EXIT_USAGE;
  if (output == NULL)
    return sg_cli_misused (_("--output is needed."));
  roster = open_store (FALSE);
  if (roster == NULL || (class_name != NULL && !check_class (roster, class_name)))
    return SG_EXIT_REFUSED;
  file = sg_file_new_local (output);
  if (!sg_store_check_target (sg_roster_get_store (roster), file, &error)
      || !sg_backup_save (sg_store_get_db (sg_roster_get_store (roster)), class_name, file, &error))
    return sg_cli_refuse ("bad-file", error->message);
  return SG_EXIT_DONE;
}

typedef struct
{
  SgRestore *restore;
  GError *error;
} Merging;

static void
merge (SgDb *db, gpointer merging)
{
  sg_restore_apply (db, ((Merging *) merging)->restore);
}

static void
on_merged (gpointer merging, const GError *error)
{
  ((Merging *) merging)->error = error != NULL ? g_error_copy (error) : NULL;
}

SgExit
sg_command_restore (GStrv args)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = sg_file_new_local (args[0]);
  g_autoptr (SgRestore) restore = sg_restore_load (file, &error);
  g_autoptr (SgRoster) roster = NULL;
  g_autofree char *left_out = NULL;
  g_autofree char *damage = NULL;
  const SgRestoreTally *tally;
  Merging merging;
  SgStore *store;

  if (restore == NULL)
    return sg_cli_refuse ("bad-file", error->message);
  roster = open_store (TRUE);
  if (roster == NULL)
    return SG_EXIT_REFUSED;
  store = sg_roster_get_store (roster);
  merging = (Merging){ restore };
  sg_store_change_file (store, merge, on_merged, &merging);
  sg_store_flush (store);
  error = merging.error;
  if (error != NULL)
    return sg_cli_refuse ("bad-file", error->message);
  sg_damage_close (store, file);
  sg_store_close (store);

  tally = sg_restore_get_tally (restore);
  g_print ("players\t%u\ngames\t%u\nattempts\t%u\n", tally->n_players, tally->n_games,
           tally->n_attempts);
  left_out = sg_restore_tally_dup_left_out (tally);
  if (left_out != NULL)
    warn (left_out);
  damage = dup_damage (store);
  if (damage != NULL)
    warn (damage);
  return SG_EXIT_DONE;
}
