/* Every step of every lesson, against every legal move and a sample of everything else. */
#include "sg-test.h"

#include <string.h>

#include "learn/sg-tutor.h"

typedef void (*StepCheck) (SgTutor *tutor, const SgStep *step);

static void
for_each_step (gconstpointer check)
{
  g_autoptr (SgCourse) course = sg_course_new ();
  g_autoptr (SgTutor) tutor = sg_tutor_new (course);

  for (const SgStep *step = sg_tutor_get_step (tutor); step != NULL;
       step = sg_course_get_neighbour (course, step, 1))
    {
      g_autofree char *id = sg_step_dup_id (step);

      g_test_message ("%s", id);
      sg_tutor_open (tutor, step);
      ((StepCheck) check) (tutor, step);
    }
}

static SgGame *
get_game (SgTutor *tutor)
{
  return sg_turn_get_game (sg_tutor_get_turn (tutor));
}

static void
play_script (SgTutor *tutor)
{
  for (guint i = 0; i < sg_tutor_get_step (tutor)->goals->len; i++)
    sg_tutor_proceed (tutor);
}

/* After any action, the step is done, or goes on, or says what was wrong. */
static void
assert_not_stranded (SgTutor *tutor)
{
  g_autofree char *feedback = sg_tutor_dup_feedback (tutor);

  if (sg_tutor_is_correcting (tutor) || sg_tutor_get_state (tutor) != SG_TUTOR_ASKING)
    g_assert_nonnull (feedback);
  if (sg_tutor_get_state (tutor) == SG_TUTOR_MISSED)
    {
      g_assert_true (sg_tutor_is_correcting (tutor));
      sg_tutor_tap (tutor, SG_SPOT_SWAP_TILE);
      g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_TUTOR_ASKING);
    }
}

static void
check_show_me (SgTutor *tutor, const SgStep *step)
{
  sg_tutor_show_me (tutor);
  play_script (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_TUTOR_DONE);
  for (guint i = 0; sg_step_get_goal (step, 0)->kind == SG_GOAL_MOVE && i < step->goals->len; i++)
    {
      g_autofree char *solution = sg_move_to_string (sg_step_get_goal (step, i)->solution);

      sg_test_assert_move (sg_game_get_move (get_game (tutor), step->history->len + i), solution);
    }
}

static void
check_arrow (SgTutor *tutor, const SgStep *step)
{
  guint n_taps = 0;

  if (step->index == 0)
    g_assert_true (step->arrow);
  if (step->index + 1 == step->lesson->steps->len)
    g_assert_false (step->arrow || step->assist);
  for (; step->arrow && sg_tutor_get_state (tutor) == SG_TUTOR_ASKING; n_taps++)
    {
      g_assert_cmpuint (n_taps, <, 6);
      if (sg_tutor_get_marks (tutor).arrow != SG_NOWHERE)
        sg_tutor_tap (tutor, sg_tutor_get_marks (tutor).arrow);
      else
        sg_turn_play (sg_tutor_get_turn (tutor));
    }
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, step->arrow ? SG_TUTOR_DONE : SG_TUTOR_ASKING);
}

static void
check_buttons_alone (SgTutor *tutor, const SgStep *step)
{
  for (guint i = 0; i < 3; i++)
    {
      if (sg_tutor_wants_move (tutor))
        sg_turn_play (sg_tutor_get_turn (tutor));
      sg_tutor_go (tutor, 1);
    }
  g_assert_true (sg_tutor_get_step (tutor) == step);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_TUTOR_ASKING);
}

/* Plays `line`, then each legal move, and so on for as long as the learner is to move. */
static guint
count_answers (SgTutor *tutor, GArray *line)
{
  SgMoveList legal;
  guint n_answers = 0;

  sg_position_list_moves (sg_game_get_position (get_game (tutor)), &legal);
  g_assert_cmpuint (legal.n, >, 0);
  g_array_set_size (line, line->len + 1);
  for (guint i = 0; i < legal.n; i++)
    {
      g_array_index (line, SgMove, line->len - 1) = legal.moves[i];
      sg_tutor_try_again (tutor);
      for (guint n = 0; n < line->len; n++)
        {
          g_assert_cmpint (sg_game_play (get_game (tutor), g_array_index (line, SgMove, n)).reason,
                           ==, SG_REASON_NONE);
          play_script (tutor);
        }
      if (sg_tutor_get_state (tutor) == SG_TUTOR_ASKING)
        {
          /* The script promises the learner and the rival a real move. */
          g_assert_false (sg_move_is_pass (
              sg_game_get_move (get_game (tutor), sg_game_get_cursor (get_game (tutor)) - 1)));
          n_answers += count_answers (tutor, line);
        }
      else
        n_answers += sg_tutor_get_state (tutor) == SG_TUTOR_DONE;
      assert_not_stranded (tutor);
    }
  g_array_set_size (line, line->len - 1);
  return n_answers;
}

static void
check_legal_moves (SgTutor *tutor, const SgStep *step)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (SgMove));

  if (sg_tutor_wants_move (tutor))
    g_assert_cmpint (count_answers (tutor, line) > 0, ==,
                     sg_step_get_goal (step, 0)->kind == SG_GOAL_MOVE);
}

static void
check_stray_taps (SgTutor *tutor, const SgStep *step)
{
  g_autoptr (GRand) rand = sg_rand_new (step->lesson->number * 100 + step->index);

  for (guint first = 0; first < SG_N_SPOTS; first++)
    {
      g_autofree char *feedback = NULL;

      sg_tutor_try_again (tutor);
      sg_tutor_tap (tutor, first);
      feedback = sg_tutor_dup_feedback (tutor);
      g_assert_true (feedback != NULL || first == SG_SPOT_SWAP_TILE
                     || sg_tutor_get_marks (tutor).found != 0);
      for (guint i = 0; i < 6; i++)
        {
          sg_tutor_tap (tutor, g_rand_int_range (rand, 0, SG_N_SPOTS));
          play_script (tutor);
          assert_not_stranded (tutor);
        }
    }
}

static void
test_coverage (void)
{
  /* docs/lessons.md says which sentence of the printed rules each of these stands for. */
  static const char *const printed_rules[] = {
    "players",
    "goal",
    "win",
    "setup-1-colours",
    "setup-1-seats",
    "setup-2-count",
    "setup-2-advice",
    "setup-3-five",
    "setup-3-outer",
    "setup-3-inner",
    "setup-4",
    "setup-5",
    "swap",
    "nearest",
    "path-to-square",
    "squares",
    "move-to-square",
    "hand-on",
    "rule-1",
    "rule-2",
    "rule-3-stopping",
    "rule-3-face-down",
    "rule-4",
    "rule-5",
    "rule-6",
    "rule-7",
  };
  g_autoptr (SgCourse) course = sg_course_new ();
  g_autoptr (GHashTable) taught = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_steps = 0;

  for (const SgStep *step = sg_course_find_resume (course, NULL); step != NULL;
       step = sg_course_get_neighbour (course, step, 1), n_steps++)
    {
      g_autofree char *id = sg_step_dup_id (step);

      g_assert_true (sg_course_find_step (course, id) == step);
      for (guint i = 0; step->lesson->number <= 9 && step->teaches[i] != NULL; i++)
        g_hash_table_add (taught, step->teaches[i]);
    }
  g_assert_cmpuint (n_steps, >=, 50);
  g_assert_cmpuint (g_hash_table_size (taught), ==, G_N_ELEMENTS (printed_rules));
  for (guint i = 0; i < G_N_ELEMENTS (printed_rules); i++)
    g_assert_true (g_hash_table_contains (taught, printed_rules[i]));
  /* The window cannot lay a wrong tile. */
  for (guint reason = SG_REASON_GAME_OVER; reason < SG_N_REASONS; reason++)
    g_assert_cmpint (sg_course_explain (course, reason) != NULL, ==,
                     reason != SG_REASON_WRONG_TILE);
}

static void
assert_miss (const char *id, const char *move, const char *expected)
{
  g_autoptr (SgCourse) course = sg_course_new ();
  g_autoptr (SgTutor) tutor = sg_tutor_new (course);
  g_autofree char *feedback = NULL;

  sg_tutor_open (tutor, sg_course_find_step (course, id));
  g_assert_cmpint (sg_game_play (get_game (tutor), sg_test_move (move)).reason, ==, SG_REASON_NONE);
  feedback = sg_tutor_dup_feedback (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_TUTOR_MISSED);
  g_assert_nonnull (strstr (feedback, expected));
  g_assert_false (sg_tutor_can_go (tutor, 1));
}

static void
test_misses_are_named (void)
{
  assert_miss ("first-move/turn", "E2@16:s1-c1", "end somewhere else");
  assert_miss ("first-move/far", "E2@16:s1-c1", "try the one that is not");
  assert_miss ("playing-well/hand-over", "F1@14:b1-c3", "can reach the finish");
}

static void
test_progress (void)
{
  static const char *const stored[] = { "board/stones", "from-a/later-version", NULL };
  g_autoptr (SgCourse) course = sg_course_new ();
  g_autoptr (SgTutor) tutor = sg_tutor_new (course);
  g_auto (GStrv) finished = NULL;

  g_object_set (course, "finished-steps", stored, NULL);
  sg_tutor_go (tutor, 1);
  g_assert_true (sg_tutor_get_step (tutor) == sg_course_find_resume (course, NULL));
  sg_tutor_tap (tutor, sg_test_spot ("n3"));
  g_object_get (course, "finished-steps", &finished, NULL);
  g_assert_cmpstrv (
      finished, ((const char *[]){ "board/stones", "from-a/later-version", "board/finish", NULL }));
  g_assert_cmpuint (sg_course_count_finished (course, sg_course_get_lesson (course, 0)), ==, 2);

  sg_course_reset (course);
  g_assert_cmpuint (sg_course_count_finished (course, sg_course_get_lesson (course, 0)), ==, 0);
  g_assert_true (sg_tutor_can_go (tutor, -1));
}

static void
test_broken_lessons (void)
{
  static const char *const cases[][2] = {
    { "<tap spots='z9'/>", "“z9” is not a list of spots" },
    { "<move solution='K0@99:s1-b1'/>", "“99”" },
    { "<refusal reason='rude' solution='9'/>", "“rude”" },
    { "<predict from='s1' over='9'/>", "no path leaves" },
    { "<choice section='stones'/>", "has a position unless" },
    { "<dance/>", "cannot hold <dance>" },
    { "<reply solution='pass'/>", "must be a move" },
    { "", "needs a text, a goal" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml = g_strdup_printf (
          "<lesson id='x'><title>T</title><summary>S</summary>\n<step id='y' help='none' position='" SG_TEST_OPENING
          "'><text>A</text>%s<praise>B</praise></step></lesson>",
          cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (sg_lesson_parse (xml, strlen (xml), &error));
      g_assert_true (strstr (error->message, "line 2") != NULL
                     || strstr (error->message, "step “y”") != NULL);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_data_func ("/tutor/show-me", check_show_me, for_each_step);
  g_test_add_data_func ("/tutor/arrow", check_arrow, for_each_step);
  g_test_add_data_func ("/tutor/buttons-alone", check_buttons_alone, for_each_step);
  g_test_add_data_func ("/tutor/legal-moves", check_legal_moves, for_each_step);
  g_test_add_data_func ("/tutor/stray-taps", check_stray_taps, for_each_step);
  g_test_add_func ("/tutor/coverage", test_coverage);
  g_test_add_func ("/tutor/misses-are-named", test_misses_are_named);
  g_test_add_func ("/tutor/progress", test_progress);
  g_test_add_func ("/tutor/broken-lessons", test_broken_lessons);
  return g_test_run ();
}
