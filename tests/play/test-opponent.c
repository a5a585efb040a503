/* The computer's seats, the hint and the coach. */
#include "sg-test.h"

#include <string.h>

#include "play/sg-coach.h"
#include "play/sg-hint.h"
#include "play/sg-opponent.h"
#include "play/sg-search-task.h"

#define WIN_IN_ONE ".,.,.,L1,.,.,.,.,N6,R0,.,.,.,J3,.,T0,. H c3,n3/-/a2,c1/- s standard"

/* `levels` has a digit for each side. */
static SgGame *
new_game (const char *position, const char *levels)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition start = sg_test_position (position);
  g_auto (SgPlayers) players;

  sg_players_init (&players);
  SG_FOREACH_SIDE (side)
    players.levels[side] = levels[side] - '0';
  return sg_game_new_shuffled (&start, &players, rand);
}

static SgOpponent *
watch (SgGame *game)
{
  SgOpponent *opponent = sg_opponent_new (game, 5, 0);

  sg_opponent_set_watched (opponent, TRUE);
  return opponent;
}

static void
run_until (SgGame *game, guint cursor)
{
  while (sg_game_get_cursor (game) < cursor)
    g_main_context_iteration (NULL, TRUE);
}

static void
note_answer (gpointer answered, SgMove move)
{
  *(gboolean *) answered = TRUE;
}

/* Lets a slower search than any under test come and go, so that a late move would have arrived. */
static void
let_searches_end (void)
{
  g_autoptr (SgGame) other = new_game (SG_TEST_MIDDLE, "0000");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gboolean answered = FALSE;

  sg_search_task_choose (other, 3, 0, cancellable, note_answer, &answered);
  while (g_main_context_iteration (NULL, !answered) || !answered)
    continue;
}

static void
play_any (SgGame *game)
{
  g_autoptr (GRand) rand = sg_rand_new (1);

  sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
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
      g_autoptr (SgGame) game = new_game (start, "0111");
      g_autoptr (SgOpponent) opponent = watch (game);

      run_until (game, n_rivals);
      g_assert_false (sg_game_can_undo (game));
      play_any (game);
      run_until (game, 2 * n_rivals + 1);
      sg_game_undo (game);
      g_assert_cmpuint (sg_game_get_cursor (game), ==, n_rivals);
      g_assert_false (sg_opponent_get_paused (opponent));

      /* The same move again is answered again. */
      play_any (game);
      run_until (game, 2 * n_rivals + 1);
    }
}

static void
test_no_late_move (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, "0020");
  SgOpponent *opponent = watch (game);

  play_any (game);
  sg_game_undo (game);
  let_searches_end ();
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, 1);

  play_any (game);
  g_assert_finalize_object (opponent);
  let_searches_end ();
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, 1);
}

static void
test_waiting (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, "1010");
  g_autoptr (SgOpponent) opponent = watch (game);
  g_autoptr (SgTurn) turn = sg_turn_new (game);

  sg_turn_tap (turn, sg_test_spot ("16"));
  g_assert_cmpint (sg_turn_get_phase (turn), ==, SG_PHASE_COMPUTER);
  sg_opponent_set_board_busy (opponent, TRUE);
  let_searches_end ();
  sg_opponent_set_paused (opponent, TRUE);
  sg_opponent_set_board_busy (opponent, FALSE);
  let_searches_end ();
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, 0);

  sg_opponent_set_paused (opponent, FALSE);
  run_until (game, 4);
  sg_game_set_cursor (game, 1);
  let_searches_end ();
  g_assert_true (sg_opponent_get_paused (opponent));
  g_assert_cmpuint (sg_game_get_cursor (game), ==, 1);
}

static void
assert_says (char *text, const char *expected)
{
  g_assert_nonnull (text);
  if (strstr (text, expected) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", text, expected);
  g_free (text);
}

static void
test_hint (void)
{
  g_autoptr (SgGame) game = new_game (WIN_IN_ONE, "0000");
  g_autoptr (SgTurn) turn = sg_turn_new (game);
  g_autoptr (SgHint) hint = sg_hint_new (turn, 1);

  sg_hint_ask (hint);
  while (sg_hint_get_rings (hint) == 0)
    g_main_context_iteration (NULL, TRUE);
  sg_test_assert_spots (sg_hint_get_rings (hint), "c3");
  sg_hint_ask (hint);
  sg_test_assert_spots (sg_hint_get_rings (hint), "2 c3");
  g_assert_cmpint (sg_turn_get_phase (turn), ==, SG_PHASE_START);
  sg_hint_ask (hint);
  assert_says (sg_hint_dup_text (hint), "and wins");
  g_assert_cmpuint (sg_game_get_cursor (game), ==, 0);

  sg_turn_play (turn);
  g_assert_cmpint (sg_game_get_status (game), ==, SG_STATUS_WON);
  sg_game_undo (game);
  g_assert_null (sg_hint_dup_text (hint));
}

static void
test_coach (void)
{
  g_autoptr (SgGame) winning = new_game (WIN_IN_ONE, "0010");
  g_autoptr (SgGame) threatened =
      new_game (".,.,.,.,.,.,.,.,T1,.,.,.,.,N2,.,H0,. F b1,n2/-/d1,s3/- s standard", "0010");
  g_autoptr (SgGame) opening = new_game (SG_TEST_OPENING, "0010");
  SgSpotSet rings = 0;

  assert_says (sg_coach_dup_remark (winning, &rings), "can reach the finish now");
  sg_test_assert_spots (rings, "c3");
  play_any (winning);
  assert_says (g_strdup (sg_coach_find_mistake (winning)), "could have won");

  assert_says (sg_coach_dup_remark (threatened, &rings), "Watch out");
  sg_test_assert_spots (rings, "d1");
  sg_game_play (threatened, sg_test_move ("F1@14:b1-c3"));
  assert_says (g_strdup (sg_coach_find_mistake (threatened)), "lets the computer reach the finish");

  play_any (opening);
  g_assert_null (sg_coach_find_mistake (opening));
  play_any (opening);
  assert_says (sg_coach_dup_remark (opening, &rings), "one row forward");
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/opponent/undo-returns-to-the-person", test_undo_returns_to_the_person);
  g_test_add_func ("/opponent/no-late-move", test_no_late_move);
  g_test_add_func ("/opponent/waiting", test_waiting);
  g_test_add_func ("/opponent/hint", test_hint);
  g_test_add_func ("/opponent/coach", test_coach);
  return g_test_run ();
}
