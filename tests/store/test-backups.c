/* Restoring merges, and refuses what it cannot trust. */
#include "sg-test-work.h"

#include "sg-test-disk.h"
#include "store/sg-bin.h"

static SgRoster *
open_home (const char *top, const char *name)
{
  g_autofree char *folder = g_build_filename (top, name, NULL);

  return open_roster (folder);
}

static SgRestoreTally
carry (SgRoster *from, SgRoster *to, const char *class_name, const char *top)
{
  g_autoptr (GFile) file = back_up (from, class_name, top, "stick");

  return restore (to, file);
}

static void
assert_tally (SgRestoreTally tally, const char *expected)
{
  g_autofree char *found =
      g_strdup_printf ("%u players, %u games, %u attempts, %u sets, %u updated", tally.n_players,
                       tally.n_games, tally.n_attempts, tally.n_sets, tally.n_updated);

  g_assert_cmpstr (found, ==, expected);
}

static void
merge_and_check (SgRoster *from, SgRoster *to, const char *class_name, const char *top)
{
  g_auto (GStrv) theirs = list_facts (db_of (from));
  g_auto (GStrv) own = list_facts (db_of (to));
  g_autofree char *merged = (carry (from, to, class_name, top), dump (db_of (to)));

  assert_has_facts (db_of (to), own);
  if (class_name == NULL)
    assert_has_facts (db_of (to), theirs);
  assert_tally (carry (from, to, class_name, top),
                "0 players, 0 games, 0 attempts, 0 sets, 0 updated");
  assert_dump (db_of (to), merged);
}

/* Returns how many games and sets were changed in two homes at once. */
static gint64
merge_at_random (const char *top, guint seed)
{
  static const char *const orders[] = { "012", "210", "120", "0210" };
  g_autoptr (GRand) rand = sg_rand_new (seed);
  g_autoptr (GPtrArray) homes = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *expected = NULL;
  gint64 n_twice = 0;

  for (guint i = 0; i < 3; i++)
    g_ptr_array_add (homes, open_home (top, (char[]){ 'a' + i, '\0' }));
  for (guint step = 0; step < 100; step++)
    {
      guint own = pick (rand, 3);

      if (pick (rand, 6) > 0)
        work (homes->pdata[own], rand);
      else
        merge_and_check (homes->pdata[(own + 1 + pick (rand, 2)) % 3], homes->pdata[own],
                         pick (rand, 3) == 0 ? "A" : NULL, top);
    }
  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (SgRoster) empty = open_home (top, orders[i]);

      for (const char *home = orders[i]; *home != '\0'; home++)
        merge_and_check (homes->pdata[*home - '0'], empty, NULL, top);
      if (expected == NULL)
        expected = dump (db_of (empty));
      assert_dump (db_of (empty), expected);
      n_twice = sg_db_get_int (db_of (empty),
                               "SELECT count (*) - count (DISTINCT family) FROM"
                               " (SELECT family FROM games UNION ALL SELECT family FROM sets)");
    }
  return n_twice;
}

static void
test_random_merges (const char *folder)
{
  const guint n_runs = 4;
  gint64 n_twice = 0;

  for (guint seed = first_seed (n_runs); seed < first_seed (n_runs) + n_runs;
       seed += sg_test_stride ())
    {
      g_autofree char *top = g_strdup_printf ("%s/%u", folder, seed);

      g_mkdir_with_parents (top, 0700);
      n_twice += merge_at_random (top, seed);
    }
  g_assert_cmpint (n_twice, >, 0);
}

static SgPlayer *
enrol (SgRoster *roster, const char *class_name, const char *name)
{
  put_player (roster, &(SgPlayerFields){ 0, name, 0, class_name, "7", name });
  return sg_player_new (
      roster,
      sg_db_get_int (db_of (roster), "SELECT id FROM players WHERE name = ?1", SG_TEXT (name)));
}

/* Ali resigns against Ece, after six moves. */
static void
fill_school (SgRoster *roster)
{
  g_autoptr (SgPlayer) ali = enrol (roster, "5/A", "Ali Bir");
  g_autoptr (SgPlayer) ece = enrol (roster, "5/B", "Ece Dört");
  g_autoptr (SgGame) game = read_sample_game ("six-moves.sekizgen");

  sg_players_seat (sg_game_edit_players (game), SG_SIDE_SOUTH, sg_player_get_id (ali), "Ali Bir");
  sg_players_seat (sg_game_edit_players (game), SG_SIDE_NORTH, sg_player_get_id (ece), "Ece Dört");
  sg_game_get_info (game)->file = g_strdup ("file:///private/place");
  sg_library_switch (sg_player_get_library (ali), NULL, game, TRUE);
  sg_game_end (game, SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
  sg_library_save (sg_player_get_library (ali), game);
  sg_player_log (ali, SG_KIND_STEP, "a", &(SgAttempt){ SG_OUTCOME_CLEAN });
  sg_player_log (ece, SG_KIND_STEP, "b", &(SgAttempt){ SG_OUTCOME_CLEAN });
  sg_player_log_game_mistake (ali, "is carried, but not counted", "own-start\n");
  add_exercise (sg_roster_get_store (roster), "Where?");
}

static SgPlayer *
find_ali (SgRoster *roster)
{
  g_autoptr (GPtrArray) pupils = sg_roster_list (roster, "5/A");

  g_assert_cmpuint (pupils->len, ==, 1);
  return sg_player_new (roster, sg_player_info_get_id (pupils->pdata[0]));
}

static void
test_one_class (const char *top)
{
  g_autoptr (SgRoster) school = open_home (top, "school");
  g_autoptr (SgRoster) laptop = open_home (top, "laptop");
  g_autofree char *stick = g_build_filename (top, "stick", NULL);
  g_autofree char *whole = (fill_school (school), dump (db_of (school)));
  g_autoptr (SgKeptGame) game = NULL;

  assert_tally (carry (school, laptop, "5/A", top),
                "1 players, 1 games, 1 attempts, 1 sets, 0 updated");
  g_assert_true (is_in_any_file (stick, "Ali Bir"));
  g_assert_false (is_in_any_file (stick, "Ece") || is_in_any_file (stick, "private"));
  assert_tally (carry (school, laptop, "5/B", top),
                "1 players, 0 games, 1 attempts, 0 sets, 0 updated");
  assert_dump (db_of (laptop), whole);
  game = sg_kept_game_read (laptop, 1);
  sg_test_assert_says (game, "name", "Ali Bir · Ece Dört");
}

static void
test_one_list_on_two_machines (const char *top)
{
  g_autoptr (SgRoster) first = open_home (top, "first");
  g_autoptr (SgRoster) second = open_home (top, "second");
  g_autoptr (SgPlayer) ali = (fill_school (first), find_ali (first));
  SgPlayerFields fields = *sg_player_info_get_fields (sg_player_get_info (ali));

  fields.name = "Aliş";
  put_player (first, &fields);
  g_object_unref (enrol (second, "5/A", "Ali Bir"));
  carry (second, first, NULL, top);
  carry (first, second, NULL, top);
  assert_rows (db_of (second), "SELECT name FROM players WHERE class = '5/A'", "Aliş\n");
}

/* Reopens the game for the other to resign, or only looks at an earlier move. */
static void
change_game (SgRoster *roster, const char *comment)
{
  g_autoptr (SgPlayer) ali = find_ali (roster);
  g_autoptr (SgGame) game = sg_library_open (sg_player_get_library (ali), 1, NULL);

  if (comment != NULL)
    {
      sg_game_reopen (game);
      sg_game_end (game, SG_STATUS_RESIGNED, SG_SIDE_NORTH);
      sg_ply (sg_game_get_node (game))->comment = g_strdup (comment);
    }
  else
    sg_game_set_cursor (game, 2);
  sg_library_save (sg_player_get_library (ali), game);
}

static void
test_changed_on_both (const char *top)
{
  g_autoptr (SgRoster) first = open_home (top, "first");
  g_autoptr (SgRoster) second = open_home (top, "second");
  g_autoptr (SgRoster) third = open_home (top, "third");
  g_autoptr (SgPlayer) ali = NULL;

  fill_school (first);
  carry (first, second, NULL, top);
  carry (first, third, NULL, top);
  change_game (first, "One");
  change_game (second, "Two");
  change_game (third, NULL);
  add_exercise (sg_roster_get_store (first), "One?");
  add_exercise (sg_roster_get_store (second), "Two?");

  assert_tally (carry (first, third, NULL, top),
                "0 players, 0 games, 0 attempts, 0 sets, 2 updated");
  assert_tally (carry (second, third, NULL, top),
                "0 players, 1 games, 0 attempts, 1 sets, 0 updated");
  ali = find_ali (third);
  g_assert_cmpuint (sg_standing_get_results (sg_player_get_standing (ali)).n_games, ==, 1);
  g_assert_cmpuint (sg_standing_get_results (sg_player_get_standing (ali)).n_wins, ==, 1);
}

static void
test_backup_and_bin (const char *top)
{
  g_autoptr (SgRoster) roster = open_home (top, "school");
  SgStore *store = sg_roster_get_store (roster);
  g_autofree char *whole = (fill_school (roster), dump (db_of (roster)));
  g_autoptr (GFile) before = back_up (roster, NULL, top, "before");
  g_autoptr (SgPlayer) ali = find_ali (roster);

  for (guint empties = 0; empties < 2; empties++)
    {
      g_autoptr (GFile) after = NULL;

      sg_bin_take_progress (store, sg_player_get_id (ali));
      sg_library_delete (sg_player_get_library (ali), 1);
      sg_roster_remove_class (roster, "5/A");
      after = back_up (roster, NULL, top, "after");
      g_assert_false (is_in_any_file (g_file_peek_path (after), "Ali Bir"));
      if (empties)
        sg_bin_empty (store);
      g_assert_cmpuint (restore (roster, before).n_players, ==, 1);
      assert_dump (db_of (roster), whole);
      assert_rows (db_of (roster), "SELECT * FROM bin", "");
    }
}

static void
assert_refusal (GBytes *bytes, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sg_backup_read (bytes, &error));
  g_assert_error (error, SG_ERROR, SG_ERROR_BAD_FILE);
  sg_test_assert_holds (error->message, cause);
}

static GBytes *
tamper (GBytes *backup, const char *sql)
{
  g_autoptr (SgDb) original = sg_db_new_for_bytes (backup);
  g_autoptr (SgDb) db = sg_db_new ();

  sg_db_copy (original, db);
  sg_db_run (db, sql);
  g_assert_true (sg_db_check (db, NULL));
  return sg_db_to_bytes (db);
}

static void
test_refusals (const char *top)
{
  static const char *const cases[][2] = {
    { "PRAGMA user_version = 1000; DROP TABLE games", "newer version" },
    { "PRAGMA application_id = 1", "not a Sekizgen backup" },
    { "UPDATE players SET name = 'Ali Bin' WHERE name = 'Ali Bir'", "damaged" },
    { "DELETE FROM attempts", "damaged" },
    { "CREATE TRIGGER t AFTER INSERT ON players BEGIN DELETE FROM games; END", "damaged" },
    { "DROP TABLE attempts; CREATE VIEW attempts AS"
      " WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT * FROM n",
      "damaged" },
  };
  g_autoptr (SgRoster) roster = open_home (top, "school");
  g_autoptr (GBytes) backup = (fill_school (roster), sg_backup_make (db_of (roster), NULL, NULL));
  g_autoptr (GBytes) text = g_bytes_new_static ("Sekizgen game, format 1\n", 24);

  assert_refusal (text, "not a Sekizgen backup");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) changed = tamper (backup, cases[i][0]);

      assert_refusal (changed, cases[i][1]);
    }
  for (gsize length = 0; length < g_bytes_get_size (backup); length += 1024)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (backup, 0, length);

      assert_refusal (cut, length > 0 ? "damaged" : "not a Sekizgen backup");
    }
}

/* A changed bit is refused, unless it lies where nothing is. */
static void
test_changed_bits (const char *top)
{
  g_autoptr (GRand) rand = sg_rand_new (first_seed (1));
  g_autoptr (SgRoster) roster = open_home (top, "school");
  g_autoptr (GBytes) backup = (fill_school (roster), sg_backup_make (db_of (roster), NULL, NULL));
  g_autoptr (SgDb) sound = sg_backup_read (backup, NULL);
  g_autofree char *expected = dump (sound);
  gsize size = g_bytes_get_size (backup);
  guint n_refused = 0;

  for (guint run = 0; run < 200; run++)
    {
      guchar *data = g_memdup2 (g_bytes_get_data (backup, NULL), size);
      g_autoptr (GBytes) changed = g_bytes_new_take (data, size);
      g_autoptr (SgDb) db = NULL;
      gsize at = pick (rand, size);

      while (data[at] == 0)
        at = pick (rand, size);
      data[at] ^= 1 << pick (rand, 8);
      db = sg_backup_read (changed, NULL);
      n_refused += db == NULL;
      if (db != NULL)
        assert_dump (db, expected);
    }
  g_assert_cmpuint (n_refused, >, 150);
}

/* Otherwise one bad game would spoil every automatic copy that is made after it. */
static void
test_unreadable_game_is_left_out (const char *top)
{
  g_autoptr (SgRoster) school = open_home (top, "school");
  g_autoptr (SgRoster) laptop = open_home (top, "laptop");
  SgRestoreTally tally;

  fill_school (school);
  sg_store_write (sg_roster_get_store (school), SG_TOPIC_NONE,
                  "UPDATE games SET text = replace (text, '@', '#')");
  tally = carry (school, laptop, NULL, top);
  assert_tally (tally, "2 players, 0 games, 2 attempts, 1 sets, 0 updated");
  g_assert_cmpuint (tally.n_unreadable, ==, 1);
}

static void
assert_no_room (gpointer data, const GError *error)
{
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

static void
test_full_disk_changes_nothing (const char *top)
{
  g_autoptr (SgRoster) school = open_home (top, "school");
  g_autoptr (SgRoster) laptop = open_home (top, "laptop");
  g_autoptr (GFile) file = (fill_school (school), back_up (school, NULL, top, "stick"));
  g_autoptr (SgRestore) backup = sg_restore_load (file, NULL);

  sg_store_flush (sg_roster_get_store (school));
  sg_store_flush (sg_roster_get_store (laptop));
  fail_disk_after (5, ENOSPC);
  sg_store_change_file (sg_roster_get_store (laptop), sg_restore_apply, assert_no_room, backup);
  sg_store_flush (sg_roster_get_store (laptop));
  mend_disk ();
  sg_store_flush (sg_roster_get_store (laptop));
  assert_dump (db_of (laptop), "");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/backups/random-merges", test_random_merges);
  sg_test_add_with_folder ("/backups/one-class", test_one_class);
  sg_test_add_with_folder ("/backups/one-list-on-two-machines", test_one_list_on_two_machines);
  sg_test_add_with_folder ("/backups/changed-on-both", test_changed_on_both);
  sg_test_add_with_folder ("/backups/and-the-bin", test_backup_and_bin);
  sg_test_add_with_folder ("/backups/refusals", test_refusals);
  sg_test_add_with_folder ("/backups/changed-bits", test_changed_bits);
  sg_test_add_with_folder ("/backups/unreadable-game", test_unreadable_game_is_left_out);
  sg_test_add_with_folder ("/backups/full-disk", test_full_disk_changes_nothing);
  return g_test_run ();
}
