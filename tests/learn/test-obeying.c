/* A learner who does just what the board shows, and knows no answer, never fails; and how much such
 * a learner has to read and do. */
#include "sg-test-tutor.h"

#include <string.h>

#include "paint/sg-arrow.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-text.h"

enum
{
  MOST_GESTURES = 8
};

static gboolean
has_pointer (const SgStep *step)
{
  return step->arrow && sg_step_get_goal (step, 0)->kind != SG_GOAL_CHOICE;
}

static void
assert_no_complaint (SgTutor *tutor)
{
  g_assert_false (sg_test_is (tutor, "correcting"));
}

/* The arrow, or else the ring, or else the button that has come. Returns the number of taps. */
static guint
obey_by_tapping (SgTutor *tutor, const SgStep *step)
{
  SgSpot last = SG_NOWHERE;
  guint n = 0;

  for (; is_asked (tutor, step); n++)
    {
      SgScene scene = get_scene (tutor);
      SgSpot spot = scene.arrow != SG_NOWHERE ? scene.arrow : sg_spots_first (scene.ringed);

      g_assert_cmpuint (n, <, MOST_GESTURES);
      /* Nothing needs a second tap on the same thing: a tile lands as it should, and one turn is
       * enough. */
      if (sg_test_is (tutor, "ready"))
        sg_controller_confirm (board_of (tutor));
      else
        {
          g_assert_cmpuint (spot, !=, last);
          sg_controller_tap (board_of (tutor), last = spot);
        }
      assert_no_complaint (tutor);
    }
  g_assert_true (sg_progress_has_star (progress_of (tutor), step));
  return n;
}

static void
check_arrows (SgTutor *tutor, const SgStep *step)
{
  if (has_pointer (step))
    obey_by_tapping (tutor, step);
}

static guint
obey_the_hand (SgTutor *tutor, const SgStep *step)
{
  guint n = 0;

  for (; is_asked (tutor, step); n++)
    {
      SgGesture hand = get_scene (tutor).gesture;

      g_assert_cmpuint (n, <, MOST_GESTURES);
      if (hand.kind == SG_GESTURE_NONE)
        {
          g_assert_true (sg_test_is (tutor, "ready"));
          sg_controller_confirm (board_of (tutor));
        }
      else if (hand.kind == SG_GESTURE_TAP)
        sg_controller_tap (board_of (tutor), hand.to);
      else if (hand.kind == SG_GESTURE_CARRY_TILE)
        sg_controller_lay (board_of (tutor), sg_spot_to_place (hand.to));
      else if (sg_controller_pick (board_of (tutor), hand.from))
        sg_controller_drop (board_of (tutor), hand.from, hand.to);
      assert_no_complaint (tutor);
    }
  g_assert_true (sg_progress_has_star (progress_of (tutor), step));
  return n;
}

static void
check_hand (SgTutor *tutor, const SgStep *step)
{
  g_assert_cmpint (get_scene (tutor).gesture.kind != SG_GESTURE_NONE, ==, step->hand);
  if (step->hand)
    obey_the_hand (tutor, step);
}

/* Stone first is taught in the first game, and works wherever a move is asked for after that. */
static void
check_stone_first (SgTutor *tutor, const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);

  if (goal->kind != SG_GOAL_MOVE || sg_move_is_pass (goal->solution))
    return;
  sg_controller_cancel (board_of (tutor));
  sg_controller_tap (board_of (tutor), goal->solution.from);
  sg_controller_tap (board_of (tutor), goal->solution.to);
  g_assert_true (sg_test_is (tutor, "ready"));
  /* Only the step about which tile to lift leaves that to the learner. */
  if (goal->denies_finish)
    return;
  sg_controller_confirm (board_of (tutor));
  assert_no_complaint (tutor);
  g_assert_true (sg_progress_has (progress_of (tutor), step) || step->goals->len > 2);
}

/* Where a step names no ring, every marked place and every lit path must do. */
static void
check_any_marked_place (SgTutor *tutor, const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);
  SgMoveList legal;

  if (goal->kind != SG_GOAL_MOVE || step->rings != 0 || step->goals->len > 2
      || step->lesson->group != SG_GROUP_RULES || step->laid.to != SG_NOWHERE)
    return;
  sg_position_list_moves (sg_game_get_position (get_game (tutor)), &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      sg_tutor_try_again (tutor);
      sg_controller_play (board_of (tutor), legal.moves[i]);
      g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_DONE);
    }
}

/* No step calls it a mistake to reach a flag. */
static void
check_finishing (SgTutor *tutor, const SgStep *step)
{
  SgMove finish;

  if (sg_step_get_goal (step, 0)->kind != SG_GOAL_MOVE
      || !sg_position_find_finish (sg_game_get_position (get_game (tutor)), &finish))
    return;
  g_assert_true (
      sg_spots_has (sg_side_finish (SG_SIDE_SOUTH), sg_step_get_goal (step, 0)->solution.to));
}

/* However the learner goes at the forbidden thing, with the tile laid or not. */
static void
check_attempts (SgTutor *tutor, const SgStep *step)
{
  SgMove forbidden = sg_step_get_goal (step, 0)->solution;
  SgSpot target = forbidden.to != SG_NOWHERE ? forbidden.to : forbidden.from;

  for (guint way = 0; sg_step_get_goal (step, 0)->kind == SG_GOAL_REFUSAL && way < 5; way++)
    {
      sg_tutor_try_again (tutor);
      if (way >= 3)
        sg_controller_cancel (board_of (tutor));
      if (way == 1 || way == 3)
        sg_controller_tap (board_of (tutor), forbidden.from);
      if (way != 2 && way != 4)
        sg_controller_tap (board_of (tutor), target);
      else if (sg_controller_pick (board_of (tutor), forbidden.from))
        sg_controller_drop (board_of (tutor), forbidden.from, target);
      g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_DONE);
    }
}

static gboolean
mentions (const SgStep *step, const char *word)
{
  return strstr (step->text, word) != NULL || (step->then != NULL && strstr (step->then, word));
}

static void
assert_arrow_lies_well (const SgScene *scene)
{
  SgVec middle = sg_vec_towards (sg_spot_centre (scene->arrow, scene->active),
                                 sg_edge_heading (sg_scene_aim_arrow (scene)),
                                 sg_arrow_get_gap (scene->arrow) + SG_ARROW_LENGTH / 2);

  if (sg_spot_is_place (scene->arrow))
    g_assert_cmpuint (sg_spot_at (middle, scene->active), ==, scene->arrow);
  SG_FOREACH_SPOT (stone, sg_position_occupied (&scene->position))
    g_assert_cmpfloat (sg_vec_distance (middle, sg_stop_centre (stone)), >, 1.5 * SG_STONE_RADIUS);
}

/* A mark that the words name is on the board, and is the only one of its kind. */
static void
check_words_match_board (SgTutor *tutor, const SgStep *step)
{
  SgScene scene = get_scene (tutor);

  if (mentions (step, "the ring") || mentions (step, "purple ring"))
    {
      /* A ring is there only once the words speak of it. */
      if (strstr (step->text, "ring") == NULL)
        {
          g_assert_cmpuint (scene.ringed, ==, 0);
          sg_controller_tap (board_of (tutor),
                             sg_place_to_spot (sg_step_get_goal (step, 0)->solution.place));
        }
      g_assert_cmpuint (sg_spots_count (get_scene (tutor).ringed), ==, 1);
      g_assert_true (sg_spot_is_stop (sg_spots_first (get_scene (tutor).ringed)));
      sg_tutor_try_again (tutor);
    }
  if (mentions (step, "arrow"))
    g_assert_true (sg_spot_is_place (scene.arrow));
  if (scene.arrow != SG_NOWHERE)
    assert_arrow_lies_well (&scene);
  if (mentions (step, "marked"))
    g_assert_cmpuint (scene.offers & sg_board_places (), !=, 0);
  /* Where a path ends is asked of the only blue stone, and no mark stops short of that end. */
  if (sg_step_get_goal (step, 0)->kind == SG_GOAL_PREDICT)
    {
      g_assert_cmpuint (sg_spots_count (scene.position.stones[SG_SIDE_SOUTH]), ==, 1);
      g_assert_cmpuint (scene.n_trails, ==, 0);
    }
  /* The learner's flags stay in view for the praise, though it is red's turn. */
  solve (tutor);
  g_assert_true (get_game (tutor) == NULL || get_scene (tutor).flagged == SG_SIDE_SOUTH);
  /* Praise comes when the board takes no more, so it may invite nothing. */
  g_assert_false (g_regex_match_simple ("(^|[.!] )(Now )?(try|tap|turn|lay|drag|press|see)\\b",
                                        step->praise, G_REGEX_CASELESS, 0));
}

/* Without an arrow, the instruction itself goes on from laying to turning to running. */
static void
test_instruction_keeps_up (void)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);

  sg_tutor_open (tutor, sg_course_find_step (course, "laid-tile/alone"));
  for (guint i = 0; i < 2; i++)
    {
      sg_controller_tap (board_of (tutor), sg_test_spot ("14"));
      sg_test_assert_says (tutor, "instruction", "until its path reaches the ring");
      sg_test_assert_says (tutor, "feedback", NULL);
    }
  sg_controller_tap (board_of (tutor), sg_test_spot ("14"));
  sg_test_assert_says (tutor, "instruction", "Drag your stone to the ring");
}

static guint
count_words (const char *message)
{
  g_auto (GStrv) words = sg_split_words (message != NULL ? _(message) : "");

  return g_strv_length (words);
}

static void
test_sentences_are_short (gconstpointer language)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();

  sg_language_set (language);
  for (const SgStep *step = sg_course_get_first_step (course); step->lesson->group < SG_GROUP_MORE;
       step = sg_course_get_next (course, step))
    {
      g_test_message ("%s/%s", step->lesson->id, step->id);
      g_assert_cmpuint (count_words (step->text) + count_words (step->then), <=, 14);
      g_assert_cmpuint (count_words (step->praise), <=, 14);
      g_assert_null (strchr (_(step->text), ';'));
      g_assert_null (strchr (_(step->praise), ';'));
    }
  sg_language_set ("en");
}

static void
note_own_run (guint *n_runs, const SgEvent *event)
{
  *n_runs += event->kind == SG_EVENT_STONE_RAN && event->before.mover == SG_SIDE_SOUTH;
}

/* The words are Turkish. The rules' count takes in the first game and the additions too. */
static void
test_budgets (void)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);
  guint words[SG_GROUP_MORE] = { 0 };
  guint n_steps[SG_GROUP_MORE] = { 0 };
  guint n_moving[SG_GROUP_MORE] = { 0 };
  guint n_runs = 0;

  sg_language_set ("tr");
  g_signal_connect_swapped (board_of (tutor), "event", G_CALLBACK (note_own_run), &n_runs);
  for (const SgStep *step = sg_course_get_first_step (course); step->lesson->group < SG_GROUP_MORE;
       step = sg_course_get_next (course, step))
    {
      n_runs = 0;
      sg_tutor_open (tutor, step);
      solve (tutor);
      words[step->lesson->group] +=
          count_words (step->text) + count_words (step->then) + count_words (step->praise);
      n_steps[step->lesson->group]++;
      n_moving[step->lesson->group] += n_runs > 0;
    }
  sg_language_set ("en");
  g_test_message ("words: %u and %u; steps that move: %u of %u and %u of %u", words[0], words[1],
                  n_moving[0], n_steps[0], n_moving[1], n_steps[1]);
  g_assert_cmpuint (words[SG_GROUP_FIRST_GAME], <=, 120);
  g_assert_cmpuint (words[SG_GROUP_FIRST_GAME] + words[SG_GROUP_RULES], <=, 500);
  g_assert_cmpuint (n_moving[SG_GROUP_FIRST_GAME], ==, n_steps[SG_GROUP_FIRST_GAME]);
  g_assert_cmpuint (3 * (n_moving[0] + n_moving[1]), >=, 2 * (n_steps[0] + n_steps[1]));
}

/* Nothing but the board is touched between the first step and free play. */
static void
test_first_game_gestures (gconstpointer obey)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);
  const SgLesson *lesson = sg_course_get_lesson (course, 0);
  guint n_ends = 0;
  guint n_gestures = 0;

  g_signal_connect_swapped (tutor, "played-on", G_CALLBACK (sg_test_count), &n_ends);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_assert_true (is_asked (tutor, sg_lesson_get_step (lesson, i)));
      n_gestures +=
          ((guint (*) (SgTutor *, const SgStep *)) obey) (tutor, sg_lesson_get_step (lesson, i));
      if (i == 0)
        g_assert_cmpuint (n_gestures, ==, 1);
    }
  g_test_message ("%u gestures", n_gestures);
  g_assert_cmpuint (n_gestures, <=, 25);
  g_assert_cmpuint (n_ends, ==, 1);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  g_test_add_data_func ("/obeying/arrows", check_arrows, for_each_lesson_step);
  g_test_add_data_func ("/obeying/hand", check_hand, for_each_lesson_step);
  g_test_add_data_func ("/obeying/stone-first", check_stone_first, for_each_lesson_step);
  g_test_add_data_func ("/obeying/any-marked-place", check_any_marked_place, for_each_lesson_step);
  g_test_add_data_func ("/obeying/finishing", check_finishing, for_each_lesson_step);
  g_test_add_data_func ("/obeying/attempts", check_attempts, for_each_lesson_step);
  g_test_add_data_func ("/obeying/words-match-board", check_words_match_board,
                        for_each_lesson_step);
  g_test_add_func ("/obeying/instruction-keeps-up", test_instruction_keeps_up);
  g_test_add_data_func ("/obeying/short/english", "en", test_sentences_are_short);
  g_test_add_data_func ("/obeying/short/turkish", "tr", test_sentences_are_short);
  g_test_add_func ("/obeying/budgets", test_budgets);
  g_test_add_data_func ("/obeying/first-game/taps", obey_by_tapping, test_first_game_gestures);
  g_test_add_data_func ("/obeying/first-game/drags", obey_the_hand, test_first_game_gestures);
  return g_test_run ();
}
