/* The choices on the page for paper. */
#include "sg-test.h"

#include "activities/print/sg-print-order.h"

static void
assert_title (SgPrintOrder *order, const char *title)
{
  g_autoptr (SgPaper) paper = sg_print_order_make (order);

  g_assert_cmpstr (paper != NULL ? sg_paper_get_title (paper) : NULL, ==, title);
  g_assert_cmpint (sg_test_is (order, "can-print"), ==, title != NULL);
}

static guint
store (SgSets *sets, const char *title, const SgStep *puzzle)
{
  SgLesson *set = sg_set_new (title);
  guint number = 0;

  sg_set_put (set, 0, &puzzle->position, sg_step_get_goal (puzzle, 0), NULL);
  sg_sets_store (sets, &number, set);
  g_assert_cmpuint (number, !=, 0);
  return number;
}

static void
test_choices (const char *folder)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (SgStore) kept = sg_store_new (folder);
  g_autoptr (SgSets) sets = sg_sets_new (kept);
  g_autoptr (SgPrintOrder) order = sg_print_order_new (puzzles, sets);
  const SgStep *puzzle = sg_course_get_first_step (puzzles);
  guint first;

  assert_title (order, "Sekizgen Rules");
  g_object_set (order, "language", "tr", "kind", SG_PAPER_DRILLS, "skill", SG_SKILL_FOLLOW, "level",
                99, NULL);
  assert_title (order, "Yolu İzle, Seviye 10");

  g_object_set (order, "language", "xx", "kind", SG_PAPER_PUZZLES, NULL);
  assert_title (order, NULL);
  sg_puzzle_picker_toggle (sg_print_order_get_picker (order), puzzle);
  assert_title (order, "Sekizgen Puzzles");

  /* A set's title is never translated, and the newest stands in for one that has gone. */
  g_object_set (order, "language", "tr", "kind", SG_PAPER_EXERCISES, NULL);
  assert_title (order, NULL);
  first = store (sets, "Rules", puzzle);
  store (sets, "Newer", puzzle);
  assert_title (order, "Newer");
  g_object_set (order, "set", first, NULL);
  assert_title (order, "Rules");
  sg_sets_store (sets, &first, sg_set_new ("Rules"));
  assert_title (order, "Newer");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/print-order/choices", test_choices);
  return g_test_run ();
}
