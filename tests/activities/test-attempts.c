/* The log of attempts, as a learner's taps and moves fill it. */
#include "sg-test-class.h"
#include "sg-test-sets.h"

#include "activities/lessons/sg-stepping.h"

/* What is on the disk for the present player. Each attempt is "item: outcome" with the help that
 * was taken, and then a line for each wrong try. */
static char *
read_log (SgSession *session, SgKind kind)
{
  static const char *const outcomes[] = { "left", "helped", "retried", "clean" };
  g_autoptr (SgStore) store = NULL;
  g_autoptr (SgRows) rows = NULL;
  GString *log = g_string_new (NULL);

  g_assert_true (sg_session_flush (session));
  store = sg_store_new (sg_store_get_folder (sg_session_get_store (session)));
  rows = sg_db_query (
      sg_store_get_db (store),
      "SELECT item, outcome, help, tries, kind FROM attempts WHERE player = ?1 ORDER BY stamp",
      SG_INT (sg_player_get_id (sg_session_get_player (session))));
  while (sg_rows_next (rows))
    {
      g_assert_cmpint (sg_rows_get_int (rows, 4), ==, kind);
      g_string_append_printf (log, "%s: %s%s%s\n%s", sg_rows_get_text (rows, 0),
                              outcomes[sg_rows_get_int (rows, 1)],
                              (sg_rows_get_int (rows, 2) & SG_HELP_HINT) != 0 ? ", hint" : "",
                              (sg_rows_get_int (rows, 2) & SG_HELP_SHOW_ME) != 0 ? ", shown" : "",
                              sg_rows_get_text (rows, 3));
    }
  return g_string_free (log, FALSE);
}

static void
assert_log (SgSession *session, SgKind kind, const char *expected)
{
  g_autofree char *log = read_log (session, kind);

  g_assert_cmpstr (log, ==, expected);
}

/* Whatever is scripted comes at once. */
static SgTutor *
get_quick_tutor (SgSession *session)
{
  sg_controller_set_delay (get_board (session), 0);
  return get_tutor (session);
}

static SgTutor *
open_step (SgSession *session, const char *id)
{
  show_lesson (session,
               sg_course_find_step (
                   sg_course_map_get_course (sg_session_get_learner (session)->lessons), id));
  return get_quick_tutor (session);
}

static SgTutor *
open_puzzle (SgSession *session, const char *id)
{
  sg_open (session, "puzzle", id);
  return get_quick_tutor (session);
}

static SgTutor *
open_drills (SgSession *session, SgSkill skill)
{
  show (session, "learn");
  show_drills (session, skill);
  return get_quick_tutor (session);
}

static const SgGoal *
get_goal (SgSession *session)
{
  return sg_step_get_goal (sg_tutor_get_step (get_tutor (session)), 0);
}

static void
solve (SgSession *session)
{
  sg_controller_play (get_board (session), get_goal (session)->solution);
  g_assert_cmpint (sg_tutor_get_state (get_tutor (session)), ==, SG_STEP_DONE);
}

static void
test_looking_is_no_attempt (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  SgCourse *lessons = sg_course_map_get_course (sg_session_get_learner (session)->lessons);

  for (const SgStep *step = sg_course_get_first_step (lessons); step != NULL;
       step = sg_course_get_next (lessons, step))
    {
      show_lesson (session, step);
      sg_tutor_try_again (get_quick_tutor (session));
      set_covered (session, TRUE);
      set_covered (session, FALSE);
    }
  open_puzzle (session, "win-in-1/1-21");
  open_drills (session, SG_SKILL_TURN);
  open_exercise (session, 0, 1);
  open_step (session, "paths/face-down");
  sg_session_set_language (session, "tr", FALSE);
  g_settings_set_boolean (sg_session_get_settings (session), "both-languages", TRUE);
  g_settings_set_boolean (sg_session_get_settings (session), "show-possible-moves", FALSE);
  relaunch (&session, home);
  assert_page (session, "lesson");
  assert_log (session, SG_KIND_STEP, "");
}

static void
test_who_and_when (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  gint64 before = g_get_real_time () / G_USEC_PER_SEC;
  gint64 logged;

  choose (session, ALI);
  open_step (session, "setting-up/tiles");
  solve (session);
  logged =
      sg_db_get_int (sg_store_get_db (sg_session_get_store (session)), "SELECT time FROM attempts");
  g_assert_cmpint (logged, >=, before);
  g_assert_cmpint (logged, <=, g_get_real_time () / G_USEC_PER_SEC);

  choose (session, CAN);
  assert_log (session, SG_KIND_STEP, "");
  tap (session, "n1");
  assert_log (session, SG_KIND_STEP, "setting-up/tiles: left\nnot-your-stone from=n1\n");
  choose (session, ALI);
  assert_log (session, SG_KIND_STEP, "setting-up/tiles: clean\n");
}

static void
test_refusals (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  open_step (session, "closed/around");
  play (session, "R0@14:b1-c2");
  play (session, "R0@14:c2-b1");
  play (session, "R1@14:b1-d4");
  solve (session);
  assert_log (session, SG_KIND_STEP,
              "closed/around: retried\n"
              "occupied tile=R0 on=14 from=b1 to=c2 path=yes\n"
              "not-your-stone tile=R0 on=14 from=c2 to=b1 path=yes\n"
              "no-path tile=R1 on=14 from=b1 to=d4\n");
  g_assert_cmpuint (count_lesson_stars (session), ==, 1);
}

static void
test_refusal_that_is_asked_for (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  open_step (session, "closed/occupied");
  solve (session);
  /* Nothing counts once it is done. */
  tap (session, "c2 b1 d4");
  assert_log (session, SG_KIND_STEP, "closed/occupied: clean\n");
}

static void
test_giving_up (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  open_step (session, "setting-up/tiles");
  tap (session, "16");
  open_step (session, "closed/around");
  play (session, "R0@14:b1-c2");
  relaunch (&session, home);
  g_assert_cmpuint (count_total (session), ==, 0);
  get_quick_tutor (session);
  solve (session);
  assert_log (session, SG_KIND_STEP,
              "setting-up/tiles: left\n"
              "closed/around: left\noccupied tile=R0 on=14 from=b1 to=c2 path=yes\n"
              "closed/around: clean\n");
}

static void
test_show_me (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  /* The tutor's own gestures are not the learner's. */
  sg_tutor_show_me (open_step (session, "closed/around"));
  assert_log (session, SG_KIND_STEP, "closed/around: left, shown\n");
  solve (session);
  g_assert_cmpuint (count_lesson_stars (session), ==, 0);

  let_days_pass (session, 1);
  open_step (session, "closed/around");
  solve (session);
  /* Watching it afterwards takes nothing away. */
  sg_tutor_show_me (get_quick_tutor (session));
  assert_log (session, SG_KIND_STEP, "closed/around: helped, shown\nclosed/around: clean\n");
  relaunch (&session, home);
  g_assert_cmpuint (count_lesson_stars (session), ==, 1);
}

/* Makes a legal move that does not reach the goal's stop, and returns it as text. */
static char *
miss (SgSession *session)
{
  SgTutor *tutor = get_tutor (session);
  SgSpotSet right = sg_tutor_get_step (tutor)->rings | sg_side_finish (SG_SIDE_SOUTH);
  SgMoveList legal;
  guint i = 0;

  sg_position_list_moves (get_position (session), &legal);
  while (i < legal.n && sg_spots_has (right, legal.moves[i].to))
    i++;
  g_assert_cmpuint (i, <, legal.n);
  sg_controller_play (get_board (session), legal.moves[i]);
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_MISSED);
  sg_tutor_try_again (tutor);
  return sg_move_to_string (legal.moves[i]);
}

static void
test_puzzles (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autofree char *wrong = NULL;
  g_autofree char *expected = NULL;

  open_puzzle (session, "win-in-1/1-21");
  wrong = miss (session);
  solve (session);
  open_puzzle (session, "win-in-1/1-22");
  sg_controller_hint (get_board (session));
  open_puzzle (session, "win-in-1/1-23");
  sg_controller_hint (get_board (session));
  sg_tutor_show_me (get_quick_tutor (session));
  solve (session);
  expected = g_strdup_printf ("win-in-1/1-21: retried\nwrong-move %s\n"
                              "win-in-1/1-22: left, hint\n"
                              "win-in-1/1-23: helped, hint, shown\n",
                              wrong);
  assert_log (session, SG_KIND_PUZZLE, expected);
  relaunch (&session, home);
  g_assert_cmpuint (count_course_stars (sg_session_get_learner (session)->puzzles), ==, 1);
}

static void
test_exercises (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *path = sg_step_dup_id (sg_lesson_get_step (get_set (session, 0), 1));
  g_autofree char *moves = sg_step_dup_id (sg_lesson_get_step (get_set (session, 0), 3));
  g_autofree char *expected =
      g_strdup_printf ("%s: helped\nwrong-tap c3\nwrong-tap a1\n"
                       "%s: left\nwrong-move J0@3:b3-a4\nwrong-move J1@9:b3-c2\n",
                       path, moves);
  SgTutor *tutor;

  /* Taking hold of the stone is no answer. */
  open_exercise (session, 0, 1);
  tap (session, "b3 c3 a1 c4");
  tutor = open_exercise (session, 0, 3);
  play (session, "J0@3:b3-a4");
  sg_tutor_try_again (tutor);
  play (session, "J1@9:b3-c2");
  go_back (session);
  assert_log (session, SG_KIND_EXERCISE, expected);
}

static void
assert_level (SgSession **session, const char *home, guint level)
{
  g_assert_cmpuint (get_level (*session, SG_SKILL_TURN), ==, level);
  relaunch (session, home);
  g_assert_cmpuint (get_level (*session, SG_SKILL_TURN), ==, level);
}

static void
test_drills (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgTutor *tutor = open_drills (session, SG_SKILL_TURN);
  g_autofree char *wrong = NULL;
  g_autofree char *expected = NULL;

  for (guint i = 0; i < 4; i++)
    {
      solve (session);
      sg_tutor_go_on (tutor);
    }
  assert_level (&session, home, 5);
  /* Half of what is learnt in one skill counts for the others. */
  g_assert_cmpuint (get_level (session, SG_SKILL_PLACE), ==, 3);

  get_quick_tutor (session);
  wrong = miss (session);
  solve (session);
  assert_level (&session, home, 2);
  sg_tutor_show_me (get_quick_tutor (session));
  assert_level (&session, home, 1);

  /* Each is named by its skill, level and seed, and by its station and slot. */
  expected = g_strdup_printf ("turn/1/458746|turn-3/0: clean\nturn/2/2|turn-3/1: clean\n"
                              "turn/3/786423|turn-3/2: clean\nturn/4/4|turn-3/3: clean\n"
                              "turn/5/983026|turn-3/4: retried\nwrong-move %s\n"
                              "turn/2/393211|turn-3/0: left, shown\n",
                              wrong);
  assert_log (session, SG_KIND_DRILL, expected);
}

static void
test_earlier_drill (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgTutor *tutor = open_drills (session, SG_SKILL_TURN);

  sg_tutor_step (tutor, TRUE);
  sg_tutor_step (tutor, FALSE);
  solve (session);
  assert_log (session, SG_KIND_DRILL, "turn/1/458746|turn-3/0: clean\n");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/attempts/looking-is-no-attempt", test_looking_is_no_attempt);
  sg_test_add_with_folder ("/attempts/who-and-when", test_who_and_when);
  sg_test_add_with_folder ("/attempts/refusals", test_refusals);
  sg_test_add_with_folder ("/attempts/refusal-that-is-asked-for", test_refusal_that_is_asked_for);
  sg_test_add_with_folder ("/attempts/giving-up", test_giving_up);
  sg_test_add_with_folder ("/attempts/show-me", test_show_me);
  sg_test_add_with_folder ("/attempts/puzzles", test_puzzles);
  sg_test_add_with_folder ("/attempts/exercises", test_exercises);
  sg_test_add_with_folder ("/attempts/drills", test_drills);
  sg_test_add_with_folder ("/attempts/earlier-drill", test_earlier_drill);
  return g_test_run ();
}
