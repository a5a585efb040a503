/* The folder of games. */
#include "sg-test.h"

#include "storage/sg-kept-game.h"
#include "storage/sg-library.h"

static SgGame *
new_game (guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (n_moves);
  SgPosition start = sg_test_position (SG_TEST_OPENING);
  SgGame *game = sg_game_new_shuffled (&start, NULL, rand);

  for (guint i = 0; i < n_moves; i++)
    sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
  return game;
}

static void
test_list_follows_the_folder (const char *folder)
{
  SgLibrary *library = sg_library_new (folder);
  g_autoptr (GListModel) kept = sg_library_list_kept (library);
  g_autoptr (SgGame) first = new_game (1);
  g_autoptr (SgGame) second = new_game (2);
  g_autoptr (SgKeptGame) latest = NULL;

  g_assert_true (sg_library_keep (library, first, NULL));
  g_assert_true (sg_library_keep (library, second, NULL));
  latest = g_list_model_get_item (kept, 0);
  g_assert_cmpuint (sg_kept_game_get_number (latest), ==, 2);
  sg_test_assert_says (latest, "players", "Blue · Red");
  sg_test_assert_says (latest, "progress", "2 moves, put aside 2");

  sg_library_make_current (library, first);
  g_assert_cmpuint (g_list_model_get_n_items (kept), ==, 1);
  sg_library_remove (library, 2);
  g_assert_cmpuint (g_list_model_get_n_items (kept), ==, 0);
  g_assert_finalize_object (library);
}

static void
test_damaged_is_set_aside (const char *folder)
{
  g_autofree char *current = g_build_filename (folder, "current.sekizgen", NULL);
  g_autoptr (SgGame) game = new_game (1);

  for (guint round = 1; round <= 2; round++)
    {
      g_autofree char *name = g_strdup_printf ("damaged-%u.sekizgen", round);
      g_autofree char *aside = g_build_filename (folder, name, NULL);
      g_autoptr (SgLibrary) library = sg_library_new (folder);
      g_autofree char *kept = NULL;
      guint n_damaged = 0;

      g_file_set_contents (current, name, -1, NULL);
      g_signal_connect_swapped (library, "damaged", G_CALLBACK (sg_test_count), &n_damaged);
      g_assert_null (sg_library_load_latest (library));
      g_assert_cmpuint (n_damaged, ==, 1);
      sg_library_make_current (library, game);
      g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, name);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  sg_test_add_with_folder ("/library/list-follows-the-folder", test_list_follows_the_folder);
  sg_test_add_with_folder ("/library/damaged-is-set-aside", test_damaged_is_set_aside);
  return g_test_run ();
}
