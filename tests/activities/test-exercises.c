/* Making exercises, sharing their sets, and solving them. */
#include "sg-test-class.h"
#include "sg-test-sets.h"

#include "ai/sg-solver.h"

#define WEST_OF_FOUR \
  "D5,R1,U0,N3,C0,A1,G3,.,B2,P4,M2,J2,F3,H3,T1,S2,K0 L c1,n2/b4,e2/a4,s4/c3,w3 w standard"

static guint
count_stars (SgSession *session, guint set)
{
  return sg_progress_count_stars (sg_session_get_learner (session)->exercises,
                                  get_set (session, set));
}

static void
make_all_four (SgSession *session)
{
  SgExerciseEditor *editor = make_from (session, TWO_MOVES, SG_TASK_REACH);
  guint n_turns = 0;

  tap (session, "d1");
  sg_test_assert_says (editor, "message", "no stone can get there");
  keep_exercise (session);
  assert_page (session, "maker");
  tap (session, "a2");
  sg_test_assert_says (editor, "message", "2 moves get there");
  g_object_set (editor, "question", " Sola\ngit ", NULL);
  keep_exercise (session);

  editor = make_from (session, TWO_MOVES, SG_TASK_PATH);
  tap (session, "b3 8");
  g_assert_false (sg_exercise_editor_is_ready (editor));
  tap (session, "9");
  keep_exercise (session);

  editor = make_from (session, TWO_MOVES, SG_TASK_WIN);
  g_object_get (editor, "turns", &n_turns, NULL);
  g_assert_cmpuint (n_turns, ==, 2);
  keep_exercise (session);

  editor = make_from (session, TWO_MOVES, SG_TASK_MOVES);
  play (session, "J0@3:b3-a4");
  play (session, "J0@9:b3-c2");
  play (session, "J0@9:b3-c2");
  sg_test_assert_says (editor, "message", "accepted already");
  play (session, "J3@4:b3-c3");
  sg_exercise_editor_drop_move (editor, 0);
  sg_test_assert_says (editor, "message", "2 moves are accepted");
  keep_exercise (session);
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
        sg_controller_hint (get_board (session));
      sg_controller_confirm (get_board (session));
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

  g_assert_null (sg_exercises_find_next (teacher));
  make_all_four (teacher);
  assert_page (teacher, "exercises");
  g_assert_cmpuint (count_sets (teacher), ==, 1);
  sg_exercises_save (teacher, get_set (teacher, 0), file);
  sg_session_flush (teacher);

  open_file (pupil, file);
  assert_notice (pupil, "checked and added");
  solve_all_four (pupil);
  sg_exercises_solve (pupil, 0, 0);
  relaunch (&pupil, other_home);
  assert_page (pupil, "exercises");
  g_assert_cmpuint (
      sg_progress_count (sg_session_get_learner (pupil)->exercises, get_set (pupil, 0)), ==, 4);
  g_assert_cmpuint (count_stars (pupil, 0), ==, 3);
  open_file (pupil, file);
  assert_notice (pupil, "here already");

  /* The first exercise gets another goal, and so loses its star. */
  sg_authoring_edit (teacher, 0, 0);
  tap (teacher, "c2");
  keep_exercise (teacher);
  sg_exercises_save (teacher, get_set (teacher, 0), file);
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
  keep_exercise (session);
  tutor = open_exercise (session, 0, 0);
  sg_test_assert_says (tutor, "feedback", "Yellow’s turn");
  sg_position_list_moves (&position, &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      gboolean wins = sg_solver_move_wins (&position, legal.moves[i], 2);
      SgMove finish;

      sg_tutor_try_again (tutor);
      sg_controller_play (get_board (session), legal.moves[i]);
      g_assert_cmpint (sg_test_is (tutor, "praising"), ==, wins);
      if (sg_tutor_get_state (tutor) == SG_STEP_MISSED)
        {
          g_assert_false (wins);
          continue;
        }
      g_assert_cmpuint (sg_game_get_cursor (get_game (session)), ==, 4);
      g_assert_true (sg_position_find_finish (get_position (session), &finish));
      sg_controller_play (get_board (session), finish);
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
  sg_exercises_rename (session, 1, "Puzzles");
  sg_test_assert_says (open_exercise (session, 0, 1), "instruction", "1 & <b>%s%n</b>");
  sg_test_assert_says (open_exercise (session, 0, 2), "instruction", "iki hamlede kazan");
  sg_test_assert_says (open_exercise (session, 0, 3), "instruction", "Your turn!");
  sg_test_assert_says (get_tutor (session), "title", "Puzzles · 4");
  sg_session_set_language (session, "en", FALSE);
}

static void
test_taking_turns (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  SgTutor *tutor;

  sg_put_player (session, &(SgPlayerFields){ .name = "Naz" });
  show (session, "puzzles");
  tutor = open_exercise (session, 0, 0);
  play (session, "J2@8:b3-a2");
  sg_tutor_go_on (tutor);
  choose (session, "Naz");
  assert_page (session, "exercise");
  g_assert_cmpuint (count_stars (session, 0), ==, 0);
  tap (session, "c4");
  g_assert_true (sg_exercises_find_next (session) == sg_lesson_get_step (get_set (session, 0), 0));
  g_assert_cmpuint (count_stars (session, 0), ==, 1);

  go_back (session);
  choose (session, FIRST);
  assert_page (session, "exercises");
  g_assert_false (sg_exercises_offers_making (session));
  g_assert_true (sg_exercises_find_next (session) == sg_lesson_get_step (get_set (session, 0), 1));
}

static void
test_ways_between_pages (const char *home)
{
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autofree char *long_question = g_strnfill (SG_SET_LONGEST_TEXT + 1, 'a');
  SgExerciseEditor *editor;

  sg_authoring_begin (session);
  assert_page (session, "exercises");
  show (session, "puzzles");
  open_exercise (session, 0, 0);
  go_back (session);
  g_assert_false (sg_exercises_offers_making (session));
  go_back (session);
  assert_page (session, "puzzles");

  editor = make_from (session, TWO_MOVES, SG_TASK_WIN);
  g_object_set (editor, "question", long_question, NULL);
  g_assert_false (sg_exercise_editor_is_ready (editor));
  g_object_set (editor, "question", "Kept", NULL);
  /* It is left in the middle of a proof. */
  g_object_set (editor, "turns", 3, NULL);
  show (session, "editor");
  g_assert_false (sg_exercise_editor_is_proving (editor));
  show (session, "trial");
  go_back (session);
  sg_authoring_begin (session);
  sg_test_assert_says (get_exercise_editor (session), "question", "Kept");
  while (sg_exercise_editor_is_proving (editor))
    g_main_context_iteration (NULL, TRUE);
  go_back (session);
  assert_page (session, "play");
}

/* `way` names the pages that lead to the players. */
static void
check_half_made_is_kept (const char *home, const char *way)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_auto (GStrv) pages = sg_split_words (way);
  SgExerciseEditor *editor = make_from (session, TWO_MOVES, SG_TASK_MOVES);

  play (session, "J0@9:b3-c2");
  g_object_set (editor, "question", "Half made", NULL);
  for (guint i = 0; pages[i] != NULL; i++)
    {
      show (session, pages[i]);
      assert_page (session, pages[i]);
    }
  choose (session, ALI);
  assert_player (session, ALI);
  assert_page (session, "maker");
  sg_test_assert_says (get_exercise_editor (session), "question", "Half made");
  play (session, "J3@4:b3-c3");
  sg_test_assert_says (get_exercise_editor (session), "message", "2 moves are accepted");
  keep_exercise (session);

  relaunch (&session, home);
  sg_test_assert_says (open_exercise (session, 0, 0), "instruction", "Half made");
  play (session, "J0@9:b3-c2");
  g_assert_cmpuint (count_stars (session, 0), ==, 1);
}

static void
test_half_made_outlasts_the_player (const char *folder)
{
  static const char *const ways[] = { "players", "teaching players", "teaching classes players" };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *home = g_build_filename (folder, ways[i], NULL);

      check_half_made_is_kept (home, ways[i]);
    }
}

/* Its page lingers for a moment, and a set that is being proved still comes. */
static void
test_list_is_left (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "samples", SAMPLE, NULL));

  show (session, "exercises");
  sg_opener_open_set (sg_opener_get (session), file);
  go_back (session);
  assert_page (session, "welcome");
  g_assert_true (sg_exercises_offers_making (session));
  while (sg_opener_is_busy (sg_opener_get (session)))
    g_main_context_iteration (NULL, TRUE);
  assert_page (session, "exercises");
  g_assert_cmpuint (count_sets (session), ==, 1);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/exercises/to-another-machine", test_from_one_machine_to_another);
  sg_test_add_with_folder ("/exercises/win-among-four", test_win_among_four);
  sg_test_add_with_folder ("/exercises/text-stays-text", test_text_stays_text);
  sg_test_add_with_folder ("/exercises/taking-turns", test_taking_turns);
  sg_test_add_with_folder ("/exercises/ways-between-pages", test_ways_between_pages);
  sg_test_add_with_folder ("/exercises/half-made", test_half_made_outlasts_the_player);
  sg_test_add_with_folder ("/exercises/list-is-left", test_list_is_left);
  return g_test_run ();
}
