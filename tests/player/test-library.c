/* The library: its list, two instances, deleting, and saving that fails. */
#include "sg-test-files.h"
#include "sg-test-player.h"

#include <glib/gstdio.h>

#include "activities/games/sg-game-list.h"
#include "util/sg-language.h"

/* Returns its number. */
static guint
put (SgLibrary *library, const char *sample)
{
  g_autoptr (SgGame) game = read_sample_game (sample);
  guint number;

  sg_library_switch (library, NULL, game, FALSE);
  sg_library_save (library, game);
  number = sg_library_get_number (library, game);
  sg_library_switch (library, game, NULL, FALSE);
  return number;
}

static SgGameList *
load_list (SgLibrary *library)
{
  SgGameList *list = sg_game_list_new (library);

  while (sg_game_list_is_loading (list))
    g_main_context_iteration (NULL, TRUE);
  return list;
}

/* The list holds it. */
static SgKeptGame *
get_row (SgGameList *list, guint index)
{
  g_autoptr (SgKeptGame) game = g_list_model_get_item (sg_game_list_get_games (list), index);

  return game;
}

static void
play_on (SgLibrary *library, SgGame *game)
{
  SgMove move;

  g_assert_true (find_new_move (game, &move));
  sg_game_play (game, move);
  sg_library_save (library, game);
}

static guint
count_saved (const char *folder, guint number)
{
  g_autoptr (SgGame) game = load_stored_game (folder, number);

  return count_moves (game);
}

static void
test_list (const char *folder)
{
  g_autoptr (SgPlayer) player = open_player (folder);
  SgLibrary *library = sg_player_get_library (player);
  g_autoptr (SgGameList) list = NULL;
  const char *animal = sg_rung_label (sg_level_to_rung (2));
  g_autofree char *sentence = g_strdup_printf (
      "4-B finali: Işık & <Çağrı>\nIşık Birinci · %s\nIşık Birinci wins!\n2026-12-25 10:30",
      animal);

  for (guint number = 1; number <= 70; number++)
    put (library, number < 70 ? "six-moves.sekizgen" : "format-2.sekizgen");
  list = load_list (library);

  g_assert_cmpuint (sg_test_count_items (list, "games"), ==, 70);
  sg_test_assert_says (list, "trouble", NULL);
  sg_test_assert_says (get_row (list, 0), "sentence", sentence);
  sg_test_assert_says (get_row (list, 1), "sentence", "Blue · Red\nBlue’s turn\n2");

  g_assert_true (sg_kept_game_matches (get_row (list, 0), animal));
  g_assert_false (sg_kept_game_matches (get_row (list, 1), animal));

  g_assert_true (sg_library_set_title (library, 69, " Yarı\nfinal ", NULL));
  sg_test_assert_says (get_row (list, 1), "name", "Yarı final");
  g_assert_true (sg_library_delete (library, 70));
  g_assert_cmpuint (sg_kept_game_get_number (get_row (list, 0)), ==, 69);
}

static void
test_search (const char *folder)
{
  static const struct
  {
    const char *language;
    const char *query;
    gboolean found;
  } cases[] = {
    { "tr", "ışık", TRUE },
    { "tr", "IŞIK BİRİNCİ", TRUE },
    { "tr", "ÇAĞRI finali", TRUE },
    { "tr", "işik", FALSE },
    { "tr", "BIRINCI", FALSE },
    { "tr", "kırmızı", TRUE },
    { "en", "BIRINCI", TRUE },
    { "en", "ışık", TRUE },
    { "en", "c\u0327ag\u0306", TRUE },
    { "en", "ışık yok", FALSE },
    { "en", "", TRUE },
  };
  g_autoptr (SgPlayer) player = open_player (folder);
  SgLibrary *library = sg_player_get_library (player);
  g_autoptr (SgKeptGame) kept = sg_library_describe (library, put (library, "format-2.sekizgen"));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      sg_language_set (cases[i].language);
      g_assert_cmpint (sg_kept_game_matches (kept, cases[i].query), ==, cases[i].found);
    }
}

/* One of two instances, with the first game open. */
typedef struct
{
  SgPlayer *player;
  SgLibrary *library;
  SgGame *game;
} Instance;

static void
instance_clear (Instance *self)
{
  g_object_unref (self->game);
  g_assert_finalize_object (self->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Instance, instance_clear)

static Instance
open_instance (const char *folder)
{
  SgPlayer *player = open_player (folder);
  SgLibrary *library = sg_player_get_library (player);

  if (!sg_library_has_games (library))
    put (library, "six-moves.sekizgen");
  g_assert_true (flush_player (player));
  return (Instance){ player, library, sg_library_open (library, 1, NULL) };
}

static void
test_two_instances (const char *folder)
{
  g_auto (Instance) first = open_instance (folder);
  g_auto (Instance) second = open_instance (folder);
  g_autoptr (SgGame) fresh = read_sample_game ("format-1.sekizgen");

  play_on (first.library, first.game);
  play_on (first.library, first.game);
  g_assert_true (flush_player (first.player));
  play_on (second.library, second.game);
  g_assert_true (flush_player (second.player));
  sg_library_switch (first.library, first.game, fresh, FALSE);
  sg_library_save (first.library, fresh);
  g_assert_true (flush_player (first.player));
  g_assert_cmpuint (count_saved (folder, 1), ==, 8);
  g_assert_cmpuint (count_saved (folder, 2), ==, 7);
  g_assert_cmpuint (count_saved (folder, 3), ==, 3);
  g_assert_cmpuint (sg_library_get_number (second.library, second.game), ==, 2);
  g_assert_cmpuint (sg_library_get_number (first.library, fresh), ==, 3);
}

static void
test_deleted_while_open_elsewhere (const char *folder)
{
  g_auto (Instance) first = open_instance (folder);
  g_auto (Instance) second = open_instance (folder);

  g_assert_true (sg_library_delete (second.library, 1));
  g_assert_true (flush_player (second.player) && flush_player (first.player));
  g_assert_true (sg_library_is_stale (first.library, first.game));

  /* Whoever plays on still wants it. */
  play_on (first.library, first.game);
  g_assert_true (flush_player (first.player) && flush_player (second.player));
  g_assert_true (sg_library_has_games (second.library));
  g_assert_cmpuint (count_saved (folder, 1), ==, 7);
}

static void
test_deleting (const char *folder)
{
  g_autoptr (SgPlayer) player = open_player (folder);
  SgLibrary *library = sg_player_get_library (player);
  g_autofree char *sample = read_sample ("six-moves.sekizgen");
  g_autoptr (GArray) numbers = NULL;

  for (guint number = 1; number <= 3; number++)
    {
      g_assert_cmpuint (put (library, "six-moves.sekizgen"), ==, number);
      g_assert_true (sg_library_delete (library, number));
    }
  g_assert_false (sg_library_has_games (library));
  g_assert_false (sg_library_delete (library, 3));
  sg_library_undelete (library);
  sg_library_undelete (library);
  g_assert_cmpuint (sg_library_count_deleted (library), ==, 1);
  g_assert_finalize_object (player);

  player = open_player (folder);
  library = sg_player_get_library (player);
  numbers = sg_library_list (library);
  g_assert_cmpmem (numbers->data, numbers->len * sizeof (guint), ((guint[]){ 3, 2 }),
                   2 * sizeof (guint));
  g_assert_false (sg_test_is (library, "can-undelete"));
  for (guint number = 2; number <= 3; number++)
    {
      g_autoptr (SgGame) game = sg_library_open (library, number, NULL);
      g_autofree char *text = sg_game_file_write (game);

      assert_is_dated_copy (text, sample);
    }
}

/* A row's text may be in any format, and writing it in the newest is no change to the game. */
static void
test_row_in_older_format (const char *folder)
{
  g_autoptr (SgPlayer) player = open_player (folder);
  SgLibrary *library = sg_player_get_library (player);
  SgStore *store = sg_player_get_store (player);
  g_autofree char *sample = read_sample ("format-1.sekizgen");
  g_autoptr (SgGame) file = read_game (sample, strlen (sample));
  guint number = put (library, "format-1.sekizgen");
  gint64 changed = sg_db_get_int (sg_store_get_db (store), "SELECT changed FROM games");
  g_autoptr (SgGame) game = NULL;

  sg_store_write (store, SG_TOPIC_NONE, "UPDATE games SET text = ?1", SG_TEXT (sample));
  game = sg_library_open_same (library, file);
  g_assert_cmpuint (sg_library_get_number (library, game), ==, number);
  sg_game_set_cursor (game, 1);
  sg_library_save (library, game);
  g_assert_cmpint (sg_db_get_int (sg_store_get_db (store), "SELECT changed FROM games"), ==,
                   changed);
}

/* A file of format 1 does not say that the game's last move was undone. */
static void
test_same_after_undo (const char *folder)
{
  g_autoptr (SgPlayer) player = open_player (folder);
  SgLibrary *library = sg_player_get_library (player);
  g_autoptr (SgGame) file = read_sample_game ("format-1.sekizgen");
  g_autoptr (SgGame) game = sg_library_open (library, put (library, "format-1.sekizgen"), NULL);
  g_autoptr (SgGame) same = NULL;

  sg_game_set_cursor (game, 3);
  sg_game_undo (game);
  sg_library_save (library, game);
  same = sg_library_open_same (library, file);
  g_assert_true (same == game);
  g_assert_cmpuint (sg_ply (sg_game_get_live (game))->number, ==, 2);
  sg_game_set_live (file, sg_game_get_node_at (file, 1));
  g_assert_null (sg_library_open_same (library, file));
}

static void
test_failure_is_retried (const char *home)
{
  g_autofree char *folder = g_build_filename (home, "store", NULL);
  g_autofree char *away = g_build_filename (home, "away", NULL);
  g_auto (Instance) only = open_instance (folder);
  SgStore *store = sg_player_get_store (only.player);

  g_assert_no_errno (g_rename (folder, away));
  write_file (home, "store", "a file in the folder's place");
  play_on (only.library, only.game);
  sg_library_switch (only.library, only.game, NULL, FALSE);
  g_assert_false (sg_store_flush (store));
  sg_test_assert_says (store, "failure", folder);

  g_assert_no_errno (g_remove (folder));
  g_assert_no_errno (g_rename (away, folder));
  while (sg_store_get_failure (store) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_saved (folder, 1), ==, 7);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/library/list", test_list);
  sg_test_add_with_folder ("/library/search", test_search);
  sg_test_add_with_folder ("/library/two-instances", test_two_instances);
  sg_test_add_with_folder ("/library/deleted-while-open", test_deleted_while_open_elsewhere);
  sg_test_add_with_folder ("/library/deleting", test_deleting);
  sg_test_add_with_folder ("/library/row-in-older-format", test_row_in_older_format);
  sg_test_add_with_folder ("/library/same-after-undo", test_same_after_undo);
  sg_test_add_with_folder ("/library/failure-is-retried", test_failure_is_retried);
  return g_test_run ();
}
