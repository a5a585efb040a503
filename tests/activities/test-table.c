/* A family's table: each seat's language, seats that change hands, playing on, and Play Again. */
#include "sg-test-class.h"

#include "play/sg-search-task.h"
#include "util/sg-language.h"
#include "words/sg-words.h"

#define WINNING_MOVE "T1@14:c1-s2"

/* Ayşe and Can read Turkish, and Tom and Emma English. Can, in the north, is to move and can win.
 */
static SgSession *
launch_with_family (const char *home)
{
  SgSession *session = launch (home);
  g_autoptr (SgGame) game = read_sample_game ("family.sekizgen");

  sg_play_game (session, game);
  sg_controller_set_delay (get_board (session), 0);
  return session;
}

static SgGathering *
get_gathering (SgSession *session)
{
  return sg_live_game_get_gathering (get_model (session));
}

static void
assert_score_says (SgSession *session, guint row, const char *property, const char *expected)
{
  g_autoptr (GListModel) scores = NULL;
  g_autoptr (GObject) score = NULL;

  g_object_get (get_commentary (session), "scores", &scores, NULL);
  score = g_list_model_get_item (scores, row);
  sg_test_assert_says (score, property, expected);
}

static void
leave (SgSession *session, SgSide side)
{
  sg_game_history_change (get_history (session), &(SgSeatChange){ SG_CHANGE_LEAVE, side });
}

static void
hand_to_animal (SgSession *session, SgSide side, guint rung)
{
  sg_game_history_change (get_history (session), &(SgSeatChange){ SG_CHANGE_HANDS, side, rung });
}

static void
hand_to_person (SgSession *session, SgSide side, const char *language)
{
  char name[] = "Dede";

  sg_game_history_change (get_history (session),
                          &(SgSeatChange){ SG_CHANGE_HANDS, side, 0, name, language });
}

/* Everyone moves as the Rabbit would. */
static void
play_out (SgSession *session)
{
  while (sg_game_get_status (get_game (session)) == SG_STATUS_PLAYING)
    {
      SgQuestion question = sg_game_make_question (get_game (session), 5, 1);

      sg_controller_enact_move (get_board (session), sg_computer_choose (&question));
    }
}

static void
await_hint (SgSession *session, const char *part)
{
  g_autofree char *hint = NULL;

  sg_controller_hint (get_board (session));
  while (sg_controller_get_hint_rings (get_board (session)) == 0)
    g_main_context_iteration (NULL, TRUE);
  hint = sg_controller_dup_hint (get_board (session));
  sg_test_assert_holds (hint, part);
}

static void
assert_announces (SgSession *session, const char *part)
{
  g_autofree char *said =
      sg_controller_describe (get_board (session), &(SgEvent){ SG_EVENT_CHANGED });

  sg_test_assert_holds (said, part);
}

static void
test_turn_follows_mover (const char *home)
{
  g_autoptr (SgSession) session = launch_with_family (home);
  SgScene scene;

  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Can");
  sg_test_assert_says (get_commentary (session), "news", "Sıra: Can");
  tap (session, "c3");
  sg_test_assert_says (get_commentary (session), "advice", "senin değil");
  assert_announces (session, "senin değil");
  await_hint (session, "mor çerçeveye");
  sg_controller_make_scene (get_board (session), &scene);
  g_assert_cmpstr (scene.language, ==, "tr");
  g_assert_cmpstr (sg_language_get (), ==, "en");

  /* The rule's lesson is the mover's too. */
  sg_controller_cancel (get_board (session));
  tap (session, "c3");
  sg_play_explain_refusal (sg_get_shown (session));
  assert_page (session, "lesson");
  g_assert_cmpstr (sg_language_get (), ==, "tr");
  go_back (session);
  g_assert_cmpstr (sg_language_get (), ==, "en");

  /* The same, whatever the window's language is. */
  sg_session_set_language (session, "tr", FALSE);
  leave (session, SG_SIDE_NORTH);
  sg_test_assert_says (get_commentary (session), "headline", "Emma’s turn");
  sg_test_assert_says (get_board (session), "language", "en");
  tap (session, "c3");
  assert_announces (session, "not yours");
  await_hint (session, "Hint");
}

static void
test_ending (const char *home)
{
  g_autoptr (SgSession) session = launch_with_family (home);
  guint number = sg_library_get_number (sg_session_get_library (session), get_game (session));

  leave (session, SG_SIDE_EAST);
  assert_score_says (session, 3, "reason", "Oyundan ayrıldı.\nLeft the game.");
  assert_score_says (session, 3, "place", "4.");
  sg_controller_play (get_board (session), sg_test_move (WINNING_MOVE));
  sg_test_assert_says (get_commentary (session), "headline", "Can kazandı!\nCan wins!");
  assert_score_says (session, 0, "reason", "First with all stones at the flags.");
  assert_score_says (session, 1, "sentence", "2. Tom");
  assert_score_says (session, 1, "reason", "1 stone at the flags. 1 row to go.");
  assert_score_says (session, 2, "reason", "1 stone at the flags. 2 rows to go.");
  g_assert_true (sg_test_is (get_ending (session), "offers-play-on"));
  sg_test_assert_says (get_ending (session), "play-on-label", "Oyna\nPlay for Second Place");

  sg_game_history_play_on (get_history (session));
  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Ayşe");
  sg_test_assert_says (get_commentary (session), "last-round", "Playing for second place.");
  g_assert_false (sg_controller_celebrates (get_board (session)));
  assert_row_says (session, number, "state", "Playing on: Ayşe’s turn");
  assert_row_says (session, number, "name", "Ayşe · Tom · Can · Emma");

  relaunch (&session, home);
  assert_page (session, "play");
  assert_score_says (session, 2, "count", "2/2");
  play_out (session);
  sg_test_assert_says (get_commentary (session), "headline", "Ayşe is second!");
  assert_score_says (session, 0, "sentence", "1. Can");
  assert_score_says (session, 1, "reason", "All stones at the flags.");
  g_assert_false (sg_test_is (get_ending (session), "offers-play-on"));
  assert_row_says (session, number, "state",
                   "1.\u00a0Can, 2.\u00a0Ayşe, 3.\u00a0Tom, 4.\u00a0Emma");
}

static void
test_all_leave (const char *home)
{
  g_autoptr (SgSession) session = launch_with_family (home);
  guint number = sg_library_get_number (sg_session_get_library (session), get_game (session));

  leave (session, SG_SIDE_EAST);
  leave (session, SG_SIDE_NORTH);
  leave (session, SG_SIDE_SOUTH);
  sg_test_assert_says (get_commentary (session), "headline", "Tom wins!");
  assert_score_says (session, 0, "reason", "Stayed to the end.");
  g_assert_false (sg_test_is (get_history (session), "can-reopen"));
  assert_row_says (session, number, "state", "1.\u00a0Tom, 2.\u00a0Ayşe");
  show (session, "review");
  assert_page (session, "review");
  show (session, "play");
  show (session, "editor");
  g_assert_false (sg_position_editor_is_valid (sg_editing_get_editor (session)));
  show (session, "play");
  sg_authoring_begin (session);
  show (session, "play");
  sg_play_again (sg_get_shown (session));
  SG_FOREACH_SIDE (side)
    g_assert_true (sg_game_has_seat (get_game (session), side));
}

static void
test_animal_takes_over (const char *home)
{
  g_autoptr (SgSession) session = launch_with_family (home);
  SgGame *game = get_game (session);

  leave (session, SG_SIDE_NORTH);
  hand_to_animal (session, SG_SIDE_EAST, 5);
  /* It speaks to the person before it. */
  sg_test_assert_says (get_commentary (session), "advice", "Rabbit is thinking");
  sg_test_assert_says (get_companion (session), "animal-name", "Rabbit");
  while (sg_game_get_mover_rung (game) > 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (sg_ply (sg_game_get_node (game))->n_moves, ==, 27);
  sg_test_assert_says (get_companion (session), "animal-name", "Tavşan");

  sg_game_history_undo (get_history (session));
  sg_test_assert_says (get_commentary (session), "headline", "Emma’s turn");
  sg_test_assert_says (get_companion (session), "animal-name", NULL);
  sg_game_history_undo (get_history (session));
  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Can");
  sg_game_history_redo (get_history (session));
  sg_game_history_redo (get_history (session));
  g_assert_cmpuint (sg_game_get_players (game)->rungs[SG_SIDE_EAST], ==, 5);
}

/* A game in one language follows the window, until someone of another sits down. */
static void
test_newcomers_language (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_OPENING, 2);
  hand_to_person (session, SG_SIDE_SOUTH, "en");
  sg_session_set_language (session, "tr", FALSE);
  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Dede");
  hand_to_person (session, SG_SIDE_NORTH, "en");
  sg_session_set_language (session, "en", FALSE);
  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Dede (Mavi)");
  play_any (session);
  sg_test_assert_says (get_commentary (session), "headline", "Dede (Red)’s turn");
}

static void
test_whole_game_counts (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  guint number = start_together (session, ALI, CAN);

  play_any (session);
  hand_to_person (session, SG_SIDE_SOUTH, NULL);
  resign (session, SG_SIDE_SOUTH);
  relaunch (&session, home);
  assert_results (session, ALI, "0 0 0");
  assert_results (session, CAN, "1 1 1");
  assert_row_says (session, number, "name", "Dede · Can İki");

  /* A win counts as soon as it is made, and all the while that the others play on. */
  seat (session, ALI, ECE);
  sg_setup_set_n_players (get_setup (session), 4);
  sg_setup_set_n_stones (get_setup (session), 2);
  sg_setup_seat_player (get_setup (session), SG_SIDE_EAST, find_player (session, CAN), CAN);
  start_game (session);
  play_any (session);
  leave (session, SG_SIDE_EAST);
  play_out (session);
  sg_game_history_play_on (get_history (session));
  g_assert_true (sg_game_can_go_on (get_game (session)));
  assert_results (session, CAN, "1 1 1");
  for (SgSide side = SG_SIDE_SOUTH; side <= SG_SIDE_NORTH; side += 2)
    {
      g_autoptr (SgStanding) standing = sg_standing_new (
          sg_session_get_store (session), sg_game_get_players (get_game (session))->ids[side]);

      g_assert_cmpuint (sg_standing_get_results (standing).n_games, ==, 1);
      g_assert_cmpuint (sg_standing_get_results (standing).n_wins, ==,
                        sg_game_get_result (get_game (session)).winner == side);
    }
}

/* Neither a stronger animal in one's own seat nor a weaker one opposite wins a star. */
static void
test_no_star_after_a_change (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  for (guint n_changes = 3; n_changes-- > 0;)
    {
      sg_setup_set_n_stones (get_setup (session), 2);
      start_game (session);
      set_covered (session, TRUE);
      if (n_changes == 2)
        hand_to_animal (session, SG_SIDE_SOUTH, 12);
      if (n_changes == 1)
        hand_to_animal (session, SG_SIDE_NORTH, 2);
      while (sg_game_get_status (get_game (session)) == SG_STATUS_PLAYING)
        {
          SgQuestion question = sg_game_make_question (
              get_game (session), get_position (session)->mover == SG_SIDE_SOUTH ? 8 : 1, 1);

          sg_controller_enact_move (get_board (session), sg_computer_choose (&question));
        }
      g_assert_cmpint (sg_game_get_result (get_game (session)).winner, ==, SG_SIDE_SOUTH);
      g_assert_cmpint (sg_standing_has_beaten (get_standing (session), 1), ==, n_changes == 0);
      g_assert_cmpuint (sg_standing_get_even_rung (get_standing (session)), ==,
                        1 + (n_changes == 0));
    }
}

/* The last move of the sample, which is for second place. */
static void
test_hint_after_the_win (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (SgGame) game = read_sample_game ("format-4.sekizgen");

  sg_game_set_cursor (game, sg_game_get_n_moves (game) - 2);
  sg_play_game (session, game);
  await_hint (session, "purple");
  sg_controller_hint (get_board (session));
  sg_test_assert_says (get_commentary (session), "hint", "brings a stone to the finish.");
}

static gboolean
speaks_of_winning (const SgWhy *why, SgGame *game, guint index)
{
  const SgSeating *seating = sg_game_get_seating_at (game, index);
  g_autofree char *blame = sg_words_blame (why, sg_game_get_players (game), seating);
  g_autofree char *credit = sg_words_credit (why, sg_game_get_players (game), seating);
  g_autofree char *all = g_strjoin (" ", blame, credit, sg_words_recall (why, seating), NULL);

  return g_regex_match_simple ("\\b(wins?|won)\\b", all, 0, 0);
}

static void
test_second_place_is_no_win (void)
{
  SG_IN_LANGUAGE ("en");
  g_autoptr (SgGame) game = read_sample_game ("format-4.sekizgen");

  for (SgWhyKind kind = SG_WHY_SHUT; kind <= SG_WHY_ALLOWED; kind++)
    g_assert_true (speaks_of_winning (&(SgWhy){ kind, SG_FEAT_WIN }, game, 0));
  for (SgWhyKind kind = 0; kind < SG_N_WHY_KINDS; kind++)
    g_assert_false (
        speaks_of_winning (&(SgWhy){ kind, SG_FEAT_WIN }, game, sg_game_get_n_moves (game) - 1));
}

static void
test_review (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (SgGame) game = read_sample_game ("format-4.sekizgen");
  SgScene scene;

  sg_play_game (session, game);
  sg_test_assert_says (get_companion (session), "line", NULL);

  show (session, "review");
  while (sg_review_is_running (get_review (session)))
    g_main_context_iteration (NULL, TRUE);
  sg_review_select (get_review (session), 25);
  sg_test_assert_says (get_review (session), "headline", "Tom");
  sg_review_select_next (get_review (session));
  sg_test_assert_says (get_review (session), "headline", "Can");
  sg_review_select_next (get_review (session));
  sg_test_assert_says (get_review (session), "headline", "Frog");
  sg_test_assert_says (get_review (session), "chance", "Chance of the next place");
  sg_controller_make_scene (get_board (session), &scene);
  sg_test_assert_spots (scene.resting[SG_SIDE_NORTH], "s2 s3");
  sg_review_select_previous (get_review (session));
  sg_test_assert_says (get_review (session), "chance", "Kazanma şansı");
  sg_review_select (get_review (session), sg_game_get_n_moves (game) - 1);
  sg_test_assert_says (get_review (session), "reason", "brings a stone to the finish.");
}

static void
test_play_again (const char *home)
{
  g_autoptr (SgSession) session = launch_with_family (home);
  SgDeal deal = *sg_game_get_deal (get_game (session));

  leave (session, SG_SIDE_WEST);
  sg_controller_play (get_board (session), sg_test_move (WINNING_MOVE));
  sg_test_assert_says (get_gathering (session), "tally", NULL);
  sg_play_again (sg_get_shown (session));
  g_assert_true (sg_position_is_covered (get_position (session)));
  g_assert_cmpint (memcmp (&deal, sg_game_get_deal (get_game (session)), sizeof deal), !=, 0);
  g_assert_false (sg_game_has_seat (get_game (session), SG_SIDE_WEST));
  sg_test_assert_says (get_commentary (session), "headline", "Sıra: Can");

  play_any (session);
  relaunch (&session, home);
  sg_test_assert_says (get_gathering (session), "tally", "Ayşe:\u00a00, Can:\u00a01, Emma:\u00a00");
  leave (session, SG_SIDE_EAST);
  leave (session, SG_SIDE_SOUTH);
  sg_test_assert_says (get_gathering (session), "tally", "Can:\u00a02");
  sg_play_again_with_leavers (sg_get_shown (session));
  sg_test_assert_says (get_commentary (session), "headline", "Emma’s turn");
  sg_test_assert_says (get_gathering (session), "tally", "Can:\u00a02, Emma:\u00a00");

  /* Wins stay with whoever made them. */
  hand_to_person (session, SG_SIDE_NORTH, NULL);
  sg_test_assert_says (get_gathering (session), "tally", "Can:\u00a02, Dede:\u00a00, Emma");
  sg_game_history_change (get_history (session),
                          &(SgSeatChange){ SG_CHANGE_HANDS, SG_SIDE_NORTH, 0, (char[]){ "Can" } });
  sg_test_assert_says (get_gathering (session), "tally", "Can:\u00a02, Emma");

  /* Another evening begins at none. */
  play_any (session);
  sg_take_string (&sg_game_get_info (get_game (session))->kept, g_strdup ("2026-01-01T20:00:00Z"));
  sg_play_again (sg_get_shown (session));
  sg_test_assert_says (get_gathering (session), "tally", NULL);
}

static void
test_who_plays_again (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  /* Whoever lets an animal finish their only game is back for the next. */
  start_game (session);
  hand_to_animal (session, SG_SIDE_SOUTH, 12);
  sg_play_again (sg_get_shown (session));
  g_assert_cmpint (sg_game_find_lone_person (get_game (session)), ==, SG_SIDE_SOUTH);

  /* A win is the newcomer's only if they were there for the first move. */
  for (guint n_moves = 0; n_moves < 2; n_moves++)
    {
      play_from (session, SG_TEST_OPENING, n_moves);
      hand_to_person (session, SG_SIDE_SOUTH, NULL);
      move_and_resign (session, SG_SIDE_NORTH);
      sg_play_again (sg_get_shown (session));
      g_assert_cmpstr (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH], ==, "Dede");
      sg_test_assert_says (get_gathering (session), "tally", n_moves == 0 ? "Dede:\u00a01" : NULL);
    }
}

static void
test_play_again_from_a_position (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  play_from (session, SG_TEST_MIDDLE, 0);
  show (session, "editor");
  sg_editing_play (session);
  play_any (session);
  relaunch (&session, home);
  for (guint i = 0; i < 2; i++)
    {
      sg_play_again (sg_get_shown (session));
      sg_test_assert_position (get_position (session), SG_TEST_MIDDLE);
    }

  play_from (session, SG_TEST_MIDDLE, 1);
  sg_play_again (sg_get_shown (session));
  g_assert_true (sg_position_is_covered (get_position (session)));
  sg_test_assert_spots (get_position (session)->stones[SG_SIDE_SOUTH], "s1 s2 s3 s5");
  g_assert_cmpint (get_position (session)->mover, ==, SG_SIDE_NORTH);
}

static void
test_nothing_is_inherited (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgSetup *setup = get_setup (session);

  sg_setup_set_with_computer (setup, FALSE);
  sg_setup_set_n_players (setup, 4);
  sg_setup_set_name (setup, SG_SIDE_NORTH, "Can");
  sg_setup_set_side_stones (setup, SG_SIDE_NORTH, 2);
  sg_setup_set_language (setup, SG_SIDE_SOUTH, "tr");
  sg_setup_set_rung (setup, SG_SIDE_EAST, 3);
  start_game (session);

  relaunch (&session, home);
  setup = get_setup (session);
  g_assert_true (sg_setup_is_table (setup));
  g_assert_cmpuint (sg_setup_get_side_stones (setup, SG_SIDE_NORTH), ==, 2);
  g_assert_cmpstr (sg_setup_get_players (setup)->languages[SG_SIDE_SOUTH], ==, "tr");
  g_assert_cmpstr (sg_setup_get_players (setup)->languages[SG_SIDE_WEST], ==, "en");
  sg_setup_set_n_players (setup, 2);
  g_assert_cmpuint (sg_setup_get_shared_stones (setup), ==, 5);

  sg_setup_set_side_stones (setup, SG_SIDE_SOUTH, 3);
  sg_setup_set_with_computer (setup, TRUE);
  start_game (session);
  g_assert_cmpuint (sg_spots_count (get_position (session)->stones[SG_SIDE_SOUTH]), ==, 5);
  g_assert_null (sg_game_get_players (get_game (session))->names[SG_SIDE_NORTH]);
  sg_test_assert_says (get_commentary (session), "headline", "Your turn!");

  /* The family is still there for the next table, and nobody twice. */
  relaunch (&session, home);
  setup = get_setup (session);
  sg_setup_set_with_computer (setup, FALSE);
  g_assert_cmpstr (sg_setup_get_players (setup)->names[SG_SIDE_NORTH], ==, "Can");
  g_assert_cmpstr (sg_setup_get_players (setup)->languages[SG_SIDE_SOUTH], ==, "tr");
  sg_setup_set_name (setup, SG_SIDE_WEST, "Can");
  sg_setup_set_n_players (setup, 4);
  g_assert_null (sg_setup_get_players (setup)->names[SG_SIDE_WEST]);
}

static void
test_players_language (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  sg_welcome_player (session, &(SgPlayerFields){ .name = "Ayşe" });
  sg_session_set_language (session, "tr", TRUE);
  choose (session, FIRST);
  g_assert_cmpstr (sg_language_get (), ==, "en");
  relaunch (&session, home);
  choose (session, "Ayşe");
  g_assert_cmpstr (sg_language_get (), ==, "tr");

  /* A switch at a pupil's board is for the class. */
  choose (session, ALI);
  g_assert_cmpstr (sg_language_get (), ==, "en");
  sg_give_player_language (session, find_player (session, CAN), "tr");
  g_assert_cmpstr (sg_language_get (), ==, "en");
  sg_session_set_language (session, "tr", TRUE);
  choose (session, ECE);
  g_assert_cmpstr (sg_language_get (), ==, "tr");

  /* A saved player keeps the language of their seat. */
  seat (session, ALI, ECE);
  sg_setup_set_language (get_setup (session), SG_SIDE_SOUTH, "en");
  start_game (session);
  choose (session, ALI);
  g_assert_cmpstr (sg_language_get (), ==, "en");
}

static void
test_face_to_face (const char *home)
{
  g_autoptr (SgSession) session = launch_with_family (home);

  g_assert_cmpuint (sg_test_get_number (get_gathering (session), "edges"), ==, 0);
  g_settings_set_boolean (sg_session_get_settings (session), "face-to-face", TRUE);
  g_assert_cmpuint (sg_test_get_number (get_gathering (session), "edge"), ==, SG_SIDE_NORTH);
  leave (session, SG_SIDE_NORTH);
  g_assert_cmpuint (sg_test_get_number (get_gathering (session), "edge"), ==, SG_SIDE_EAST);
  g_assert_cmpuint (sg_test_get_number (get_gathering (session), "edges"), ==, 0xf);

  start_game (session);
  g_assert_cmpuint (sg_test_get_number (get_gathering (session), "edges"), ==, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/table/turn-follows-mover", test_turn_follows_mover);
  sg_test_add_with_folder ("/table/ending", test_ending);
  sg_test_add_with_folder ("/table/all-leave", test_all_leave);
  sg_test_add_with_folder ("/table/animal-takes-over", test_animal_takes_over);
  sg_test_add_with_folder ("/table/newcomers-language", test_newcomers_language);
  sg_test_add_with_folder ("/table/whole-game-counts", test_whole_game_counts);
  sg_test_add_with_folder ("/table/no-star-after-a-change", test_no_star_after_a_change);
  sg_test_add_with_folder ("/table/hint-after-the-win", test_hint_after_the_win);
  g_test_add_func ("/table/second-place-is-no-win", test_second_place_is_no_win);
  sg_test_add_with_folder ("/table/review", test_review);
  sg_test_add_with_folder ("/table/play-again", test_play_again);
  sg_test_add_with_folder ("/table/who-plays-again", test_who_plays_again);
  sg_test_add_with_folder ("/table/play-again-from-a-position", test_play_again_from_a_position);
  sg_test_add_with_folder ("/table/nothing-is-inherited", test_nothing_is_inherited);
  sg_test_add_with_folder ("/table/players-language", test_players_language);
  sg_test_add_with_folder ("/table/face-to-face", test_face_to_face);
  return g_test_run ();
}
