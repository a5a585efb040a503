/* After any run of actions, in two instances at once, every move that was ever played is in the
 * library's files, unless it was deleted. GAMES_SEED gives other runs. */
#include "sg-test-session.h"

enum
{
  N_RUNS = 6,
  N_STEPS = 250
};

typedef struct
{
  const char *home;
  GRand *rand;
  SgSession *session;
  /* What each deletion that can be undone took out of `played`. */
  GPtrArray *deleted;
  /* Each move is named by its game's deal, and all the moves that lead to it. */
  GHashTable *played;
} Run;

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static char *
name_move (SgGame *game, GNode *node)
{
  GString *name = g_string_new (NULL);

  for (guint place = 0; place < SG_N_PLACES; place++)
    g_string_append_printf (name, "%u,", sg_game_get_deal (game)->tiles[place]);
  for (; node->parent != NULL; node = node->parent)
    {
      g_autofree char *move = sg_move_to_string (sg_ply (node)->move);

      g_string_append_printf (name, " %s", move);
    }
  return g_string_free (name, FALSE);
}

static void
add_moves (GHashTable *set, SgGame *game, GNode *node)
{
  if (node->parent != NULL)
    g_hash_table_add (set, name_move (game, node));
  for (GNode *child = node->children; child != NULL; child = child->next)
    add_moves (set, game, child);
}

static void
apply (GHashTable *set, GHashTable *change, gboolean add)
{
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, change);
  for (gpointer name; g_hash_table_iter_next (&iter, &name, NULL);)
    if (add)
      g_hash_table_add (set, g_strdup (name));
    else
      g_hash_table_remove (set, name);
}

static int
pick (Run *run, guint n)
{
  return g_rand_int_range (run->rand, 0, (int) n);
}

static GArray *
list_numbers (Run *run)
{
  return sg_game_folder_list (sg_library_get_folder (sg_session_get_library (run->session)), NULL);
}

static GFile *
get_file (Run *run, guint number)
{
  return sg_game_folder_get_file (sg_library_get_folder (sg_session_get_library (run->session)),
                                  number);
}

static void
add_saved_moves (Run *run, guint number, GHashTable *set)
{
  g_autoptr (GFile) file = get_file (run, number);
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) game = sg_game_file_load (file, 0, &error);

  g_assert_no_error (error);
  add_moves (set, game, sg_game_get_node_at (game, 0));
}

static void
check (Run *run)
{
  g_autoptr (GHashTable) missing = new_set ();
  g_autoptr (GHashTable) saved = new_set ();
  g_autoptr (GArray) numbers = list_numbers (run);

  for (guint i = 0; i < numbers->len; i++)
    add_saved_moves (run, g_array_index (numbers, guint, i), saved);
  apply (missing, run->played, TRUE);
  apply (missing, saved, FALSE);
  g_assert_cmpuint (g_hash_table_size (missing), ==, 0);
}

static void
delete_game (Run *run, guint number)
{
  g_autoptr (GHashTable) gone = new_set ();
  SgLibrary *library = sg_session_get_library (run->session);
  guint n_before = sg_library_count_deleted (library);

  add_saved_moves (run, number, gone);
  sg_session_delete_kept (run->session, number);
  /* The other instance may have it open. */
  if (sg_library_count_deleted (library) == n_before)
    return;
  apply (run->played, gone, FALSE);
  g_ptr_array_add (run->deleted, g_steal_pointer (&gone));
}

static void
act_on_library (Run *run)
{
  g_autoptr (GFile) outside = g_file_new_build_filename (run->home, "outside.sekizgen", NULL);
  g_autoptr (GArray) numbers = (sg_session_flush (run->session), list_numbers (run));
  guint number = numbers->len > 0 ? g_array_index (numbers, guint, pick (run, numbers->len)) : 0;
  int choice = pick (run, 8);

  if (choice == 0)
    {
      relaunch (&run->session, run->home);
      g_ptr_array_set_size (run->deleted, 0);
    }
  else if (choice == 1 && number != 0)
    delete_game (run, number);
  else if (choice == 2 && run->deleted->len > 0)
    {
      sg_session_undelete (run->session);
      apply (run->played, run->deleted->pdata[run->deleted->len - 1], TRUE);
      g_ptr_array_remove_index (run->deleted, run->deleted->len - 1);
    }
  else if (choice == 3)
    sg_session_take_up (run->session, number);
  else if (choice == 4)
    sg_session_rename_kept (run->session, number, "A title");
  else if (choice == 5 && sg_session_get_page (run->session) == SG_PAGE_PLAY)
    sg_session_save_as (run->session, get_game (run->session), outside);
  else if (choice == 6)
    open_file (run->session, outside);
  else
    {
      SgPosition start =
          sg_test_position (pick (run, 2) == 0 ? SG_TEST_OPENING : SG_TEST_WIN_IN_ONE);
      g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, run->rand);

      sg_session_play (run->session, game);
    }
}

static void
act_on_game (Run *run, SgController *board)
{
  SgGame *game = sg_controller_get_game (board);
  guint row = pick (run, sg_game_get_n_moves (game) + 1);
  g_autoptr (GHashTable) gone = new_set ();
  int choice = pick (run, 24);

  if (choice < 12 && !sg_test_is (board, "over"))
    {
      sg_controller_play (board, sg_test_random_move (sg_game_get_position (game), run->rand));
      g_hash_table_add (run->played, name_move (game, sg_game_get_node (game)));
    }
  else if (choice < 15)
    sg_controller_undo (board);
  else if (choice == 15)
    sg_controller_redo (board);
  else if (choice < 18)
    sg_controller_jump (board, row);
  else if (choice < 20)
    sg_controller_enter_variation (board, row, 0);
  else if (choice == 20)
    sg_controller_promote (board);
  else if (choice == 21)
    sg_controller_end (board, SG_STATUS_RESIGNED + pick (run, 3), SG_SIDE_NORTH);
  else if (choice == 22 || !sg_test_is (board, "in-variation"))
    sg_controller_return (board);
  else
    {
      add_moves (gone, game, sg_tree_find_variation (sg_game_get_node (game)));
      apply (run->played, gone, FALSE);
      sg_controller_delete_variation (board);
    }
  g_assert_cmpuint (sg_test_count_items (board, "moves"), ==, sg_game_get_n_moves (game) + 1);
}

static void
run_once (const char *home, guint seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  g_autoptr (GHashTable) played = new_set ();
  Run runs[2];

  for (guint i = 0; i < 2; i++)
    runs[i] = (Run){ home, rand, launch (home),
                     g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref), played };
  for (guint step = 1, turn = 0; step <= N_STEPS; step++)
    {
      Run *run = &runs[turn];

      if (sg_session_get_page (run->session) == SG_PAGE_PLAY && pick (run, 4) != 0)
        act_on_game (run, sg_session_get_controller (run->session));
      else
        act_on_library (run);
      if (step % 25 == 0)
        {
          g_assert_true (sg_session_flush (run->session));
          check (run);
          turn = !turn;
        }
    }
  g_assert_cmpuint (g_hash_table_size (played), >, 0);
  for (guint i = 0; i < 2; i++)
    {
      g_assert_finalize_object (runs[i].session);
      g_ptr_array_unref (runs[i].deleted);
    }
}

static void
test_nothing_lost (const char *folder)
{
  const char *given = g_getenv ("GAMES_SEED");
  guint first = given != NULL ? N_RUNS * (guint) g_ascii_strtoull (given, NULL, 10) : 0;

  for (guint seed = first; seed < first + N_RUNS; seed++)
    {
      g_autofree char *home = g_strdup_printf ("%s/%u", folder, seed);

      run_once (home, seed);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/games/nothing-lost", test_nothing_lost);
  return g_test_run ();
}
