/* Every shipped puzzle, proved again. */
#include "sg-test.h"

#include "ai/sg-solver.h"
#include "course/sg-course.h"
#include "course/sg-puzzle.h"

enum
{
  GROUP_SIZE = 60
};

static guint
count_face_up (const SgStep *step)
{
  SgTile unseen[SG_N_TILES];

  return SG_N_PLACES - sg_position_list_unseen (&step->position, unseen);
}

static guint
count_crossings (const SgStep *step)
{
  SgRoute route = { 0 };

  g_assert_true (
      sg_position_find_route (&step->position, sg_step_get_goal (step, 0)->solution, &route));
  return route.n_crossings;
}

static void
check_proof (const SgStep *step)
{
  const SgPosition *position = &step->position;
  const SgGoal *goal = sg_step_get_goal (step, 0);
  SgMoveList wins;

  g_test_message ("%s", step->id);
  g_assert_cmpint (position->mover, ==, SG_SIDE_SOUTH);
  g_assert_cmpuint (goal->n_turns, ==, step->lesson->number);
  sg_solver_list_wins (position, goal->n_turns - 1, &wins);
  g_assert_cmpuint (wins.n, ==, 0);
  sg_solver_list_wins (position, goal->n_turns, &wins);
  g_assert_cmpuint (wins.n, <=, 2);
  sg_move_list_filter (&wins, goal->solution, &wins);
  g_assert_cmpuint (wins.n, ==, 1);
  g_assert_cmpuint (step->n_tiles, ==, sg_puzzle_count_tiles (position, goal->n_turns));
}

static void
test_proofs (void)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();

  for (const SgStep *step = sg_course_get_first_step (puzzles); step != NULL;
       step = sg_course_get_next (puzzles, step))
    check_proof (step);
}

static void
test_groups (void)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (sg_course_get_n_lessons (puzzles), ==, SG_PUZZLE_MOST_TURNS);
  for (guint group = 0; group < SG_PUZZLE_MOST_TURNS; group++)
    {
      const SgLesson *lesson = sg_course_get_lesson (puzzles, group);

      g_assert_cmpuint (lesson->steps->len, >=, GROUP_SIZE);
      for (guint i = 0; i < lesson->steps->len; i++)
        g_assert_true (g_hash_table_add (
            seen, sg_position_to_string (&sg_lesson_get_step (lesson, i)->position)));
    }
}

/* The group's first `n` puzzles are from two-stone games, and within these bounds. */
static void
assert_gentle (const SgLesson *group, guint n, guint most_face_up, guint most_crossings)
{
  for (guint i = 0; i < n; i++)
    {
      const SgStep *step = sg_lesson_get_step (group, i);

      g_assert_cmpuint (sg_spots_count (sg_position_occupied (&step->position)), ==, 4);
      g_assert_cmpuint (count_face_up (step), <=, most_face_up);
      g_assert_cmpuint (count_crossings (step), <=, most_crossings);
    }
}

static void
test_gentle_start (void)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();

  assert_gentle (sg_course_get_lesson (puzzles, 0), 3, 6, 1);
  assert_gentle (sg_course_get_lesson (puzzles, 0), 7, 6, 2);
  assert_gentle (sg_course_get_lesson (puzzles, 0), 10, 6, 3);
  assert_gentle (sg_course_get_lesson (puzzles, 1), 4, 8, 2);
}

/* Progress is stored by id, and a worksheet goes by number, so the released ones keep both. */
static void
test_released (void)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (GString) released = g_string_new (NULL);
  g_autofree char *sum = NULL;

  for (guint i = 0; i < SG_PUZZLE_MOST_TURNS * GROUP_SIZE; i++)
    {
      const SgStep *step =
          sg_lesson_get_step (sg_course_get_lesson (puzzles, i / GROUP_SIZE), i % GROUP_SIZE);
      g_autofree char *position = sg_position_to_string (&step->position);
      g_autofree char *move = sg_move_to_string (sg_step_get_goal (step, 0)->solution);

      g_string_append_printf (released, "%s\t%u\t%s\t%s\n", step->id, step->lesson->number,
                              position, move);
    }
  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, released->str, -1);
  g_assert_cmpstr (sum, ==, "c6967aa424d144fcba7e30c1ea0c442de1eb382187e8a5467e77345c305b0dda");
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/proofs/groups", test_groups);
  g_test_add_func ("/proofs/gentle-start", test_gentle_start);
  g_test_add_func ("/proofs/released", test_released);
  g_test_add_func ("/proofs/wins", test_proofs);
  return g_test_run ();
}
