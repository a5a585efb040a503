/* After any run of actions, in two instances at once, every move that was ever played is in the
 * store's file: on the list, or in the bin if it was deleted. GAMES_SEED gives other runs. */
#include "../player/sg-test-player.h"
#include "sg-test-session.h"

#include "store/sg-bin.h"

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
  /* The moves that must be stored, and those of them that must be outside the bin. Each is named by
   * its game's deal, and all the moves that lead to it. */
  GHashTable *played;
  GHashTable *listed;
  /* The moves of each deleted game, by its entry in the bin. */
  GHashTable *deleted;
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
  g_assert_true (sg_session_flush (run->session));
  return sg_library_list (sg_session_get_library (run->session));
}

static void
add_saved_moves (SgStore *store, guint number, GHashTable *set)
{
  g_autoptr (SgGame) game = read_stored_game (store, number);

  add_moves (set, game, sg_game_get_node_at (game, 0));
}

static void
assert_all_among (GHashTable *wanted, GHashTable *saved)
{
  g_autoptr (GHashTable) missing = new_set ();

  apply (missing, wanted, TRUE);
  apply (missing, saved, FALSE);
  g_assert_cmpuint (g_hash_table_size (missing), ==, 0);
}

static void
check (Run *run)
{
  g_autoptr (SgPlayer) player =
      open_player (sg_store_get_folder (sg_session_get_store (run->session)));
  SgStore *store = sg_player_get_store (player);
  g_autoptr (GArray) numbers = sg_library_list (sg_player_get_library (player));
  g_autoptr (SgRows) binned = sg_db_query (
      sg_store_get_db (store), "SELECT number FROM games JOIN bin ON bin.id = games.bin");
  g_autoptr (GHashTable) saved = new_set ();

  for (guint i = 0; i < numbers->len; i++)
    add_saved_moves (store, g_array_index (numbers, guint, i), saved);
  assert_all_among (run->listed, saved);
  while (sg_rows_next (binned))
    add_saved_moves (store, (guint) sg_rows_get_int (binned, 0), saved);
  assert_all_among (run->played, saved);
}

static void
delete_game (Run *run, guint number)
{
  SgStore *store = sg_session_get_store (run->session);
  GHashTable *gone = new_set ();
  SgId entry;

  add_saved_moves (store, number, gone);
  sg_games_delete (run->session, number);
  entry = sg_db_get_int (sg_store_get_db (store), "SELECT bin FROM games WHERE number = ?1",
                         SG_INT (number));
  g_assert_cmpint (entry, !=, 0);
  apply (run->listed, gone, FALSE);
  g_hash_table_insert (run->deleted, g_memdup2 (&entry, sizeof entry), gone);
}

/* Undo reaches back to the launch, and the bin further. */
static void
bring_back (Run *run)
{
  g_autoptr (GArray) entries = sg_bin_list (sg_session_get_store (run->session));
  gboolean undoes = sg_test_is (sg_session_get_library (run->session), "can-undelete");
  SgId entry;

  if (entries->len == 0)
    return;
  entry = g_array_index (entries, SgBinEntry, undoes ? 0 : pick (run, entries->len)).id;
  if (undoes)
    sg_games_undelete (run->session);
  else
    sg_bin_bring_back (sg_session_get_store (run->session), entry, SG_TOPIC_ALL);
  apply (run->listed, g_hash_table_lookup (run->deleted, &entry), TRUE);
}

static void
act_on_library (Run *run)
{
  g_autoptr (GFile) outside = g_file_new_build_filename (run->home, "outside.sekizgen", NULL);
  g_autoptr (GArray) numbers = list_numbers (run);
  guint number = numbers->len > 0 ? g_array_index (numbers, guint, pick (run, numbers->len)) : 0;
  int choice = pick (run, 8);

  if (choice == 0)
    relaunch (&run->session, run->home);
  else if (choice == 1 && number != 0)
    delete_game (run, number);
  else if (choice == 2)
    bring_back (run);
  else if (choice == 3)
    sg_play_take_up (run->session, number);
  else if (choice == 4)
    sg_games_rename (run->session, number, "A title");
  else if (choice == 5 && sg_is_within (run->session, "play"))
    sg_save_game (run->session, get_game (run->session), outside);
  else if (choice == 6)
    open_file (run->session, outside);
  else
    {
      SgPosition start =
          sg_test_position (pick (run, 2) == 0 ? SG_TEST_OPENING : SG_TEST_WIN_IN_ONE);
      g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, run->rand);

      sg_play_game (run->session, game);
    }
}

static void
act_on_game (Run *run, SgController *board)
{
  SgGame *game = sg_controller_get_game (board);
  guint row = pick (run, sg_game_get_n_moves (game) + 1);
  g_autoptr (GHashTable) gone = new_set ();
  int choice = pick (run, 24);

  if (choice < 12 && !sg_test_is (get_ending (run->session), "over"))
    {
      sg_controller_play (board, sg_test_random_move (sg_game_get_position (game), run->rand));
      g_hash_table_add (run->played, name_move (game, sg_game_get_node (game)));
      g_hash_table_add (run->listed, name_move (game, sg_game_get_node (game)));
    }
  else if (choice < 15)
    sg_game_history_undo (get_history (run->session));
  else if (choice == 15)
    sg_game_history_redo (get_history (run->session));
  else if (choice < 18)
    sg_game_history_jump (get_history (run->session), row);
  else if (choice < 20)
    sg_game_history_enter_variation (get_history (run->session), row, 0);
  else if (choice == 20)
    sg_game_history_promote (get_history (run->session));
  else if (choice == 21)
    sg_game_history_end (get_history (run->session), SG_STATUS_RESIGNED + pick (run, 3),
                         SG_SIDE_NORTH);
  else if (choice == 22 || !sg_test_is (get_history (run->session), "in-variation"))
    sg_game_history_return (get_history (run->session));
  else
    {
      add_moves (gone, game, sg_tree_find_variation (sg_game_get_node (game)));
      apply (run->played, gone, FALSE);
      apply (run->listed, gone, FALSE);
      sg_game_history_delete_variation (get_history (run->session));
    }
  g_assert_cmpuint (sg_test_count_items (get_history (run->session), "moves"), ==,
                    sg_game_get_n_moves (game) + 1);
}

static void
run_once (const char *home, guint seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  g_autoptr (GHashTable) played = new_set ();
  g_autoptr (GHashTable) listed = new_set ();
  g_autoptr (GHashTable) deleted = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                                          (GDestroyNotify) g_hash_table_unref);
  Run runs[2];

  for (guint i = 0; i < 2; i++)
    {
      runs[i] = (Run){ home, rand, launch (home), played, listed, deleted };
      g_assert_true (sg_session_flush (runs[i].session));
    }
  for (guint step = 1, turn = 0; step <= N_STEPS; step++)
    {
      Run *run = &runs[turn];

      if (sg_is_within (run->session, "play") && pick (run, 4) != 0)
        act_on_game (run, get_board (run->session));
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
    g_assert_finalize_object (runs[i].session);
}

static void
test_nothing_lost (const char *folder)
{
  const char *given = g_getenv ("GAMES_SEED");
  guint first = given != NULL ? N_RUNS * (guint) g_ascii_strtoull (given, NULL, 10) : 0;

  for (guint seed = first; seed < first + N_RUNS; seed += sg_test_stride ())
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
