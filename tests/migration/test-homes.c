/* The homes in samples/homes-roster-1, as the second release wrote them, open whole. */
#include "sg-test-store.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "learn/sg-tally.h"
#include "migration/sg-migration.h"
#include "sg-test-disk.h"
#include "store/sg-bin.h"
#include "store/sg-damage.h"
#include "store/sg-troubles.h"

static const char *
find_sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "samples", "homes-roster-1", name, NULL);
}

/* Calls `visit` with each file of a sample, and its path below `to`. */
static void
walk (const char *from, const char *to, void (*visit) (const char *text, const char *path))
{
  g_auto (GStrv) names = sg_folder_list (from);
  g_autofree char *text = NULL;

  if (g_file_get_contents (from, &text, NULL, NULL))
    visit (text, to);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *child = g_build_filename (from, names[i], NULL);
      g_autofree char *target = g_build_filename (to, names[i], NULL);

      walk (child, target, visit);
    }
}

static void
put_file (const char *text, const char *path)
{
  write_file ("/", path, text);
}

static void
check_file (const char *text, const char *path)
{
  assert_file ("/", path, text);
}

static GSettings *
open_settings (const char *home)
{
  g_autofree char *keyfile = g_build_filename (home, "settings.ini", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (keyfile, "/", NULL);

  return sg_settings_open (backend);
}

static SgRoster *
launch (const char *home)
{
  g_autofree char *folder = g_build_filename (home, "sekizgen", NULL);
  g_autoptr (GSettings) settings = open_settings (home);
  g_autoptr (SgStore) store = sg_store_new (folder);

  sg_migrate (store, settings);
  /* The file system does not know that this disk is full. */
  if (disk_calls_left < 0 || disk_error == 0)
    sg_migrate_clear_settings (store, settings);
  return sg_roster_new (store, settings);
}

static SgRoster *
launch_sample (const char *name, const char *home)
{
  walk (find_sample (name), home, put_file);
  return launch (home);
}

static SgPlayer *
find_player (SgRoster *roster, guint old_id)
{
  return sg_player_new (
      roster,
      sg_db_get_int (db_of (roster), "SELECT id FROM players WHERE ordinal = ?1", SG_INT (old_id)));
}

static guint
count_cut_done (SgPlayer *player, SgKind kind, const SgLesson *lesson)
{
  g_autoptr (GHashTable) done = sg_player_list_done (player, kind);
  guint n = 0;

  for (guint i = 0; i < lesson->cut->len; i++)
    {
      GStrv id = lesson->cut->pdata[i];

      while (*id != NULL && !g_hash_table_contains (done, *id))
        id++;
      n += *id != NULL;
    }
  return n;
}

static void
add_progress (GString *line, SgPlayer *player, SgKind kind, SgCourse *course)
{
  g_autoptr (SgProgress) progress = sg_progress_new_for (player, kind);
  guint n_done = 0;
  guint n_stars = 0;

  for (guint i = 0; course != NULL && i < sg_course_get_n_lessons (course); i++)
    {
      n_done += sg_progress_count (progress, sg_course_get_lesson (course, i));
      n_stars += sg_progress_count_stars (progress, sg_course_get_lesson (course, i));
      n_done += count_cut_done (player, kind, sg_course_get_lesson (course, i));
      n_stars += sg_progress_count_cut_stars (progress, sg_course_get_lesson (course, i));
    }
  g_string_append_printf (line, "\t%u\t%u", n_done, n_stars);
}

static void
add_standing (GString *line, SgPlayer *player)
{
  SgStanding *standing = sg_player_get_standing (player);
  g_autoptr (GArray) games = sg_library_list (sg_player_get_library (player));
  const char *comma = "";

  g_string_append_printf (line, "\t%u\t", sg_standing_get_even_rung (standing));
  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    if (sg_standing_has_beaten (standing, rung))
      {
        g_string_append_printf (line, "%s%u", comma, rung);
        comma = ",";
      }
  g_string_append_printf (line, "\t%u\t%u\t%u\n", sg_standing_get_results (standing).n_games,
                          sg_standing_get_results (standing).n_wins, games->len);
}

/* In the form of expected.tsv, without its header. */
static char *
describe_players (SgRoster *roster)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (SgSets) sets = sg_sets_new (sg_roster_get_store (roster));
  g_autoptr (SgRows) rows = sg_db_query (
      db_of (roster), "SELECT ordinal, class, number, name FROM players WHERE bin = 0 ORDER BY 1");
  GString *text = g_string_new (NULL);

  while (sg_rows_next (rows))
    {
      g_autoptr (SgPlayer) player = find_player (roster, (guint) sg_rows_get_int (rows, 0));

      for (int column = 0; column < 4; column++)
        g_string_append_printf (text, "%s%s", column > 0 ? "\t" : "",
                                sg_rows_get_text (rows, column));
      add_progress (text, player, SG_KIND_STEP, lessons);
      add_progress (text, player, SG_KIND_PUZZLE, puzzles);
      add_progress (text, player, SG_KIND_EXERCISE,
                    sg_sets_get_n (sets) > 0 ? sg_sets_get_course (sets, 0) : NULL);
      for (guint skill = 0; skill < SG_N_SKILLS; skill++)
        g_string_append_printf (text, "\t%u",
                                sg_player_get_carried_points (player, sg_skill_to_name (skill)));
      add_standing (text, player);
    }
  return g_string_free (text, FALSE);
}

/* `changes` are triples of an old id, a column of expected.tsv from 0, and what stands there now.
 */
static void
assert_players (SgRoster *roster, const char *name, const char *const *changes)
{
  g_autofree char *table = read_file (find_sample (name), "expected.tsv");
  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);
  g_autofree char *found = describe_players (roster);
  g_autofree char *expected = NULL;

  for (guint i = 1; *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);

      for (const char *const *change = changes; change != NULL && *change != NULL; change += 3)
        if (g_str_equal (change[0], cells[0]))
          sg_take_string (&cells[g_ascii_strtoull (change[1], NULL, 10)], g_strdup (change[2]));
      sg_take_string (&lines[i], g_strjoinv ("\t", cells));
    }
  expected = g_strjoinv ("\n", lines + 1);
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_moved_aside (const char *name, const char *home)
{
  g_autofree char *from = g_build_filename (find_sample (name), "sekizgen", NULL);
  g_autofree char *aside = g_build_filename (home, "sekizgen", "imported", NULL);

  walk (from, aside, check_file);
  g_assert_false (has_file (home, "sekizgen/game-1.sekizgen")
                  || has_file (home, "sekizgen/players"));
}

static void
assert_game (SgPlayer *player, guint number, const char *name, const char *file)
{
  g_autofree char *text = read_file (find_sample (name), file);
  g_autoptr (SgGame) old = read_game (text, strlen (text));
  g_autoptr (SgGame) game = sg_library_open (sg_player_get_library (player), number, NULL);
  g_autofree char *expected = sg_game_file_write (old);
  g_autofree char *found = sg_game_file_write (game);

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_troubles (SgRoster *roster, const char *part)
{
  g_autoptr (GPtrArray) troubles = sg_troubles_list_new (sg_roster_get_store (roster));

  g_assert_cmpuint (troubles->len, ==, part != NULL);
  sg_test_assert_holds (part != NULL ? troubles->pdata[0] : NULL, part);
}

static void
test_lone_child (const char *home)
{
  g_autoptr (SgRoster) roster = launch_sample ("lone-child", home);
  g_autoptr (SgPlayer) child = find_player (roster, 1);
  SgLibrary *library = sg_player_get_library (child);
  g_autofree char *settings = read_file (home, "settings.ini");

  assert_players (roster, "lone-child", NULL);
  assert_moved_aside ("lone-child", home);
  assert_troubles (roster, NULL);
  for (const char *number = "123567"; *number != '\0'; number++)
    {
      g_autofree char *file = g_strdup_printf ("sekizgen/game-%c.sekizgen", *number);

      assert_game (child, *number - '0', "lone-child", file);
    }
  g_assert_cmpuint (sg_library_find_family (library, sg_player_recall_number (child, "game")), ==,
                    7);
  g_assert_cmpuint (
      sg_library_find_family (library, sg_player_recall_number (child, "practice-game")), ==, 1);
  g_assert_cmpint (sg_player_recall_number (child, "bottom-side"), ==, SG_SIDE_WEST);
  g_assert_null (strstr (settings, "finished-steps"));
  g_assert_true (is_in_any_file (home, "finished-steps=["));
}

/* A drawn game is no win; a corrected result stands; and an adjourned game is both pupils'. */
static const char *const school_changes[] = { "2", "16", "3",  "4", "16", "1",  "5", "16",
                                              "0", "3",  "17", "4", "4",  "17", "3", NULL };

static void
test_school (const char *home)
{
  g_autoptr (SgRoster) roster = launch_sample ("school", home);
  g_autoptr (SgPlayer) teacher = find_player (roster, 1);
  g_autoptr (SgSets) sets = sg_sets_new (sg_roster_get_store (roster));
  g_autofree char *set = sg_set_write (sg_sets_get_lesson (sets, 0));

  assert_players (roster, "school", school_changes);
  assert_moved_aside ("school", home);
  assert_troubles (roster, NULL);
  assert_file (find_sample ("school"), "sekizgen/exercises/set-1.sekizgen-set", set);
  assert_rows (db_of (roster), "SELECT count (*) FROM games", "12\n");
  assert_game (teacher, 1, "school", "sekizgen/game-1.sekizgen");
  assert_game (teacher, 3, "school", "sekizgen/game-3.sekizgen");
  assert_game (teacher, 4, "school", "sekizgen/game-4.sekizgen");
  /* With the comment that a pupil added to their copy. */
  assert_game (teacher, 5, "school", "sekizgen/players/6/game-1.sekizgen");
  assert_game (teacher, 6, "school", "sekizgen/game-6.sekizgen");
}

static void
test_copies_that_differ_both_stay (const char *home)
{
  g_autofree char *text = read_file (find_sample ("school"), "sekizgen/game-5.sekizgen");
  g_autoptr (GString) changed = g_string_new (text);
  g_autoptr (SgRoster) roster = NULL;
  g_autoptr (SgPlayer) pupil = NULL;

  walk (find_sample ("school"), home, put_file);
  g_string_replace (changed, "\nstart:", "\ntitle: Final\nstart:", 1);
  write_file (home, "sekizgen/game-5.sekizgen", changed->str);
  roster = launch (home);
  assert_rows (db_of (roster),
               "SELECT number, title, instr (text, 'comment:') > 0 FROM games"
               " WHERE family = (SELECT family FROM games WHERE number = 5) ORDER BY 1",
               "5|Final|0\n13||1\n");
  pupil = find_player (roster, 6);
  g_assert_cmpuint (sg_standing_get_results (sg_player_get_standing (pupil)).n_games, ==, 1);
}

static void
test_lost_roster (const char *home)
{
  static const char *const changes[] = {
    "3", "1", "", "3", "2", "", "4", "1", "", "4", "2", "", "4", "3", "Recovered Player 4", NULL
  };
  g_autoptr (SgRoster) roster = launch_sample ("lost-roster", home);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *players = NULL;
  g_autoptr (SgPlayer) child = NULL;

  assert_players (roster, "lost-roster", changes);
  /* A new child is an empty player, and takes nobody's data with her. */
  g_ptr_array_add (added, sg_player_info_new (&(SgPlayerFields){ .name = "Naz" }));
  sg_roster_put (roster, added, NULL);
  players = describe_players (roster);
  sg_test_assert_holds (players, "\tNaz\t0\t0\t0\t0\t0\t0\t0\t0\t0\t1\t\t0\t0\t0\n");
  child = find_player (roster, 5);
  sg_roster_remove (roster, sg_player_get_id (child));
  sg_bin_empty (sg_roster_get_store (roster));
  sg_store_flush (sg_roster_get_store (roster));
  assert_players (roster, "lost-roster", changes);
  assert_moved_aside ("lost-roster", home);
}

static void
test_stray_line (const char *home)
{
  g_autoptr (SgRoster) roster = launch_sample ("stray-line", home);

  assert_players (roster, "stray-line", NULL);
  assert_troubles (roster, "imported/players/2/progress.ini");
  assert_moved_aside ("stray-line", home);
}

/* The lessons' stars are gone, but all that follows from the games is back. */
static void
test_emptied_progress (const char *home)
{
  static const char *const changes[] = { "2", "4", "0", "2", "5", "0", NULL };
  g_autoptr (SgRoster) roster = launch_sample ("full-disk", home);

  assert_players (roster, "full-disk", changes);
  assert_troubles (roster, "imported/players/2/progress.ini");
}

static void
test_damaged_roster (const char *home)
{
  g_autofree char *text = read_file (find_sample ("stray-line"), "sekizgen/players/roster.ini");
  g_autofree char *damaged = g_strconcat ("Ali\n\xff\n", text, "[player", NULL);
  g_autoptr (SgRoster) roster = NULL;
  g_autoptr (GPtrArray) troubles = NULL;

  walk (find_sample ("stray-line"), home, put_file);
  write_file (home, "sekizgen/players/roster.ini", damaged);
  roster = launch (home);
  assert_players (roster, "stray-line", NULL);
  troubles = sg_troubles_list (sg_roster_get_store (roster), "roster.ini");
  g_assert_cmpuint (troubles->len, ==, 1);
}

static void
test_removed_before_a_kill (const char *home)
{
  static const char *const changes[] = { "1", "15", "0", "1", "16", "0", NULL };
  g_autoptr (SgRoster) roster = launch_sample ("killed", home);
  g_autoptr (GArray) entries = sg_bin_list (sg_roster_get_store (roster));

  assert_players (roster, "killed", changes);
  g_assert_cmpuint (entries->len, ==, 2);
  assert_rows (db_of (roster), "SELECT name FROM players WHERE bin != 0", "Can İki\n");
}

static void
test_erasing_reaches_the_old_files (const char *home)
{
  g_autoptr (SgRoster) roster = launch_sample ("school", home);
  g_autofree char *folder = g_build_filename (home, "sekizgen", NULL);
  g_autoptr (SgPlayer) pupil = find_player (roster, 6);
  SgStore *store = sg_roster_get_store (roster);

  sg_store_close (store);
  sg_roster_remove (roster, sg_player_get_id (pupil));
  sg_store_flush (store);
  g_assert_true (is_in_any_file (folder, "Dört"));
  sg_bin_empty (store);
  sg_store_flush (store);
  g_assert_false (is_in_any_file (folder, "Dört") || has_file (folder, "imported/players/6"));
  g_assert_true (has_file (folder, "imported/players/7/progress.ini"));
  assert_rows (db_of (roster), "SELECT count (*) FROM games", "12\n");
}

static void
test_one_home_on_two_machines (const char *top)
{
  g_autofree char *first_home = g_build_filename (top, "first", NULL);
  g_autofree char *second_home = g_build_filename (top, "second", NULL);
  g_autoptr (SgRoster) first = launch_sample ("school", first_home);
  g_autoptr (SgRoster) second = launch_sample ("school", second_home);
  g_autoptr (GFile) file = back_up (first, NULL, top, "stick");

  restore (second, file);
  assert_players (second, "school", school_changes);
}

static void
test_dropped_file (const char *home)
{
  g_autoptr (SgRoster) roster = launch_sample ("school", home);
  g_autofree char *text = read_file (find_sample ("lost-roster"), "sekizgen/game-1.sekizgen");
  g_autoptr (SgPlayer) teacher = NULL;
  g_autoptr (GArray) numbers = NULL;

  g_clear_object (&roster);
  write_file (home, "sekizgen/game-1.sekizgen", text);
  write_file (home, "sekizgen/later.sekizgen", "Sekizgen game, format 9\n");
  roster = launch (home);
  teacher = find_player (roster, 1);
  numbers = sg_library_list (sg_player_get_library (teacher));
  g_assert_cmpuint (g_array_index (numbers, guint, 0), ==, 13);
  assert_game (teacher, 13, "lost-roster", "sekizgen/game-1.sekizgen");
  /* Its seats' numbers are from another machine. */
  assert_rows (db_of (roster),
               "SELECT count (*) FROM seats JOIN games USING (family) WHERE number = 13", "1\n");
  assert_file (home, "sekizgen/imported/2-game-1.sekizgen", text);
  assert_file (home, "sekizgen/later.sekizgen", "Sekizgen game, format 9\n");
  assert_troubles (roster, "later.sekizgen");
}

static void
assert_school_is_whole (const char *home)
{
  g_autoptr (SgRoster) roster = launch (home);

  g_assert_false (sg_damage_is_open (sg_roster_get_store (roster)));
  assert_players (roster, "school", school_changes);
  assert_rows (db_of (roster), "SELECT count (*), (SELECT count (*) FROM sets) FROM games",
               "12|1\n");
  assert_moved_aside ("school", home);
}

/* A kill before each of its writes, renames and removals, until one run is left to finish. */
static void
test_kills (const char *top)
{
  gboolean was_killed = TRUE;
  guint n_calls = 0;

  for (; was_killed; n_calls += sg_test_stride ())
    {
      g_autofree char *home = g_strdup_printf ("%s/%u", top, n_calls);
      g_autofree char *number = g_strdup_printf ("%u", n_calls);
      g_autofree char *output = NULL;

      walk (find_sample ("school"), home, put_file);
      was_killed = run_self ((const char *[]){ "--die", home, number, NULL }, &output);
      assert_school_is_whole (home);
    }
  g_assert_cmpuint (n_calls, >, 30);
}

/* Everything shows all the same, and what is earned meanwhile is saved with it. */
static void
test_full_disk (const char *top)
{
  for (int n_calls = 0; n_calls < 70; n_calls += 3 * (int) sg_test_stride ())
    {
      g_autofree char *home = g_strdup_printf ("%s/%d", top, n_calls);
      g_autoptr (SgRoster) roster = NULL;
      g_autoptr (SgPlayer) teacher = NULL;

      walk (find_sample ("school"), home, put_file);
      fail_disk_after (n_calls, ENOSPC);
      roster = launch (home);
      assert_players (roster, "school", school_changes);
      teacher = find_player (roster, 1);
      sg_player_log (teacher, SG_KIND_STEP, "meanwhile", &(SgAttempt){ SG_OUTCOME_CLEAN });
      g_assert_true (n_calls > 0 || !sg_store_flush (sg_roster_get_store (roster)));
      mend_disk ();
      g_assert_true (sg_store_flush (sg_roster_get_store (roster)));
      assert_rows (db_of (roster),
                   "SELECT ordinal FROM attempts JOIN players ON players.id = player", "1\n");
      assert_school_is_whole (home);
    }
}

/* The pupil who was at the board sat in it, and the other's copy was written later. */
static SgRoster *
launch_corrected (const char *home)
{
  g_autofree char *text = read_file (find_sample ("school"), "sekizgen/players/4/game-2.sekizgen");
  g_autofree char *own = g_build_filename (home, "sekizgen/players/4/game-2.sekizgen", NULL);
  g_autoptr (GString) changed = g_string_new (text);

  walk (find_sample ("school"), home, put_file);
  g_assert_cmpuint (g_string_replace (changed, "north resigned", "south resigned", 1), ==, 1);
  put_file (changed->str, own);
  g_assert_no_errno (g_utime (own, &(struct utimbuf){ 0 }));
  return launch (home);
}

static void
test_corrected_by_a_pupil (const char *home)
{
  g_autoptr (SgRoster) roster = launch_corrected (home);
  g_autoptr (SgPlayer) pupil = find_player (roster, 4);

  g_assert_cmpuint (sg_standing_get_results (sg_player_get_standing (pupil)).n_wins, ==, 0);
}

static void
test_order_of_migrated_homes (const char *top)
{
  g_autofree char *first_home = g_build_filename (top, "first", NULL);
  g_autofree char *second_home = g_build_filename (top, "second", NULL);
  g_autoptr (SgRoster) first = launch_sample ("school", first_home);
  g_autoptr (SgRoster) second = launch_corrected (second_home);
  g_autoptr (GFile) from_first = back_up (first, NULL, top, "a");
  g_autoptr (GFile) from_second = back_up (second, NULL, top, "b");
  g_autofree char *expected = (restore (first, from_second), describe_players (first));
  g_autofree char *found = (restore (second, from_first), describe_players (second));

  g_assert_cmpstr (found, ==, expected);
}

static void
test_usual_player_stays (const char *top)
{
  g_autofree char *first_home = g_build_filename (top, "first", NULL);
  g_autofree char *second_home = g_build_filename (top, "second", NULL);
  g_autoptr (SgRoster) first = launch_sample ("school", first_home);
  g_autoptr (SgRoster) second = launch_sample ("lone-child", second_home);
  g_autoptr (GFile) from_first = back_up (first, NULL, top, "a");
  g_autoptr (GFile) from_second = back_up (second, NULL, top, "b");
  SgId teacher = sg_roster_get_usual (first);
  SgId child = sg_roster_get_usual (second);

  restore (first, from_second);
  restore (second, from_first);
  g_assert_cmpint (sg_roster_get_usual (first), ==, teacher);
  g_assert_cmpint (sg_roster_get_usual (second), ==, child);
}

/* On the other machine, the game that beat the Hedgehog was taken back and given up. */
static void
test_a_win_outlasts_a_merge (const char *top)
{
  g_autofree char *first_home = g_build_filename (top, "first", NULL);
  g_autofree char *second_home = g_build_filename (top, "second", NULL);
  g_autoptr (SgRoster) first = launch_sample ("lone-child", first_home);
  g_autoptr (SgRoster) second = launch_sample ("lone-child", second_home);
  g_autoptr (SgPlayer) here = find_player (first, 1);
  g_autoptr (SgPlayer) there = find_player (second, 1);
  g_autoptr (SgGame) game = sg_library_open (sg_player_get_library (there), 5, NULL);
  g_autoptr (GFile) file = NULL;

  sg_library_set_title (sg_player_get_library (here), 5, "Won", NULL);
  sg_game_set_cursor (game, 4);
  sg_game_end (game, SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
  sg_library_save (sg_player_get_library (there), game);
  file = back_up (second, NULL, top, "stick");
  g_assert_cmpuint (restore (first, file).n_games, ==, 1);
  sg_store_write (sg_roster_get_store (first), SG_TOPIC_ALL, "DELETE FROM carried");
  g_assert_true (sg_standing_has_beaten (sg_player_get_standing (here), 4));
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  if (argc == 4 && g_str_equal (argv[1], "--die"))
    {
      fail_disk_after ((int) g_ascii_strtoll (argv[3], NULL, 10), 0);
      g_object_unref (launch (argv[2]));
      return 0;
    }
  sg_test_add_with_folder ("/homes/lone-child", test_lone_child);
  sg_test_add_with_folder ("/homes/school", test_school);
  sg_test_add_with_folder ("/homes/copies-that-differ", test_copies_that_differ_both_stay);
  sg_test_add_with_folder ("/homes/lost-roster", test_lost_roster);
  sg_test_add_with_folder ("/homes/stray-line", test_stray_line);
  sg_test_add_with_folder ("/homes/emptied-progress", test_emptied_progress);
  sg_test_add_with_folder ("/homes/damaged-roster", test_damaged_roster);
  sg_test_add_with_folder ("/homes/removed-before-a-kill", test_removed_before_a_kill);
  sg_test_add_with_folder ("/homes/erasing", test_erasing_reaches_the_old_files);
  sg_test_add_with_folder ("/homes/on-two-machines", test_one_home_on_two_machines);
  sg_test_add_with_folder ("/homes/dropped-file", test_dropped_file);
  sg_test_add_with_folder ("/homes/kills", test_kills);
  sg_test_add_with_folder ("/homes/full-disk", test_full_disk);
  sg_test_add_with_folder ("/homes/corrected-by-a-pupil", test_corrected_by_a_pupil);
  sg_test_add_with_folder ("/homes/order", test_order_of_migrated_homes);
  sg_test_add_with_folder ("/homes/usual-player-stays", test_usual_player_stays);
  sg_test_add_with_folder ("/homes/a-win-outlasts-a-merge", test_a_win_outlasts_a_merge);
  return g_test_run ();
}
