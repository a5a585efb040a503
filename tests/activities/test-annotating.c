/* Annotations that are kept with moves, what waits for a scratch copy, and stepping through
 * lessons. */
#include "sg-test-class.h"

#include "activities/lessons/sg-stepping.h"
#include "session/sg-shared-pen.h"

static void
show_scene (SgSession *session)
{
  SgScene scene;

  sg_controller_make_scene (get_board (session), &scene);
  sg_shared_pen_follow (sg_get_shown (session), &scene);
}

/* As a page's board does. */
static SgPen *
watch_board (SgSession *session)
{
  SgController *controller = get_board (session);

  g_signal_handlers_disconnect_by_func (controller, show_scene, session);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (show_scene), session);
  show_scene (session);
  return sg_shared_pen_get (session);
}

static void
touch (SgPen *pen, const char *name)
{
  SgSpot spot = sg_test_spot (name);

  g_assert_true (sg_pen_drag_handler.tap (pen, sg_spot_centre (spot, SG_SIDE_SOUTH), spot));
}

static void
ring (SgPen *pen, const char *name)
{
  sg_pen_set_tool (pen, SG_TOOL_RING);
  touch (pen, name);
}

static void
assert_marks (SgPen *pen, const char *expected)
{
  g_autofree char *text = sg_drawing_to_string (sg_pen_get_drawing (pen));

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_saved (SgSession *session, const char *part)
{
  g_autofree char *text = sg_game_file_write (get_game (session));

  sg_test_assert_holds (strstr (text, "marks:"), part);
}

static void
test_kept_marks (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPen *pen;

  play_from (session, SG_TEST_MIDDLE, 2);
  pen = watch_board (session);
  ring (pen, "a1");
  sg_game_history_jump (get_history (session), 1);
  assert_marks (pen, NULL);
  ring (pen, "b1");
  assert_saved (session, NULL);
  sg_pen_set_kept (pen, TRUE);
  ring (pen, "c1");
  assert_saved (session, "marks: ring b1 ring c1\n2. ");
  sg_game_history_jump (get_history (session), 2);
  assert_marks (pen, NULL);

  relaunch (&session, home);
  pen = watch_board (session);
  sg_game_history_jump (get_history (session), 1);
  assert_marks (pen, "ring b1 ring c1");

  show (session, "review");
  assert_marks (pen, NULL);
  watch_board (session);
  sg_pen_set_scratching (pen, TRUE);
  while (sg_review_is_running (get_review (session)))
    g_main_context_iteration (NULL, TRUE);
  sg_review_select (get_review (session), 0);
  g_assert_true (sg_pen_is_scratching (pen));
  sg_pen_set_scratching (pen, FALSE);
  sg_review_select (get_review (session), 1);
  assert_marks (pen, NULL);
  sg_review_select (get_review (session), 0);
  assert_marks (pen, "ring b1 ring c1");
  go_back (session);

  /* Erasing is kept too, and can be undone. Marks that are let go stay in view. */
  watch_board (session);
  sg_game_history_jump (get_history (session), 1);
  sg_pen_clear (pen);
  assert_saved (session, NULL);
  sg_pen_undo (pen);
  assert_saved (session, "marks: ring b1 ring c1\n");
  sg_pen_set_kept (pen, FALSE);
  assert_saved (session, NULL);
  assert_marks (pen, "ring b1 ring c1");
}

static void
test_words_of_a_later_release (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GString) text =
      edit_sample ("two-players.sekizgen", "\n\ncursor", "\nmarks: star a1 ring b2\n\ncursor");
  g_autoptr (SgGame) game = read_game (text->str, text->len);
  SgPen *pen;

  sg_play_game (session, game);
  pen = watch_board (session);
  assert_marks (pen, "ring b2");
  assert_saved (session, "marks: star a1 ring b2\n");
  ring (pen, "c3");
  assert_saved (session, "marks: star a1 ring b2 ring c3\n");
  sg_pen_clear (pen);
  assert_saved (session, NULL);
}

static void
test_scratch_leaves_the_game (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  SgController *controller;
  SgPen *pen;

  /* This lesson's rival moves at once, and so shows whether it has waited. */
  go_on (session);
  controller = get_board (session);
  pen = watch_board (session);
  sg_controller_play (controller,
                      sg_step_get_goal (sg_tutor_get_step (get_tutor (session)), 0)->solution);
  before = sg_game_file_write (get_game (session));

  sg_pen_set_scratching (pen, TRUE);
  sg_controller_set_delay (controller, 0);
  set_covered (session, TRUE);
  set_covered (session, FALSE);
  touch (pen, "n1");
  touch (pen, "a1");
  ring (pen, "a1");
  g_assert_true (
      sg_spots_has (sg_pen_get_cover (pen)->position.stones[SG_SIDE_NORTH], sg_test_spot ("a1")));
  after = sg_game_file_write (get_game (session));
  g_assert_cmpstr (before, ==, after);

  sg_pen_set_scratching (pen, FALSE);
  g_assert_cmpint (sg_game_get_position (get_game (session))->mover, ==, SG_SIDE_SOUTH);
}

static void
test_putting_away (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPen *pen;

  g_settings_set_boolean (sg_session_get_settings (session), "pen", TRUE);
  play_from (session, SG_TEST_MIDDLE, 1);
  pen = watch_board (session);
  ring (pen, "a1");
  sg_pen_set_scratching (pen, TRUE);
  g_settings_set_boolean (sg_session_get_settings (session), "pen", FALSE);
  g_assert_false (sg_pen_wants_fingers (pen));
  assert_marks (pen, NULL);
}

static guint
step_to_the_end (SgSession *session, gboolean forward)
{
  SgTutor *tutor = get_tutor (session);
  guint n_steps = 1;

  for (; sg_tutor_can_step (tutor, forward); n_steps++)
    {
      sg_tutor_step (tutor, forward);
      assert_page (session, "lesson");
    }
  return n_steps;
}

static void
test_stepping (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgCourseMap *lessons = sg_session_get_learner (session)->lessons;
  const SgStep *first = sg_course_get_first_step (sg_course_map_get_course (lessons));
  guint n_steps = 0;

  go_on (session);
  sg_controller_set_delay (get_board (session), 0);
  for (const SgStep *step = first; step != NULL;
       step = sg_step_source_advance (SG_STEP_SOURCE (lessons), step))
    n_steps++;
  g_assert_cmpuint (step_to_the_end (session, TRUE), ==, n_steps);
  g_assert_cmpuint (step_to_the_end (session, FALSE), ==, n_steps);
  for (const SgStep *step = first; step != NULL;
       step = sg_step_source_advance (SG_STEP_SOURCE (lessons), step))
    g_assert_false (sg_progress_has (sg_course_map_get_progress (lessons), step));
  g_assert_cmpuint (count_kept (session), ==, 0);

  /* A round has no way back before its first task. */
  show_drills (session, SG_SKILL_FOLLOW);
  g_assert_false (sg_tutor_can_step (get_tutor (session), FALSE));
  sg_tutor_step (get_tutor (session), TRUE);
  g_assert_cmpuint (sg_tutor_get_step (get_tutor (session))->index, ==, 1);
  sg_tutor_step (get_tutor (session), FALSE);
  g_assert_cmpuint (sg_tutor_get_step (get_tutor (session))->index, ==, 0);
}

static void
test_marks_wait_for_a_pupil (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  sg_put_player (session, &(SgPlayerFields){ .name = "Second" });
  show (session, "lesson");
  ring (watch_board (session), "a1");
  choose (session, "Second");
  assert_marks (watch_board (session), "ring a1");
  show (session, "learn");
  show (session, "lesson");
  assert_marks (watch_board (session), NULL);
}

static void
test_drawing_stays_on_its_board (const char *home)
{
  static const char *const ways[] = { "teaching", "editor" };
  g_autoptr (SgSession) session = launch (home);
  SgScene scene;

  show (session, "lesson");
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      ring (watch_board (session), "a1");
      show (session, ways[i]);
      go_back (session);
      assert_marks (watch_board (session), NULL);
    }
  show (session, "editor");
  sg_position_editor_make_scene (get_model (session), &scene);
  sg_shared_pen_follow (sg_get_shown (session), &scene);
  ring (sg_shared_pen_get (session), "a1");
  assert_marks (sg_shared_pen_get (session), "ring a1");
  sg_authoring_begin (session);
  assert_marks (watch_board (session), NULL);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/annotating/kept-marks", test_kept_marks);
  sg_test_add_with_folder ("/annotating/words-of-a-later-release", test_words_of_a_later_release);
  sg_test_add_with_folder ("/annotating/scratch-leaves-the-game", test_scratch_leaves_the_game);
  sg_test_add_with_folder ("/annotating/putting-away", test_putting_away);
  sg_test_add_with_folder ("/annotating/stepping", test_stepping);
  sg_test_add_with_folder ("/annotating/marks-wait-for-a-pupil", test_marks_wait_for_a_pupil);
  sg_test_add_with_folder ("/annotating/drawing-stays-on-its-board",
                           test_drawing_stays_on_its_board);
  return g_test_run ();
}
