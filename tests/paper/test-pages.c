/* Every kind of paper, rendered: no colour, and nothing in the margins. */
#include "sg-test-paper.h"

#include "course/sg-course.h"
#include "course/sg-set.h"
#include "paper/sg-cut-out.h"
#include "paper/sg-handbook.h"
#include "paper/sg-problem.h"
#include "paper/sg-rule-sheet.h"
#include "paper/sg-worksheet.h"
#include "util/sg-i18n.h"

enum
{
  /* In points: a line's thickness, or a letter's overhang. */
  SLACK = 2
};

static void
check_page (SgPaper *paper, guint page)
{
  g_autoptr (cairo_surface_t) image = render_page (paper, page, 1);
  const int margin = (int) SG_PAPER_MARGIN - SLACK;
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  guint n_inked = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 pixel = get_pixel (image, x, y);

        if (pixel == 0xffffff)
          continue;
        n_inked++;
        if (pixel != (pixel & 0xff) * 0x010101 || MIN (x, width - x) < margin
            || MIN (y, height - y) < margin)
          g_error ("“%s”, page %u, has %06x at %d, %d", sg_paper_get_title (paper), page + 1, pixel,
                   x, y);
      }
  g_assert_cmpuint (n_inked, >, 500);
}

/* Takes the paper, and returns its number of pages. */
static guint
check (SgPaper *paper, SgArea sheet)
{
  guint n_pages;

  sg_i18n_pop_language ();
  n_pages = sg_paper_count_pages (paper, sg_sheet_get_area (sheet));
  for (guint page = 0; page < n_pages; page++)
    check_page (paper, page);
  sg_paper_free (paper);
  return n_pages;
}

/* A teacher may also choose A5, or turn the sheet. */
static const SgArea odd_sheets[] = { { 420, 595 }, { 842, 595 } };

static void
test_rule_sheet (void)
{
  const SgArea sheets[] = { SG_SHEET_A4, SG_SHEET_LETTER, odd_sheets[0], odd_sheets[1] };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sheets); i++)
    {
      sg_i18n_push_language (i % 2 ? "tr" : "en");
      g_assert_cmpuint (check (sg_rule_sheet_new (), sheets[i / 2]), ==, 1);
    }
}

static void
test_cut_out (void)
{
  const SgArea sheets[] = { SG_SHEET_A4, SG_SHEET_LETTER, odd_sheets[0], odd_sheets[1] };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sheets); i++)
    {
      sg_i18n_push_language ("tr");
      check (sg_cut_out_new (i % 2), sheets[i / 2]);
    }
}

static void
test_help (void)
{
  sg_i18n_push_language ("tr");
  g_assert_cmpuint (check (sg_handbook_new (NULL), SG_SHEET_LETTER), >, 4);
}

static void
test_puzzles_and_drills (void)
{
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  SgPosition middle = sg_test_position (SG_TEST_MIDDLE);

  for (guint i = 0; i < 6; i++)
    g_ptr_array_add (steps, sg_course_get_lesson (puzzles, i % 3)->steps->pdata[i]);
  g_assert_cmpuint (check (sg_worksheet_new (NULL, steps, SG_FIRST_PAGE_ONLY), SG_SHEET_LETTER), ==,
                    1);
  sg_i18n_push_language ("tr");
  g_assert_cmpuint (check (sg_worksheet_new (NULL, steps, SG_WHOLE_WORKSHEET), SG_SHEET_LETTER), >,
                    3);
  for (guint i = 0; i < G_N_ELEMENTS (odd_sheets); i++)
    check (sg_worksheet_new (NULL, steps, SG_WHOLE_WORKSHEET), odd_sheets[i]);
  for (SgSkill skill = 0; skill < SG_N_SKILLS; skill++)
    check (sg_worksheet_new_for_drills (skill, SG_DRILL_LEVELS, 1, 4, SG_WHOLE_WORKSHEET),
           SG_SHEET_A4);
  g_assert_cmpuint (
      check (sg_worksheet_new_for_best_move (&middle, sg_test_move ("J1@10:c1-c4")), SG_SHEET_A4),
      ==, 2);
}

static SgLesson *
load_sample (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "samples", "four-goals.sekizgen-set", NULL));
  SgLesson *set = sg_set_load (file, -1, NULL);

  g_assert_nonnull (set);
  return set;
}

static char *
repeat (const char *text, glong length)
{
  GString *repeated = g_string_new (NULL);

  for (glong i = 0; i < length / g_utf8_strlen (text, -1); i++)
    g_string_append (repeated, text);
  return g_string_free (repeated, FALSE);
}

/* The longest that a set allows: one wide word, right-to-left words with emoji, a tower of accents,
 * and every coordinate at the board's edge. */
static void
test_awkward_text (void)
{
  static const char *const texts[] = { "W", "كلمة 😊 ", "\u0301",
                                       "n1 n2 n3 n4 s2 s3 s4 w2 w3 w4 e2 e3 e4 " };
  g_autoptr (SgLesson) set = load_sample ();
  g_autofree char *title = repeat ("W", SG_SET_LONGEST_TITLE);

  for (guint i = 0; i < set->steps->len; i++)
    sg_take_string (&((SgStep *) set->steps->pdata[i])->text,
                    repeat (texts[i], SG_SET_LONGEST_TEXT));
  check (sg_worksheet_new (title, set->steps, SG_WHOLE_WORKSHEET), SG_SHEET_LETTER);
  check (sg_worksheet_new (title, set->steps, SG_WHOLE_WORKSHEET), odd_sheets[0]);
}

static void
test_marks_of_questions (void)
{
  g_autoptr (SgLesson) set = load_sample ();
  g_autoptr (SgProblem) reach = NULL;
  g_autoptr (SgProblem) path = sg_problem_new_for_step (sg_lesson_get_step (set, 1));
  g_autoptr (SgProblem) turn = sg_problem_new_for_drill (SG_SKILL_TURN, 3, 5, 1);
  SgMove solution = sg_drill_generate (SG_SKILL_TURN, 3, 5).solution;

  sg_take_string (&((SgStep *) set->steps->pdata[0])->text,
                  g_strdup ("B3’teki taşı 8. sekizgenden geçir, swap a5 18."));
  reach = sg_problem_new_for_step (sg_lesson_get_step (set, 0));
  sg_test_assert_spots (reach->diagram.scene.ringed, "a2");
  sg_test_assert_spots (reach->diagram.named, "8 b3");

  /* Only the answer gives the end away. */
  g_assert_true (path->diagram.is_asking);
  g_assert_cmpuint (path->diagram.scene.ringed | path->diagram.scene.n_trails, ==, 0);
  sg_test_assert_spots (path->answer.scene.ringed, "c4");

  g_assert_cmpuint (turn->diagram.blank, ==, sg_spots_of (sg_place_to_spot (solution.place)));
  g_assert_cmpuint (turn->diagram.scene.ringed, ==, sg_spots_of (solution.to));
}

static void
test_basename (void)
{
  static const char *const cases[][2] = { { "3/B: Çağrı’nın soruları?", "3 B Çağrı’nın soruları" },
                                          { "../..", "Sekizgen" },
                                          { "%20#\n1", "20 1" } };
  static const SgPaperFuncs none = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SgPaper) paper = sg_paper_new (cases[i][0], &none, NULL);
      g_autofree char *name = sg_title_to_basename (sg_paper_get_title (paper));

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/pages/rule-sheet", test_rule_sheet);
  g_test_add_func ("/pages/cut-out", test_cut_out);
  g_test_add_func ("/pages/help", test_help);
  g_test_add_func ("/pages/puzzles-and-drills", test_puzzles_and_drills);
  g_test_add_func ("/pages/awkward-text", test_awkward_text);
  g_test_add_func ("/pages/marks-of-questions", test_marks_of_questions);
  g_test_add_func ("/pages/basename", test_basename);
  return g_test_run ();
}
