/* The practice game's coach: its remarks, its pause and the take-back. */
#include "sg-test-board.h"

#include <string.h>

#include "activities/play/sg-coach.h"
#include "ai/sg-evaluation.h"

#define THREATENED ".,.,.,.,.,.,.,.,T1,.,.,.,.,N2,.,H0,. F b1,n2/-/d1,s3/- s standard"
#define BLUNDER "F1@14:b1-c3"

static void
assert_already_paused (gpointer data, const SgEvent *event, GObject *board)
{
  g_assert_true (sg_test_is (g_object_get_data (board, "words"), "paused"));
  sg_test_count (data);
}

static SgLiveGame *
blunder (void)
{
  SgLiveGame *live = new_live (THREATENED, "0010", TRUE);
  guint n_events = 0;
  gulong handler = g_signal_connect_swapped (BOARD (live), "event",
                                             G_CALLBACK (assert_already_paused), &n_events);

  g_object_set_data (G_OBJECT (BOARD (live)), "words", WORDS (live));
  sg_controller_play (BOARD (live), sg_test_move (BLUNDER));
  g_assert_cmpuint (n_events, ==, 1);
  g_signal_handler_disconnect (BOARD (live), handler);
  return live;
}

static void
test_pause_and_take_back (void)
{
  g_autoptr (SgLiveGame) live = blunder ();

  let_searches_end ();
  g_assert_cmpuint (get_cursor (live), ==, 1);
  g_assert_true (sg_test_is (WORDS (live), "offers-take-back")
                 && sg_test_is (WORDS (live), "offers-pause"));
  sg_test_assert_says (ANIMAL (live), "line", "I can win like this");

  sg_game_history_undo (HISTORY (live));
  sg_test_assert_position (sg_game_get_position (sg_controller_get_game (BOARD (live))),
                           THREATENED);
  g_assert_false (sg_test_is (WORDS (live), "paused")
                  || sg_test_is (WORDS (live), "offers-take-back"));
  g_assert_true (sg_controller_is_choosing (BOARD (live)));
  sg_test_assert_says (ANIMAL (live), "line", "Careful");
  assert_rings (live, "d1");
}

static void
test_playing_on (void)
{
  g_autoptr (SgLiveGame) live = blunder ();

  sg_live_game_toggle_pause (live);
  g_assert_false (sg_test_is (WORDS (live), "offers-take-back"));
  run_until (live, 2);
  g_assert_true (sg_test_is (ENDING (live), "lost"));
  sg_test_assert_says (ANIMAL (live), "line", "Well done");
}

static void
test_no_pause_without_a_coach (void)
{
  g_autoptr (SgLiveGame) live = new_live (THREATENED, "0010", FALSE);

  assert_rings (live, "");
  sg_controller_play (BOARD (live), sg_test_move (BLUNDER));
  g_assert_false (sg_test_is (WORDS (live), "paused"));
  run_until (live, 2);
}

static void
test_remarks (void)
{
  g_autoptr (SgLiveGame) winning = new_live (SG_TEST_WIN_IN_ONE, "0010", TRUE);
  g_autoptr (SgLiveGame) opening = new_live (SG_TEST_OPENING, "0010", TRUE);

  sg_test_assert_says (ANIMAL (winning), "line", "can reach a flag");
  assert_rings (winning, "c3");
  play_any (winning);
  sg_test_assert_says (ANIMAL (winning), "line", "would have won");

  sg_test_assert_says (WORDS (opening), "news", "bring both stones");
  play_any (opening);
  sg_test_assert_says (WORDS (opening), "news", "one row nearer");
  run_until (opening, 2);
  sg_test_assert_says (ANIMAL (opening), "line", "one row nearer");
}

static void
test_tile_lands_forward (void)
{
  g_autoptr (SgLiveGame) live = new_live (
      ".,U0,.,C5,J2,.,.,T1,P3,B5,.,.,.,K1,.,A1,. H b2,c3/-/a2,d1/- s standard", "0010", TRUE);
  SgMoveList legal;

  sg_position_list_moves (sg_game_get_position (sg_controller_get_game (BOARD (live))), &legal);
  for (guint i = 0; i < legal.n; i++)
    if (sg_move_rows_gained (SG_SIDE_SOUTH, legal.moves[i]) > 0)
      {
        int most = 0;
        SgMoveList lit;

        sg_controller_cancel (BOARD (live));
        sg_controller_lay (BOARD (live), legal.moves[i].place);
        sg_turn_list_lit (sg_controller_get_turn (BOARD (live)), &lit);
        for (guint j = 0; j < lit.n; j++)
          most = MAX (most, sg_move_rows_gained (SG_SIDE_SOUTH, lit.moves[j]));
        g_assert_cmpint (most, >, 0);
      }
}

/* The board plays out a move that really wins. */
static void
check_halt (const SgCoachNotes *notes, SgGame *game)
{
  const SgPosition *position = sg_game_get_position_at (game, notes->proof_at);
  SgScene scene;

  g_assert_cmpint (sg_judge_move (position, notes->proof).reason, ==, SG_REASON_NONE);
  g_assert_true (sg_move_wins (position, notes->proof));
  g_assert_cmpint (position->mover == SG_SIDE_SOUTH, ==,
                   strstr (notes->halt, "would have won") != NULL);
  sg_scene_init_for_halt (&scene, notes, game);
  g_assert_cmpuint (scene.preview, ==, notes->proof.place);
  g_assert_cmpuint (scene.gesture.route.to, ==, notes->proof.to);
  g_assert_null (notes->praise);
}

static gboolean
says (const char *sentence, const char *part)
{
  return sentence != NULL && strstr (sentence, part) != NULL;
}

/* Whoever must pass, or has only moves that gain nothing, is told so the first time. */
static void
check_binding_rules (const SgCoachNotes *notes, SgGame *game, GHashTable *told)
{
  SgMoveList legal;
  gboolean forward = FALSE;
  gboolean must_pass;

  sg_position_list_moves (sg_game_get_position (game), &legal);
  must_pass = sg_move_is_pass (legal.moves[0]);
  for (guint i = 0; i < legal.n && !must_pass; i++)
    forward |= sg_move_rows_gained (SG_SIDE_SOUTH, legal.moves[i]) > 0;
  g_assert_cmpint (says (notes->tip, "may pass"), ==,
                   must_pass && g_hash_table_add (told, (gpointer) "pass"));
  g_assert_cmpint (says (notes->tip, "You must move"), ==,
                   !must_pass && !forward && g_hash_table_add (told, (gpointer) "move"));
}

/* Both sides play at random, which meets every rule soon. */
static void
test_random_games (void)
{
  g_autoptr (GHashTable) ever = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_autoptr (SgGame) game = sg_coach_new_game (rand);
      g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);

      while (sg_game_get_status (game) == SG_STATUS_PLAYING && sg_game_get_cursor (game) < 50)
        {
          SgCoachNotes notes = sg_coach_study (game, FALSE);
          const char *const said[] = { notes.halt, notes.praise, notes.tip };

          if (notes.halt != NULL)
            check_halt (&notes, game);
          if (sg_game_get_mover_rung (game) == 0)
            check_binding_rules (&notes, game, told);
          /* A tip without a ring names a rule. */
          if (notes.tip != NULL && notes.rings == 0)
            g_assert_true (g_hash_table_add (told, (gpointer) notes.tip));
          for (guint i = 0; i < G_N_ELEMENTS (said); i++)
            if (said[i] != NULL)
              g_hash_table_add (ever, (gpointer) said[i]);
          sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
        }
    }
  /* Two halts, six praises, nine rules, a finish, a threat and the goal. */
  g_assert_cmpuint (g_hash_table_size (ever), ==, 20);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/coach/pause-and-take-back", test_pause_and_take_back);
  g_test_add_func ("/coach/playing-on", test_playing_on);
  g_test_add_func ("/coach/no-pause-without-a-coach", test_no_pause_without_a_coach);
  g_test_add_func ("/coach/remarks", test_remarks);
  g_test_add_func ("/coach/tile-lands-forward", test_tile_lands_forward);
  g_test_add_func ("/coach/random-games", test_random_games);
  return g_test_run ();
}
