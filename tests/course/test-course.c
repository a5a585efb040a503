/* Loading a course, and everything that its loader must refuse. */
#include "sg-test.h"

#include "course/sg-course.h"

#define AT_OPENING "position='" SG_TEST_OPENING "'"
#define STEP(attributes, goal) \
  "<step id='y' help='none' " attributes "><text>A</text>" goal "<praise>B</praise></step>"
#define SOUND_STEP STEP (AT_OPENING, "<move solution='K2@16:s1-b1'/>")
#define PUZZLE "p\t1\t" SG_TEST_WIN_IN_ONE "\t"

static void
write_lesson (const char *folder, const char *name, const char *id, const char *steps)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *xml =
      g_strdup_printf ("<lesson id='%s' group='rules'><title>T</title>\n%s</lesson>", id, steps);

  g_assert_true (g_file_set_contents (path, xml, -1, NULL));
}

static void
assert_lessons_refused (const char *folder, const char *cause)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GError) error = NULL;

  g_assert_null (sg_course_load_lessons (file, &error));
  sg_test_assert_holds (error->message, cause);
}

static void
test_broken_steps (const char *folder)
{
  static const char *const cases[][2] = {
    { STEP (AT_OPENING, "<tap spots='z9'/>"), "“z9” is not a list of spots" },
    { STEP (AT_OPENING, "<dance/>"), "a.lesson: Error on line 2" },
    { STEP (AT_OPENING, "<move solution='K0@99:s1-b1'/>"), "“99”" },
    { STEP (AT_OPENING, "<refusal reason='rude' solution='9'/>"), "“rude”" },
    { STEP (AT_OPENING, "<predict from='s1' over='9'/>"), "no path leaves" },
    { STEP (AT_OPENING, "<choice section='stones'/>"), "has a position unless" },
    { STEP (AT_OPENING, "<reply solution='pass'/>"), "must be a move" },
    { STEP (AT_OPENING, ""), "a.lesson: step “y”: it needs a text, a goal" },
    { STEP (AT_OPENING " history='K2@16:s1-b1 pass'", "<tap spots='9'/>"),
      "the history’s move pass is not legal (can-move)" },
    { STEP (AT_OPENING, "<move solution='K2@16:s1-d4'/>"),
      "the solution K2@16:s1-d4 is not legal" },
    { STEP (AT_OPENING, "<move solution='K2@16:s1-b1'/><reply solution='K2@16:s1-b1'/>"),
      "is not legal (wrong-tile)" },
    { STEP (AT_OPENING, "<move to='c1' solution='K2@16:s1-b1'/>"), "misses its goal" },
    { STEP (AT_OPENING, "<refusal reason='occupied' solution='9'/>"), "not refused as occupied" },
    /* No lesson offers Pass while there is a move. */
    { STEP (AT_OPENING, "<refusal reason='can-move' solution='pass'/>"),
      "not refused as can-move" },
    { STEP ("", "<choice section='hats'/>"), "“hats” is not a section" },
    { STEP ("", "<choice section='none' given='stones=9'/>"), "“stones=9” cannot be made" },
    { STEP ("", "<choice section='none' accept='first=up'/>"), "“first=up” cannot be made" },
    { STEP (AT_OPENING " laid='E0@16'", "<tap spots='9'/>"), "must be the swap tile" },
    { STEP (AT_OPENING " laid='s1'", "<tap spots='9'/>"), "must be the swap tile" },
    { STEP (AT_OPENING " laid='K2@16:s1-d4'", "<tap spots='9'/>"), "laid move is not legal" },
    { STEP (AT_OPENING " tried='K2@16:s1-b1'", "<tap spots='9'/>"), "tried is not refused" },
    { STEP ("laid='K2@16'", "<choice section='none'/>"), "no laid tile" },
    { STEP ("continues='yes'", "<tap spots='9'/>"), "a step that continues follows one" },
    { SOUND_STEP STEP (AT_OPENING " continues='yes'", "<tap spots='9'/>"), "no game of its own" },
    { SOUND_STEP SOUND_STEP, "two steps have the id “y”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_lesson (folder, "a.lesson", "x", cases[i][0]);
      assert_lessons_refused (folder, cases[i][1]);
    }
}

static void
test_folder (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autofree char *missing = g_build_filename (folder, "missing", NULL);
  SgCourse *course;

  assert_lessons_refused (missing, "missing");
  assert_lessons_refused (folder, "nothing to learn");
  write_lesson (folder, "b.lesson", "x", SOUND_STEP);
  write_lesson (folder, "a.lesson", "x", SOUND_STEP);
  assert_lessons_refused (folder, "two lessons have the id “x”");
  write_lesson (folder, "a.lesson", "x/y", SOUND_STEP);
  assert_lessons_refused (folder, "has a slash");

  write_lesson (folder, "a.lesson", "z", SOUND_STEP);
  course = sg_course_load_lessons (file, NULL);
  g_assert_true (sg_course_get_first_step (course) == sg_course_find_step (course, "z/y"));
  g_assert_cmpuint (sg_course_find_step (course, "x/y")->lesson->number, ==, 2);
  g_assert_finalize_object (course);
}

static void
test_puzzles (const char *folder)
{
  static const char *const cases[][2] = {
    { "\xef\xbb\xbf# id\r\n\r\n" PUZZLE "H0@14:c3-c2\tplain\t1\r\n", NULL },
    { "# id\n", "nothing to learn" },
    { "\n" PUZZLE "H0@14:c3-c2", "puzzles.tsv: line 2: a puzzle has 6 fields" },
    { "p\t4\t" SG_TEST_WIN_IN_ONE "\tpass\tplain\t1", "line 1" },
    { "p\t1\tx\tpass\tplain\t1", "five fields" },
    { PUZZLE "pass\tplain\t1", "step “p”: the solution pass is not legal" },
    { PUZZLE "H0@14:c3-c2\tplain\t1\n" PUZZLE "H0@14:c3-c2\tplain\t1",
      "two steps have the id “p”" },
  };
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "puzzles.tsv", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SgCourse) course = NULL;

      g_file_set_contents (g_file_peek_path (file), cases[i][0], -1, NULL);
      course = sg_course_load_puzzles (file, &error);
      sg_test_assert_holds (error != NULL ? error->message : NULL, cases[i][1]);
      g_assert_true (course == NULL || sg_course_find_step (course, "win-in-1/p") != NULL);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  sg_test_add_with_folder ("/course/broken-steps", test_broken_steps);
  sg_test_add_with_folder ("/course/folder", test_folder);
  sg_test_add_with_folder ("/course/puzzles", test_puzzles);
  return g_test_run ();
}
