/* Keeping sets of exercises: deleting, a disk that fails, and two instances. */
#include "sg-test-sets.h"

#include <glib/gstdio.h>

#define TITLE "3-B Sınıfı: Çağrı’nın Soruları"

static void
note_failure (GString *failures, const char *heading, const char *cause)
{
  g_string_append_printf (failures, "%s: %s\n", heading, cause);
}

/* There is one set. */
static void
assert_set (SgSession *session, const char *title, guint n_exercises)
{
  g_assert_cmpuint (count_sets (session), ==, 1);
  g_assert_cmpstr (get_set (session, 0)->title, ==, title);
  g_assert_cmpuint (get_set (session, 0)->steps->len, ==, n_exercises);
}

/* It has only to be kept. */
static void
prepare_exercise (SgSession *session, const char *goal)
{
  SgExerciseEditor *editor = make_from (session, TWO_MOVES, SG_TASK_REACH);

  tap (session, goal);
  g_assert_true (sg_exercise_editor_is_ready (editor));
}

static void
test_delete_and_undo (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *before = sg_set_write (get_set (session, 0));
  g_autofree char *after = NULL;

  sg_exercises_delete (session, 0, 1, 1);
  sg_exercises_delete (session, 0, 0, 3);
  g_assert_cmpuint (count_sets (session), ==, 0);
  sg_notice_accept (sg_session_get_notice (session));
  assert_set (session, TITLE, 3);
  sg_notice_accept (sg_session_get_notice (session));
  assert_notice (session, NULL);
  relaunch (&session, home);
  assert_set (session, TITLE, 4);
  after = sg_set_write (get_set (session, 0));
  g_assert_cmpstr (after, ==, before);
}

static void
test_nothing_lost (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autoptr (GString) wrong = edit_sample (SAMPLE, "turns=\"2\"", "turns=\"1\"");
  g_autoptr (GString) failures = g_string_new (NULL);

  g_signal_connect_swapped (sg_session_get_notice (session), "failed", G_CALLBACK (note_failure),
                            failures);
  open_text (session, home, "wrong.xml", wrong->str);
  sg_test_assert_holds (failures->str, "Could Not Open “wrong.xml”: Exercise 3");

  /* Another set with the same id and title. */
  open_text (session, home, "twin.sekizgen-set",
             "<lesson id='sample' group='exercises'><title>3-B Sınıfı: Çağrı’nın Soruları</title>"
             "<step position='" TWO_MOVES "'><predict from='c3' over='9'/></step></lesson>");
  g_assert_cmpuint (count_sets (session), ==, 2);

  /* A damaged file is told of, and never written over. */
  write_file (home, "sekizgen/exercises/set-4.sekizgen-set", "<lesson");
  relaunch (&session, home);
  sg_test_assert_holds (sg_sets_get_trouble (sg_session_get_sets (session)), "set-4");
  sg_exercise_editor_set_set (make_from (session, TWO_MOVES, SG_TASK_WIN), 0);
  keep_exercise (session);
  g_assert_cmpuint (count_sets (session), ==, 3);
  assert_file (home, "sekizgen/imported/exercises/set-4.sekizgen-set", "<lesson");
}

static void
test_kept_while_the_disk_fails (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *folder = g_build_filename (home, "sekizgen", NULL);
  g_autofree char *away = g_build_filename (home, "away", NULL);

  prepare_exercise (session, "c2");
  g_assert_true (sg_session_flush (session));
  g_assert_no_errno (g_rename (folder, away));
  write_file (home, "sekizgen", "a file in the folder's place");
  keep_exercise (session);
  g_assert_false (sg_session_flush (session));
  sg_test_assert_says (sg_session_get_store (session), "failure", folder);
  assert_page (session, "exercises");
  assert_set (session, TITLE, 5);

  g_assert_no_errno (g_remove (folder));
  g_assert_no_errno (g_rename (away, folder));
  relaunch (&session, home);
  assert_set (session, TITLE, 5);
}

/* Another instance, with an exercise that is ready. Each has seen all that the other wrote. */
static SgSession *
launch_maker_beside (SgSession *first, const char *home)
{
  SgSession *second;

  g_assert_true (sg_session_flush (first));
  second = launch (home);
  prepare_exercise (second, "c2");
  g_assert_true (sg_session_flush (second) && sg_session_flush (first));
  return second;
}

static void
rename_set (SgSession *session)
{
  sg_exercises_rename (session, sg_sets_get_number (sg_session_get_sets (session), 0), "Renamed");
}

static void
check_both_changes (const char *home, gboolean renames_first, gboolean sees_it)
{
  g_autoptr (SgSession) renamer = launch_with_sample (home);
  g_autoptr (SgSession) adder = launch_maker_beside (renamer, home);
  SgSession *early = renames_first ? renamer : adder;
  SgSession *late = renames_first ? adder : renamer;

  (renames_first ? rename_set : keep_exercise) (early);
  g_assert_true (sg_session_flush (early));
  if (sees_it)
    g_assert_true (sg_session_flush (late));
  assert_set (late, sees_it && renames_first ? "Renamed" : TITLE,
              sees_it && !renames_first ? 5 : 4);
  (renames_first ? keep_exercise : rename_set) (late);
  g_assert_true (sg_session_flush (late) && sg_session_flush (early));

  assert_set (renamer, "Renamed", 5);
  assert_set (adder, "Renamed", 5);
  relaunch (&adder, home);
  assert_set (adder, "Renamed", 5);
  sg_test_assert_spots (sg_lesson_get_step (get_set (adder, 0), 4)->rings, "c2");
}

static void
test_renamed_and_added_to (const char *home)
{
  for (guint i = 0; i < 4; i++)
    {
      g_autofree char *own = g_strdup_printf ("%s/%u", home, i);

      check_both_changes (own, i % 2 == 0, i / 2 == 0);
    }
}

/* Each change that the instance makes before it sees the other's must find the combined set. */
static void
test_added_to_and_renamed_twice (const char *home)
{
  g_autoptr (SgSession) renamer = launch_with_sample (home);
  g_autoptr (SgSession) adder = launch_maker_beside (renamer, home);

  keep_exercise (adder);
  g_assert_true (sg_session_flush (adder));
  sg_exercises_rename (renamer, 1, "Draft");
  rename_set (renamer);
  relaunch (&renamer, home);
  assert_set (renamer, "Renamed", 5);
}

/* The first two exercises differ only in their words. */
#define THREE_QUESTIONS                                                                       \
  "<lesson id='abc' group='exercises'><title>T</title>"                                       \
  "<step position='" TWO_MOVES "'><text>a</text><predict from='c3' over='9'/></step>"         \
  "<step position='" TWO_MOVES "'><text>b</text><predict from='c3' over='9'/></step>"         \
  "<step position='" TWO_MOVES "'><text>c</text><move to='a2' solution='J2@8:b3-a2'/></step>" \
  "</lesson>"

/* Each exercise's question, and a star after it if it has one. */
static void
assert_order (SgSession *session, const char *expected)
{
  g_autoptr (GString) order = g_string_new (NULL);

  g_assert_cmpuint (count_sets (session), ==, 1);
  for (guint i = 0; i < get_set (session, 0)->steps->len; i++)
    {
      const SgStep *step = sg_lesson_get_step (get_set (session, 0), i);

      g_string_append (order, step->text);
      if (sg_progress_has_star (sg_session_get_learner (session)->exercises, step))
        g_string_append_c (order, '*');
    }
  g_assert_cmpstr (order->str, ==, expected);
}

static SgSession *
launch_with_a_star (const char *home)
{
  SgSession *session = launch (home);

  open_text (session, home, "abc.sekizgen-set", THREE_QUESTIONS);
  open_exercise (session, 0, 0);
  sg_controller_tap (get_board (session),
                     sg_step_get_goal (sg_lesson_get_step (get_set (session, 0), 0), 0)->route.to);
  show (session, "exercises");
  assert_order (session, "a*bc");
  return session;
}

static void
test_stars_move_with_their_exercises (const char *home)
{
  g_autoptr (SgSession) session = launch_with_a_star (home);

  sg_exercises_move (session, 0, 0, -1);
  sg_exercises_move (session, 0, 2, 1);
  assert_order (session, "a*bc");
  sg_exercises_move (session, 0, 0, 1);
  assert_order (session, "ba*c");
  sg_exercises_move (session, 0, 2, -1);
  assert_order (session, "bca*");
  g_assert_cmpuint (sg_exercises_find_next (session)->index, ==, 1);
  relaunch (&session, home);
  assert_order (session, "bca*");
  sg_exercises_delete (session, 0, 2, 1);
  assert_order (session, "bc");
}

static void
carry_set (SgSession *from, SgSession *to, const char *home)
{
  g_autoptr (GFile) file = g_file_new_build_filename (home, "carried.sekizgen-set", NULL);

  sg_exercises_save (from, get_set (from, 0), file);
  g_assert_true (sg_session_flush (from));
  open_file (to, file);
}

static void
test_reordered_set_is_newer (const char *home)
{
  g_autofree char *school = g_build_filename (home, "school", NULL);
  g_autoptr (SgSession) teacher = launch_with_a_star (home);
  g_autoptr (SgSession) pupil = launch_with_a_star (school);

  /* More moves than a set has versions, through the order that it began with. */
  for (guint i = 0; i < 2 * SG_SET_MOST_VERSIONS + 1; i++)
    sg_exercises_move (teacher, 0, 0, 1);
  g_assert_cmpuint (g_strv_length (get_set (teacher, 0)->versions), ==, 2);
  carry_set (teacher, pupil, home);
  assert_order (pupil, "ba*c");

  sg_exercises_move (teacher, 0, 1, 1);
  carry_set (teacher, pupil, home);
  assert_order (pupil, "bca*");
  open_text (pupil, school, "abc.sekizgen-set", THREE_QUESTIONS);
  assert_notice (pupil, "A newer version is here already");
  relaunch (&teacher, home);
  assert_order (teacher, "bca*");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/sets/delete-and-undo", test_delete_and_undo);
  sg_test_add_with_folder ("/sets/nothing-lost", test_nothing_lost);
  sg_test_add_with_folder ("/sets/kept-while-the-disk-fails", test_kept_while_the_disk_fails);
  sg_test_add_with_folder ("/sets/renamed-and-added-to", test_renamed_and_added_to);
  sg_test_add_with_folder ("/sets/added-to-and-renamed-twice", test_added_to_and_renamed_twice);
  sg_test_add_with_folder ("/sets/stars-move-with-their-exercises",
                           test_stars_move_with_their_exercises);
  sg_test_add_with_folder ("/sets/reordered-set-is-newer", test_reordered_set_is_newer);
  return g_test_run ();
}
