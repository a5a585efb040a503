/* Homes that a release wrote are carried to another machine by Back Up and Restore. */
#include "sg-test-session.h"

static void
copy_folder (const char *from, const char *to)
{
  g_auto (GStrv) names = sg_folder_list (from);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *source = g_build_filename (from, names[i], NULL);
      g_autofree char *target = g_build_filename (to, names[i], NULL);
      g_autofree char *text = NULL;

      if (g_file_test (source, G_FILE_TEST_IS_DIR))
        copy_folder (source, target);
      else
        {
          text = read_file (from, names[i]);
          write_file (to, names[i], text);
        }
    }
}

/* In a folder of its own within `home`. */
static SgSession *
launch_sample (const char *home, const char *name)
{
  g_autofree char *folder = g_build_filename (home, name, NULL);

  copy_folder (g_test_get_filename (G_TEST_DIST, "samples", "homes-roster-1", name, NULL), folder);
  return launch (folder);
}

static guint
count_all_stars (SgSession *session, SgPlayer *player)
{
  const SgLearner *learner = sg_session_get_learner (session);
  g_autoptr (SgTally) tally =
      sg_tally_new (player, learner->journey, sg_course_map_get_course (learner->puzzles),
                    sg_session_get_sets (session));

  return tally->n_stars;
}

/* A line for each: class, number, name, stars, games and wins. NULL stands for every class. */
static char *
list_players (SgSession *session, const char *class_name)
{
  SgRoster *roster = sg_session_get_roster (session);
  g_autoptr (GPtrArray) infos = sg_roster_list (roster, class_name);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < infos->len; i++)
    {
      const SgPlayerFields *fields = sg_player_info_get_fields (infos->pdata[i]);
      g_autoptr (SgPlayer) player = sg_player_new (roster, fields->id);
      g_autofree char *name = sg_player_info_dup_name (infos->pdata[i]);
      SgResults results = sg_standing_get_results (sg_player_get_standing (player));

      g_string_append_printf (text, "%s|%s|%s|%u|%u|%u\n", fields->class_name, fields->number, name,
                              count_all_stars (session, player), results.n_games, results.n_wins);
    }
  return g_string_free (text, FALSE);
}

static void
add_sentence (GString *text, gpointer item)
{
  g_autofree char *sentence = NULL;

  g_object_get (item, "sentence", &sentence, NULL);
  g_string_append_printf (text, "%s\n", sentence);
}

/* Every player, and every game with its number, date, players, state and moves. */
static char *
list_all (SgSession *session)
{
  g_autofree char *players = list_players (session, NULL);
  g_autoptr (SgRows) rows = sg_db_query (sg_store_get_db (sg_session_get_store (session)),
                                         "SELECT number FROM games WHERE " SG_SQL_IS_LISTED
                                         " ORDER BY " SG_SQL_LATEST_FIRST);
  GString *text = g_string_new (players);

  while (sg_rows_next (rows))
    {
      guint number = (guint) sg_rows_get_int (rows, 0);
      g_autoptr (SgKeptGame) game = sg_kept_game_read (sg_session_get_roster (session), number);

      g_string_append_printf (text, "%u, %u moves: ", number,
                              sg_kept_game_get_summary (game)->n_moves);
      add_sentence (text, game);
    }
  return g_string_free (text, FALSE);
}

/* What home says. */
static char *
list_learning (SgSession *session)
{
  g_autoptr (SgTally) tally =
      sg_learner_new_tally (sg_session_get_learner (session), sg_session_get_sets (session));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u stars, and next %u\n", tally->n_stars, tally->next);
  for (guint i = 0; i < tally->stands->len; i++)
    {
      g_autofree char *sentence = sg_stand_dup_sentence (sg_tally_get (tally, i));

      g_string_append_printf (text, "%s\n", sentence);
    }
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    g_string_append_printf (text, "Level %u\n", get_level (session, skill));
  return g_string_free (text, FALSE);
}

static void
assert_same (char *first, char *second)
{
  g_assert_cmpstr (first, ==, second);
  g_free (first);
  g_free (second);
}

static GFile *
back_up (SgSession *session, const char *class_name, const char *home, const char *name)
{
  g_autofree char *whole_name = g_strconcat (name, SG_BACKUP_SUFFIX, NULL);
  GFile *file = g_file_new_build_filename (home, whole_name, NULL);

  sg_backups_save (sg_session_get_backups (session), class_name, file);
  sg_backups_wait (sg_session_get_backups (session));
  sg_test_assert_says (sg_session_get_notice (session), "text", "Backup saved");
  return file;
}

static void
open_backup (SgSession *session, GFile *file, const char *heading, const char *counts)
{
  SgBackups *backups = sg_session_get_backups (session);
  g_autofree char *name = sg_isolate (heading);
  g_autofree char *offer = g_strdup_printf ("“%s” adds:\n\n%s", name, counts);

  sg_backups_open (backups, file);
  sg_backups_wait (backups);
  sg_test_assert_holds (sg_backups_get_offer (backups), offer);
}

static void
restore (SgSession *session)
{
  sg_backups_accept (sg_session_get_backups (session));
  sg_backups_wait (sg_session_get_backups (session));
  sg_test_assert_says (sg_session_get_notice (session), "text", "Backup restored");
}

static void
test_a_class_and_then_the_school (const char *home)
{
  g_autoptr (SgSession) school = launch_sample (home, "school");
  g_autoptr (SgSession) other = launch (home);
  g_autoptr (GFile) everything = back_up (school, NULL, home, "all");
  g_autoptr (GFile) one_class = back_up (school, "5/B", home, "class");
  g_autofree char *empty = list_all (other);
  g_autofree char *pupils = list_players (school, "5/B");

  open_backup (other, one_class, "class", "3 players\n3 games\n");
  sg_backups_decline (sg_session_get_backups (other));
  assert_same (list_all (other), g_strdup (empty));

  open_backup (other, one_class, "class", "3 players\n3 games\n");
  restore (other);
  sg_test_assert_holds (pupils, "5/B|");
  assert_same (list_players (other, NULL), g_strconcat (empty, pupils, NULL));

  open_backup (other, everything, "all", "6 players\n");
  restore (other);
  assert_same (list_all (other), list_all (school));
}

static void
test_a_lone_child (const char *home)
{
  static const guint numbers[] = { 7, 6, 5, 3, 2, 1 };
  g_autoptr (SgSession) child = launch_sample (home, "lone-child");
  g_autoptr (SgSession) other = launch (home);
  g_autoptr (GFile) backup = NULL;
  g_autofree char *learning = list_learning (child);
  g_autofree char *all = NULL;

  sg_test_assert_holds (learning, "11 stars, and next ");
  sg_test_assert_holds (learning, "First Game, done, 4 of 4 stars");
  g_assert_cmpuint (count_kept (child), ==, G_N_ELEMENTS (numbers));
  sg_play_take_up (child, 6);
  sg_test_assert_says (get_commentary (child), "headline", "Işık wins!");
  sg_play_take_up (child, 7);
  g_assert_true (sg_spots_has (get_position (child)->stones[SG_SIDE_SOUTH], sg_test_spot ("d1")));
  sg_game_history_end (get_history (child), SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
  sg_test_assert_says (get_ending (child), "other-label", "Play with Snail");
  assert_same (list_players (child, NULL), g_strdup ("||Player 1|11|5|3\n"));

  backup = back_up (child, NULL, home, "child");
  open_backup (other, backup, "child", "1 player\n6 games\n");
  restore (other);
  assert_same (list_learning (other), list_learning (child));
  assert_same (list_all (other), list_all (child));
  all = list_all (other);
  sg_test_assert_holds (all, "Dedemle ilk oyun");

  show (other, "games");
  while (sg_game_list_is_loading (get_game_list (other)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sg_test_count_items (get_game_list (other), "games"), ==,
                    G_N_ELEMENTS (numbers));
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autoptr (SgKeptGame) game =
          g_list_model_get_item (sg_game_list_get_games (get_game_list (other)), i);

      g_assert_cmpuint (sg_kept_game_get_number (game), ==, numbers[i]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/carrying/class-and-school", test_a_class_and_then_the_school);
  sg_test_add_with_folder ("/carrying/lone-child", test_a_lone_child);
  return g_test_run ();
}
