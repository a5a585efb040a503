/* What the answer keys show, played out under the judge. */
#include "sg-test.h"

#include "ai/sg-solver.h"
#include "course/sg-course.h"
#include "course/sg-set.h"
#include "paper/sg-problem.h"

static const SgLineMove *
get_move (const GArray *line, guint index)
{
  return &g_array_index (line, SgLineMove, index);
}

/* Plays a line with only what is printed, and returns the turns that its win took. */
static guint
replay (const GArray *line, SgPosition position, guint *n_turned_up)
{
  SgSide solver = position.mover;
  guint n_turns = 0;

  for (guint i = 0; i < line->len; i++)
    {
      const SgLineMove *shown = get_move (line, i);
      SgTile unseen[SG_N_TILES] = { 0 };
      guint n_unseen = sg_position_list_unseen (&position, unseen);
      gboolean needs_tile =
          sg_position_lifts_face_down (&position, shown->move) && i + 1 < line->len;

      g_assert_true (sg_position_equal (&shown->position, &position));
      g_assert_cmpint (sg_judge_move (&position, shown->move).reason, ==, SG_REASON_NONE);
      g_assert_cmpint (shown->turned_up != SG_NO_TILE, ==, needs_tile);
      if (needs_tile)
        g_assert_nonnull (memchr (unseen, shown->turned_up, n_unseen));
      *n_turned_up += needs_tile;
      n_turns += position.mover == solver;
      position =
          sg_position_after (&position, shown->move, needs_tile ? shown->turned_up : unseen[0]);
    }
  g_assert_cmpint (sg_position_winner (&position), ==, solver);
  return n_turns;
}

/* The first moves that are pictured, whole or as a rotation, must be just these. */
static void
assert_shows (const SgSolution *solution, const SgMoveList *right)
{
  g_autofree char *expected = sg_move_list_to_string (right);
  g_autofree char *found = NULL;
  SgMoveList shown = { 0 };

  for (guint i = 0; i < solution->lines->len; i++)
    {
      const SgLineMove *first = get_move (solution->lines->pdata[i], 0);
      SgMove move = shown.moves[shown.n++] = first->move;

      for (guint rotation = 0; rotation < SG_N_EDGES; rotation++)
        {
          move.face = sg_face (first->position.swap_tile, rotation);
          if (first->other_rotations & 1 << rotation)
            shown.moves[shown.n++] = move;
        }
    }
  found = sg_move_list_to_string (&shown);
  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpuint (solution->n_left_out, ==, 0);
  g_assert_false (solution->may_lack_some);
}

/* No win is quicker than its goal says, so a line that is that long has the best replies. */
static void
check_win (const SgStep *step, guint *n_turned_up)
{
  g_autoptr (SgProblem) problem = sg_problem_new_for_step (step);
  const SgSolution *solution = sg_problem_get_solution (problem);
  const SgGoal *goal = sg_step_get_goal (step, 0);
  SgMoveList wins;

  g_test_message ("%s", step->id);
  sg_solver_list_wins (&step->position, goal->n_turns, &wins);
  assert_shows (solution, &wins);
  g_assert_true (sg_move_equal (get_move (solution->lines->pdata[0], 0)->move, goal->solution));
  for (guint i = 0; i < solution->lines->len; i++)
    g_assert_cmpuint (replay (solution->lines->pdata[i], step->position, n_turned_up), ==,
                      goal->n_turns);
}

static void
test_puzzles (void)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  guint n_turned_up = 0;

  for (const SgStep *step = sg_course_get_first_step (puzzles); step != NULL;
       step = sg_course_get_next (puzzles, step))
    check_win (step, &n_turned_up);
  g_assert_cmpuint (n_turned_up, >, 0);
}

static void
check_moves (SgProblem *problem, SgMove pattern)
{
  SgMoveList right;

  sg_position_list_moves (&problem->diagram.scene.position, &right);
  sg_move_list_filter (&right, pattern, &right);
  assert_shows (sg_problem_get_solution (problem), &right);
  sg_problem_free (problem);
}

static void
test_drills (void)
{
  for (guint seed = 0; seed < 2 * SG_DRILL_LEVELS; seed++)
    {
      SgSkill skill = seed < SG_DRILL_LEVELS ? SG_SKILL_TURN : SG_SKILL_PLACE;
      guint level = 1 + seed % SG_DRILL_LEVELS;
      SgMove move = sg_drill_generate (skill, level, seed).solution;

      check_moves (sg_problem_new_for_drill (skill, level, seed, 1),
                   (SgMove){ skill == SG_SKILL_TURN ? move.place : SG_NOWHERE, SG_FACE_DOWN,
                             SG_NOWHERE, move.to });
    }
}

/* Its win is north's, among three. */
static void
test_set (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "samples", "four-goals.sekizgen-set", NULL));
  g_autoptr (SgLesson) set = sg_set_load (file, -1, NULL);
  g_autoptr (SgProblem) listed = sg_problem_new_for_step (sg_lesson_get_step (set, 3));
  guint n_turned_up = 0;

  check_moves (sg_problem_new_for_step (sg_lesson_get_step (set, 0)),
               (SgMove){ SG_NOWHERE, SG_FACE_DOWN, SG_NOWHERE, sg_test_spot ("a2") });
  check_win (sg_lesson_get_step (set, 2), &n_turned_up);
  assert_shows (sg_problem_get_solution (listed),
                &(SgMoveList){ 2, { sg_test_move ("J0@9:b3-c2"), sg_test_move ("J3@4:b3-c3") } });
}

static void
test_too_many_and_none (void)
{
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  g_autoptr (GHashTable) distinct = g_hash_table_new (NULL, NULL);
  g_autoptr (SgSolution) many = NULL;
  g_autoptr (SgSolution) none = NULL;
  SgMoveList legal;

  sg_position_list_moves (&position, &legal);
  for (const SgMove *move = legal.moves; move < legal.moves + legal.n; move++)
    g_hash_table_add (distinct, GUINT_TO_POINTER (move->place << 16 | move->from << 8 | move->to));
  many = sg_solution_new_for_moves (&position, &legal);
  g_assert_cmpuint (many->n_left_out, >, 0);
  g_assert_cmpuint (many->lines->len + many->n_left_out, ==, g_hash_table_size (distinct));
  none = sg_solution_new_for_win (&position, legal.moves[0], 2);
  g_assert_cmpuint (none->lines->len, ==, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/solutions/puzzles", test_puzzles);
  g_test_add_func ("/solutions/drills", test_drills);
  g_test_add_func ("/solutions/set", test_set);
  g_test_add_func ("/solutions/too-many-and-none", test_too_many_and_none);
  return g_test_run ();
}
