/* A live game: its events and their order, the computer's seats, and the hint. */
#include "../player/sg-test-player.h"
#include "sg-test-board.h"
#include "sg-test-taps.h"

#include "activities/play/sg-move-item.h"
#include "formats/sg-game-file.h"

static void
note_event (GString *log, const SgEvent *event)
{
  static const char *const names[] = { "began",     "jumped", "laid",   "rotated",
                                       "refused",   "ran",    "passed", "changed",
                                       "commented", "full",   "home",   "ended" };

  g_string_append_printf (log, "%s%s", log->len > 0 ? " " : "", names[event->kind]);
}

static void
test_events (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_OPENING, "0000", FALSE);
  g_autoptr (SgGame) winning = new_game (SG_TEST_WIN_IN_ONE, "0000");
  g_autoptr (SgGame) stuck =
      new_game (".,T0,.,E0,.,.,.,.,U0,.,.,.,.,B7,.,H4,. L n2,s4/-/b3,d1/- s standard", "0000");
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (BOARD (live), "event", G_CALLBACK (note_event), log);
  sg_test_tap (BOARD (live), "9 16 16 swap s1 b1 b1");
  sg_game_history_undo (HISTORY (live));
  sg_game_history_undo (HISTORY (live));
  sg_live_game_begin (live, winning, 5);
  sg_test_tap (BOARD (live), "c3 n2 n2");
  sg_live_game_begin (live, stuck, 5);
  sg_controller_pass (BOARD (live));
  sg_game_history_set_comment (HISTORY (live), "Forced");
  sg_game_history_end (HISTORY (live), SG_STATUS_TIME_CALLED, SG_SIDE_NONE);
  g_assert_cmpstr (log->str, ==,
                   "refused laid rotated changed changed laid ran jumped "
                   "began changed laid ran home ended began passed commented jumped ended");
}

static guint n_headlines;

static void
check_all_is_up_to_date (SgStore *store, const SgEvent *event, GObject *board)
{
  SgLiveGame *live = g_object_get_data (board, "live");
  g_autoptr (SgGame) saved =
      sg_store_flush (store) ? load_stored_game (sg_store_get_folder (store), 1) : NULL;
  g_autofree char *said = sg_controller_describe (BOARD (live), event);

  g_assert_cmpint (event->kind, ==, SG_EVENT_STONE_RAN);
  g_assert_true (sg_position_equal (sg_game_get_position (saved), &event->after));
  g_assert_false (sg_turn_can_cancel (sg_controller_get_turn (BOARD (live))));
  g_assert_cmpuint (sg_test_count_items (HISTORY (live), "moves"), ==, 2);
  g_assert_cmpuint (n_headlines, ==, 1);
  g_assert_cmpstr (said, ==,
                   "Blue laid the tile on octagon 16 and moved from s1 to b1.\nSnail’s turn\n"
                   "Snail is thinking…");
  sg_controller_set_busy (BOARD (live), TRUE);
}

static void
test_order (const char *folder)
{
  g_autoptr (SgPlayer) player = open_player (folder);
  g_autoptr (SgLiveGame) live =
      sg_live_game_new (sg_player_get_library (player), NULL, NULL, FALSE);
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, "0010");
  gulong handler;

  sg_controller_set_delay (BOARD (live), 0);
  sg_controller_set_watched (BOARD (live), TRUE);
  g_object_set_data (G_OBJECT (BOARD (live)), "live", live);
  sg_library_switch (sg_player_get_library (player), NULL, game, FALSE);
  sg_live_game_begin (live, game, 5);
  sg_test_tap (BOARD (live), "s1 b1");
  g_signal_connect_swapped (WORDS (live), "notify::headline", G_CALLBACK (sg_test_count),
                            &n_headlines);
  handler = g_signal_connect_swapped (BOARD (live), "event", G_CALLBACK (check_all_is_up_to_date),
                                      sg_player_get_store (player));
  sg_controller_confirm (BOARD (live));
  let_searches_end ();
  g_assert_cmpuint (get_cursor (live), ==, 1);

  g_signal_handler_disconnect (BOARD (live), handler);
  sg_controller_set_busy (BOARD (live), FALSE);
  run_until (live, 2);
}

static void
test_lists (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_WIN_IN_ONE, "0000", FALSE);
  g_autoptr (GListModel) moves = NULL;
  g_autoptr (GListModel) scores = NULL;
  g_autoptr (GObject) score = NULL;
  g_autoptr (GObject) move = NULL;
  g_auto (GStrv) variations = NULL;
  guint n_notified = 0;

  g_object_get (HISTORY (live), "moves", &moves, NULL);
  g_object_get (WORDS (live), "scores", &scores, NULL);
  score = g_list_model_get_item (scores, 0);
  g_signal_connect_swapped (score, "notify::count", G_CALLBACK (sg_test_count), &n_notified);
  play_any (live);
  play_any (live);
  g_assert_cmpuint (g_list_model_get_n_items (moves), ==, 3);
  sg_game_history_jump (HISTORY (live), 0);
  sg_test_tap (BOARD (live), "c3 n2 n2");

  g_assert_cmpuint (g_list_model_get_n_items (moves), ==, 2);
  move = g_list_model_get_item (moves, 1);
  sg_test_assert_says (move, "run", "c3 → n2");
  sg_test_assert_says (score, "sentence", "Blue: 2 of 2 stones finished");
  g_assert_cmpuint (n_notified, ==, 1);

  variations = sg_move_item_list_variations (SG_MOVE_ITEM (move));
  g_assert_cmpuint (g_strv_length (variations), ==, 1);
  sg_test_assert_holds (variations[0], ", 2 moves");
  sg_game_history_set_comment (HISTORY (live), " <b>Güzel</b>\n hamle ");
  sg_test_assert_says (move, "sentence", "to n2. <b>Güzel</b> hamle");
}

static void
test_long_comment (void)
{
  g_autoptr (SgLiveGame) live =
      new_live (SG_TEST_FACE_DOWN " K s1,s5/-/n1,n5/- s standard", "0000", FALSE);
  g_autofree char *comment = g_strnfill (100000, 'a');
  g_autoptr (GListModel) moves = NULL;
  g_autoptr (GObject) start = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *said = NULL;

  sg_game_history_set_comment (HISTORY (live), comment);
  g_object_get (HISTORY (live), "moves", &moves, NULL);
  start = g_list_model_get_item (moves, 0);
  g_object_get (start, "comment", &shown, NULL);
  said = sg_commentary_describe (sg_live_game_get_commentary (live));
  g_assert_cmpint (g_utf8_strlen (shown, -1), ==, SG_LONGEST_COMMENT + 1);
  sg_test_assert_holds (said, "a…");
  g_assert_cmpstr (sg_ply (sg_game_get_node (sg_game_history_get_game (HISTORY (live))))->comment,
                   ==, comment);
}

static void
test_places (void)
{
  g_autoptr (SgLiveGame) live =
      new_live (SG_TEST_FACE_DOWN " K s1,s5/d2,w1/n1,n5/- s standard", "0000", FALSE);
  g_autoptr (GListModel) scores = NULL;
  g_autoptr (GObject) first = NULL;
  g_autofree char *said = NULL;

  sg_game_history_end (HISTORY (live), SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
  g_assert_false (sg_test_is (ENDING (live), "over"));
  sg_game_history_end (HISTORY (live), SG_STATUS_TIME_CALLED, SG_SIDE_NONE);
  g_object_get (WORDS (live), "scores", &scores, NULL);
  first = g_list_model_get_item (scores, 0);
  sg_test_assert_says (first, "sentence", "1. Yellow");
  said = sg_controller_describe (BOARD (live), &(SgEvent){ SG_EVENT_JUMPED });
  sg_test_assert_holds (said,
                        "Yellow wins!\n1.\u00a0Yellow, 2.\u00a0Blue, 2.\u00a0Red\nTime is up");

  sg_game_history_reopen (HISTORY (live));
  sg_test_assert_says (WORDS (live), "headline", "Blue’s turn");
}

static void
test_full_game (const char *folder)
{
  g_autoptr (SgPlayer) player = open_player (folder);
  g_autoptr (SgLiveGame) live =
      sg_live_game_new (sg_player_get_library (player), NULL, NULL, FALSE);
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, "0000");
  g_autoptr (SgGame) saved = NULL;

  sg_game_get_info (game)->title = g_strnfill (SG_GAME_FILE_MOST_BYTES - 800, 'x');
  sg_library_switch (sg_player_get_library (player), NULL, game, FALSE);
  sg_live_game_begin (live, game, 5);
  for (guint i = 0; i < 20; i++)
    play_any (live);
  g_assert_cmpuint (get_cursor (live), >, 0);
  g_assert_cmpuint (get_cursor (live), <, 20);
  sg_test_assert_says (WORDS (live), "advice", "as much as its file can hold");
  g_assert_true (flush_player (player));
  saved = load_stored_game (folder, 1);
  g_assert_cmpuint (sg_game_get_n_moves (saved), ==, get_cursor (live));
}

static void
test_whole_games (void)
{
  static const char *const seats[] = { "s1,s5/-/n1,n5/-", "s1,s5/w1,w5/n1,n5/e1,e5" };

  for (guint i = 0; i < G_N_ELEMENTS (seats); i++)
    {
      g_autofree char *start = g_strdup_printf (SG_TEST_FACE_DOWN " K %s s standard", seats[i]);
      g_autoptr (SgLiveGame) live = new_live (start, "0111", FALSE);
      SgGame *game = sg_controller_get_game (BOARD (live));

      while (!sg_test_is (ENDING (live), "over"))
        if (sg_test_is (BOARD (live), "can-pass"))
          sg_controller_pass (BOARD (live));
        else if (sg_controller_is_choosing (BOARD (live)))
          {
            SgQuestion question = sg_game_make_question (game, sg_level_to_rung (2), 0);
            SgMove move = sg_computer_choose (&question);
            guint played = get_cursor (live);

            sg_controller_tap (BOARD (live), move.from);
            sg_controller_tap (BOARD (live), move.to);
            sg_controller_confirm (BOARD (live));
            g_assert_cmpuint (get_cursor (live), ==, played + 1);
          }
        else
          g_main_context_iteration (NULL, TRUE);
      sg_test_assert_says (WORDS (live), "headline",
                           sg_game_get_result (game).winner == SG_SIDE_SOUTH ? "You win!"
                                                                             : " wins!");
    }
}

static void
test_undo_returns_to_the_person (void)
{
  static const char *const seats[] = { "s1,s5/-/n1,n5/- n", "s1,s5/w1,w5/n1,n5/- w",
                                       "s1,s5/w1,w5/n1,n5/e1,e5 w" };

  for (guint n_rivals = 1; n_rivals <= G_N_ELEMENTS (seats); n_rivals++)
    {
      g_autofree char *start =
          g_strdup_printf (SG_TEST_FACE_DOWN " K %s standard", seats[n_rivals - 1]);
      g_autoptr (SgLiveGame) live = new_live (start, "0111", FALSE);

      run_until (live, n_rivals);
      g_assert_false (sg_test_is (HISTORY (live), "can-undo"));
      play_any (live);
      run_until (live, 2 * n_rivals + 1);
      sg_game_history_undo (HISTORY (live));
      g_assert_cmpuint (get_cursor (live), ==, n_rivals);
      g_assert_false (sg_test_is (WORDS (live), "paused"));

      /* The same move again is answered again. */
      play_any (live);
      run_until (live, 2 * n_rivals + 1);
    }
}

static void
test_no_answer_to_an_old_position (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_OPENING, "2000", FALSE);
  g_autoptr (SgGame) other = new_game (SG_TEST_WIN_IN_ONE, "2000");
  guint n_events = 0;

  sg_controller_set_busy (BOARD (live), TRUE);
  let_searches_end ();
  sg_live_game_begin (live, other, 5);
  g_signal_connect_swapped (BOARD (live), "event", G_CALLBACK (sg_test_count), &n_events);
  sg_controller_set_busy (BOARD (live), FALSE);
  while (n_events == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (sg_game_get_status (other), ==, SG_STATUS_WON);
}

static void
test_no_late_move (void)
{
  SgLiveGame *live = new_live (SG_TEST_OPENING, "0020", FALSE);
  g_autoptr (SgGame) game = g_object_ref (sg_controller_get_game (BOARD (live)));

  play_any (live);
  sg_game_history_undo (HISTORY (live));
  let_searches_end ();
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, 1);

  play_any (live);
  g_assert_finalize_object (live);
  let_searches_end ();
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, 1);
}

static void
test_waiting (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_OPENING, "1010", FALSE);

  sg_test_tap (BOARD (live), "16");
  play_any (live);
  sg_controller_set_watched (BOARD (live), FALSE);
  let_searches_end ();
  sg_controller_set_watched (BOARD (live), TRUE);
  sg_live_game_toggle_pause (live);
  let_searches_end ();
  g_assert_cmpuint (get_cursor (live), ==, 0);

  sg_live_game_toggle_pause (live);
  run_until (live, 4);
  sg_game_history_jump (HISTORY (live), 1);
  let_searches_end ();
  g_assert_true (sg_test_is (WORDS (live), "paused"));
  g_assert_cmpuint (get_cursor (live), ==, 1);
}

static void
test_hint (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_WIN_IN_ONE, "0000", FALSE);
  SgScene scene;

  sg_controller_hint (BOARD (live));
  sg_test_assert_says (WORDS (live), "hint", "Looking for");
  while (sg_controller_get_hint_rings (BOARD (live)) == 0)
    g_main_context_iteration (NULL, TRUE);
  /* With one stone left, nobody needs to be told which. */
  assert_rings (live, "2");
  sg_test_assert_says (WORDS (live), "hint", "purple frame");
  g_assert_false (sg_test_is (BOARD (live), "can-confirm"));
  sg_controller_tap (BOARD (live), sg_test_spot ("2"));
  sg_controller_make_scene (BOARD (live), &scene);
  g_assert_cmpuint (scene.ends & sg_side_finish (SG_SIDE_SOUTH), !=, 0);
  sg_controller_hint (BOARD (live));
  sg_test_assert_says (WORDS (live), "hint", "and wins");
  g_assert_cmpuint (get_cursor (live), ==, 0);

  sg_controller_confirm (BOARD (live));
  g_assert_true (sg_test_is (ENDING (live), "won"));
  sg_test_assert_says (WORDS (live), "headline", "Blue wins!");
  sg_game_history_undo (HISTORY (live));
  sg_test_assert_says (WORDS (live), "hint", NULL);
}

static void
test_hint_names_the_stone (void)
{
  g_autoptr (SgLiveGame) live = new_live (SG_TEST_OPENING, "0000", FALSE);

  sg_controller_hint (BOARD (live));
  while (sg_controller_get_hint_rings (BOARD (live)) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sg_controller_get_hint_rings (BOARD (live)) & sg_side_start (SG_SIDE_SOUTH), !=,
                    0);
  sg_test_assert_says (WORDS (live), "hint", "purple ring");
  sg_controller_hint (BOARD (live));
  sg_test_assert_says (WORDS (live), "hint", "purple frame");
}

static void
test_lone_winner_is_you (void)
{
  static const char *const cases[][2] = { { "0010", "You win!" },
                                          { "0000", "Blue wins!" },
                                          { "5000", "Owl wins!" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SgGame) game = new_game (SG_TEST_WIN_IN_ONE, cases[i][0]);
      g_autoptr (SgLiveGame) live = sg_live_game_new (NULL, NULL, NULL, FALSE);

      sg_game_play (game, sg_test_move ("H2@2:c3-n2"));
      sg_live_game_begin (live, game, 5);
      sg_test_assert_says (WORDS (live), "headline", cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/live-game/events", test_events);
  sg_test_add_with_folder ("/live-game/order", test_order);
  g_test_add_func ("/live-game/lists", test_lists);
  g_test_add_func ("/live-game/places", test_places);
  sg_test_add_with_folder ("/live-game/full-game", test_full_game);
  g_test_add_func ("/live-game/whole-games", test_whole_games);
  g_test_add_func ("/live-game/undo-returns-to-the-person", test_undo_returns_to_the_person);
  g_test_add_func ("/live-game/no-stale-answer", test_no_answer_to_an_old_position);
  g_test_add_func ("/live-game/no-late-move", test_no_late_move);
  g_test_add_func ("/live-game/waiting", test_waiting);
  g_test_add_func ("/live-game/hint", test_hint);
  g_test_add_func ("/live-game/hint-names-the-stone", test_hint_names_the_stone);
  g_test_add_func ("/live-game/lone-winner-is-you", test_lone_winner_is_you);
  g_test_add_func ("/live-game/long-comment", test_long_comment);
  return g_test_run ();
}
