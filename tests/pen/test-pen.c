/* The pen's tools and the scratch copy, under real sequences of touches. */
#include <math.h>

#include "gestures/sg-gesture-reader.h"
#include "pen/sg-pen.h"
#include "pen/sg-scratch.h"
#include "sg-test.h"

#define FINGER(n) GINT_TO_POINTER (n)
#define BARE_WOOD ((SgVec){ 1.2, -2.9 })

typedef struct
{
  SgPen *pen;
  SgScene scene;
  SgGestureReader *gestures;
  guint32 clock;
} Desk;

static void
desk_free (Desk *self)
{
  sg_gesture_reader_free (self->gestures);
  g_assert_finalize_object (self->pen);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Desk, desk_free)

static void
show_position (Desk *self, const char *text)
{
  SgPosition position = sg_test_position (text);

  sg_scene_init (&self->scene, &position, NULL);
  sg_pen_follow (self->pen, &self->scene, NULL);
}

static Desk *
desk_new (SgTool tool)
{
  static const SgGestureListener listener = { 0 };
  Desk *self = g_new0 (Desk, 1);

  self->pen = sg_pen_new ();
  self->gestures = sg_gesture_reader_new (&self->scene, &listener, NULL);
  sg_gesture_reader_set_handler (self->gestures, &sg_pen_drag_handler, self->pen);
  show_position (self, SG_TEST_MIDDLE);
  sg_pen_set_tool (self->pen, tool);
  return self;
}

static SgVec
centre (const char *name)
{
  return sg_spot_centre (sg_test_spot (name), SG_SIDE_SOUTH);
}

/* No finger lands on the very centre. */
static SgVec
near (const char *name)
{
  return sg_vec_towards (centre (name), 1, 0.12);
}

/* Finger 0 is the pointer. Each event comes `delay` milliseconds after the last. */
static void
press (Desk *self, int finger, SgVec at, guint32 delay)
{
  sg_gesture_reader_press (self->gestures, FINGER (finger), at, self->clock += delay);
}

static void
move (Desk *self, int finger, SgVec at, guint32 delay)
{
  sg_gesture_reader_move (self->gestures, FINGER (finger), at, self->clock += delay);
}

static void
lift (Desk *self, int finger, SgVec at)
{
  sg_gesture_reader_release (self->gestures, FINGER (finger), at, self->clock += 50);
}

static void
drag (Desk *self, SgVec from, SgVec to)
{
  press (self, 9, from, 1000);
  for (int step = 1; step <= 20; step++)
    move (self, 9, sg_vec_mix (from, to, step / 20.0), 10);
  lift (self, 9, to);
}

static void
tap (Desk *self, const char *names)
{
  g_auto (GStrv) words = sg_split_words (names);

  for (guint i = 0; words[i] != NULL; i++)
    drag (self, near (words[i]), near (words[i]));
}

static void
assert_annotations (Desk *self, const char *expected)
{
  g_autofree char *text = sg_drawing_to_string (sg_pen_get_drawing (self->pen));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_arrows_and_rings (void)
{
  g_autoptr (Desk) desk = desk_new (SG_TOOL_ARROW);

  drag (desk, near ("b2"), near ("9"));
  tap (desk, "s1 c1 a1 a1");
  assert_annotations (desk, "arrow b2 9 arrow s1 c1");
  /* The same again erases it, and off the spots an end stays where it is. */
  tap (desk, "b2 9");
  drag (desk, near ("c3"), BARE_WOOD);
  assert_annotations (desk, "arrow s1 c1 arrow c3 452,42");

  sg_pen_clear (desk->pen);
  sg_pen_set_tool (desk->pen, SG_TOOL_RING);
  tap (desk, "n2 16 d4 n2");
  drag (desk, (SgVec){ -1, 0 }, (SgVec){ 1, 0 });
  assert_annotations (desk, "ring 16 ring d4 ring 9 8");

  sg_pen_clear (desk->pen);
  press (desk, 0, sg_vec_towards (centre ("c3"), 0, 0.4), 0);
  for (int step = 1; step <= 12; step++)
    move (desk, 0, sg_vec_towards (centre ("c3"), step * G_PI / 6, 0.4), 0);
  lift (desk, 0, sg_vec_towards (centre ("c3"), 0, 0.4));
  assert_annotations (desk, "ring c3");
}

static void
test_pen_eraser_and_undo (void)
{
  g_autoptr (Desk) desk = desk_new (SG_TOOL_PEN);

  drag (desk, (SgVec){ -2, -1 }, (SgVec){ 2, -1 });
  drag (desk, (SgVec){ 0, 2 }, (SgVec){ 0, 9 });
  sg_pen_set_tool (desk->pen, SG_TOOL_RING);
  tap (desk, "7");
  assert_annotations (desk, "line 132,232 532,232 line 332,532 332,654 ring 7");

  sg_pen_set_tool (desk->pen, SG_TOOL_ERASER);
  tap (desk, "7 11");
  drag (desk, (SgVec){ 1, -3 }, (SgVec){ 1, 3 });
  assert_annotations (desk, "line 332,532 332,654");
  sg_pen_undo (desk->pen);
  sg_pen_undo (desk->pen);
  assert_annotations (desk, "line 132,232 532,232 line 332,532 332,654 ring 7");

  /* A tile that is only tried leaves them, and another position does not. */
  sg_scene_preview (&desk->scene, 5, sg_face (desk->scene.position.swap_tile, 1));
  sg_pen_follow (desk->pen, &desk->scene, NULL);
  g_assert_true (sg_test_is (desk->pen, "has-annotations"));
  show_position (desk, SG_TEST_OPENING);
  assert_annotations (desk, NULL);
  g_assert_false (sg_test_is (desk->pen, "can-undo"));
}

static void
test_resting_fingers (void)
{
  g_autoptr (Desk) desk = desk_new (SG_TOOL_PEN);

  /* A palm, whose first part has slipped before the rest comes down. */
  for (int finger = 1; finger <= 3; finger++)
    {
      press (desk, finger, (SgVec){ finger, 2 }, 20);
      move (desk, finger, (SgVec){ finger, 2.1 }, 20);
    }
  drag (desk, SG_ORIGIN, (SgVec){ 1, 0 });
  for (int finger = 1; finger <= 3; finger++)
    lift (desk, finger, (SgVec){ finger, 3 });

  /* One finger that lies there and trembles, and one that outlasts another's stroke. */
  press (desk, 1, BARE_WOOD, 1000);
  desk->clock += 2000;
  lift (desk, 1, sg_vec_towards (BARE_WOOD, 0, 0.2));
  press (desk, 1, BARE_WOOD, 1000);
  drag (desk, SG_ORIGIN, (SgVec){ 0, 1 });
  lift (desk, 1, SG_ORIGIN);
  assert_annotations (desk, "line 332,332 432,332 line 332,332 332,432");

  /* One that slips as it lands, and then lies still, draws nothing and holds no other up. */
  press (desk, 1, BARE_WOOD, 1000);
  move (desk, 1, sg_vec_towards (BARE_WOOD, 0, 0.1), 20);
  drag (desk, SG_ORIGIN, (SgVec){ -1, 0 });
  lift (desk, 1, sg_vec_towards (BARE_WOOD, 0, 0.1));
  assert_annotations (desk, "line 332,332 432,332 line 332,332 332,432 line 332,332 232,332");
  sg_pen_undo (desk->pen);
  press (desk, 1, BARE_WOOD, 1000);
  move (desk, 1, sg_vec_towards (BARE_WOOD, 0, 0.1), 20);
  desk->clock += 2000;
  lift (desk, 1, sg_vec_towards (BARE_WOOD, 0, 0.1));

  /* What a cancelled eraser has met comes back. */
  sg_pen_set_tool (desk->pen, SG_TOOL_ERASER);
  press (desk, 1, BARE_WOOD, 1000);
  move (desk, 1, SG_ORIGIN, 0);
  sg_gesture_reader_cancel_all (desk->gestures);
  assert_annotations (desk, "line 332,332 432,332 line 332,332 332,432");
}

static void
test_text_and_limits (void)
{
  static const char *const readings[][2] = {
    { "RING C1  Arrow s5 16", "ring c1 arrow s5 16" },
    { "star a1 b2 ring c1 arrow d4 ring line x ring swap arrow a1 a1 line 5,999",
      "ring c1 line 10,654" },
    { "ring a1 b2 c3 line -1,2 1,2,3 ring ٣,٣", NULL },
  };
  g_autoptr (Desk) desk = desk_new (SG_TOOL_PEN);
  g_autoptr (GString) huge = g_string_new (NULL);
  g_autoptr (SgDrawing) most = NULL;
  guint n_full = 0;

  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    {
      g_autoptr (SgDrawing) drawing = sg_drawing_parse (readings[i][0]);
      g_autofree char *text = sg_drawing_to_string (drawing);

      g_assert_cmpstr (text, ==, readings[i][1]);
    }
  for (guint i = 0; i < 3 * SG_DRAWING_MOST_POINTS; i++)
    g_string_append_printf (huge, "%s%u,9 ", i % 1000 == 0 ? "line " : "", i % 600);
  most = sg_drawing_parse (huge->str);
  g_assert_cmpuint (most->len, ==, SG_DRAWING_MOST_POINTS / 1000);

  g_signal_connect_swapped (desk->pen, "full", G_CALLBACK (sg_test_count), &n_full);
  for (guint i = 0; i < SG_DRAWING_MOST_FIGURES + 2; i++)
    tap (desk, "9");
  g_assert_cmpuint (sg_pen_get_drawing (desk->pen)->len, ==, SG_DRAWING_MOST_FIGURES);
  g_assert_cmpuint (n_full, ==, 2);
}

static const SgPosition *
get_copy (Desk *self)
{
  return &sg_pen_get_cover (self->pen)->position;
}

static void
test_scratch_copy (void)
{
  g_autoptr (Desk) desk = desk_new (SG_TOOL_RING);
  SgVec handle = sg_handle_centre (8, TRUE, SG_SIDE_SOUTH);

  tap (desk, "c1");
  sg_pen_set_scratching (desk->pen, TRUE);
  sg_test_assert_position (get_copy (desk), SG_TEST_MIDDLE);

  /* Stones go to any stop, and change places with one that is there. */
  drag (desk, near ("b2"), near ("w3"));
  drag (desk, near ("c1"), near ("c3"));
  tap (desk, "s1 e1");
  drag (desk, near ("n2"), (SgVec){ 3, -3 });
  /* Two tiles change places, one is turned twice and back once, and one is laid face down. */
  drag (desk, near ("1"), near ("6"));
  tap (desk, "9 9");
  drag (desk, handle, handle);
  sg_pen_rotate_left (desk->pen);
  tap (desk, "2");
  sg_pen_flip (desk->pen);
  tap (desk, "17 swap");
  sg_test_assert_position (
      get_copy (desk),
      ".,.,S1,K4,G2,M0,.,L1,E4,T0,.,.,N2,D5,F3,H6,J0 P c3,e1,n2,w3/-/b4,c1,n1,n5/- s standard");
  tap (desk, "2 2");
  g_assert_cmpuint (get_copy (desk)->faces[1], ==, desk->scene.position.faces[1]);
  while (sg_test_is (desk->pen, "can-undo"))
    sg_pen_undo (desk->pen);
  sg_test_assert_position (get_copy (desk), SG_TEST_MIDDLE);

  /* Its annotations are its own. */
  assert_annotations (desk, "ring c1");
  sg_pen_clear (desk->pen);
  sg_pen_cancel (desk->pen);
  g_assert_null (sg_pen_get_cover (desk->pen));
  assert_annotations (desk, "ring c1");
}

/* Every tile that is not seen turns up under a face-down place in one copy or another. */
static void
test_scratch_knows_no_deal (void)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  SgTile unseen[SG_N_TILES];
  guint expected = 0;
  guint found = 0;

  for (guint i = sg_position_list_unseen (&position, unseen); i-- > 0;)
    expected |= 1U << unseen[i];
  for (guint copy = 0; copy < 50; copy++)
    {
      SgScratch scratch;
      SgScene scene;

      sg_scene_init (&scene, &position, NULL);
      sg_scratch_init (&scratch, &scene, rand);
      sg_scratch_move (&scratch, sg_test_spot ("6"), SG_SPOT_SWAP_TILE);
      sg_scratch_make_scene (&scratch, &scene);
      found |= 1U << scene.position.swap_tile;
    }
  g_assert_cmphex (found, ==, expected);
}

static void
assert_no_piece_lost (const SgPosition *copy, const SgPosition *real)
{
  guint tiles = copy->swap_tile != SG_NO_TILE ? 1U << copy->swap_tile : 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    if (copy->faces[place] != SG_FACE_DOWN)
      {
        g_assert_cmphex (tiles & 1U << sg_face_tile (copy->faces[place]), ==, 0);
        tiles |= 1U << sg_face_tile (copy->faces[place]);
      }
  SG_FOREACH_SIDE (side)
    g_assert_cmpuint (sg_spots_count (copy->stones[side]), ==, sg_spots_count (real->stones[side]));
  g_assert_cmpuint (sg_spots_count (sg_position_occupied (copy)), ==,
                    sg_spots_count (sg_position_occupied (real)));
}

static void
assert_annotations_read_back (const SgDrawing *drawing)
{
  g_autofree char *text = sg_drawing_to_string (drawing);
  g_autoptr (SgDrawing) again = sg_drawing_parse (text);

  g_assert_cmpuint (again->len, ==, drawing->len);
  for (guint n = 0; n < again->len; n++)
    g_assert_true (sg_figure_equal (again->pdata[n], drawing->pdata[n]));
}

static void
act_at_random (Desk *self, GRand *rand)
{
  static void (*const buttons[]) (SgPen *) = { sg_pen_undo, sg_pen_flip, sg_pen_rotate_left,
                                               sg_pen_cancel, sg_pen_clear };
  SgVec at = { g_rand_double_range (rand, -3.6, 3.6), g_rand_double_range (rand, -3.6, 3.6) };
  int finger = g_rand_int_range (rand, 0, 3);
  int choice = g_rand_int_range (rand, 0, 60);

  self->clock += g_rand_int_range (rand, 0, 700);
  if (choice < 5)
    buttons[choice](self->pen);
  else if (choice < 7)
    sg_pen_set_tool (self->pen, g_rand_int_range (rand, 0, SG_N_TOOLS));
  else if (choice < 10)
    sg_pen_set_scratching (self->pen, TRUE);
  else if (choice < 30)
    press (self, finger, at, 0);
  else if (choice < 40)
    move (self, finger, at, 0);
  else if (choice < 50)
    drag (self, at, at);
  else
    lift (self, finger, at);
}

static void
test_random_input (void)
{
  g_autoptr (Desk) desk = desk_new (SG_TOOL_HAND);
  g_autoptr (GRand) rand = sg_rand_new (1);
  guint n_annotated = 0;
  guint n_moved = 0;

  for (guint i = 0; i < 5000; i++)
    {
      SgScene scene = desk->scene;
      SgSprite carried;

      act_at_random (desk, rand);
      sg_pen_drag_handler.show (desk->pen, &scene, &carried);
      for (guint n = 0; n < scene.n_ink; n++)
        g_assert_true (isfinite (sg_arc_point (&scene.ink[n], scene.ink[n].length).x));
      assert_annotations_read_back (sg_pen_get_drawing (desk->pen));
      n_annotated += sg_test_is (desk->pen, "has-annotations");
      if (!sg_pen_is_scratching (desk->pen))
        continue;
      assert_no_piece_lost (get_copy (desk), &desk->scene.position);
      n_moved += !sg_position_equal (get_copy (desk), &desk->scene.position);
    }
  g_assert_cmpuint (MIN (n_annotated, n_moved), >, 500);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/pen/arrows-and-rings", test_arrows_and_rings);
  g_test_add_func ("/pen/pen-eraser-and-undo", test_pen_eraser_and_undo);
  g_test_add_func ("/pen/resting-fingers", test_resting_fingers);
  g_test_add_func ("/pen/text-and-limits", test_text_and_limits);
  g_test_add_func ("/pen/scratch-copy", test_scratch_copy);
  g_test_add_func ("/pen/scratch-knows-no-deal", test_scratch_knows_no_deal);
  g_test_add_func ("/pen/random-input", test_random_input);
  return g_test_run ();
}
