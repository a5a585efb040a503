/* What is lit can be played: over seeded positions, and half-made moves in them. */
#include "sg-test-gestures.h"

#include "learn/sg-course-map.h"
#include "learn/sg-tutor.h"

enum
{
  N_SEEDS = 400,
  MOST_ACTIONS = 5
};

typedef struct
{
  guint n_roads;
  guint n_dots;
  guint n_refusals;
} Seen;

static SgPosition
make_position (GRand *rand)
{
  static const char *const starts[] = {
    SG_TEST_OPENING,
    SG_TEST_FACE_DOWN " E s1,s5/-/n1,n5/- s standard",
    SG_TEST_FACE_DOWN " K s1,s3,s5/w1,w3,w5/n1,n3,n5/e1,e3,e5 s standard",
  };
  SgPosition start = sg_test_position (starts[g_rand_int_range (rand, 0, G_N_ELEMENTS (starts))]);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, rand);

  for (int n = g_rand_int_range (rand, 0, 30);
       n > 0 && sg_game_get_status (game) == SG_STATUS_PLAYING; n--)
    sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
  return *sg_game_get_position (game);
}

static SgSpot
pick_among (SgSpotSet spots, GRand *rand)
{
  int skipped = spots != 0 ? g_rand_int_range (rand, 0, (int) sg_spots_count (spots)) : 0;

  SG_FOREACH_SPOT (spot, spots)
    if (skipped-- == 0)
      return spot;
  return SG_SPOT_SWAP_TILE;
}

/* Mostly what the board invites, and sometimes anything. */
static void
act_at_random (Table *table, GRand *rand)
{
  const SgScene *scene = &table->scene;
  SgSpotSet runners = sg_position_runners (&scene->position, scene->position.mover);
  int kind = g_rand_int_range (rand, 0, 8);

  if (kind == 0)
    sg_controller_rotate_right (table->controller);
  else if (kind == 1)
    sg_controller_another_way (table->controller);
  else if (kind == 2)
    drag (table, sg_spot_centre (pick_among (runners, rand), scene->active),
          sg_stop_centre (pick_among (sg_board_stops (), rand)));
  else
    sg_controller_tap (
        table->controller,
        pick_among (kind == 3 ? sg_board_spots () : scene->offers | scene->ends | scene->useful,
                    rand));
}

/* The same seed gives the same table, so each road can be tried on one of its own. */
static Table *
make_table (guint seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  SgPosition position = make_position (rand);
  Table *table = table_new_at (&position, seed % 4 != 0);

  for (int n = g_rand_int_range (rand, 0, MOST_ACTIONS + 1); n > 0; n--)
    act_at_random (table, rand);
  return table;
}

static gboolean
is_in_movers_colour (const SgScene *scene, const SgTrail *trail)
{
  return trail->colour == scene->colours[scene->position.mover]
         && (trail->style == SG_TRAIL_LAST || trail->style == SG_TRAIL_LIT
             || trail->style == SG_TRAIL_CHOSEN);
}

static SgMove
find_road_move (const SgScene *scene, const SgRoute *road)
{
  g_assert_cmpuint (scene->preview, !=, SG_NOWHERE);
  return (SgMove){ scene->preview, scene->position.faces[scene->preview], road->from, road->to };
}

static void
assert_is_legal (Table *table, const SgScene *scene, const SgRoute *road)
{
  g_assert_true (sg_controller_is_choosing (table->controller));
  g_assert_cmpint (
      sg_judge_move (sg_game_get_position (game_of (table)), find_road_move (scene, road)).reason,
      ==, SG_REASON_NONE);
  g_assert_true (sg_route_crosses (road, scene->preview));
}

static void
assert_played (Table *table, guint cursor, SgMove move)
{
  g_assert_cmpuint (sg_game_get_cursor (game_of (table)), ==, cursor + 1);
  g_assert_true (sg_move_equal (table->last_move.move, move));
}

static void
try_road (guint seed, const SgRoute *road)
{
  g_autoptr (Table) table = make_table (seed);
  SgMove move = find_road_move (&table->scene, road);
  guint cursor = sg_game_get_cursor (game_of (table));
  SgCurve curve;

  assert_is_legal (table, &table->scene, road);
  /* The stone may be taken by its rim, where a handle of the tile can lie. */
  sg_curve_init (&curve, road);
  down (table, 1,
        sg_vec_towards (sg_stop_centre (road->from), seed * G_PI_4, 0.9 * SG_STONE_RADIUS));
  up (table, 1, follow_curve (table, &curve, sg_curve_length (&curve)));
  assert_played (table, cursor, move);
}

/* What the preview shows near the dot is what the drop plays. */
static void
try_dot (guint seed, SgStop stone, SgStop dot)
{
  g_autoptr (Table) table = make_table (seed);
  guint cursor = sg_game_get_cursor (game_of (table));
  SgScene shown;

  down (table, 1, sg_stop_centre (stone));
  slide (table, 1, sg_stop_centre (stone), sg_stop_centre (dot));
  show (table, &shown, NULL);
  g_assert_cmpuint (shown.n_trails, ==, 1);
  g_assert_cmpuint (shown.trails[0].route.to, ==, dot);
  assert_is_legal (table, &shown, &shown.trails[0].route);
  up (table, 1, sg_stop_centre (dot));
  assert_played (table, cursor, find_road_move (&shown, &shown.trails[0].route));
}

/* Whichever stone is taken up, each dot that shows then is that stone's. */
static void
try_dots_in_hand (guint seed, SgStop stone, Seen *seen)
{
  g_autoptr (Table) table = make_table (seed);
  SgScene shown;

  down (table, 1, sg_stop_centre (stone));
  move_to (table, 1, (SgVec){ -2.5, 2.5 });
  if (!show (table, &shown, NULL) || shown.unaided)
    return;
  g_assert_cmpuint (shown.ends | table->scene.ends, !=, 0);
  SG_FOREACH_SPOT (dot, shown.ends & ~sg_spots_of (stone))
    {
      try_dot (seed, stone, dot);
      seen->n_dots++;
    }
}

static void
check_trail (guint seed, Table *table, const SgTrail *trail, Seen *seen)
{
  const SgScene *scene = &table->scene;

  if (is_in_movers_colour (scene, trail))
    {
      try_road (seed, &trail->route);
      seen->n_roads++;
    }
  else if (trail->style == SG_TRAIL_REFUSED && scene->preview != SG_NOWHERE
           && trail->route.to != SG_NOWHERE)
    {
      g_assert_cmpint (sg_judge_move (sg_game_get_position (game_of (table)),
                                      find_road_move (scene, &trail->route))
                           .reason,
                       !=, SG_REASON_NONE);
      seen->n_refusals++;
    }
}

static void
test_games (void)
{
  Seen seen = { 0 };

  for (guint seed = 0; seed < N_SEEDS; seed += 2 * sg_test_stride () - 1)
    {
      g_autoptr (Table) table = make_table (seed);
      SgSpotSet ends = sg_turn_get_reach (sg_controller_get_turn (table->controller));

      if (sg_game_get_status (game_of (table)) != SG_STATUS_PLAYING)
        continue;
      for (guint i = 0; i < table->scene.n_trails; i++)
        {
          check_trail (seed, table, &table->scene.trails[i], &seen);
          if (is_in_movers_colour (&table->scene, &table->scene.trails[i]))
            ends |= sg_spots_of (table->scene.trails[i].route.to);
        }
      /* There is no other dot. */
      g_assert_cmpuint (table->scene.ends, ==, ends);
      if (seed % 3 == 0)
        SG_FOREACH_SPOT (stone,
                         sg_position_runners (&table->scene.position, table->scene.position.mover))
          try_dots_in_hand (seed, stone, &seen);
    }
  g_test_message ("%u roads, %u dots, %u refusals", seen.n_roads, seen.n_dots, seen.n_refusals);
  g_assert_cmpuint (seen.n_roads, >, 0);
  g_assert_cmpuint (seen.n_dots, >, 0);
}

/* A stone that is left on the place where its tile would go is shown its road over it. */
static void
check_drop_on_place (Table *table, SgSpot place)
{
  SgStop stone = table->scene.trails[0].route.from;

  sg_controller_cancel (table->controller);
  drag (table, sg_stop_centre (stone), sg_spot_centre (place, table->scene.active));
  g_assert_null (sg_turn_get_refusal (sg_controller_get_turn (table->controller)));
  g_assert_cmpuint (sg_scene_get_tile_spot (&table->scene), ==, place);
  g_assert_cmpuint (sg_game_get_cursor (game_of (table)), ==, 0);
}

/* Every place and stone that is marked takes a tap. */
static void
test_offers (void)
{
  guint n_offers = 0;

  for (guint seed = 1; seed < N_SEEDS / 4; seed += sg_test_stride ())
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgPosition position = make_position (rand);
      g_autoptr (Table) table = table_new_at (&position, TRUE);
      SgSpotSet offers = table->scene.offers;

      SG_FOREACH_SPOT (spot, offers)
        {
          sg_controller_tap (table->controller, spot);
          g_assert_null (sg_turn_get_refusal (sg_controller_get_turn (table->controller)));
          g_assert_cmpuint (table->scene.ends, !=, 0);
          if (sg_spot_is_place (spot))
            check_drop_on_place (table, spot);
          sg_controller_cancel (table->controller);
          n_offers++;
        }
    }
  g_assert_cmpuint (n_offers, >, 0);
}

/* After a wrong end, the stone's real path stays lit, or with no dots is still to be found. */
static void
test_wrong_try_draws_no_answer (void)
{
  for (guint assist = 0; assist < 2; assist++)
    {
      g_autoptr (Table) table =
          table_new (SG_TEST_FACE_DOWN " E s1,s5/-/n1,n5/- s standard", assist);

      drag_tile (table, sg_test_move ("E2@16:s1-c1"));
      drag_between (table, "s1", "b1");
      sg_test_assert_advice (table->controller, "does not lead there");
      g_assert_cmpuint (table->scene.n_trails, ==, assist);
    }
}

/* A step with an arrow accepts whatever it lights. */
static void
assert_is_accepted (SgTutor *tutor, Table *table, const SgRoute *road)
{
  const SgGoal *goal = sg_step_get_goal (sg_tutor_get_step (tutor), 0);
  SgMoveList answers;

  g_assert_cmpint (goal->kind, ==, SG_GOAL_MOVE);
  sg_goal_list_answers (goal, game_of (table), &answers);
  sg_move_list_filter (&answers, find_road_move (&table->scene, road), &answers);
  g_assert_cmpuint (answers.n, ==, 1);
}

static void
test_lessons (void)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();
  g_autoptr (SgProgress) progress = sg_progress_new ();
  g_autoptr (SgCourseMap) map = sg_course_map_new (course, progress);
  g_autoptr (SgTutor) tutor = sg_tutor_new (SG_STEP_SOURCE (map));
  g_autoptr (Table) table = table_new_for (sg_tutor_get_controller (tutor));
  g_autoptr (GRand) rand = sg_rand_new (1);
  guint n_roads = 0;

  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_next (course, step))
    for (guint i = 0; i < 30 && sg_step_get_goal (step, 0)->kind != SG_GOAL_CHOICE; i++)
      {
        if (i % MOST_ACTIONS == 0)
          sg_tutor_open (tutor, step);
        else
          act_at_random (table, rand);
        for (const SgTrail *trail = table->scene.trails;
             trail < table->scene.trails + table->scene.n_trails; trail++)
          if (trail->style == SG_TRAIL_LIT || trail->style == SG_TRAIL_CHOSEN)
            {
              g_test_message ("%s/%s", step->lesson->id, step->id);
              assert_is_legal (table, &table->scene, &trail->route);
              if (step->arrow)
                assert_is_accepted (tutor, table, &trail->route);
              n_roads++;
            }
      }
  g_assert_cmpuint (n_roads, >, 0);
}

/* The road is there to see, but no swap would leave it whole. */
static void
test_path_that_the_tile_does_not_fit (void)
{
  guint n_found = 0;

  for (guint seed = 0; seed < N_SEEDS / 4; seed++)
    {
      g_autoptr (GRand) rand = sg_rand_new (seed);
      SgPosition position = make_position (rand);
      g_autoptr (Table) table = table_new_at (&position, TRUE);
      SgStop stone = sg_spots_first (table->scene.offers & sg_board_stops ());
      SgRoute path;

      if (stone == SG_NOWHERE)
        continue;
      path = sg_position_follow (&position, stone, sg_stop_exits (stone)->ports[0]);
      sg_controller_tap (table->controller, stone);
      if (!sg_spots_has (sg_board_squares () & ~table->scene.ends
                             & ~sg_position_occupied (&position),
                         path.to))
        continue;
      drag_along (table, &path);
      sg_test_assert_advice (table->controller, "does not fit");
      g_assert_cmpint (sg_turn_get_broken_rule (sg_controller_get_turn (table->controller)), ==,
                       SG_REASON_MISSES_TILE);
      n_found++;
    }
  g_assert_cmpuint (n_found, >, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/lit/games", test_games);
  g_test_add_func ("/lit/offers", test_offers);
  g_test_add_func ("/lit/wrong-try-draws-no-answer", test_wrong_try_draws_no_answer);
  g_test_add_func ("/lit/path-that-the-tile-does-not-fit", test_path_that_the_tile_does_not_fit);
  g_test_add_func ("/lit/lessons", test_lessons);
  return g_test_run ();
}
