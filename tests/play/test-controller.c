/* The table and its shelf: no unfinished game is ever lost. */
#include "sg-test.h"

#include <glib/gstdio.h>

#include "play/sg-controller.h"

#define WON SG_TEST_FACE_DOWN " K n1/-/b2/- n standard"

/* A new temporary folder for each test. */
static char *home;

static char *
dup_path (const char *name)
{
  return g_build_filename (home, "games", name, NULL);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
in_new_home (gconstpointer test)
{
  home = g_dir_make_tmp (NULL, NULL);
  ((GTestFunc) test) ();
  remove_tree (home);
  g_clear_pointer (&home, g_free);
}

/* A table as a new launch finds it. */
static SgController *
launch (guint *n_damaged)
{
  g_autofree char *folder = dup_path (NULL);
  g_autoptr (SgLibrary) shelf = sg_library_new (folder);
  SgController *table = sg_controller_new (shelf);

  g_signal_connect_swapped (shelf, "damaged", G_CALLBACK (sg_test_count), n_damaged);
  sg_controller_restore (table);
  return table;
}

static gboolean
put (SgController *table, const char *position, guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (n_moves);
  SgPosition start = sg_test_position (position);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, rand);

  if (!sg_controller_put (table, game, NULL))
    return FALSE;
  for (guint i = 0; i < n_moves; i++)
    sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
  return TRUE;
}

static guint
count_kept (SgController *table)
{
  g_autoptr (GArray) kept = sg_library_list (sg_controller_get_shelf (table));

  return kept->len;
}

static void
assert_relaunch_finds (guint cursor, guint n_kept)
{
  guint n_damaged = 0;
  SgController *table = launch (&n_damaged);

  g_assert_cmpuint (sg_game_get_cursor (sg_controller_get_game (table)), ==, cursor);
  g_assert_cmpuint (count_kept (table), ==, n_kept);
  g_assert_cmpuint (n_damaged, ==, 0);
  g_assert_finalize_object (table);
}

static void
test_latest_unfinished_returns (void)
{
  guint n_damaged = 0;
  g_autoptr (SgController) table = launch (&n_damaged);

  g_assert_null (sg_controller_get_game (table));
  put (table, SG_TEST_OPENING, 4);
  sg_game_undo (sg_controller_get_game (table));
  assert_relaunch_finds (3, 0);

  /* A game without a move is not worth keeping, and a finished one does not return. */
  put (table, SG_TEST_OPENING, 0);
  put (table, SG_TEST_MIDDLE, 2);
  assert_relaunch_finds (2, 1);
  put (table, WON, 0);
  assert_relaunch_finds (2, 1);
}

static void
test_taking_up_leaves_no_copy (void)
{
  guint n_damaged = 0;
  g_autoptr (SgController) table = launch (&n_damaged);

  put (table, SG_TEST_OPENING, 3);
  put (table, SG_TEST_MIDDLE, 2);
  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (GArray) kept = sg_library_list (sg_controller_get_shelf (table));
      g_autoptr (SgGame) game =
          sg_library_load (sg_controller_get_shelf (table), g_array_index (kept, guint, 0));

      g_assert_true (sg_controller_put (table, game, NULL));
      assert_relaunch_finds (i % 2 == 0 ? 3 : 2, 1);
    }
}

static void
test_damaged_is_set_aside (void)
{
  g_autofree char *folder = dup_path (NULL);
  g_autofree char *current = dup_path ("current.sekizgen");

  g_mkdir_with_parents (folder, 0700);
  for (guint round = 1; round <= 2; round++)
    {
      g_autofree char *name = g_strdup_printf ("damaged-%u.sekizgen", round);
      g_autofree char *aside = dup_path (name);
      g_autofree char *kept = NULL;
      g_autoptr (SgController) table = NULL;
      guint n_damaged = 0;

      g_file_set_contents (current, name, -1, NULL);
      table = launch (&n_damaged);
      g_assert_null (sg_controller_get_game (table));
      g_assert_cmpuint (n_damaged, ==, 1);
      put (table, SG_TEST_OPENING, 1);
      g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, name);
    }
}

static void
test_unwritable_folder (void)
{
  g_autofree char *folder = dup_path (NULL);
  g_autoptr (SgController) table = NULL;
  guint n_damaged = 0;
  guint n_failures = 0;

  g_file_set_contents (folder, "a file in the folder's place", -1, NULL);
  table = launch (&n_damaged);
  g_signal_connect_swapped (table, "save-failed", G_CALLBACK (sg_test_count), &n_failures);
  g_assert_true (put (table, SG_TEST_OPENING, 3));
  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_false (put (table, SG_TEST_MIDDLE, 0));
  g_assert_cmpuint (sg_game_get_cursor (sg_controller_get_game (table)), ==, 3);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_data_func ("/table/latest-unfinished-returns", test_latest_unfinished_returns,
                        in_new_home);
  g_test_add_data_func ("/table/taking-up-leaves-no-copy", test_taking_up_leaves_no_copy,
                        in_new_home);
  g_test_add_data_func ("/table/damaged-is-set-aside", test_damaged_is_set_aside, in_new_home);
  g_test_add_data_func ("/table/unwritable-folder", test_unwritable_folder, in_new_home);
  return g_test_run ();
}
