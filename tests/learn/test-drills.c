/* Drills as a learner meets them: every right answer counts, and the level follows the results. */
#include "sg-test-tutor.h"

#include "learn/sg-drills.h"

/* Of a learner who has given `n_right` right answers. The next drill is made from `seed`. */
static SgDrills *
new_drills (SgSkill skill, guint n_right, guint64 seed)
{
  SgDrills *drills = sg_drills_new (skill, NULL);
  g_autoptr (SgTutor) tutor = NULL;

  sg_drills_set_seed (drills, 0);
  tutor = new_tutor_on (drills);
  for (guint i = 0; i < n_right; i++)
    {
      solve (tutor);
      sg_tutor_go_on (tutor);
    }
  g_assert_cmpuint (sg_drills_get_level (drills), ==, 1 + n_right / 2);
  sg_drills_set_seed (drills, seed);
  return drills;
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

static void
test_growing (gconstpointer skill)
{
  g_autoptr (SgDrills) drills = new_drills (GPOINTER_TO_UINT (skill), 0, 1);
  g_autoptr (SgTutor) tutor = new_tutor_on (drills);

  g_assert_cmpuint (count_crossed (tutor), ==, 2);
  for (guint n = 1; n <= 20; n++)
    {
      solve (tutor);
      g_assert_true (sg_test_is (tutor, "praising"));
      g_assert_cmpuint (sg_drills_get_level (drills), ==, MIN (1 + n / 2, SG_DRILL_LEVELS));
      g_assert_cmpint (sg_test_is (tutor, "ends-lesson"), ==, n % 5 == 0);
      sg_tutor_go_on (tutor);
    }
  g_assert_cmpuint (count_crossed (tutor), >, 4);
  sg_test_assert_says (
      sg_step_source_get_lesson_item (SG_STEP_SOURCE (drills), sg_tutor_get_step (tutor)->lesson),
      "stars", "0 of 5");

  sg_tutor_show_me (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_ASKING);
  solve (tutor);
  g_assert_cmpuint (sg_drills_get_level (drills), ==, SG_DRILL_LEVELS - 1);
}

static void
test_wrong_end (void)
{
  g_autoptr (SgDrills) drills = new_drills (SG_SKILL_FOLLOW, 6, 2);
  g_autoptr (SgTutor) tutor = new_tutor_on (drills);
  const SgGoal *goal = sg_step_get_goal (sg_tutor_get_step (tutor), 0);

  /* Taking hold of the stone is no answer. */
  sg_controller_tap (board_of (tutor), goal->route.from);
  g_assert_false (sg_test_is (tutor, "correcting"));
  g_assert_cmpuint (get_scene (tutor).n_trails, ==, 0);
  sg_controller_tap (board_of (tutor), sg_spots_first (sg_board_squares () & ~goal->spots
                                                       & ~sg_spots_of (goal->route.from)));
  g_assert_true (sg_test_is (tutor, "correcting"));
  g_assert_cmpuint (get_scene (tutor).trails[0].route.n_crossings, ==, 1);
  solve (tutor);
  g_assert_cmpuint (sg_game_get_position (get_game (tutor))->stones[SG_SIDE_SOUTH], ==,
                    goal->spots);
  g_assert_cmpuint (sg_drills_get_level (drills), ==, 3);
}

static void
test_every_answer (gconstpointer skill)
{
  guint n_others = 0;

  for (guint seed = 0; seed < 2 * SG_DRILL_LEVELS; seed++)
    {
      g_autoptr (SgDrills) drills = new_drills (GPOINTER_TO_UINT (skill), seed, seed);
      g_autoptr (SgTutor) tutor = new_tutor_on (drills);
      const SgStep *step = sg_tutor_get_step (tutor);
      SgMoveList legal;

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

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    {
      g_autofree char *growing = g_strconcat ("/drills/growing/", sg_skill_to_name (skill), NULL);
      g_autofree char *answers = g_strconcat ("/drills/answers/", sg_skill_to_name (skill), NULL);

      g_test_add_data_func (growing, GUINT_TO_POINTER (skill), test_growing);
      if (skill != SG_SKILL_FOLLOW)
        g_test_add_data_func (answers, GUINT_TO_POINTER (skill), test_every_answer);
    }
  g_test_add_func ("/drills/wrong-end", test_wrong_end);
  return g_test_run ();
}
