/* The station Try Again: what comes to it, when, and when it goes. */
#include "sg-test-path.h"

#include "ai/sg-solver.h"
#include "learn/sg-overlooked.h"

static guint
count_due (SgSession *session)
{
  const SgStand *stand = find_stand (session, "again");

  return stand != NULL ? stand->n_due : 0;
}

static void
open_again (SgSession *session, const char *line)
{
  guint animal = 0;

  g_assert_true (sg_open (session, "round", "again"));
  g_object_get (get_reward (session), "animal", &animal, NULL);
  g_assert_cmpuint (animal, >, 0);
  sg_test_assert_says (get_reward (session), "line", line);
  sg_test_assert_says (get_tutor (session), "script", line);
}

static void
test_shown_puzzle (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  sg_open (session, "puzzle", "win-in-1/1-22");
  solve_step (session);
  g_assert_cmpuint (count_due (session), ==, 0);
  g_assert_false (sg_open (session, "round", "again"));

  sg_open (session, "round", "puzzles-2");
  watch_solution (session);
  solve_step (session);
  g_assert_cmpuint (count_due (session), ==, 1);
  g_assert_cmpstr (find_stand (session, "again")[1].station->id, ==, "snail");

  /* Shown again, it rests for the day. */
  open_again (session, "seen this one before");
  watch_solution (session);
  g_assert_cmpuint (count_due (session), ==, 0);
  let_days_pass (session, 1);
  g_assert_false (find_stand (session, "again")->is_done);

  open_again (session, "seen this one before");
  solve_step (session);
  g_assert_cmpuint (find_stand (session, "puzzles-2")->stars.gold, ==, 1);
  g_assert_cmpuint (count_total (session), ==, 2);
  for (guint day = 0; day < 3; day++)
    {
      g_assert_cmpuint (count_due (session), ==, 0);
      let_days_pass (session, 1);
    }

  relaunch (&session, home);
  open_again (session, "some days ago");
  solve_step (session);
  /* It shows no star that it does not pay. */
  g_assert_null (sg_reward_dup_words (get_reward (session)));
  let_days_pass (session, 30);
  g_assert_cmpuint (count_due (session), ==, 0);
  g_assert_cmpuint (count_total (session), ==, 2);
}

static void
test_handful_at_a_time (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  for (guint i = 0; i < 7; i++)
    {
      sg_open (session, "round", "puzzles-2");
      sg_controller_hint (get_board (session));
    }
  let_days_pass (session, 1);
  g_assert_cmpuint (count_due (session), ==, 5);
  open_again (session, "before");
  for (guint i = 0; i < 5; i++)
    {
      solve_step (session);
      sg_tutor_go_on (get_tutor (session));
    }
  assert_page (session, "welcome");
  /* The rest wait beyond the animal. */
  g_assert_cmpuint (count_due (session), ==, 2);
  g_assert_cmpstr (find_stand (session, "again")[-1].station->id, ==, "snail");
}

static void
test_overlooked_win (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition start = sg_test_position (SG_TEST_WIN_IN_ONE);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, rand);
  SgMoveList legal;
  guint i = 0;

  sg_game_edit_players (game)->rungs[SG_SIDE_NORTH] = 1;
  sg_play_game (session, game);
  set_covered (session, TRUE);
  sg_position_list_moves (&start, &legal);
  while (sg_solver_move_wins (&start, legal.moves[i], 2))
    i++;
  sg_controller_play (get_board (session), legal.moves[i]);
  /* Nothing is given away while the game goes on. */
  g_assert_cmpuint (count_due (session), ==, 0);
  show (session, "play");
  for (guint n = 0; n < 2; n++)
    {
      sg_game_history_reopen (get_history (session));
      sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
    }
  set_covered (session, FALSE);
  g_assert_cmpuint (count_due (session), ==, 1);
  g_assert_false (find_stand (session, "again")->is_done);

  open_again (session, "from your own game");
  sg_test_assert_position (get_position (session), SG_TEST_WIN_IN_ONE);
  solve_step (session);
  g_assert_cmpuint (count_total (session), ==, 1);
  g_assert_cmpuint (count_due (session), ==, 0);
}

static gboolean
offers_same (const SgPosition *first, const SgPosition *second, guint turns)
{
  SgMoveList moves[2];

  sg_position_list_moves (first, &moves[0]);
  sg_position_list_moves (second, &moves[1]);
  if (moves[0].n != moves[1].n)
    return FALSE;
  sg_solver_list_wins (first, turns, &moves[0]);
  sg_solver_list_wins (second, turns, &moves[1]);
  return moves[0].n == moves[1].n && (turns == 0 || moves[0].n > 0);
}

/* The step must be a position that the side really had, seen from the south. Returns its turns. */
static guint
check_item (const char *item, SgGame *game, SgSide side)
{
  g_autoptr (SgLesson) lesson = sg_lesson_new ();
  SgStep *step = sg_lesson_add_step (lesson);
  gboolean found = FALSE;
  guint turns;

  g_assert_true (sg_overlooked_read (item, step));
  turns = sg_step_get_goal (step, 0)->n_turns;
  for (guint i = 0; i < sg_game_get_cursor (game) && !found; i++)
    {
      const SgPosition *had = sg_game_get_position_at (game, i);

      found = had->mover == side && had->swap_tile == step->position.swap_tile
              && !sg_spots_has (sg_side_finish (side), sg_game_get_move (game, i).to)
              && offers_same (had, &step->position, turns);
    }
  g_assert_true (found);
  return turns;
}

static void
test_random_games (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPlayer *player = sg_session_get_player (session);
  guint n_with_turns[3] = { 0 };
  guint n_before = 0;

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      g_autoptr (SgSetup) setup = sg_setup_new ();
      g_autoptr (SgGame) game = NULL;

      sg_setup_set_n_players (setup, 2 + seed % 3);
      sg_setup_set_n_stones (setup, 2);
      game = sg_setup_start (setup, rand);
      while (sg_game_get_status (game) == SG_STATUS_PLAYING && sg_game_get_cursor (game) < 200)
        sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
      SG_FOREACH_SIDE (side)
        {
          g_autoptr (GArray) attempts =
              (sg_overlooked_note (player, game, side), sg_player_list_practice (player));

          if (attempts->len > n_before)
            n_with_turns[check_item (g_array_index (attempts, SgPastAttempt, n_before++).item, game,
                                     side)]++;
        }
    }
  for (guint turns = 0; turns < G_N_ELEMENTS (n_with_turns); turns++)
    g_assert_cmpuint (n_with_turns[turns], >, 0);
}

/* As a backup from anywhere might have them. */
static void
test_unsound_items (const char *home)
{
  static const char *const items[] = {
    "",
    "win-in-1",
    "win-in-9/H2@2:c3-n2/" SG_TEST_WIN_IN_ONE,
    "win-in-1/H2@9:c3-n2/" SG_TEST_WIN_IN_ONE,
    "finish/pass/" SG_TEST_OPENING,
    "win-in-2/K1@16:s1-b1/" SG_TEST_OPENING "|again/99999999999",
  };
  g_autoptr (SgSession) session = launch (home);

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    for (SgKind kind = SG_KIND_PUZZLE; kind <= SG_KIND_OVERLOOKED; kind++)
      sg_player_log (sg_session_get_player (session), kind, items[i],
                     &(SgAttempt){ .tries = "overlooked\n" });
  g_assert_cmpuint (count_due (session), ==, 0);
  g_assert_cmpuint (get_level (session, SG_SKILL_FOLLOW), ==, 1);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/again/shown-puzzle", test_shown_puzzle);
  sg_test_add_with_folder ("/again/handful-at-a-time", test_handful_at_a_time);
  sg_test_add_with_folder ("/again/overlooked-win", test_overlooked_win);
  sg_test_add_with_folder ("/again/random-games", test_random_games);
  sg_test_add_with_folder ("/again/unsound-items", test_unsound_items);
  return g_test_run ();
}
