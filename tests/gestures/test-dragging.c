/* Carrying the tile and stones, in games, lessons and puzzles. */
#include "sg-test-gestures.h"

#include "ai/sg-computer.h"
#include "course/sg-puzzle.h"
#include "learn/sg-course-map.h"
#include "learn/sg-tutor.h"
#include "paint/sg-motion.h"
#include "play/sg-search-task.h"
#include "play/sg-turn-words.h"
#include "words/sg-words.h"

#define TWO_STONES SG_TEST_FACE_DOWN " E s1,s5/-/n1,n5/- s standard"

static void
assert_goes_home (Table *table, const char *stone, SgReason reason)
{
  SgTurn *turn = sg_controller_get_turn (table->controller);

  g_assert_cmpuint (table->slid_to, ==, sg_test_spot (stone));
  g_assert_cmpstr (sg_words_advice (turn), ==, sg_words_refusal (reason));
  g_assert_cmpuint (sg_game_get_cursor (game_of (table)), ==, 0);
  table->slid_to = SG_NOWHERE;
}

static void
test_every_move (void)
{
  SgPosition start = sg_test_position (SG_TEST_MIDDLE);
  guint n_loops = 0;
  SgMoveList legal;

  sg_position_list_moves (&start, &legal);
  for (guint i = 0; i < 2 * legal.n; i++)
    {
      g_autoptr (Table) table = table_new_at (&start, i % 3 != 0);

      play_by_dragging (table, legal.moves[i / 2], i % 2);
      g_assert_true (table->last_move.carried);
      g_assert_cmpuint (table->slid_to, ==, SG_NOWHERE);
      n_loops += legal.moves[i / 2].from == legal.moves[i / 2].to;
    }
  g_assert_cmpuint (n_loops, >, 0);
}

static void
test_whole_games (void)
{
  static const char *const starts[] = { SG_TEST_OPENING, SG_TEST_FACE_DOWN
                                        " K s1,s3,s5/w1,w3,w5/n1,n3,n5/e1,e3,e5 s standard" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (Table) table = table_new (starts[i / 2], i % 2);

      for (guint n = 0; sg_game_get_status (game_of (table)) == SG_STATUS_PLAYING; n++)
        {
          SgQuestion question = sg_game_make_question (game_of (table), sg_level_to_rung (2), n);
          SgMove move = sg_computer_choose (&question);

          if (sg_move_is_pass (move))
            sg_controller_pass (table->controller);
          else
            play_by_dragging (table, move, n % 3 == 0);
        }
      g_assert_cmpint (sg_game_get_status (game_of (table)), ==, SG_STATUS_WON);
    }
}

static void
test_stone_keeps_to_its_path (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  SgSprite stone;
  SgScene scene;
  SgRoute route;
  SgCurve curve;

  drag_between (table, "swap", "16");
  sg_position_find_route (sg_game_get_position (game_of (table)), choice_of (table), &route);
  sg_curve_init (&curve, &route);
  down (table, 1, centre_of (table, "s1"));
  follow_curve (table, &curve, 0.8);
  g_assert_true (show (table, &scene, &stone));
  g_assert_true (sg_spots_has (scene.hidden, route.from));
  g_assert_cmpfloat (sg_vec_distance (stone.centre, sg_curve_point (&curve, 0.8, NULL)), <, 0.015);

  /* Far from any of its paths, it is under the finger. */
  move_to (table, 1, SG_ORIGIN);
  show (table, &scene, &stone);
  g_assert_cmpfloat (sg_vec_distance (stone.centre, SG_ORIGIN), ==, 0);
}

static void
test_wrong_drops (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  SgMove laid;

  drag_between (table, "swap", "9");
  assert_goes_home (table, "swap", SG_REASON_FAR_FROM_HOME);
  drag_between (table, "swap", "16");
  laid = choice_of (table);
  drag_between (table, "s1", "16");
  assert_goes_home (table, "s1", SG_REASON_NO_STOP);
  drag (table, centre_of (table, "s1"), (SgVec){ -2.5, 2.5 });
  assert_goes_home (table, "s1", SG_REASON_NO_STOP);
  drag_between (table, "s1", "b1");
  assert_goes_home (table, "s1", SG_REASON_NO_PATH);
  drag_between (table, "s1", "s3");
  assert_goes_home (table, "s1", SG_REASON_OWN_START);
  drag_between (table, "s1", "n1");
  assert_goes_home (table, "s1", SG_REASON_OCCUPIED);
  g_assert_cmpuint (choice_of (table).place, ==, laid.place);
  g_assert_cmpuint (choice_of (table).face, ==, laid.face);

  drag (table, centre_of (table, "16"), (SgVec){ -2.5, 2.5 });
  g_assert_cmpuint (table->slid_to, ==, SG_SPOT_SWAP_TILE);
  g_assert_cmpuint (choice_of (table).place, ==, SG_NOWHERE);
}

/* With dots, the tile goes back so that the stone has its own. Without, it stays as it was laid. */
static void
test_stone_that_cannot_use_the_tile (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  g_autoptr (Table) unaided = table_new (TWO_STONES, FALSE);

  drag_tile (table, sg_test_move ("E2@16:s1-c1"));
  drag_between (table, "s5", "d1");
  g_assert_cmpuint (table->last_move.move.from, ==, sg_test_spot ("s5"));

  drag_tile (unaided, sg_test_move ("E2@16:s1-c1"));
  drag_between (unaided, "s5", "17");
  assert_goes_home (unaided, "s5", SG_REASON_FACE_DOWN);
  g_assert_cmpuint (choice_of (unaided).face, ==, sg_test_move ("E2@16:s1-c1").face);
}

static void
test_dead_rotation_is_blamed (void)
{
  g_autoptr (Table) table = table_new (SG_TEST_FACE_DOWN " H s1,s5/-/n1,n5/- s standard", FALSE);

  drag_between (table, "swap", "16");
  drag_between (table, "s1", "16");
  assert_goes_home (table, "s1", SG_REASON_DEAD_ROTATION);
}

static void
test_piece_lifts_at_once (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  SgVec near = sg_vec_towards (centre_of (table, "s1"), 0, 0.15);
  SgSprite stone;
  SgScene scene;

  down (table, 1, centre_of (table, "s1"));
  move_to (table, 1, near);
  g_assert_true (show (table, &scene, &stone));
  g_assert_cmpfloat (sg_vec_distance (stone.centre, near), ==, 0);
  /* So short a way is still a tap. */
  up (table, 1, near);
  g_assert_cmpuint (choice_of (table).from, ==, sg_test_spot ("s1"));
  g_assert_cmpuint (table->n_events, ==, 1);
}

static void
test_rival_stays (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  SgScene scene;

  down (table, 1, centre_of (table, "n1"));
  slide (table, 1, centre_of (table, "n1"), SG_ORIGIN);
  g_assert_false (show (table, &scene, NULL));
  up (table, 1, SG_ORIGIN);
  sg_test_assert_advice (table->controller, "not yours");
  g_assert_cmpuint (table->n_events, ==, 1);
}

static void
test_stone_first (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  SgVec near = sg_vec_towards (centre_of (table, "c1"), -G_PI_4, 0.5);
  SgScene scene;

  drag_between (table, "s1", "c3");
  assert_goes_home (table, "s1", SG_REASON_NO_WAY);

  down (table, 1, centre_of (table, "s1"));
  slide (table, 1, centre_of (table, "s1"), SG_ORIGIN);
  show (table, &scene, NULL);
  g_assert_cmpuint (scene.preview, ==, SG_NOWHERE);
  move_to (table, 1, near);
  show (table, &scene, NULL);
  g_assert_cmpuint (scene.preview, ==, sg_test_move ("E2@16:s1-c1").place);
  up (table, 1, near);
  sg_test_assert_move (table->last_move.move, "E2@16:s1-c1");
  g_assert_cmpuint (table->slid_to, ==, SG_NOWHERE);
}

/* The stone goes back while the tile flies in from its circle, and only then runs. */
static void
test_stone_first_shows_how (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  const SgScene before = table->scene;
  SgSprite sprites[SG_MAX_SPRITES];
  SgMotion motion;
  guint n;

  drag_between (table, "s1", "c1");
  sg_motion_init_move (&motion, &before, &table->last_move.before, table->last_move.move,
                       &table->last_move.after, table->last_move.carried);
  n = sg_motion_get_sprites (&motion, 0, sprites);
  g_assert_cmpfloat (sg_vec_distance (sprites[n - 1].centre, centre_of (table, "c1")), <, 0.01);
  g_assert_cmpfloat (sg_vec_distance (sprites[n - 2].centre, sg_circle_centre (SG_SIDE_SOUTH)), <,
                     0.01);
  n = sg_motion_get_sprites (&motion, sg_motion_get_departure (&motion) - 0.001, sprites);
  g_assert_cmpfloat (sg_vec_distance (sprites[n - 1].centre, centre_of (table, "s1")), <, 0.01);
  g_assert_cmpfloat (sg_vec_distance (sprites[n - 2].centre, centre_of (table, "16")), <, 0.01);
  g_assert_cmpfloat (sg_motion_get_arrival (&motion), >, sg_motion_get_departure (&motion));
}

/* The answer is the same whether or not the stone could get there. */
static void
test_stone_first_without_dots (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, FALSE);

  for (const char *const *end = (const char *[]){ "c1", "c3", "9", NULL }; *end != NULL; end++)
    {
      drag_between (table, "s1", *end);
      g_assert_cmpuint (table->slid_to, ==, sg_test_spot ("s1"));
      g_assert_true (sg_turn_wants_tile (sg_controller_get_turn (table->controller)));
      g_assert_true (sg_spots_has (table->scene.selected, SG_SPOT_SWAP_TILE));
      g_assert_cmpuint (table->scene.ends | table->scene.culprits | table->scene.n_trails, ==, 0);
      sg_test_assert_advice (table->controller, "First lay your tile");
    }
}

/* Half-way round and back is no loop. */
static void
test_putting_back (void)
{
  g_autoptr (Table) table =
      table_new (".,J1,.,.,.,.,.,.,.,.,.,.,.,F0,.,N7,. B c2,s5/-/b4,n5/- s standard", TRUE);
  SgMove loop = sg_test_move ("B1@9:c2-c2");
  SgRoute route;
  SgCurve curve;

  sg_turn_choose (sg_controller_get_turn (table->controller), loop);
  sg_controller_report_change (table->controller);
  sg_position_find_route (sg_game_get_position (game_of (table)), loop, &route);
  sg_curve_init (&curve, &route);
  down (table, 1, centre_of (table, "c2"));
  follow_curve (table, &curve, sg_curve_length (&curve) / 2);
  for (guint step = 5; step-- > 0;)
    move_to (table, 1, sg_curve_point (&curve, sg_curve_length (&curve) * step / 10, NULL));
  up (table, 1, centre_of (table, "c2"));
  g_assert_cmpuint (sg_game_get_cursor (game_of (table)), ==, 0);
  g_assert_false (sg_turn_get_refusal (sg_controller_get_turn (table->controller)) != NULL);
  drag_along (table, &route);
  g_assert_cmpuint (sg_game_get_cursor (game_of (table)), ==, 1);
}

static void
test_interrupted (void)
{
  void (*const interruptions[]) (SgController *) = { sg_controller_cancel, sg_test_undo,
                                                     sg_controller_confirm };

  for (guint i = 0; i < G_N_ELEMENTS (interruptions); i++)
    {
      g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
      SgScene scene;
      SgMove move;
      guint n_events;

      play_by_dragging (table, sg_test_move ("E2@16:s1-c1"), TRUE);
      drag_between (table, "swap", "2");
      move = choice_of (table);
      down (table, 1, sg_stop_centre (move.from));
      slide (table, 1, sg_stop_centre (move.from), sg_stop_centre (move.to));
      g_assert_true (show (table, &scene, NULL));
      interruptions[i](table->controller);
      g_assert_false (show (table, &scene, NULL));
      n_events = table->n_events;
      up (table, 1, sg_stop_centre (move.to));
      g_assert_cmpuint (table->n_events, ==, n_events);
    }
}

static void
drag_through_step (SgTutor *tutor, const SgGoal *goal)
{
  g_autoptr (Table) table = table_new_for (sg_tutor_get_controller (tutor));
  SgMove move = goal->solution;

  if (goal->kind == SG_GOAL_PREDICT)
    drag_along (table, &goal->route);
  else if (goal->kind == SG_GOAL_CHOICE)
    drag (table, sg_stop_centre (sg_test_spot ("s3")), sg_stop_centre (sg_test_spot ("s4")));
  else if (goal->kind == SG_GOAL_PUZZLE)
    play_by_dragging (table, sg_puzzle_find_move (goal, game_of (table)), FALSE);
  else
    {
      SgRoute route;

      if (move.place != SG_NOWHERE)
        drag_tile (table, move);
      move.face = choice_of (table).face;
      if (goal->kind == SG_GOAL_MOVE
          && sg_position_find_route (sg_game_get_position (game_of (table)), move, &route))
        drag_along (table, &route);
      else if (goal->kind == SG_GOAL_REFUSAL)
        drag (table, sg_stop_centre (move.from),
              move.to != SG_NOWHERE ? sg_stop_centre (move.to) : SG_ORIGIN);
    }
}

/* All that ask for one move or one forbidden one, where a stone's path ends, or where it starts. */
static gboolean
is_for_dragging (const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);

  if (step->goals->len > 2 || goal->kind == SG_GOAL_TAP)
    return FALSE;
  if (goal->kind == SG_GOAL_CHOICE)
    return step->rings != 0;
  return goal->kind == SG_GOAL_PREDICT || !sg_move_equal (goal->solution, SG_PASS);
}

static void
test_lessons_and_a_puzzle (void)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (SgProgress) progress = sg_progress_new ();
  g_autoptr (SgCourseMap) lesson_map = sg_course_map_new (lessons, progress);
  g_autoptr (SgCourseMap) puzzle_map = sg_course_map_new (puzzles, progress);
  g_autoptr (SgTutor) tutor = sg_tutor_new (SG_STEP_SOURCE (lesson_map));
  g_autoptr (SgTutor) puzzler = sg_tutor_new (SG_STEP_SOURCE (puzzle_map));
  guint n_done = 0;

  for (const SgStep *step = sg_course_get_first_step (lessons); step != NULL;
       step = sg_course_get_next (lessons, step))
    if (is_for_dragging (step))
      {
        g_test_message ("%s/%s", step->lesson->id, step->id);
        sg_tutor_open (tutor, step);
        drag_through_step (tutor, sg_step_get_goal (step, 0));
        g_assert_true (sg_progress_has_star (progress, step));
        n_done++;
      }
  g_assert_cmpuint (n_done, >, 25);
  drag_through_step (puzzler, sg_step_get_goal (sg_tutor_get_step (puzzler), 0));
  g_assert_cmpint (sg_tutor_get_state (puzzler), ==, SG_STEP_DONE);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/dragging/every-move", test_every_move);
  g_test_add_func ("/dragging/whole-games", test_whole_games);
  g_test_add_func ("/dragging/stone-keeps-to-its-path", test_stone_keeps_to_its_path);
  g_test_add_func ("/dragging/wrong-drops", test_wrong_drops);
  g_test_add_func ("/dragging/stone-that-cannot-use-the-tile", test_stone_that_cannot_use_the_tile);
  g_test_add_func ("/dragging/dead-rotation-is-blamed", test_dead_rotation_is_blamed);
  g_test_add_func ("/dragging/piece-lifts-at-once", test_piece_lifts_at_once);
  g_test_add_func ("/dragging/rival-stays", test_rival_stays);
  g_test_add_func ("/dragging/stone-first", test_stone_first);
  g_test_add_func ("/dragging/stone-first-shows-how", test_stone_first_shows_how);
  g_test_add_func ("/dragging/stone-first-without-dots", test_stone_first_without_dots);
  g_test_add_func ("/dragging/putting-back", test_putting_back);
  g_test_add_func ("/dragging/interrupted", test_interrupted);
  g_test_add_func ("/dragging/lessons-and-a-puzzle", test_lessons_and_a_puzzle);
  return g_test_run ();
}
