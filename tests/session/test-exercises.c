/* Making exercises, keeping and sharing their sets, and solving them. */
#include "sg-test-session.h"

#include <glib/gstdio.h>

#include "ai/sg-solver.h"

#define SAMPLE "four-goals.sekizgen-set"
#define TWO_MOVES "R1,U0,.,F6,.,.,.,.,E7,.,.,.,.,P1,.,T0,H3 J b3,n2/-/c4,s2/- s standard"
#define WEST_OF_FOUR \
  "D5,R1,U0,N3,C0,A1,G3,.,B2,P4,M2,J2,F3,H3,T1,S2,K0 L c1,n2/b4,e2/a4,s4/c3,w3 w standard"

static void
note_failure (GString *failures, const char *heading, const char *cause)
{
  g_string_append_printf (failures, "%s: %s\n", heading, cause);
}

static SgMaker *
make_from (SgSession *session, const char *position, SgTask task)
{
  SgMaker *maker;

  play_from (session, position, 0);
  sg_session_make_exercise (session);
  maker = sg_session_get_maker (session);
  sg_controller_set_delay (sg_maker_get_controller (maker), 0);
  sg_maker_set_task (maker, task);
  while (sg_maker_is_proving (maker))
    g_main_context_iteration (NULL, TRUE);
  return maker;
}

static void
play (SgSession *session, const char *move)
{
  sg_controller_play (sg_session_get_controller (session), sg_test_move (move));
}

static const SgLesson *
get_set (SgSession *session, guint index)
{
  return sg_sets_get_lesson (sg_session_get_sets (session), index);
}

static guint
count_sets (SgSession *session)
{
  return sg_sets_get_n (sg_session_get_sets (session));
}

static guint
count_stars (SgSession *session, guint set)
{
  return sg_progress_count_stars (sg_session_get_exercise_progress (session),
                                  get_set (session, set));
}

static SgTutor *
open_exercise (SgSession *session, guint set, guint index)
{
  sg_session_show (session, SG_PAGE_EXERCISES);
  sg_session_open_exercise (session, set, index);
  sg_controller_set_delay (sg_session_get_controller (session), 0);
  return sg_session_get_tutor (session);
}

static void
open_text (SgSession *session, const char *home, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (home, name, NULL);

  write_file (home, name, text);
  open_file (session, file);
}

static SgSession *
launch_with_sample (const char *home)
{
  g_autofree char *sample = read_sample (SAMPLE);
  SgSession *session = launch (home);

  open_text (session, home, SAMPLE, sample);
  assert_page (session, "exercises");
  return session;
}

static void
assert_notice (SgSession *session, const char *part)
{
  sg_test_assert_holds (sg_notice_get_text (sg_session_get_notice (session)), part);
}

static void
make_all_four (SgSession *session)
{
  SgMaker *maker = make_from (session, TWO_MOVES, SG_TASK_REACH);

  tap (session, "d1");
  sg_test_assert_says (maker, "message", "no stone can get there");
  sg_session_keep_exercise (session);
  assert_page (session, "maker");
  tap (session, "a2");
  sg_test_assert_says (maker, "message", "2 moves get there");
  sg_maker_set_question (maker, " Sola\ngit ");
  sg_session_keep_exercise (session);

  maker = make_from (session, TWO_MOVES, SG_TASK_PATH);
  tap (session, "b3 8");
  g_assert_false (sg_maker_is_ready (maker));
  tap (session, "9");
  sg_session_keep_exercise (session);

  maker = make_from (session, TWO_MOVES, SG_TASK_WIN);
  g_assert_cmpuint (sg_maker_get_turns (maker), ==, 2);
  sg_session_keep_exercise (session);

  maker = make_from (session, TWO_MOVES, SG_TASK_MOVES);
  play (session, "J0@3:b3-a4");
  play (session, "J0@9:b3-c2");
  play (session, "J0@9:b3-c2");
  sg_test_assert_says (maker, "message", "accepted already");
  play (session, "J3@4:b3-c3");
  sg_maker_drop_move (maker, 0);
  sg_test_assert_says (maker, "message", "2 moves are accepted");
  sg_session_keep_exercise (session);
}

static void
solve_all_four (SgSession *session)
{
  SgTutor *tutor = open_exercise (session, 0, 0);

  sg_test_assert_says (tutor, "instruction", "Sola git");
  play (session, "J3@8:b3-a2");
  sg_tutor_go_on (tutor);
  tap (session, "c3");
  g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_ASKING);
  tap (session, "c4");
  sg_tutor_go_on (tutor);
  sg_tutor_show_me (tutor);
  for (guint turn = 0; turn < 2; turn++)
    {
      for (guint press = 0; press < 3; press++)
        sg_controller_hint (sg_session_get_controller (session));
      sg_controller_confirm (sg_session_get_controller (session));
    }
  sg_tutor_go_on (tutor);
  play (session, "J1@9:b3-c2");
  sg_test_assert_says (tutor, "feedback", "Turn the tile another way");
  sg_tutor_try_again (tutor);
  play (session, "J0@3:b3-a4");
  sg_test_assert_says (tutor, "feedback", "not the move to find");
  sg_tutor_try_again (tutor);
  play (session, "J0@9:b3-c2");
  sg_tutor_go_on (tutor);
  assert_page (session, "exercises");
}

static void
test_from_one_machine_to_another (const char *home)
{
  g_autofree char *other_home = g_build_filename (home, "other", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "by mail.txt", NULL);
  g_autoptr (SgSession) teacher = launch (home);
  g_autoptr (SgSession) pupil = launch (other_home);

  g_assert_null (sg_session_find_exercise (teacher));
  make_all_four (teacher);
  assert_page (teacher, "exercises");
  g_assert_cmpuint (count_sets (teacher), ==, 1);
  sg_session_save_set (teacher, get_set (teacher, 0), file);
  sg_session_flush (teacher);

  open_file (pupil, file);
  assert_notice (pupil, "checked and added");
  solve_all_four (pupil);
  sg_session_open_exercise (pupil, 0, 0);
  relaunch (&pupil, other_home);
  assert_page (pupil, "exercises");
  g_assert_cmpuint (
      sg_progress_count (sg_session_get_exercise_progress (pupil), get_set (pupil, 0)), ==, 4);
  g_assert_cmpuint (count_stars (pupil, 0), ==, 3);
  open_file (pupil, file);
  assert_notice (pupil, "here already");

  /* The first exercise gets another goal, and so loses its star. */
  sg_session_edit_exercise (teacher, 0, 0);
  tap (teacher, "c2");
  sg_session_keep_exercise (teacher);
  sg_session_save_set (teacher, get_set (teacher, 0), file);
  sg_session_flush (teacher);
  open_file (pupil, file);
  g_assert_cmpuint (count_sets (pupil), ==, 1);
  g_assert_cmpuint (get_set (pupil, 0)->steps->len, ==, 4);
  g_assert_cmpuint (count_stars (pupil, 0), ==, 2);
  sg_notice_accept (sg_session_get_notice (pupil));
  g_assert_cmpuint (count_stars (pupil, 0), ==, 3);
}

/* Every first move of a side that is not south, against three rivals. */
static void
test_win_among_four (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgPosition position = sg_test_position (WEST_OF_FOUR);
  guint n_won = 0;
  SgMoveList legal;
  SgTutor *tutor;

  make_from (session, WEST_OF_FOUR, SG_TASK_WIN);
  sg_session_keep_exercise (session);
  tutor = open_exercise (session, 0, 0);
  sg_test_assert_says (tutor, "feedback", "Yellow’s turn");
  sg_position_list_moves (&position, &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      gboolean wins = sg_solver_move_wins (&position, legal.moves[i], 2);
      SgMove finish;

      sg_tutor_try_again (tutor);
      sg_controller_play (sg_session_get_controller (session), legal.moves[i]);
      g_assert_cmpint (sg_test_is (tutor, "praising"), ==, wins);
      if (sg_tutor_get_state (tutor) == SG_STEP_MISSED)
        {
          g_assert_false (wins);
          continue;
        }
      g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 4);
      g_assert_true (sg_position_find_finish (sg_session_get_position (session), &finish));
      sg_controller_play (sg_session_get_controller (session), finish);
      g_assert_cmpint (sg_tutor_get_state (tutor), ==, SG_STEP_DONE);
      n_won += wins;
    }
  g_assert_cmpuint (n_won, ==, 1);
}

static void
test_text_stays_text (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);

  sg_session_set_language (session, "tr", FALSE);
  sg_session_rename_set (session, 1, "Puzzles");
  sg_test_assert_says (open_exercise (session, 0, 1), "instruction", "1 & <b>%s%n</b>");
  sg_test_assert_says (open_exercise (session, 0, 2), "instruction", "iki hamlede kazan");
  sg_test_assert_says (open_exercise (session, 0, 3), "instruction", "Your turn!");
  sg_test_assert_says (sg_session_get_tutor (session), "title", "Puzzles · 4");
  sg_session_set_language (session, "en", FALSE);
}

static void
test_delete_and_undo (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *before = read_file (home, "sekizgen/exercises/set-1.sekizgen-set");

  sg_session_delete_exercises (session, 0, 1, 1);
  sg_session_delete_exercises (session, 0, 0, 3);
  g_assert_false (has_file (home, "sekizgen/exercises/set-1.sekizgen-set"));
  sg_notice_accept (sg_session_get_notice (session));
  g_assert_cmpuint (get_set (session, 0)->steps->len, ==, 3);
  sg_notice_accept (sg_session_get_notice (session));
  assert_notice (session, NULL);
  assert_file (home, "sekizgen/exercises/set-1.sekizgen-set", before);
}

static void
test_nothing_lost (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *path = g_build_filename (home, "sekizgen/exercises/set-1.sekizgen-set", NULL);
  g_autoptr (GString) wrong = edit_sample (SAMPLE, "turns=\"2\"", "turns=\"1\"");
  g_autoptr (GString) failures = g_string_new (NULL);
  SgMaker *maker;

  g_signal_connect_swapped (session, "failed", G_CALLBACK (note_failure), failures);
  open_text (session, home, "wrong.xml", wrong->str);
  sg_test_assert_holds (failures->str, "Could Not Open “wrong.xml”: Exercise 3");

  /* Another set with the same id and title. */
  open_text (session, home, "twin.sekizgen-set",
             "<lesson id='sample' group='exercises'><title>3-B Sınıfı: Çağrı’nın Soruları</title>"
             "<step position='" TWO_MOVES "'><predict from='c3' over='9'/></step></lesson>");
  g_assert_cmpuint (count_sets (session), ==, 2);

  g_chmod (path, 0444);
  sg_session_open_set (session, 0);
  maker = make_from (session, TWO_MOVES, SG_TASK_REACH);
  tap (session, "c2");
  sg_session_keep_exercise (session);
  sg_test_assert_holds (failures->str, "read-only");
  assert_page (session, "maker");
  g_assert_cmpuint (get_set (session, 0)->steps->len, ==, 4);
  sg_maker_set_set (maker, 0);
  sg_session_keep_exercise (session);
  g_assert_cmpuint (count_sets (session), ==, 3);

  /* A damaged file is told of, and never written over. */
  write_file (home, "sekizgen/exercises/set-4.sekizgen-set", "<lesson");
  relaunch (&session, home);
  sg_test_assert_holds (sg_sets_get_trouble (sg_session_get_sets (session)), "set-4");
  sg_maker_set_set (make_from (session, TWO_MOVES, SG_TASK_WIN), 0);
  sg_session_keep_exercise (session);
  g_assert_cmpuint (count_sets (session), ==, 4);
  assert_file (home, "sekizgen/exercises/set-4.sekizgen-set", "<lesson");
}

static void
test_taking_turns (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  SgTutor *tutor;

  sg_session_put_player (session, &(SgProfileFields){ .name = "Naz" });
  sg_session_show (session, SG_PAGE_PUZZLES);
  tutor = open_exercise (session, 0, 0);
  play (session, "J2@8:b3-a2");
  sg_tutor_go_on (tutor);
  sg_session_choose_player (session, SG_FIRST_PROFILE + 1);
  assert_page (session, "exercise");
  g_assert_cmpuint (count_stars (session, 0), ==, 0);
  tap (session, "c4");
  g_assert_true (sg_session_find_exercise (session)
                 == sg_lesson_get_step (get_set (session, 0), 0));
  g_assert_cmpuint (count_stars (session, 0), ==, 1);

  sg_session_go_back (session);
  sg_session_choose_player (session, SG_FIRST_PROFILE);
  assert_page (session, "exercises");
  g_assert_false (sg_session_offers_making (session));
  g_assert_true (sg_session_find_exercise (session)
                 == sg_lesson_get_step (get_set (session, 0), 1));
}

static void
test_ways_between_pages (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *long_question = g_strnfill (SG_SET_LONGEST_TEXT + 1, 'a');
  SgMaker *maker;

  sg_session_make_exercise (session);
  assert_page (session, "exercises");
  sg_session_show (session, SG_PAGE_PUZZLES);
  open_exercise (session, 0, 0);
  sg_session_go_back (session);
  g_assert_false (sg_session_offers_making (session));
  sg_session_go_back (session);
  assert_page (session, "puzzles");

  maker = make_from (session, TWO_MOVES, SG_TASK_WIN);
  sg_maker_set_question (maker, long_question);
  g_assert_false (sg_maker_is_ready (maker));
  sg_maker_set_question (maker, "Kept");
  /* It is left in the middle of a proof. */
  sg_maker_set_turns (maker, 3);
  sg_session_show (session, SG_PAGE_EDITOR);
  g_assert_false (sg_maker_is_proving (maker));
  sg_session_show (session, SG_PAGE_TRIAL);
  sg_session_go_back (session);
  sg_session_make_exercise (session);
  g_assert_cmpstr (sg_maker_get_question (sg_session_get_maker (session)), ==, "Kept");
  while (sg_maker_is_proving (maker))
    g_main_context_iteration (NULL, TRUE);
  sg_session_go_back (session);
  assert_page (session, "play");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/exercises/to-another-machine", test_from_one_machine_to_another);
  sg_test_add_with_folder ("/exercises/win-among-four", test_win_among_four);
  sg_test_add_with_folder ("/exercises/text-stays-text", test_text_stays_text);
  sg_test_add_with_folder ("/exercises/delete-and-undo", test_delete_and_undo);
  sg_test_add_with_folder ("/exercises/nothing-lost", test_nothing_lost);
  sg_test_add_with_folder ("/exercises/taking-turns", test_taking_turns);
  sg_test_add_with_folder ("/exercises/ways-between-pages", test_ways_between_pages);
  return g_test_run ();
}
