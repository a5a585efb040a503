/* Kills and failed writes at random points lose nothing that was saved, and a damaged file is set
 * aside. */
#include "sg-test-work.h"

#include "sg-test-disk.h"
#include "store/sg-copies.h"
#include "store/sg-damage.h"

/* It prints the facts whenever they are saved. */
static int
work_until_killed (const char *folder, guint seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  g_autoptr (SgRoster) roster = (fail_disk_after ((int) pick (rand, 400), 0), open_roster (folder));

  for (guint step = 0; step < 1000; step++)
    {
      g_auto (GStrv) facts = (work (roster, rand), list_facts (db_of (roster)));
      g_autofree char *lines = g_strjoinv ("\n", facts);

      if (pick (rand, 8) == 0)
        sg_store_check (sg_roster_get_store (roster));
      if (pick (rand, 2) == 0 && sg_store_flush (sg_roster_get_store (roster)))
        g_assert_true (fputs (lines, stdout) >= 0 && fflush (stdout) == 0);
    }
  return 0;
}

static void
assert_sound (const char *folder, GStrv facts)
{
  g_autoptr (SgRoster) roster = open_roster (folder);

  sg_store_check (sg_roster_get_store (roster));
  g_assert_true (sg_store_flush (sg_roster_get_store (roster)));
  g_assert_false (sg_damage_is_open (sg_roster_get_store (roster)));
  assert_has_facts (db_of (roster), facts);
}

static void
test_kills (const char *folder)
{
  const guint n_runs = 20;
  g_autoptr (GString) saved = g_string_new (NULL);

  for (guint seed = first_seed (n_runs); seed < first_seed (n_runs) + n_runs; seed++)
    {
      g_autofree char *number = g_strdup_printf ("%u", seed);
      g_autofree char *output = NULL;
      g_auto (GStrv) facts = NULL;

      g_assert_true (run_self ((const char *[]){ "--work", folder, number, NULL }, &output));
      if (*output != '\0')
        g_string_assign (saved, output);
      facts = g_strsplit (saved->str, "\n", -1);
      assert_sound (folder, facts);
    }
  g_assert_cmpuint (saved->len, >, 1000);
}

/* What was saved stays while writing fails, and what was done meanwhile follows. */
static void
test_failed_writes (const char *folder)
{
  g_autoptr (GRand) rand = sg_rand_new (first_seed (1));
  g_autoptr (SgRoster) roster = open_roster (folder);
  SgStore *store = sg_roster_get_store (roster);
  g_auto (GStrv) saved = g_new0 (char *, 1);
  guint n_refused = 0;

  for (guint round = 0; round < 40; round++)
    {
      gboolean is_saved;

      fail_disk_after ((int) pick (rand, 30), pick (rand, 2) == 0 ? ENOSPC : EIO);
      for (guint step = 0; step < 3; step++)
        work (roster, rand);
      is_saved = sg_store_flush (store);
      g_assert_true (is_saved || sg_store_get_failure (store) != NULL);
      n_refused += !is_saved;
      mend_disk ();
      if (is_saved || pick (rand, 2) == 0)
        {
          g_assert_true (is_saved || sg_store_flush (store));
          g_strfreev (saved);
          saved = list_facts (db_of (roster));
        }
      assert_sound (folder, saved);
    }
  g_assert_cmpuint (n_refused, >, 10);
}

static void
earn_a_star (SgRoster *roster, const char *step)
{
  g_autoptr (SgPlayer) player = sg_player_new (roster, sg_roster_get_usual (roster));

  sg_player_log (player, SG_KIND_STEP, step, &(SgAttempt){ SG_OUTCOME_CLEAN });
}

static void
assert_stars (SgRoster *roster, const char *expected)
{
  assert_rows (db_of (roster), "SELECT item FROM attempts ORDER BY stamp", expected);
}

static void
test_full_disk (const char *folder)
{
  g_autoptr (SgRoster) roster = open_roster (folder);
  g_autoptr (SgRoster) later = NULL;
  SgStore *store = sg_roster_get_store (roster);

  earn_a_star (roster, "before");
  g_assert_true (sg_store_flush (store));
  fail_disk_after (0, ENOSPC);
  earn_a_star (roster, "meanwhile");
  g_assert_false (sg_store_flush (store));
  sg_test_assert_says (store, "failure", g_strerror (ENOSPC));
  assert_stars (roster, "before\nmeanwhile\n");

  /* It tries again by itself. */
  mend_disk ();
  while (sg_store_get_failure (store) != NULL)
    g_main_context_iteration (NULL, TRUE);
  later = open_roster (folder);
  assert_stars (later, "before\nmeanwhile\n");
}

static void
test_first_launch (const char *top)
{
  g_autofree char *folder = g_build_filename (top, "new", NULL);
  g_autoptr (SgStore) store = sg_store_new (folder);

  assert_rows (sg_store_get_db (store), "SELECT * FROM players", "");
  g_assert_null (sg_store_get_failure (store));
  g_assert_false (has_file (top, "new"));
}

static void
test_two_instances (const char *folder)
{
  g_autoptr (GRand) rand = sg_rand_new (first_seed (1));
  g_autoptr (SgRoster) first = open_roster (folder);
  g_autoptr (SgRoster) second = open_roster (folder);
  g_autofree char *expected = NULL;

  for (guint round = 0; round < 20; round++)
    {
      g_auto (GStrv) mine = NULL;
      g_auto (GStrv) theirs = NULL;

      for (guint step = 0; step < 4; step++)
        work (pick (rand, 2) == 0 ? first : second, rand);
      mine = list_facts (db_of (first));
      theirs = list_facts (db_of (second));
      g_assert_true (sg_store_flush (sg_roster_get_store (first)));
      g_assert_true (sg_store_flush (sg_roster_get_store (second)));
      assert_has_facts (db_of (second), mine);
      assert_has_facts (db_of (second), theirs);
    }
  sg_store_flush (sg_roster_get_store (first));
  expected = dump (db_of (first));
  assert_dump (db_of (second), expected);
}

typedef enum
{
  RUBBISH,
  EMPTIED,
  CUT,
  PAGES_ZEROED,
  REMOVED,
  N_HARMS
} Harm;

/* Returns what the file now holds, or NULL. */
static GBytes *
harm (const char *folder, Harm how)
{
  g_autofree char *path = g_build_filename (folder, SG_STORE_FILE, NULL);
  gsize length = 0;
  char *data = NULL;

  g_assert_true (g_file_get_contents (path, &data, &length, NULL));
  for (gsize i = how == RUBBISH ? 0 : length / 2;
       (how == RUBBISH || how == PAGES_ZEROED) && i < length; i++)
    data[i] = how == RUBBISH ? 'x' : '\0';
  length = how == EMPTIED ? 0 : how == CUT ? length / 2 : length;
  g_assert_true (g_file_set_contents (path, data, (gssize) length, NULL));
  if (how != REMOVED)
    return g_bytes_new_take (data, length);
  g_assert_cmpint (unlink (path), ==, 0);
  g_free (data);
  return NULL;
}

static void
restore_copy (SgRoster *roster)
{
  g_autoptr (GFile) copy = sg_damage_find_copy (sg_roster_get_store (roster));

  restore (roster, copy);
  sg_damage_close (sg_roster_get_store (roster), copy);
  g_assert_false (sg_damage_is_open (sg_roster_get_store (roster)));
}

static void
test_damage (const char *top)
{
  for (Harm how = 0; how < N_HARMS; how++)
    {
      g_autofree char *folder = g_strdup_printf ("%s/%u", top, how);
      g_autoptr (SgRoster) roster = open_roster (folder);
      g_autoptr (GFile) aside =
          g_file_new_build_filename (folder, "set-aside", SG_STORE_FILE, NULL);
      g_autoptr (GBytes) damaged = NULL;
      g_autoptr (GBytes) kept = NULL;

      earn_a_star (roster, "before");
      sg_store_close (sg_roster_get_store (roster));
      g_clear_object (&roster);
      damaged = harm (folder, how);

      /* The offer outlasts a launch, and the copies of what is done meanwhile. */
      roster = open_roster (folder);
      sg_store_check (sg_roster_get_store (roster));
      sg_store_flush (sg_roster_get_store (roster));
      earn_a_star (roster, "after");
      sg_store_close (sg_roster_get_store (roster));
      g_clear_object (&roster);
      roster = open_roster (folder);
      g_assert_true (sg_damage_is_open (sg_roster_get_store (roster)));
      restore_copy (roster);
      assert_stars (roster, "before\nafter\n");
      kept = g_file_load_bytes (aside, NULL, NULL, NULL);
      g_assert_true (damaged == NULL || g_bytes_equal (kept, damaged));
    }
}

static void
test_damage_while_open (const char *folder)
{
  g_autoptr (SgRoster) roster = open_roster (folder);

  earn_a_star (roster, "in no copy");
  sg_store_flush (sg_roster_get_store (roster));
  g_bytes_unref (harm (folder, RUBBISH));
  earn_a_star (roster, "after");
  g_assert_true (sg_store_flush (sg_roster_get_store (roster)));
  restore_copy (roster);
  assert_stars (roster, "in no copy\nafter\n");
  g_assert_false (sg_roster_has_several (roster));
}

static void
test_copies (const char *folder)
{
  g_autoptr (SgRoster) roster = open_roster (folder);
  g_autofree char *copies = g_build_filename (folder, SG_COPIES_FOLDER, NULL);
  g_autoptr (GFile) latest = g_file_new_build_filename (copies, "1" SG_BACKUP_SUFFIX, NULL);
  g_auto (GStrv) names = NULL;

  for (guint day = 1; day <= 5; day++)
    {
      for (guint launch = 0; launch < 2; launch++)
        {
          earn_a_star (roster, (char[]){ '0' + day, '\0' });
          sg_store_close (sg_roster_get_store (roster));
        }
      g_file_set_attribute_uint64 (latest, G_FILE_ATTRIBUTE_TIME_MODIFIED, day, 0, NULL, NULL);
      if (day == 1)
        write_file (copies, "1" SG_BACKUP_SUFFIX ".A1B2C3", "cut short by a kill");
    }
  names = sg_folder_list (copies);
  g_assert_cmpuint (g_strv_length (names), ==, 3);

  /* A copy that is damaged too is passed over. */
  g_clear_object (&roster);
  write_file (copies, "1" SG_BACKUP_SUFFIX, "rubbish");
  g_bytes_unref (harm (folder, CUT));
  roster = open_roster (folder);
  restore_copy (roster);
  assert_stars (roster, "1\n1\n2\n2\n3\n3\n4\n4\n");
}

static void
test_newer_store_is_left_alone (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, SG_STORE_FILE, NULL);
  g_autoptr (SgDb) db =
      (g_object_unref (open_roster (folder)), sg_db_open (g_file_peek_path (file), FALSE));
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autoptr (SgRoster) roster = NULL;

  sg_db_run (db, "PRAGMA user_version = 1000");
  before = g_file_load_bytes (file, NULL, NULL, NULL);
  roster = open_roster (folder);
  earn_a_star (roster, "unsaved");
  g_assert_false (sg_store_flush (sg_roster_get_store (roster)));
  sg_test_assert_says (sg_roster_get_store (roster), "failure", "newer version");
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--work"))
    return work_until_killed (argv[2], (guint) g_ascii_strtoull (argv[3], NULL, 10));
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/store/first-launch", test_first_launch);
  sg_test_add_with_folder ("/store/kills", test_kills);
  sg_test_add_with_folder ("/store/failed-writes", test_failed_writes);
  sg_test_add_with_folder ("/store/full-disk", test_full_disk);
  sg_test_add_with_folder ("/store/two-instances", test_two_instances);
  sg_test_add_with_folder ("/store/damage", test_damage);
  sg_test_add_with_folder ("/store/damage-while-open", test_damage_while_open);
  sg_test_add_with_folder ("/store/copies", test_copies);
  sg_test_add_with_folder ("/store/newer-is-left-alone", test_newer_store_is_left_alone);
  return g_test_run ();
}
