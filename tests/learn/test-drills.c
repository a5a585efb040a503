/* Rounds as a learner meets them: every right answer counts, and the tasks follow the results. */
#include "sg-test-tutor.h"

#include "formats/sg-settings.h"
#include "learn/sg-ability.h"
#include "sg-pupil.h"

typedef struct
{
  SgPlayer *player;
  SgLearner learner;
} Fixture;

static void
fixture_init (Fixture *self, const char *folder)
{
  g_autoptr (GSettings) settings = sg_settings_open (NULL);
  g_autoptr (SgStore) store = sg_store_new (folder);
  g_autoptr (SgRoster) roster = sg_roster_new (store, settings);

  self->player = sg_player_new (roster, sg_roster_get_usual (roster));
  sg_learner_init (&self->learner, self->player);
}

static void
fixture_clear (Fixture *self)
{
  sg_learner_clear (&self->learner);
  sg_store_flush (sg_player_get_store (self->player));
  g_object_unref (self->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static SgTutor *
open_round (Fixture *self, const char *id, guint64 seed)
{
  g_autoptr (SgRound) round = sg_round_new (sg_journey_find (self->learner.journey, id),
                                            self->player, self->learner.puzzles, seed, 1);

  return new_tutor_on (round);
}

static guint
count_crossed (SgTutor *tutor)
{
  const SgStep *step = sg_tutor_get_step (tutor);
  SgRoute route;

  g_assert_true (sg_position_find_route (
      &step->position, sg_step_get_goal (step, step->goals->len - 1)->solution, &route));
  return route.n_crossings;
}

/* Returns the tiles that the last drill crossed. */
static guint
solve_round (Fixture *self, const char *id, guint64 seed, GString *notes)
{
  g_autoptr (SgTutor) tutor = open_round (self, id, seed);
  guint n_left = 0;

  g_signal_connect_swapped (tutor, "left", G_CALLBACK (sg_test_count), &n_left);
  for (guint n = 1; n <= SG_STATION_MOST_TASKS; n++)
    {
      g_autofree char *note = NULL;

      g_assert_cmpuint (n_left, ==, 0);
      solve (tutor);
      note = sg_reward_dup_note (sg_tutor_get_reward (tutor));
      g_assert_cmpint (sg_test_is (tutor, "ends-lesson"), ==, n == SG_STATION_MOST_TASKS);
      if (note != NULL && notes != NULL)
        {
          sg_test_assert_says (tutor, "news", note);
          g_string_append_c (notes, note[strlen ("Level ")]);
        }
      sg_tutor_go_on (tutor);
    }
  g_assert_cmpuint (n_left, ==, 1);
  return count_crossed (tutor);
}

static void
test_tiles_differ (const char *folder)
{
  static const char *const ids[] = { "follow-2", "turn-3" };
  g_auto (Fixture) fixture;

  fixture_init (&fixture, folder);
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (SgTutor) tutor = open_round (&fixture, ids[i], 1);
      guint met = 0;

      /* Help keeps the drills short, where few tiles fit. */
      for (guint task = 0; task < SG_STATION_MOST_TASKS; task++)
        {
          guint tile = 1U << sg_tutor_get_step (tutor)->position.swap_tile;

          g_assert_cmpuint (met & tile, ==, 0);
          met |= tile;
          sg_tutor_show_me (tutor);
          solve (tutor);
          if (task + 1 < SG_STATION_MOST_TASKS)
            sg_tutor_go_on (tutor);
        }
    }
}

static void
test_growing (const char *folder)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (SgTutor) tutor = NULL;
  g_auto (Fixture) fixture;
  guint n_tiles;

  fixture_init (&fixture, folder);
  g_assert_cmpuint (solve_round (&fixture, "follow-2", 1, notes), ==, 4);
  g_assert_cmpstr (notes->str, ==, "2345");

  /* A miss makes the next one shorter, and coming back to a level is no news. */
  tutor = open_round (&fixture, "follow-5", 6);
  n_tiles = count_crossed (tutor);
  sg_tutor_show_me (tutor);
  solve (tutor);
  sg_test_assert_says (sg_tutor_get_reward (tutor), "note", "by yourself");
  sg_tutor_go_on (tutor);
  g_assert_cmpuint (count_crossed (tutor), <, n_tiles);
  solve (tutor);
  sg_test_assert_says (sg_tutor_get_reward (tutor), "note", NULL);

  /* The round is taken up where it was left. */
  g_object_unref (tutor);
  tutor = open_round (&fixture, "follow-5", 11);
  g_assert_cmpuint (sg_tutor_get_step (tutor)->index, ==, 2);
}

/* Each wrong guess draws one more tile. Once all but the last are drawn, the answer is not one's
 * own. */
static void
test_wrong_end (const char *folder)
{
  g_auto (Fixture) fixture;

  fixture_init (&fixture, folder);
  solve_round (&fixture, "follow-2", 1, NULL);
  for (guint gives_away = 0; gives_away < 2; gives_away++)
    {
      g_autoptr (SgTutor) tutor = open_round (&fixture, "follow-5", 2 + gives_away);
      const SgGoal *goal = sg_step_get_goal (sg_tutor_get_step (tutor), 0);
      guint n_wrong = goal->route.n_crossings - 2 + gives_away;

      /* Taking hold of the stone is no answer. */
      sg_controller_tap (board_of (tutor), goal->route.from);
      g_assert_false (sg_test_is (tutor, "correcting"));
      g_assert_cmpuint (get_scene (tutor).n_trails, ==, 0);
      g_assert_cmpuint (n_wrong, >, 0);
      for (guint i = 0; i < n_wrong; i++)
        sg_controller_tap (board_of (tutor), sg_spots_first (sg_board_squares () & ~goal->spots
                                                             & ~sg_spots_of (goal->route.from)));
      g_assert_true (sg_test_is (tutor, "correcting"));
      g_assert_cmpuint (get_scene (tutor).trails[0].route.n_crossings, ==, n_wrong);
      solve (tutor);
      g_assert_cmpuint (sg_game_get_position (get_game (tutor))->stones[SG_SIDE_SOUTH], ==,
                        goal->spots);
    }
  g_assert_cmpuint (
      sg_tally_count_station (fixture.player, sg_journey_find (fixture.learner.journey, "follow-5"))
          .gold,
      ==, 1);
}

static void
test_one_wrong_guess_is_free (const char *folder)
{
  g_autoptr (SgTutor) tutor = NULL;
  g_auto (Fixture) fixture;
  const SgGoal *goal;

  fixture_init (&fixture, folder);
  tutor = open_round (&fixture, "follow-2", 1);
  goal = sg_step_get_goal (sg_tutor_get_step (tutor), 0);
  sg_controller_tap (board_of (tutor), sg_spots_first (sg_board_squares () & ~goal->spots
                                                       & ~sg_spots_of (goal->route.from)));
  g_assert_cmpuint (get_scene (tutor).n_trails, ==, 0);
  sg_test_assert_says (tutor, "feedback", "does not lead there");
  solve (tutor);
  g_assert_cmpuint (
      sg_tally_count_station (fixture.player, sg_journey_find (fixture.learner.journey, "follow-2"))
          .gold,
      ==, 1);
}

static void
test_every_answer (const char *folder)
{
  g_auto (Fixture) fixture;
  guint n_others = 0;

  fixture_init (&fixture, folder);
  for (guint seed = 0; seed < 4 * SG_DRILL_LEVELS; seed++)
    {
      g_autoptr (SgTutor) tutor = open_round (&fixture, seed % 2 == 0 ? "turn-3" : "place-4", seed);
      const SgStep *step = sg_tutor_get_step (tutor);
      SgMoveList legal;

      /* That is the attempt, so that the next is harder. */
      solve (tutor);
      sg_position_list_moves (&step->position, &legal);
      for (guint i = 0; i < legal.n; i++)
        {
          gboolean right = sg_spots_has (step->rings, legal.moves[i].to);

          sg_tutor_try_again (tutor);
          sg_controller_play (board_of (tutor), legal.moves[i]);
          g_assert_cmpint (sg_tutor_get_state (tutor), ==, right ? SG_STEP_DONE : SG_STEP_MISSED);
          n_others +=
              right && !sg_move_equal (legal.moves[i], sg_step_get_goal (step, 0)->solution);
        }
    }
  g_assert_cmpuint (n_others, >, 0);
}

static void
test_four_in_five (const char *folder)
{
  static const guint spans[] = { 2, 3, 5, 8 };
  g_auto (Fixture) fixture;

  fixture_init (&fixture, folder);
  for (guint i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      g_autoptr (GArray) chores = sg_pupil_walk (&(SgPupil){ spans[i], 0.08 }, fixture.player, i);
      const guint warm_up = 10;
      guint n_right = 0;

      for (guint j = warm_up; j < chores->len; j++)
        {
          n_right += g_array_index (chores, SgChore, j).succeeded;
          g_assert_false (g_array_index (chores, SgChore, j).is_repeat);
        }
      g_assert_cmpuint (100 * n_right, >=, 70 * (chores->len - warm_up));
      g_assert_cmpuint (100 * n_right, <=, 90 * (chores->len - warm_up));
      sg_store_write (sg_player_get_store (fixture.player), SG_TOPIC_PROGRESS,
                      "DELETE FROM attempts WHERE player = ?1",
                      SG_INT (sg_player_get_id (fixture.player)));
    }
}

/* A beginner's is gentle, it holds all day, and no round takes it away. */
static void
test_daily (const char *folder)
{
  g_auto (Fixture) fixture;
  SgTile unseen[SG_N_TILES];
  const SgStep *daily;

  fixture_init (&fixture, folder);
  daily = sg_learner_find_daily_puzzle (&fixture.learner);
  g_assert_cmpuint (daily->n_tiles, ==, 1);
  g_assert_cmpuint (SG_N_PLACES - sg_position_list_unseen (&daily->position, unseen), <=, 9);
  solve_round (&fixture, "follow-2", 1, NULL);
  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (SgTutor) tutor = open_round (&fixture, "puzzles-2", 0);

      g_assert_false (sg_position_equal (&sg_tutor_get_step (tutor)->position, &daily->position));
      sg_tutor_show_me (tutor);
      g_assert_true (sg_learner_find_daily_puzzle (&fixture.learner) == daily);
    }
}

/* Whoever can do none runs out of the gentlest, and is then told of each repeat. */
static void
test_repeat_is_named (const char *folder)
{
  g_autoptr (GHashTable) met = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (Fixture) fixture;
  gboolean is_new = TRUE;

  fixture_init (&fixture, folder);
  while (is_new)
    {
      g_autoptr (SgTutor) tutor = open_round (&fixture, "puzzles-2", 0);

      is_new = g_hash_table_add (met, sg_position_to_string (&sg_tutor_get_step (tutor)->position));
      sg_test_assert_says (sg_tutor_get_reward (tutor), "line", is_new ? NULL : "seen this one");
      g_assert_cmpuint (sg_tutor_get_step (tutor)->n_tiles, <=, 3);
      sg_tutor_show_me (tutor);
    }
  g_assert_cmpuint (g_hash_table_size (met), >=, 50);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  sg_test_init (&argc, &argv);
  sg_test_add_with_folder ("/drills/growing", test_growing);
  sg_test_add_with_folder ("/drills/answers", test_every_answer);
  sg_test_add_with_folder ("/drills/wrong-end", test_wrong_end);
  sg_test_add_with_folder ("/drills/one-wrong-guess-is-free", test_one_wrong_guess_is_free);
  sg_test_add_with_folder ("/drills/four-in-five", test_four_in_five);
  sg_test_add_with_folder ("/drills/daily", test_daily);
  sg_test_add_with_folder ("/drills/repeat-is-named", test_repeat_is_named);
  sg_test_add_with_folder ("/drills/tiles-differ", test_tiles_differ);
  return g_test_run ();
}
