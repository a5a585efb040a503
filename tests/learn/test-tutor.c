/* Every step of every lesson, against every legal move and a sample of everything else. */
#include "sg-test-tutor.h"

#include <libintl.h>
#include <string.h>

#include "game/sg-setup-text.h"
#include "util/sg-language.h"

typedef void (*StepCheck) (SgTutor *tutor, const SgStep *step);

static void
for_each_step (gconstpointer check)
{
  g_autoptr (SgCourse) course = sg_course_new_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);

  for (const SgStep *step = sg_tutor_get_step (tutor); step != NULL;
       step = sg_course_get_neighbour (course, step, 1))
    {
      g_autofree char *id = sg_step_dup_id (step);

      g_test_message ("%s", id);
      sg_tutor_open (tutor, step);
      ((StepCheck) check) (tutor, step);
    }
}

static char *
dup_feedback (SgTutor *tutor)
{
  char *feedback = NULL;

  g_object_get (tutor, "feedback", &feedback, NULL);
  return feedback;
}

static SgScene
get_scene (SgTutor *tutor)
{
  SgScene scene;

  sg_controller_make_scene (board_of (tutor), &scene);
  return scene;
}

/* After any action, the step is done, or goes on, or says what was wrong. */
static void
assert_not_stranded (SgTutor *tutor)
{
  g_autofree char *feedback = dup_feedback (tutor);

  if (sg_test_is (tutor, "correcting") || sg_tutor_get_state (tutor) != SG_STEP_ASKING)
    g_assert_nonnull (feedback);
  if (sg_tutor_get_state (tutor) == SG_STEP_MISSED)
    {
      g_assert_true (sg_test_is (tutor, "correcting"));
      sg_controller_tap (board_of (tutor), SG_SPOT_SWAP_TILE);
      g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_ASKING);
    }
}

static void
check_show_me (SgTutor *tutor, const SgStep *step)
{
  sg_tutor_show_me (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_DONE);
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
  for (; step->arrow && sg_tutor_get_state (tutor) == SG_STEP_ASKING; n_taps++)
    {
      g_assert_cmpuint (n_taps, <, 6);
      if (get_scene (tutor).arrow != SG_NOWHERE)
        sg_controller_tap (board_of (tutor), get_scene (tutor).arrow);
      else
        sg_controller_confirm (board_of (tutor));
    }
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, step->arrow ? SG_STEP_DONE : SG_STEP_ASKING);
}

static void
check_buttons_alone (SgTutor *tutor, const SgStep *step)
{
  for (guint i = 0; i < 3; i++)
    {
      if (sg_test_is (board_of (tutor), "can-move"))
        sg_controller_confirm (board_of (tutor));
      sg_tutor_go_on (tutor);
    }
  g_assert_true (sg_tutor_get_step (tutor) == step);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_ASKING);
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
          sg_controller_play (board_of (tutor), g_array_index (line, SgMove, n));
          g_assert_false (sg_test_is (board_of (tutor), "refused"));
        }
      if (sg_tutor_get_state (tutor) == SG_STEP_ASKING)
        {
          /* The script promises the learner and the rival a real move. */
          g_assert_false (sg_move_is_pass (
              sg_game_get_move (get_game (tutor), sg_game_get_cursor (get_game (tutor)) - 1)));
          n_answers += count_answers (tutor, line);
        }
      else
        n_answers += sg_tutor_get_state (tutor) == SG_STEP_DONE;
      assert_not_stranded (tutor);
    }
  g_array_set_size (line, line->len - 1);
  return n_answers;
}

static void
check_legal_moves (SgTutor *tutor, const SgStep *step)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (SgMove));

  if (sg_test_is (board_of (tutor), "can-move"))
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
      sg_controller_tap (board_of (tutor), first);
      feedback = dup_feedback (tutor);
      g_assert_true (feedback != NULL || first == SG_SPOT_SWAP_TILE
                     || get_scene (tutor).selected != 0);
      for (guint i = 0; i < 6; i++)
        {
          sg_controller_tap (board_of (tutor), g_rand_int_range (rand, 0, SG_N_SPOTS));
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
  g_autoptr (SgCourse) course = sg_course_new_lessons ();
  g_autoptr (GHashTable) taught = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_steps = 0;

  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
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
  g_autoptr (SgCourse) course = sg_course_new_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);
  g_autofree char *feedback = NULL;

  sg_tutor_open (tutor, sg_course_find_step (course, id));
  sg_controller_play (board_of (tutor), sg_test_move (move));
  feedback = dup_feedback (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_MISSED);
  g_assert_nonnull (strstr (feedback, expected));
  g_assert_false (sg_test_is (tutor, "can-go-on"));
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
  g_autoptr (SgCourse) course = sg_course_new_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);
  g_auto (GStrv) finished = NULL;

  g_object_set (progress_of (tutor), "finished-steps", stored, NULL);
  sg_tutor_go_on (tutor);
  g_assert_true (sg_tutor_get_step (tutor) == sg_course_map_find_resume (sg_tutor_get_map (tutor)));
  sg_controller_tap (board_of (tutor), sg_test_spot ("n3"));
  g_object_get (progress_of (tutor), "finished-steps", &finished, NULL);
  g_assert_cmpstrv (
      finished, ((const char *[]){ "board/stones", "from-a/later-version", "board/finish", NULL }));
  g_assert_cmpuint (sg_progress_count (progress_of (tutor), sg_course_get_lesson (course, 0)), ==,
                    2);

  sg_progress_reset (progress_of (tutor));
  g_assert_cmpuint (sg_progress_count (progress_of (tutor), sg_course_get_lesson (course, 0)), ==,
                    0);
  g_assert_true (sg_test_is (tutor, "can-go-back"));
}

/* As a learner does it: no step is opened but by Next, and none is shown. */
static void
enter_solution (SgTutor *tutor, const SgGoal *goal)
{
  SgMove move = goal->solution;

  if (sg_move_equal (move, SG_PASS))
    {
      sg_controller_pass (board_of (tutor));
      return;
    }
  if (move.place != SG_NOWHERE)
    sg_controller_lay (board_of (tutor), move.place);
  for (guint i = 0;
       i < SG_N_EDGES && move.face != SG_FACE_DOWN
       && sg_turn_get_choice (sg_controller_get_turn (board_of (tutor))).face != move.face;
       i++)
    sg_controller_rotate_right (board_of (tutor));
  if (move.from != SG_NOWHERE)
    sg_controller_tap (board_of (tutor), move.from);
  if (move.to != SG_NOWHERE && !sg_turn_is_armed (sg_controller_get_turn (board_of (tutor))))
    sg_controller_tap (board_of (tutor), move.to);
  sg_controller_confirm (board_of (tutor));
}

static void
meet_goal (SgTutor *tutor, const SgGoal *goal)
{
  if (goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_REFUSAL)
    enter_solution (tutor, goal);
  else if (goal->kind == SG_GOAL_CHOICE && goal->accepted[0] != NULL)
    sg_setup_choose (sg_tutor_get_setup (tutor), goal->accepted[0]);
  else if (goal->kind == SG_GOAL_CHOICE)
    sg_controller_tap (board_of (tutor), sg_test_spot ("s5"));
  else
    SG_FOREACH_SPOT (spot, goal->spots)
      sg_controller_tap (board_of (tutor), spot);
}

static void
test_whole_course (gconstpointer language)
{
  gboolean in_turkish = g_str_equal (language, "tr");
  g_autoptr (SgCourse) course = sg_course_new_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);

  sg_language_set (language);
  g_object_set (tutor, "bilingual", TRUE, NULL);
  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_neighbour (course, step, 1))
    {
      const char *praise = dgettext (GETTEXT_PACKAGE, step->praise);
      g_autofree char *second = NULL;

      g_test_message ("%s", step->id);
      g_assert_true (sg_tutor_get_step (tutor) == step);
      g_object_get (tutor, "second-instruction", &second, NULL);
      g_assert_cmpint (g_str_equal (second, step->text), ==, in_turkish);
      g_assert_cmpint (g_str_equal (praise, step->praise), !=, in_turkish);

      for (guint i = 0; i < step->goals->len; i++)
        meet_goal (tutor, sg_step_get_goal (step, i));
      sg_test_assert_says (tutor, "feedback", praise);
      sg_tutor_go_on (tutor);
    }
  g_assert_true (sg_test_is (tutor, "offers-game"));
  sg_language_set ("en");
  sg_test_assert_says (sg_tutor_get_map (tutor), "summary", "58 of 58");
}

static void
test_reply_waits_for_the_board (void)
{
  g_autoptr (SgCourse) course = sg_course_new_lessons ();
  const SgStep *step = sg_course_find_step (course, "hand-on/exchange");
  SgTutor *tutor = new_tutor (course);

  sg_tutor_open (tutor, step);
  sg_controller_set_busy (board_of (tutor), TRUE);
  enter_solution (tutor, sg_step_get_goal (step, 0));
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_WAITING);
  sg_controller_set_watched (board_of (tutor), FALSE);
  sg_controller_set_busy (board_of (tutor), FALSE);
  g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, 1);
  sg_controller_set_watched (board_of (tutor), TRUE);
  g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, 2);
  g_assert_finalize_object (tutor);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  g_test_add_data_func ("/tutor/whole-course/english", "en", test_whole_course);
  g_test_add_data_func ("/tutor/whole-course/turkish", "tr", test_whole_course);
  g_test_add_func ("/tutor/reply-waits-for-the-board", test_reply_waits_for_the_board);
  g_test_add_data_func ("/tutor/show-me", check_show_me, for_each_step);
  g_test_add_data_func ("/tutor/arrow", check_arrow, for_each_step);
  g_test_add_data_func ("/tutor/buttons-alone", check_buttons_alone, for_each_step);
  g_test_add_data_func ("/tutor/legal-moves", check_legal_moves, for_each_step);
  g_test_add_data_func ("/tutor/stray-taps", check_stray_taps, for_each_step);
  g_test_add_func ("/tutor/coverage", test_coverage);
  g_test_add_func ("/tutor/misses-are-named", test_misses_are_named);
  g_test_add_func ("/tutor/progress", test_progress);
  return g_test_run ();
}
