/* Taps, resting fingers, twists, traces and scrolling. */
#include "sg-test-gestures.h"

#include "gestures/sg-wheel.h"
#include "words/sg-words.h"

#define TWO_STONES SG_TEST_FACE_DOWN " E s1,s5/-/n1,n5/- s standard"
#define BARE_WOOD ((SgVec){ 1.6, -2.6 })

static void
test_wandering_tap (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);

  drag (table, (SgVec){ 0.35, 2 }, (SgVec){ 0.6, 2 });
  g_assert_cmpuint (choice_of (table).place, ==, 15);
  drag (table, (SgVec){ 0.8, 2 }, (SgVec){ 1.25, 2 });
  g_assert_cmpuint (choice_of (table).place, ==, 16);
}

static void
test_nothing_meets_silence (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  g_autoptr (Table) even = table_new (SG_TEST_FACE_DOWN " U s1,s5/-/n1,n5/- s standard", TRUE);
  g_autoptr (Table) waiting = table_new (TWO_STONES, TRUE);

  sg_game_edit_players (game_of (waiting))->rungs[SG_SIDE_SOUTH] = 1;
  sg_controller_begin (waiting->controller, game_of (waiting));
  touch (table, BARE_WOOD);
  drag_between (table, "9", "4");
  g_assert_cmpuint (table->n_misses, ==, 2);
  touch (table, centre_of (table, "swap"));
  sg_test_assert_advice (table->controller, "Now tap the octagon");

  /* The computer's stone neither lifts nor is refused. */
  drag_between (waiting, "s1", "9");
  g_assert_cmpuint (waiting->n_misses, ==, 1);

  touch (even, centre_of (even, "16"));
  g_assert_false (even->scene.turnable);
  touch (even, centre_of (even, "16"));
  sg_test_assert_advice (even->controller, "no other move");
}

/* On wood, on a place, on a stone and on the tile, lifted at once or much later. */
static void
test_resting_finger (void)
{
  const SgVec rests[] = { BARE_WOOD, sg_place_centre (16), sg_stop_centre (sg_test_spot ("s5")),
                          sg_circle_centre (SG_SIDE_SOUTH) };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (rests); i++)
    {
      g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
      SgVec rest = rests[i / 2];
      SgVec slipped = { rest.x - 0.4, rest.y };

      down (table, 2, rest);
      table->clock += i % 2 * 5000;
      down (table, 1, centre_of (table, "16"));
      up (table, 1, centre_of (table, "16"));
      slide (table, 2, rest, slipped);
      up (table, 2, slipped);
      sg_test_assert_move (choice_of (table), "E2@16:s1-c1");
      g_assert_cmpuint (table->n_events, ==, 1);
    }
}

static void
test_hand_alone (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  const SgVec palm[] = { { 1, 2 }, { 0.2, 1.9 }, { 0.6, 1.1 } };

  for (int i = 0; i < 3; i++)
    down (table, 2 + i, palm[i]);
  for (int i = 0; i < 3; i++)
    up (table, 2 + i, palm[i]);
  down (table, 2, palm[0]);
  table->clock += 3000;
  up (table, 2, palm[0]);
  g_assert_cmpuint (table->n_events, ==, 0);

  /* A slow click is a click, as nobody rests on a mouse button. */
  sg_gesture_reader_press (table->gestures, SG_POINTER, palm[0], 10000);
  sg_gesture_reader_release (table->gestures, SG_POINTER, palm[0], 15000);
  g_assert_cmpuint (choice_of (table).place, ==, 16);
}

static void
test_cancelled_touch (void)
{
  g_autoptr (Table) table = table_new (TWO_STONES, TRUE);
  SgScene scene;

  down (table, 1, centre_of (table, "swap"));
  slide (table, 1, centre_of (table, "swap"), centre_of (table, "16"));
  g_assert_true (show (table, &scene, NULL));
  sg_gesture_reader_cancel (table->gestures, FINGER (1));
  g_assert_false (show (table, &scene, NULL));
  up (table, 1, centre_of (table, "16"));
  g_assert_cmpuint (table->n_events, ==, 0);
}

static void
twist (Table *table, SgVec centre, double angle)
{
  for (int finger = 1; finger <= 2; finger++)
    down (table, finger, sg_vec_towards (centre, finger * G_PI, 0.3));
  for (guint step = 1; step <= 20; step++)
    for (int finger = 1; finger <= 2; finger++)
      move_to (table, finger, sg_vec_towards (centre, finger * G_PI + angle * step / 20, 0.3));
  for (int finger = 1; finger <= 2; finger++)
    up (table, finger, sg_vec_towards (centre, finger * G_PI + angle, 0.3));
}

static void
test_turning (void)
{
  SG_FOREACH_SIDE (bottom)
    {
      g_autoptr (Table) table = table_new (TWO_STONES, FALSE);

      touch (table, centre_of (table, "16"));
      twist (table, centre_of (table, "16"), 3 * G_PI_4);
      g_assert_cmpuint (sg_face_rotation (choice_of (table).face), ==, 3);
      twist (table, centre_of (table, "16"), -G_PI_4);
      g_assert_cmpuint (sg_face_rotation (choice_of (table).face), ==, 2);
      table->scene.bottom = bottom;
      touch (table, sg_handle_centre (15, FALSE, bottom));
      g_assert_cmpuint (sg_face_rotation (choice_of (table).face), ==, 1);
      table->scene.bottom = bottom;
      drag_handle (table);
      g_assert_cmpuint (sg_face_rotation (choice_of (table).face), ==, 2);
      g_assert_cmpuint (choice_of (table).place, ==, 15);
    }
}

static guint
count_steps (double each, guint n)
{
  SgWheel wheel = { 0 };
  guint steps = 0;

  for (guint i = 0; i < n; i++)
    steps += sg_wheel_roll (&wheel, each) == (each > 0 ? 1 : -1);
  return steps;
}

static void
test_wheel (void)
{
  for (guint n = 1; n <= 100; n++)
    g_assert_cmpuint (count_steps (100 / SG_WHEEL_PIXELS / n, n), ==, 1);
  g_assert_cmpuint (count_steps (-1, 3), ==, 3);
  g_assert_cmpuint (count_steps (0.1, 30), ==, 3);
}

static gboolean
is_same_path (const SgRoute *a, const SgRoute *b)
{
  return a->n_crossings == b->n_crossings && sg_route_places (a) == sg_route_places (b)
         && (sg_spots_of (a->from) | sg_spots_of (a->to))
                == (sg_spots_of (b->from) | sg_spots_of (b->to));
}

/* From the first tile of every path to its end, through all its crossings. */
static void
test_trace_every_path (void)
{
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  guint n_paths = 0;

  for (guint port = 0; port < 2 * SG_N_PORTS; port++)
    if (position.faces[sg_port_place (port / 2)] != SG_FACE_DOWN)
      {
        g_autoptr (Table) table = table_new_at (&position, port % 2);
        SgRoute route = sg_position_trace (&position, port / 2);
        double length;
        SgScene scene;
        SgCurve curve;

        sg_curve_init (&curve, &route);
        length = sg_curve_length (&curve);
        sg_curve_trim (&curve, 0.31, length - 0.3);
        if (length < 1.5)
          continue;
        down (table, 1, sg_curve_point (&curve, 0, NULL));
        up (table, 1, follow_curve (table, &curve, length - 0.61));
        show (table, &scene, NULL);
        g_assert_cmpuint (scene.n_traces, ==, 1);
        g_assert_true (is_same_path (&scene.traces[0].route, &route));
        g_assert_cmpfloat_with_epsilon (scene.traces[0].to - scene.traces[0].from,
                                        port % 2 ? length : length - 0.55, 0.1);
        g_assert_cmpuint (table->n_traced, ==, port % 2);
        g_assert_cmpuint (table->n_events, ==, 0);
        n_paths++;
      }
  g_assert_cmpuint (n_paths, >, 100);
}

static void
test_pointer_traces (void)
{
  g_autoptr (Table) table = table_new (SG_TEST_MIDDLE, TRUE);
  SgScene scene;

  move_to (table, 0, (SgVec){ 0, 0.45 });
  show (table, &scene, NULL);
  g_assert_cmpuint (scene.n_traces, ==, 1);
  move_to (table, 0, centre_of (table, "12"));
  show (table, &scene, NULL);
  g_assert_cmpuint (scene.n_traces, ==, 0);
}

static void
assert_next_path (Table *table, const char *spot, const char *expected)
{
  const SgRoute *route = sg_gesture_reader_trace_next (table->gestures, sg_test_spot (spot));
  g_autofree char *text =
      route != NULL ? sg_words_path (&table->scene.position, table->scene.colours, route) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
test_paths_by_key (void)
{
  g_autoptr (Table) table =
      table_new (".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,E2,. K s1,s5/-/n1,n5/- s standard", TRUE);
  g_autoptr (Table) circuit =
      table_new (".,.,M2,N4,.,.,.,P0,R6,.,.,.,.,.,.,.,. K s1,s5/-/n1,n5/- s standard", TRUE);

  assert_next_path (
      table, "s1",
      "From: Point s1, blue’s start, blue stone. Over octagons: 16. To: Square c1, empty.");
  assert_next_path (
      table, "s5", "From: Point s5, blue’s start, blue stone. Straight to: Octagon 17, face down.");
  assert_next_path (table, "9", NULL);
  for (guint round = 0; round < 2; round++)
    {
      SgSpotSet ends = 0;

      for (guint i = 0; i < SG_PATHS_PER_TILE; i++)
        {
          const SgRoute *route =
              sg_gesture_reader_trace_next (table->gestures, sg_test_spot ("16"));

          ends |= sg_spots_of (sg_route_start (route)) | sg_spots_of (sg_route_end (route));
        }
      sg_test_assert_spots (ends, "13 14 17 b1 c1 s1 s2");
    }
  assert_next_path (circuit, "8",
                    "This path goes round without end, over these octagons: 3, 4, 9, 8.");
}

/* Whatever fingers do, no piece is left in the air once they have all gone. */
static void
test_random_fingers (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  g_autoptr (Table) table = table_new (SG_TEST_MIDDLE, TRUE);
  SgVec at[4] = { { 0 } };
  guint n_carried = 0;
  SgScene scene;

  for (guint i = 0; i < 20000; i++)
    {
      int finger = g_rand_int_range (rand, 0, G_N_ELEMENTS (at));
      int act = g_rand_int_range (rand, 0, 10);

      table->clock += g_rand_int_range (rand, 0, 300);
      if (act < 7)
        at[finger] = sg_spot_centre (g_rand_int_range (rand, 0, SG_N_SPOTS), table->scene.active);
      if (act < 3)
        down (table, finger, at[finger]);
      else if (act < 7)
        move_to (table, finger, at[finger]);
      else
        up (table, finger, at[finger]);
      n_carried += show (table, &scene, NULL);
      if (i % 100 == 0)
        {
          for (finger = 0; finger < (int) G_N_ELEMENTS (at); finger++)
            up (table, finger, at[finger]);
          g_assert_false (show (table, &scene, NULL));
          sg_test_undo (table->controller);
        }
    }
  g_assert_cmpuint (n_carried, >, 100);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/fingers/wandering-tap", test_wandering_tap);
  g_test_add_func ("/fingers/nothing-meets-silence", test_nothing_meets_silence);
  g_test_add_func ("/fingers/resting-finger", test_resting_finger);
  g_test_add_func ("/fingers/hand-alone", test_hand_alone);
  g_test_add_func ("/fingers/cancelled-touch", test_cancelled_touch);
  g_test_add_func ("/fingers/turning", test_turning);
  g_test_add_func ("/fingers/wheel", test_wheel);
  g_test_add_func ("/fingers/trace-every-path", test_trace_every_path);
  g_test_add_func ("/fingers/pointer-traces", test_pointer_traces);
  g_test_add_func ("/fingers/paths-by-key", test_paths_by_key);
  g_test_add_func ("/fingers/random", test_random_fingers);
  return g_test_run ();
}
