/* Every step of every lesson, against every legal move and a sample of everything else. */
#include "../player/sg-test-player.h"
#include "sg-test-tutor.h"

#include <libintl.h>
#include <string.h>

#include "store/sg-bin.h"
#include "util/sg-language.h"

/* After any action, the step is done, or goes on, or says what was wrong. */
static void
assert_not_stranded (SgTutor *tutor)
{
  g_autofree char *feedback = dup_text (tutor, "feedback");

  if (sg_test_is (tutor, "correcting") || sg_tutor_get_state (tutor) != SG_STEP_ASKING)
    g_assert_nonnull (feedback);
  if (sg_tutor_get_state (tutor) == SG_STEP_MISSED)
    {
      g_assert_true (sg_test_is (tutor, "correcting"));
      sg_controller_tap (board_of (tutor), SG_SPOT_SWAP_TILE);
      g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_ASKING);
    }
}

typedef struct
{
  SgTutor *tutor;
  const SgStep *step;
  /* Whether the demonstration has come to the step's end. */
  gboolean ended;
} Watch;

static void
watch_show (Watch *watch)
{
  g_autofree char *feedback = dup_text (watch->tutor, "feedback");

  watch->ended |= sg_tutor_get_state (watch->tutor) == SG_STEP_DONE;
  g_assert_cmpstr (feedback, !=, watch->step->praise);
  g_assert_false (sg_test_is (watch->tutor, "praising") || sg_test_is (watch->tutor, "can-go-on"));
}

/* It goes to the end, praises nobody, and puts the board back. Then the step earns no star. */
static void
check_show_me (SgTutor *tutor, const SgStep *step)
{
  SgScene before = get_scene (tutor);
  Watch watch = { tutor, step };
  gulong handler =
      g_signal_connect_swapped (board_of (tutor), "event", G_CALLBACK (watch_show), &watch);
  SgScene after;

  sg_tutor_show_me (tutor);
  g_signal_handler_disconnect (board_of (tutor), handler);
  after = get_scene (tutor);
  g_assert_true (watch.ended && is_asked (tutor, step));
  g_assert_true (sg_position_equal (&before.position, &after.position));
  g_assert_false (sg_progress_has (progress_of (tutor), step));
  sg_test_assert_says (tutor, "feedback", "Now you try");

  solve (tutor);
  g_assert_true (sg_progress_has (progress_of (tutor), step));
  g_assert_false (sg_progress_has_star (progress_of (tutor), step));
  sg_tutor_open (tutor, step);
  solve (tutor);
  g_assert_true (sg_progress_has_star (progress_of (tutor), step));
  sg_tutor_open (tutor, step);
  sg_tutor_show_me (tutor);
  solve (tutor);
  g_assert_true (sg_progress_has_star (progress_of (tutor), step));
}

static void
test_tap_ends_show (void)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  const SgStep *step = sg_course_find_step (course, "setting-up/tiles");
  SgTutor *tutor = new_tutor (course);

  sg_tutor_open (tutor, step);
  sg_controller_set_delay (board_of (tutor), 1);
  sg_tutor_show_me (tutor);
  g_assert_cmpint (get_scene (tutor).gesture.kind, ==, SG_GESTURE_CARRY_TILE);
  while (get_scene (tutor).preview == SG_NOWHERE)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (get_scene (tutor).gesture.kind, ==, SG_GESTURE_CARRY_STONE);
  sg_controller_tap (board_of (tutor), sg_test_spot ("c1"));
  g_assert_false (sg_tutor_is_showing (tutor));
  g_assert_cmpuint (get_scene (tutor).preview, ==, SG_NOWHERE);

  sg_tutor_show_me (tutor);
  g_assert_finalize_object (tutor);
}

static void
check_buttons_alone (SgTutor *tutor, const SgStep *step)
{
  for (guint i = 0; i < 3; i++)
    {
      g_assert_false (sg_test_is (tutor, "ready"));
      sg_tutor_go_on (tutor);
    }
  g_assert_true (sg_tutor_get_step (tutor) == step);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_ASKING);
}

/* Plays `line`, then each legal move, and so on for as long as the learner is to move. */
static guint
count_answers (SgTutor *tutor, const SgStep *step, GArray *line)
{
  SgMoveList legal;
  guint n_answers = 0;

  sg_position_list_moves (sg_game_get_position (get_game (tutor)), &legal);
  g_assert_cmpuint (legal.n, >, 0);
  g_array_set_size (line, line->len + 1);
  for (guint i = 0; i < legal.n; i++)
    {
      g_array_index (line, SgMove, line->len - 1) = legal.moves[i];
      sg_tutor_open (tutor, step);
      for (guint n = 0; n < line->len; n++)
        {
          sg_controller_play (board_of (tutor), g_array_index (line, SgMove, n));
          g_assert_null (sg_turn_get_refusal (sg_controller_get_turn (board_of (tutor))));
        }
      if (is_asked (tutor, step))
        {
          /* The script promises the learner and the rival a real move. */
          g_assert_false (sg_move_is_pass (
              sg_game_get_move (get_game (tutor), sg_game_get_cursor (get_game (tutor)) - 1)));
          n_answers += count_answers (tutor, step, line);
        }
      else
        n_answers += sg_tutor_get_state (tutor) != SG_STEP_MISSED;
      assert_not_stranded (tutor);
    }
  g_array_set_size (line, line->len - 1);
  return n_answers;
}

static void
check_legal_moves (SgTutor *tutor, const SgStep *step)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (SgMove));
  guint n_answers;

  if (!sg_test_is (board_of (tutor), "can-list-moves"))
    return;
  n_answers = count_answers (tutor, step, line);
  g_assert_cmpint (n_answers > 0, ==, sg_step_get_goal (step, 0)->kind == SG_GOAL_MOVE);
  /* With a second, the board would jump as the next step began. */
  if (step->lesson->group == SG_GROUP_FIRST_GAME)
    g_assert_cmpuint (n_answers, ==, 1);
}

static void
check_stray_taps (SgTutor *tutor, const SgStep *step)
{
  g_autoptr (GRand) rand = sg_rand_new (step->lesson->number * 100 + step->index);

  for (guint first = 0; first < SG_N_SPOTS; first++)
    {
      g_autofree char *feedback = NULL;
      SgScene before;
      SgScene after;

      sg_tutor_open (tutor, step);
      before = get_scene (tutor);
      sg_controller_tap (board_of (tutor), first);
      after = get_scene (tutor);
      feedback = dup_text (tutor, "feedback");
      g_assert_true (feedback != NULL || first == SG_SPOT_SWAP_TILE
                     || !sg_position_equal (&before.position, &after.position)
                     || sg_spots_has (after.position.stones[SG_SIDE_SOUTH], first));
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
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (GHashTable) taught = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_steps = 0;

  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_next (course, step), n_steps++)
    {
      g_autofree char *id = sg_step_dup_id (step);

      g_assert_true (sg_course_find_step (course, id) == step);
      for (guint i = 0; step->lesson->group == SG_GROUP_RULES && step->teaches[i] != NULL; i++)
        g_hash_table_add (taught, step->teaches[i]);
    }
  g_assert_cmpuint (n_steps, >=, 30);
  g_assert_cmpuint (g_hash_table_size (taught), ==, G_N_ELEMENTS (printed_rules));
  for (guint i = 0; i < G_N_ELEMENTS (printed_rules); i++)
    g_assert_true (g_hash_table_contains (taught, printed_rules[i]));
  /* The window cannot lay a wrong tile. */
  for (guint reason = SG_REASON_GAME_OVER; reason < SG_N_REASONS; reason++)
    if (reason != SG_REASON_WRONG_TILE)
      g_assert_cmpint (sg_course_explain (course, reason)->lesson->group, ==, SG_GROUP_RULES);
}

static void
assert_miss (const char *id, const char *move, const char *expected)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);
  g_autofree char *feedback = NULL;

  sg_tutor_open (tutor, sg_course_find_step (course, id));
  sg_controller_play (board_of (tutor), sg_test_move (move));
  feedback = dup_text (tutor, "feedback");
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_MISSED);
  g_assert_nonnull (strstr (feedback, expected));
  g_assert_false (sg_test_is (tutor, "can-go-on"));
}

static void
test_misses_are_named (void)
{
  assert_miss ("first-game/run", "H3@16:s1-c1", "ended somewhere else");
  assert_miss ("closed/occupied", "R1@14:b1-b2", "try the move that is not");
  assert_miss ("playing-well/hand-over", "F1@14:b1-c3", "now red can finish");
}

static void
test_tile_out_of_reach (void)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);

  sg_tutor_open (tutor, sg_course_find_step (course, "laid-tile/cross"));
  sg_controller_tap (board_of (tutor), sg_test_spot ("d4"));
  sg_test_assert_says (tutor, "feedback", "None of your stones has a path to that octagon");
}

static void
test_progress (const char *folder)
{
  static const char *const done[] = { "board/finish", "from-a/later-version", "first-game/lay" };
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgPlayer) player = open_player (folder);
  g_autoptr (SgProgress) progress = sg_progress_new_for (player, SG_KIND_STEP);
  g_autoptr (SgCourseMap) map = NULL;
  g_autoptr (SgTutor) tutor = NULL;
  g_autoptr (GHashTable) finished = NULL;
  const SgLesson *first = sg_course_get_lesson (course, 0);

  for (guint i = 0; i < 2; i++)
    sg_player_log (player, SG_KIND_STEP, done[i], &(SgAttempt){ SG_OUTCOME_CLEAN });
  map = sg_course_map_new (course, progress);
  tutor = new_tutor_on (map);
  sg_tutor_open (tutor, sg_course_map_find_resume (map, first));
  solve (tutor);
  finished = sg_player_list_done (player, SG_KIND_STEP);
  g_assert_cmpuint (g_hash_table_size (finished), ==, G_N_ELEMENTS (done));
  for (guint i = 0; i < G_N_ELEMENTS (done); i++)
    g_assert_true (g_hash_table_contains (finished, done[i]));
  g_assert_cmpuint (sg_progress_count_stars (progress, first), ==, 2);

  sg_bin_take_progress (sg_player_get_store (player), sg_player_get_id (player));
  g_assert_cmpuint (sg_progress_count (progress, first), ==, 0);
}

/* As a learner does it: no step is opened but by going on, and none is shown. */
static void
test_whole_course (gconstpointer language)
{
  gboolean in_turkish = g_str_equal (language, "tr");
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgTutor) tutor = new_tutor (course);
  guint n_steps = 0;
  guint n_left = 0;

  sg_language_set (language);
  g_object_set (tutor, "bilingual", TRUE, NULL);
  g_signal_connect_swapped (tutor, "left", G_CALLBACK (sg_test_count), &n_left);
  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_next (course, step), n_steps++)
    {
      const char *praise = dgettext (GETTEXT_PACKAGE, step->praise);
      g_autofree char *second = NULL;

      g_test_message ("%s", step->id);
      g_assert_true (sg_tutor_get_step (tutor) == step);
      second = dup_text (tutor, "second-instruction");
      g_assert_cmpint (g_str_equal (second, step->text), ==, in_turkish);
      g_assert_cmpint (g_str_equal (praise, step->praise), !=, in_turkish);
      sg_test_assert_says (tutor, "news", dgettext (GETTEXT_PACKAGE, step->text));

      solve (tutor);
      sg_test_assert_says (tutor, "feedback", praise);
      g_assert_cmpint (sg_test_is (tutor, "ends-lesson"), ==,
                       sg_step_is_last (step) && step->lesson->group != SG_GROUP_FIRST_GAME);
      if (sg_step_is_last (step) && step->lesson->group == SG_GROUP_FIRST_GAME)
        sg_tutor_open (tutor, sg_course_get_next (course, step));
      else
        sg_tutor_go_on (tutor);
    }
  sg_language_set ("en");
  g_assert_cmpuint (n_left, ==, 1);
  g_assert_cmpuint (sg_progress_add_up (progress_of (tutor), course, sg_progress_count_stars), ==,
                    n_steps);
}

static void
test_reply_waits_for_the_board (void)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  const SgStep *step = sg_course_find_step (course, "first-game/stone-first");
  SgTutor *tutor = new_tutor (course);

  sg_tutor_open (tutor, step);
  sg_controller_set_busy (board_of (tutor), TRUE);
  solve (tutor);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_WAITING);
  sg_test_assert_says (tutor, "feedback", step->praise);
  sg_controller_set_watched (board_of (tutor), FALSE);
  sg_controller_set_busy (board_of (tutor), FALSE);
  g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, step->history->len + 1);
  sg_controller_set_watched (board_of (tutor), TRUE);
  g_assert_cmpuint (sg_game_get_cursor (get_game (tutor)), ==, step->history->len + 2);
  g_assert_finalize_object (tutor);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  g_test_add_data_func ("/tutor/whole-course/english", "en", test_whole_course);
  g_test_add_data_func ("/tutor/whole-course/turkish", "tr", test_whole_course);
  g_test_add_func ("/tutor/reply-waits-for-the-board", test_reply_waits_for_the_board);
  g_test_add_data_func ("/tutor/show-me", check_show_me, for_each_lesson_step);
  g_test_add_func ("/tutor/tap-ends-show", test_tap_ends_show);
  g_test_add_data_func ("/tutor/buttons-alone", check_buttons_alone, for_each_lesson_step);
  g_test_add_data_func ("/tutor/legal-moves", check_legal_moves, for_each_lesson_step);
  g_test_add_data_func ("/tutor/stray-taps", check_stray_taps, for_each_lesson_step);
  g_test_add_func ("/tutor/coverage", test_coverage);
  g_test_add_func ("/tutor/misses-are-named", test_misses_are_named);
  g_test_add_func ("/tutor/tile-out-of-reach", test_tile_out_of_reach);
  sg_test_add_with_folder ("/tutor/progress", test_progress);
  return g_test_run ();
}
