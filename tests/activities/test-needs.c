/* Who needs help: the findings, their lessons and worksheets, the table's marks, and wrong tries
 * played again. */
#include "sg-test-pupil.h"

#include "activities/classes/sg-enrolment-words.h"
#include "activities/needs/sg-pupil-game.h"
#include "activities/needs/sg-pupil-record.h"
#include "activities/needs/sg-remedies.h"
#include "activities/needs/sg-replay.h"
#include "activities/review/sg-review.h"
#include "learn/sg-wrong-try.h"
#include "sg-test-sets.h"
#include "util/sg-language.h"

#define A4 ((SgArea){ 523, 770 })
#define THIRD "=1+1"

static void
assert_findings (SgSession *session, const char *expected)
{
  g_autoptr (GPtrArray) findings = sg_classes_list_findings (session);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const SgFinding *finding = findings->pdata[i];
      g_autofree char *title = sg_finding_dup_title (finding);

      if (finding->kind == SG_FINDING_NOT_BEGUN)
        continue;
      if (sg_findings_get_heading (findings, i) != NULL)
        g_string_append_printf (text, "[%s] ", sg_findings_get_heading (findings, i));
      g_string_append (text, title);
      for (guint k = 0; k < finding->pupils->len; k++)
        g_string_append_printf (text, " / %s",
                                sg_player_info_get_fields (finding->pupils->pdata[k])->name);
      g_string_append_c (text, '\n');
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static const SgStep *
get_puzzle (SgSession *session, guint index)
{
  SgCourse *course = sg_course_map_get_course (sg_session_get_learner (session)->puzzles);

  return sg_lesson_get_step (sg_course_get_lesson (course, 0), index);
}

/* Solves so many puzzles from the one at `first`, each after reaching for a rival's stone. */
static void
solve_puzzles (SgSession *session, guint first, guint n, guint n_reaches)
{
  for (guint i = first; i < first + n; i++)
    {
      g_autofree char *id = sg_step_dup_id (get_puzzle (session, i));
      const SgPosition *position = &get_puzzle (session, i)->position;

      sg_open (session, "puzzle", id);
      for (guint k = 0; k < n_reaches; k++)
        sg_controller_tap (
            get_board (session),
            sg_spots_first (sg_position_occupied (position) & ~position->stones[position->mover]));
      solve_step (session);
    }
}

static void
get_stuck (SgSession *session, const char *name)
{
  choose (session, name);
  sg_open (session, "lesson", "laid-tile/alone");
  tap (session, "1 n1 2");
}

static guint
count_attempts (SgSession *session)
{
  return (guint) sg_db_get_int (
      sg_store_get_db (sg_session_get_store (session)),
      "SELECT count (*) + total (outcome + help) FROM attempts WHERE bin = ?1", SG_INT (0));
}

static void
test_not_begun (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GPtrArray) at_first = sg_classes_list_findings (session);
  g_autoptr (GPtrArray) later = NULL;
  g_autoptr (GPtrArray) at_last = NULL;
  const SgFinding *finding;

  g_assert_cmpuint (at_first->len, ==, 0);
  start_together (session, ALI, CAN);
  play_any (session);
  later = sg_classes_list_findings (session);
  g_assert_cmpuint (later->len, ==, 1);
  finding = later->pdata[0];
  g_assert_cmpint (finding->kind, ==, SG_FINDING_NOT_BEGUN);
  g_assert_cmpuint (finding->pupils->len, ==, 1);
  g_assert_cmpint (sg_player_info_get_id (finding->pupils->pdata[0]), ==,
                   find_player (session, THIRD));

  /* One who has given up is not absent. */
  choose (session, THIRD);
  sg_open (session, "lesson", "laid-tile/alone");
  tap (session, "1");
  at_last = sg_classes_list_findings (session);
  g_assert_cmpuint (at_last->len, ==, 0);
}

static void
test_stuck (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  choose (session, THIRD);
  sg_open (session, "lesson", "laid-tile/alone");
  tap (session, "1 1 1 2");
  assert_findings (session, "");
  get_stuck (session, ALI);
  get_stuck (session, CAN);
  assert_findings (session, "[Stuck] Your Own Tile, step 4 / Ali Bir / Can İki\n");

  /* Not once it is done, nor on missing it again for fun. */
  choose (session, ALI);
  sg_open (session, "lesson", "laid-tile/alone");
  solve_step (session);
  get_stuck (session, ALI);
  assert_findings (session, "[Stuck] Your Own Tile, step 4 / Can İki\n");
  choose (session, CAN);
  solve_puzzles (session, 0, 10, 0);
  assert_findings (session, "");
}

/* Each visit makes a new drill for the slot. */
static void
test_stuck_at_drills (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  choose (session, ALI);
  for (guint i = 0; i < 3; i++)
    {
      assert_findings (session, "");
      show_drills (session, SG_SKILL_FOLLOW);
      tap (session, "9");
    }
  assert_findings (session, "[Stuck] Follow the Path / Ali Bir\n");
  show_drills (session, SG_SKILL_FOLLOW);
  solve_step (session);
  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (GArray) attempts = sg_player_list_attempts (sg_session_get_player (session));

      g_assert_null (sg_needs_find_obstacle (attempts, sg_session_get_sets (session)));
      sg_tutor_go_on (get_tutor (session));
      watch_solution (session);
      solve_step (session);
    }
  assert_findings (session, "[Stuck] Follow the Path / Ali Bir\n"
                            "[Rules to Go Over] A stone never stops on a tile. / Ali Bir\n");
}

#define OWN_STONES "In each turn, you move one of your own stones."

static void
test_whose_fault (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  choose (session, THIRD);
  solve_puzzles (session, 0, 6, 0);
  for (guint i = 0; i < 4; i++)
    solve_puzzles (session, 6, 1, 30);
  assert_findings (session, "");

  choose (session, ALI);
  solve_puzzles (session, 0, 5, 1);
  assert_findings (session, "");
  solve_puzzles (session, 5, 1, 0);
  assert_findings (session, "[Rules to Go Over] " OWN_STONES " / Ali Bir\n");
  choose (session, CAN);
  solve_puzzles (session, 0, 6, 1);
  assert_findings (session,
                   "[The Rule That the Class Breaks Most] " OWN_STONES " / Ali Bir / Can İki\n");

  solve_puzzles (session, 6, 20, 0);
  assert_findings (session, "[Rules to Go Over] " OWN_STONES " / Ali Bir\n");
}

static void
test_invited (const char *home)
{
  static const char *const steps[] = { "closed/occupied", "closed/around", "closed/own-start",
                                       "closed/onward", "closed/other-side" };
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GArray) attempts = NULL;
  guint n_refused = 0;

  choose (session, ALI);
  solve_puzzles (session, 0, 6, 0);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      sg_open (session, "lesson", steps[i]);
      tap (session, i == 4 ? "a1 s2" : "b1 s3");
      solve_step (session);
    }
  attempts = sg_player_list_attempts (sg_session_get_player (session));
  for (guint i = 0; i < attempts->len; i++)
    n_refused += g_str_has_prefix (g_array_index (attempts, SgPastAttempt, i).tries, "own-start");
  g_assert_cmpuint (n_refused, >=, 3);
  assert_findings (session, "");
}

static void
test_demonstration (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GPtrArray) findings = NULL;
  guint before;

  choose (session, ALI);
  solve_puzzles (session, 0, 6, 1);
  show_drills (session, SG_SKILL_FOLLOW);
  tap (session, "9 10 11");
  get_stuck (session, CAN);
  findings = sg_classes_list_findings (session);
  g_assert_cmpuint (findings->len, ==, 4);
  before = count_attempts (session);
  for (guint i = 0; i < findings->len; i++)
    {
      const SgFinding *finding = findings->pdata[i];

      show (session, "classes");
      sg_open (session, "demonstration", finding);
      g_assert_true (sg_tutor_get_step (get_tutor (session)) == finding->task->step);
      sg_test_assert_says (get_tutor (session), "rule",
                           finding->kind == SG_FINDING_RULE ? OWN_STONES : NULL);
      g_assert_false (sg_test_is (get_reward (session), "help-costs"));
      tap (session, "n1 1");
      watch_solution (session);
      for (guint n = 0; n < 5 && is_on (session, "demonstration"); n++)
        {
          g_autoptr (SgActivity) shown = g_object_ref (sg_get_shown (session));

          solve_step (session);
          sg_tutor_go_on (sg_activity_get_model (shown));
        }
      assert_page (session, "classes");
    }
  g_assert_cmpuint (count_attempts (session), ==, before);
  g_assert_cmpuint (count_games_of (session, CAN), ==, 0);
  show (session, "lesson");
  sg_test_assert_says (get_tutor (session), "step-id", "laid-tile/alone");
}

static guint
count_questions (const SgFinding *finding, SgSession *session)
{
  g_autoptr (SgPaper) paper = sg_finding_to_paper (finding, sg_session_get_roster (session), 1);

  if (!sg_paper_has_parts (paper))
    return 0;
  sg_paper_choose_part (paper, "questions");
  return sg_paper_count_pages (paper, A4);
}

/* Each step has some paper, and each rule that a puzzle can break has a page for each pupil. */
static void
test_worksheets (const char *home)
{
  static const SgReason rules[] = { SG_REASON_NO_PATH,       SG_REASON_NO_STOP,
                                    SG_REASON_FACE_DOWN,     SG_REASON_MISSES_TILE,
                                    SG_REASON_OCCUPIED,      SG_REASON_OWN_START,
                                    SG_REASON_OTHER_SIDE,    SG_REASON_STONE_RESTING,
                                    SG_REASON_NOT_YOUR_STONE };
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (GPtrArray) pupils = sg_roster_list (sg_session_get_roster (session), "5/A");

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (SgLoggedTask) task =
          sg_logged_task_new_for_step (sg_course_explain (lessons, rules[i]));

      g_assert_cmpuint (
          count_questions (&(SgFinding){ SG_FINDING_RULE, task, rules[i], pupils }, session), ==,
          3);
    }
  for (const SgStep *step = sg_course_get_first_step (lessons); step != NULL;
       step = sg_course_get_next (lessons, step))
    {
      g_autoptr (SgLoggedTask) task = sg_logged_task_new_for_step (step);
      guint n = count_questions (&(SgFinding){ SG_FINDING_STUCK, task, .pupils = pupils }, session);

      g_assert_true (n == 3 || (n == 0 && !g_str_equal (step->lesson->id, "paths")));
    }
}

static void
assert_row (SgSession *session, guint row, const char *expected)
{
  g_autoptr (SgClassTable) table = sg_classes_make_table (session);
  g_autofree char *cell = sg_class_table_dup_cell (table, row, 2);

  g_assert_cmpstr (cell, ==, expected);
}

static void
do_third_lesson (SgSession *session, guint n_steps)
{
  for (guint i = 0; i < n_steps; i++)
    {
      show_lesson (session, sg_lesson_get_step (get_lesson (session, 2), i));
      solve_step (session);
    }
}

static void
test_marks (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (SgClassTable) table = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *csv = NULL;

  choose (session, ALI);
  do_third_lesson (session, 4);
  get_stuck (session, CAN);
  assert_row (session, 0, "");
  assert_row (session, 1, "✓");
  assert_row (session, 2, "◯");
  solve_step (session);
  assert_row (session, 2, "◯ 1/4");
  do_third_lesson (session, 3);
  assert_row (session, 2, "◐");

  sg_language_set ("tr");
  table = sg_classes_make_table (session);
  bytes = sg_class_table_to_csv (table);
  sg_language_set ("en");
  csv = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  sg_test_assert_holds (csv, ";\"başlamadı\";\"kendi yaptı\";\"başlamadı\";");
  sg_test_assert_holds (csv, ";\"başlamadı\";\"yardım aldı\";\"başlamadı\";");
  sg_test_assert_holds (sg_enrolment_get_warning (paste_list (session, csv)), "no backup");
  g_assert_cmpuint (sg_enrolment_count (get_model (session), SG_FATE_STAYS), ==, 3);
  go_back (session);
  g_assert_null (sg_enrolment_get_warning (paste_list (session, LIST)));

  do_third_lesson (session, 4);
  assert_row (session, 2, "✓");
}

static SgScene
play_out (SgSession *session)
{
  SgScene scene;

  sg_controller_set_delay (get_board (session), 0);
  sg_replay_repeat (get_model (session));
  sg_controller_make_scene (get_board (session), &scene);
  return scene;
}

static void
test_replay (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  SgScene scene;
  guint before;

  g_assert_false (sg_open (session, "replay", NULL));
  sg_open (session, "lesson", "closed/around");
  tap (session, "c2 c2 n5");
  before = count_attempts (session);
  g_assert_true (sg_open (session, "replay", NULL));
  scene = play_out (session);
  sg_test_assert_says (get_model (session), "count", "Wrong try 1 of 2 · made 2 times");
  sg_test_assert_says (get_model (session), "answer", "Another stone is already standing there.");
  sg_test_assert_spots (scene.culprits, "c2");
  g_assert_cmpuint (sg_place_to_spot (scene.preview), ==, sg_test_spot ("14"));
  g_assert_cmpuint (scene.n_trails, ==, 1);
  g_assert_cmpuint (scene.gesture.from, ==, sg_test_spot ("b1"));
  sg_replay_go_on (get_model (session));
  sg_test_assert_spots (play_out (session).culprits, "n5");
  g_assert_false (sg_test_is (get_model (session), "can-go-on"));
  tap (session, "b1 14 b2");
  g_assert_cmpuint (count_attempts (session), ==, before);
  go_back (session);
  assert_page (session, "pupil");
}

static void
play_every_try (SgSession *session)
{
  SgPlayer *player = sg_session_get_player (session);
  g_autoptr (GArray) attempts = sg_player_list_attempts (player);
  g_autoptr (GPtrArray) missed = sg_pupil_record_list_missed (attempts);

  g_assert_cmpuint (missed->len, >, 15);
  for (guint i = 0; i < missed->len; i++)
    {
      const SgPastAttempt *attempt = missed->pdata[i];
      g_autoptr (GArray) tries = sg_wrong_tries_read (attempt->tries);
      g_autoptr (SgReplay) replay = sg_replay_new (player, attempt, sg_session_get_sets (session));
      guint n_lines = 0;

      g_test_message ("%s", attempt->item);
      g_assert_nonnull (replay);
      sg_open (session, "replay", replay);
      for (guint k = 0; k < tries->len; k++, sg_replay_go_on (replay))
        {
          SgScene scene = play_out (session);

          n_lines += g_array_index (tries, SgWrongTry, k).n_times;
          g_assert_cmpint (sg_test_is (replay, "can-go-on"), ==, k + 1 < tries->len);
          g_assert_true (scene.culprits != 0 || scene.n_trails > 0 || scene.offers != 0);
          sg_test_assert_says (replay, "answer", " ");
        }
      g_assert_cmpuint (n_lines, ==, sg_wrong_tries_count (attempt->tries));
    }
}

/* Whatever a pupil does wrong, at any kind of task. */
static void
test_every_try_is_played (const char *home)
{
  static const SgReason rules[] = { SG_REASON_NO_PATH, SG_REASON_NO_STOP, SG_REASON_FACE_DOWN,
                                    SG_REASON_MISSES_TILE, SG_REASON_NOT_YOUR_STONE };
  g_autoptr (SgSession) session = launch_with_sample (home);
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (GRand) rand = sg_rand_new (1);

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      const Pupil pupil = { rules[i], rand, 0.2 };
      g_autofree char *long_puzzle =
          sg_step_dup_id (sg_lesson_get_step (sg_course_get_lesson (puzzles, 2), i));

      walk_path (&pupil, session, 0, 72);
      sg_open (session, "puzzle", long_puzzle);
      do_task (&pupil, session);
      open_exercise (session, 0, i % 4);
      do_task (&pupil, session);
      play_every_try (session);
      reset_progress (session);
    }
}

/* Mistakes in games */

static guint
count_game_mistakes (SgSession *session, const char *name)
{
  g_autoptr (SgPlayer) pupil =
      sg_player_new (sg_session_get_roster (session), find_player (session, name));
  g_autoptr (GArray) mistakes = sg_player_list_game_mistakes (pupil);

  return mistakes->len;
}

/* Plays on until the mover can follow a path back to the start from elsewhere, and says how. */
static SgMove
find_way_back (SgSession *session, SgSide side)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  const Pupil pupil = { SG_REASON_OWN_START, rand };

  for (;;
       sg_controller_play (get_board (session), sg_test_random_move (get_position (session), rand)))
    {
      const SgPosition *position = get_position (session);
      g_autoptr (GArray) moves = list_believed (&pupil, position, SG_NOWHERE);

      g_assert_cmpint (sg_game_get_status (get_game (session)), ==, SG_STATUS_PLAYING);
      for (guint i = 0; position->mover == side && i < moves->len; i++)
        {
          SgMove move = g_array_index (moves, SgMove, i);
          SgVerdict verdict = sg_judge_move (position, move);

          if (verdict.reason == SG_REASON_OWN_START && verdict.n_routes > 0 && move.from != move.to)
            return move;
        }
    }
}

static void
go_back_to_start (SgSession *session, SgSide side)
{
  sg_controller_play (get_board (session), find_way_back (session, side));
  play_any (session);
}

#define NO_WAY_BACK "No stone goes back to its start."

static void
test_game_mistakes (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  SgMove back;

  choose (session, CAN);
  solve_puzzles (session, 0, 5, 0);
  choose (session, ALI);
  start_together (session, ALI, CAN);
  back = find_way_back (session, SG_SIDE_NORTH);

  /* A rival's stone, a point that no path leads to, and a stone that is put back. */
  SG_FOREACH_SPOT (stop, sg_board_stops () & ~sg_board_squares ())
    {
      SgMove slip = { back.place, back.face, back.from, stop };
      SgRoute route;

      if (stop == back.from || !sg_position_find_route (get_position (session), slip, &route))
        {
          sg_controller_set_assist (get_board (session), FALSE);
          sg_controller_play (get_board (session), slip);
          g_assert_nonnull (sg_turn_get_refusal (sg_controller_get_turn (get_board (session))));
        }
    }
  sg_controller_cancel (get_board (session));
  sg_controller_tap (get_board (session),
                     sg_spots_first (get_position (session)->stones[SG_SIDE_SOUTH]));
  g_assert_cmpuint (count_game_mistakes (session, CAN), ==, 0);

  for (guint i = 0; i < 5; i++)
    sg_controller_play (get_board (session), back);
  g_assert_cmpuint (count_game_mistakes (session, CAN), ==, 1);
  play_any (session);
  go_back_to_start (session, SG_SIDE_NORTH);
  g_assert_cmpuint (count_game_mistakes (session, CAN), ==, 2);
  g_assert_cmpuint (count_game_mistakes (session, ALI), ==, 0);

  /* They are not among the six attempts that it takes. */
  assert_findings (session, "");
  choose (session, CAN);
  solve_puzzles (session, 5, 1, 0);
  assert_findings (session, "[Rules to Go Over] " NO_WAY_BACK " / Can İki\n");

  for (guint i = 0; i < 10; i++)
    {
      g_assert_cmpuint (count_game_mistakes (session, CAN), ==, 2);
      start_together (session, ALI, CAN);
      play_any (session);
    }
  assert_findings (session, "");
}

static void
test_game_mistakes_are_no_attempts (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GArray) attempts = NULL;
  g_autoptr (GArray) practice = NULL;
  g_autoptr (GArray) mistakes = NULL;
  SgPlayer *pupil;

  choose (session, ALI);
  pupil = sg_session_get_player (session);
  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *item = g_strdup_printf ("%u", i);

      sg_player_log_game_mistake (pupil, item, "own-start\n");
    }
  attempts = sg_player_list_attempts (pupil);
  practice = sg_player_list_practice (pupil);
  mistakes = sg_player_list_game_mistakes (pupil);
  g_assert_cmpuint (attempts->len + practice->len, ==, 0);
  g_assert_false (sg_player_has_begun (pupil));
  g_assert_cmpuint (count_attempts (session), ==, 40);
  g_assert_cmpstr (g_array_index (mistakes, SgPastAttempt, 0).item, ==, "60");

  /* Fifty tasks later they are forgotten. */
  solve_puzzles (session, 0, 49, 0);
  sg_player_log_game_mistake (pupil, "a", "own-start path=yes\n");
  sg_player_log_game_mistake (pupil, "b", "own-start path=yes\n");
  solve_puzzles (session, 0, 49, 0);
  assert_findings (session, "[Rules to Go Over] " NO_WAY_BACK " / Ali Bir\n");
  solve_puzzles (session, 49, 1, 0);
  assert_findings (session, "");
  reset_progress (session);
  g_assert_cmpuint (count_game_mistakes (session, ALI), ==, 0);
}

static void
test_game_mistakes_are_played (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (GArray) mistakes = NULL;

  choose (session, ALI);
  walk_path (&(Pupil){ SG_REASON_OTHER_SIDE, rand, 0.5 }, session, 0, 87);
  start_together (session, CAN, ALI);
  go_back_to_start (session, SG_SIDE_NORTH);
  mistakes = sg_player_list_game_mistakes (sg_session_get_player (session));
  g_assert_cmpuint (mistakes->len, >, 5);
  for (guint i = 0; i < mistakes->len; i++)
    {
      const SgPastAttempt *mistake = &g_array_index (mistakes, SgPastAttempt, i);
      g_autoptr (GArray) tries = sg_wrong_tries_read (mistake->tries);
      g_autoptr (SgReplay) replay =
          sg_replay_new (sg_session_get_player (session), mistake, sg_session_get_sets (session));
      SgMove tried = g_array_index (tries, SgWrongTry, 0).tried;
      SgScene scene;

      g_assert_nonnull (replay);
      sg_open (session, "replay", replay);
      scene = play_out (session);
      g_assert_cmpuint (scene.gesture.from, ==, tried.from);
      g_assert_true (sg_spots_has (scene.culprits, tried.to));
    }
  sg_test_assert_says (get_model (session), "answer", "never goes back");
}

static char *
dup_stored_game (SgSession *session, guint number)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (sg_session_get_store (session)),
      "SELECT version || changed || text FROM games WHERE number = ?1", SG_INT (number));

  g_assert_true (sg_rows_next (rows));
  return g_strdup (sg_rows_get_text (rows, 0));
}

/* Whether or not it is on the board of whoever is playing. */
static void
test_pupils_game (const char *home)
{
  static const char *const players[] = { ALI, THIRD };
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autofree char *before = NULL;
  guint number;

  choose (session, ALI);
  g_assert_false (sg_open (session, "pupil-game", NULL));
  start_together (session, ALI, CAN);
  for (guint i = 0; i < 4; i++)
    play_any (session);
  number = sg_library_get_number (sg_session_get_library (session), get_game (session));
  before = dup_stored_game (session, number);
  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autofree char *after = NULL;
      g_autoptr (GRand) rand = sg_rand_new (1);
      SgGame *copy;

      choose (session, players[i]);
      sg_pupil_record_open (session, find_player (session, CAN));
      sg_pupil_game_open (session, find_player (session, CAN), number);
      assert_page (session, "pupil-game");
      copy = sg_review_get_game (get_model (session));
      g_assert_cmpuint (sg_game_get_cursor (copy), ==, 4);
      g_assert_true (copy != sg_open_games_get (sg_session_get_games (session), SG_BOARD_MAIN));
      sg_game_history_add_variation (sg_review_get_source (get_model (session)),
                                     sg_game_get_node (copy),
                                     sg_test_random_move (sg_game_get_position (copy), rand));
      go_back (session);
      assert_page (session, "pupil");
      g_assert_cmpint (sg_player_get_id (get_model (session)), ==, find_player (session, CAN));
      assert_player (session, players[i]);
      after = dup_stored_game (session, number);
      g_assert_cmpstr (after, ==, before);
    }
}

static void
test_pupils_timed_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  SgSetup *setup;

  choose (session, ALI);
  setup = get_setup (session);
  sg_setup_set_with_computer (setup, FALSE);
  sg_setup_set_timed (setup, TRUE);
  start_together (session, ALI, CAN);
  play_any (session);
  g_assert_false (sg_open (session, "pupil-game", NULL));
  sg_test_assert_says (sg_session_get_notice (session), "text", "once it has ended");
  resign (session, SG_SIDE_NORTH);
  g_assert_true (sg_open (session, "pupil-game", NULL));
}

/* As a backup might bring them. */
static void
test_senseless_log (const char *home)
{
  static const char *const items[] = {
    "",         "closed/around",    "stones/five", "paths/bends", "follow/99/1",
    "turn/1/1", "win-in-1/1-21|x/9"
  };
  static const char *const words[] = {
    "\n",       "\noccupied",   "\nwrong-move", "\nwrong-tap", "\nno-stop", "\nface-down",
    "\nlegal",  " R0@14:b1-c2", " R1@14:b1-b2", " pass",       " swap",     " 9",
    " tile=R0", " tile=A1",     " on=14",       " on=b1",      " from=b1",  " from=9",
    " to=c2",   " to=9",        " to=",         " means=x"
  };
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (GArray) attempts = NULL;
  guint n_played = 0;

  choose (session, ALI);
  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (GString) tries = g_string_new (NULL);

      for (guint k = 0; k < 20; k++)
        g_string_append (tries, words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]);
      sg_player_log (sg_session_get_player (session), g_rand_int_range (rand, 0, 9),
                     items[i % G_N_ELEMENTS (items)], &(SgAttempt){ .tries = tries->str });
    }
  g_ptr_array_unref (sg_classes_list_findings (session));
  sg_class_table_free (sg_classes_make_table (session));
  attempts = sg_player_list_attempts (sg_session_get_player (session));
  for (guint i = 0; i < attempts->len; i++)
    {
      g_autoptr (SgReplay) replay = sg_replay_new (sg_session_get_player (session),
                                                   &g_array_index (attempts, SgPastAttempt, i),
                                                   sg_session_get_sets (session));

      if (replay == NULL)
        continue;
      n_played++;
      sg_open (session, "replay", replay);
      for (play_out (session); sg_test_is (replay, "can-go-on"); play_out (session))
        sg_replay_go_on (replay);
    }
  g_assert_cmpuint (n_played, >, 10);
}

static void
test_record_of_one_who_is_removed (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  SgId id = find_player (session, CAN);

  sg_pupil_record_open (session, id);
  assert_page (session, "pupil");
  assert_player (session, FIRST);
  sg_remove_player (session, id);
  assert_page (session, "classes");
  sg_test_assert_says (sg_session_get_notice (session), "text", CAN);
  sg_pupil_record_open (session, id);
  assert_page (session, "classes");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/needs/not-begun", test_not_begun);
  sg_test_add_with_folder ("/needs/stuck", test_stuck);
  sg_test_add_with_folder ("/needs/stuck-at-drills", test_stuck_at_drills);
  sg_test_add_with_folder ("/needs/whose-fault", test_whose_fault);
  sg_test_add_with_folder ("/needs/invited", test_invited);
  sg_test_add_with_folder ("/needs/demonstration", test_demonstration);
  sg_test_add_with_folder ("/needs/worksheets", test_worksheets);
  sg_test_add_with_folder ("/needs/marks", test_marks);
  sg_test_add_with_folder ("/needs/replay", test_replay);
  sg_test_add_with_folder ("/needs/every-try-is-played", test_every_try_is_played);
  sg_test_add_with_folder ("/needs/game-mistakes", test_game_mistakes);
  sg_test_add_with_folder ("/needs/game-mistakes-are-no-attempts",
                           test_game_mistakes_are_no_attempts);
  sg_test_add_with_folder ("/needs/game-mistakes-are-played", test_game_mistakes_are_played);
  sg_test_add_with_folder ("/needs/pupils-game", test_pupils_game);
  sg_test_add_with_folder ("/needs/pupils-timed-game", test_pupils_timed_game);
  sg_test_add_with_folder ("/needs/senseless-log", test_senseless_log);
  sg_test_add_with_folder ("/needs/record-of-one-who-is-removed",
                           test_record_of_one_who_is_removed);
  return g_test_run ();
}
