/* The library: its list, two instances, deleting, and saving that fails. */
#include "sg-test-files.h"

#include <glib/gstdio.h>

#include "player/sg-game-list.h"
#include "util/sg-language.h"

static void
put (const char *folder, guint number, const char *sample)
{
  g_autofree char *name = g_strdup_printf ("game-%u.sekizgen", number);
  g_autofree char *text = read_sample (sample);

  write_file (folder, name, text);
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
count_saved (const char *folder, const char *name)
{
  g_autofree char *text = read_file (folder, name);
  g_autoptr (SgGame) game = read_game (text, strlen (text));

  return count_moves (game);
}

static void
test_list (const char *folder)
{
  g_autoptr (SgLibrary) library = sg_library_new (folder);
  g_autoptr (SgGameList) list = NULL;
  const char *animal = sg_rung_label (sg_level_to_rung (2));
  g_autofree char *sentence = g_strdup_printf (
      "4-B finali: Işık & <Çağrı>\nIşık Birinci · Red (%s)\nIşık Birinci wins!\n2026-12-25 10:30",
      animal);

  for (guint number = 1; number <= 70; number++)
    put (folder, number, number < 70 ? "six-moves.sekizgen" : "format-2.sekizgen");
  write_file (folder, "game-71.sekizgen", "rubbish");
  write_file (folder, "game-72.sekizgen", "Sekizgen game, format 4\n");
  list = load_list (library);

  g_assert_cmpuint (sg_test_count_items (list, "games"), ==, 70);
  sg_test_assert_says (list, "trouble", "2 games could not be read");
  assert_file (folder, "game-72.sekizgen", "Sekizgen game, format 4\n");
  sg_test_assert_says (get_row (list, 0), "sentence", sentence);
  sg_test_assert_says (get_row (list, 1), "sentence", "Blue · Red\nBlue’s turn\n2");

  g_assert_true (sg_kept_game_matches (get_row (list, 0), animal));
  g_assert_false (sg_kept_game_matches (get_row (list, 1), animal));

  g_assert_true (sg_library_set_title (library, 69, " Yarı\nfinal ", NULL));
  sg_test_assert_says (get_row (list, 1), "name", "Yarı final");
  g_assert_true (sg_library_delete (library, 70, NULL));
  g_assert_cmpuint (sg_kept_game_get_number (get_row (list, 0)), ==, 69);
}

static void
test_search (void)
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
  g_autoptr (SgGame) game = read_sample_game ("format-2.sekizgen");
  g_autoptr (SgKeptGame) kept = sg_kept_game_new (1, game);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      sg_language_set (cases[i].language);
      g_assert_cmpint (sg_kept_game_matches (kept, cases[i].query), ==, cases[i].found);
    }
}

static void
test_two_instances (const char *folder)
{
  g_autoptr (SgLibrary) first = sg_library_new (folder);
  g_autoptr (SgLibrary) second = sg_library_new (folder);
  g_autoptr (SgGame) mine = NULL;
  g_autoptr (SgGame) theirs = NULL;
  g_autoptr (SgGame) fresh = read_sample_game ("format-1.sekizgen");
  g_autoptr (GError) error = NULL;

  put (folder, 1, "six-moves.sekizgen");
  mine = sg_library_open (first, 1, NULL);
  theirs = sg_library_open (second, 1, NULL);
  g_assert_false (sg_library_delete (second, 1, &error));
  sg_test_assert_holds (error->message, "open in another");

  play_on (first, mine);
  play_on (first, mine);
  play_on (second, theirs);
  sg_library_switch (first, mine, fresh);
  sg_library_save (first, fresh);
  g_assert_true (sg_library_flush (first) && sg_library_flush (second));
  g_assert_cmpuint (count_saved (folder, "game-1.sekizgen"), ==, 8);
  g_assert_cmpuint (count_saved (folder, "game-2.sekizgen"), ==, 7);
  g_assert_cmpuint (count_saved (folder, "game-3.sekizgen"), ==, 3);
}

static void
test_deleting (const char *folder)
{
  SgLibrary *library = sg_library_new (folder);
  g_autofree char *sample = read_sample ("six-moves.sekizgen");

  for (guint number = 1; number <= 3; number++)
    {
      put (folder, number, "six-moves.sekizgen");
      g_assert_true (sg_library_delete (library, number, NULL));
    }
  g_assert_false (sg_library_has_games (library));
  g_assert_true (sg_library_undelete (library, NULL) && sg_library_undelete (library, NULL));
  g_assert_finalize_object (library);

  assert_file (folder, "game-2.sekizgen", sample);
  assert_file (folder, "game-3.sekizgen", sample);
  g_assert_false (has_file (folder, "game-1.sekizgen") || has_file (folder, "game-1.deleted"));
}

static void
test_leftovers_are_swept (const char *folder)
{
  static const char *const left[] = { "current.sekizgen.AB12CD", ".sekizgen.00FF00",
                                      "practice/current.sekizgen.Z9Z9Z9", "game-4.deleted" };
  g_autoptr (SgLibrary) library = sg_library_new (folder);

  for (guint i = 0; i < G_N_ELEMENTS (left); i++)
    write_file (folder, left[i], "half");
  write_file (folder, "mine.sekizgen.backup", "a user’s own");
  g_array_unref (sg_library_tidy (library, NULL, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (left); i++)
    g_assert_false (has_file (folder, left[i]));
  g_assert_true (has_file (folder, "mine.sekizgen.backup"));
}

static void
test_failure_is_retried (const char *folder)
{
  g_autoptr (SgLibrary) library = sg_library_new (folder);
  g_autofree char *path = g_build_filename (folder, "game-1.sekizgen", NULL);
  g_autoptr (SgGame) game = NULL;

  put (folder, 1, "six-moves.sekizgen");
  game = sg_library_open (library, 1, NULL);
  g_chmod (path, 0444);
  play_on (library, game);
  sg_library_switch (library, game, NULL);
  g_assert_false (sg_library_flush (library));
  sg_test_assert_says (library, "failure", "read-only");

  g_chmod (path, 0644);
  while (sg_library_get_failure (library) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_saved (folder, "game-1.sekizgen"), ==, 7);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/library/list", test_list);
  g_test_add_func ("/library/search", test_search);
  sg_test_add_with_folder ("/library/two-instances", test_two_instances);
  sg_test_add_with_folder ("/library/deleting", test_deleting);
  sg_test_add_with_folder ("/library/leftovers-are-swept", test_leftovers_are_swept);
  sg_test_add_with_folder ("/library/failure-is-retried", test_failure_is_retried);
  return g_test_run ();
}
