/* Copying a real board into the position editor, by fingers that are no steadier than real ones. */
#include "sg-test.h"

#include "activities/editor/sg-editor-gestures.h"
#include "gestures/sg-gesture-reader.h"

enum
{
  MOST_GESTURES = 40,
  N_BOARDS = 100
};

/* In tile widths: how far a corner misses its edge each way, a line bows, and a finger trembles. */
#define MISS 0.07
#define BOW 0.05
#define TREMOR 0.01

typedef struct
{
  SgPositionEditor *editor;
  SgEditorGestures *gestures;
  SgScene scene;
  SgGestureReader *reader;
  GRand *rand;
  SgVec finger;
  guint32 time;
  guint n_gestures;
  guint n_tiles;
  guint n_misread;
} Teacher;

static void
on_tap (gpointer self, SgSpot spot)
{
  sg_position_editor_tap (((Teacher *) self)->editor, spot);
}

static void
teacher_init (Teacher *self, const char *position)
{
  static const SgGestureListener listener = { on_tap };

  *self = (Teacher){ sg_position_editor_new (position), .rand = sg_rand_new (1) };
  self->gestures = sg_editor_gestures_new (self->editor);
  self->reader = sg_gesture_reader_new (&self->scene, &listener, self);
  sg_gesture_reader_set_handler (self->reader, &sg_editor_gestures_drag_handler, self->gestures);
}

static void
teacher_clear (Teacher *self)
{
  sg_gesture_reader_free (self->reader);
  g_object_unref (self->gestures);
  g_object_unref (self->editor);
  g_rand_free (self->rand);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Teacher, teacher_clear)

static const SgPosition *
get_position (Teacher *self)
{
  return sg_position_editor_get_position (self->editor);
}

static SgVec
shake (Teacher *self, SgVec at, double most)
{
  at.x += g_rand_double_range (self->rand, -most, most);
  at.y += g_rand_double_range (self->rand, -most, most);
  return at;
}

static void
press (Teacher *self, SgVec at)
{
  sg_position_editor_make_scene (self->editor, &self->scene);
  self->finger = shake (self, at, MISS);
  self->time += 1000;
  self->n_gestures++;
  sg_gesture_reader_press (self->reader, self, self->finger, self->time);
}

static void
glide (Teacher *self, SgVec to)
{
  SgVec from = self->finger;
  SgVec end = shake (self, to, MISS);
  SgVec bow = shake (self, sg_vec_mix (from, end, 0.5), 2 * BOW);
  int n_steps = g_rand_int_range (self->rand, 4, 16);

  for (int i = 1; i <= n_steps; i++)
    {
      double share = (double) i / n_steps;

      self->finger = shake (
          self, sg_vec_mix (sg_vec_mix (from, bow, share), sg_vec_mix (bow, end, share), share),
          TREMOR);
      sg_gesture_reader_move (self->reader, self, self->finger, self->time += 16);
    }
}

static void
lift (Teacher *self)
{
  sg_gesture_reader_release (self->reader, self, self->finger, self->time);
}

static SgVec
find_edge (Teacher *self, SgSpot tile, guint edge)
{
  return sg_vec_towards (sg_spot_centre (tile, get_position (self)->mover), sg_edge_heading (edge),
                         0.47);
}

/* Three of the face's paths, in any order and direction: in one stroke, or in one each. */
static void
draw (Teacher *self, SgSpot tile, SgFace face, gboolean at_once)
{
  guint used = 0;

  for (guint path = 0; path < SG_PATHS_PER_TILE - 1; path++)
    {
      guint edge;

      do
        edge = g_rand_int_range (self->rand, 0, SG_N_EDGES);
      while ((used >> edge & 1) != 0);
      used |= 1U << edge | 1U << sg_face_exit (face, edge);
      if (at_once && path > 0)
        glide (self, find_edge (self, tile, edge));
      else
        press (self, find_edge (self, tile, edge));
      glide (self, find_edge (self, tile, sg_face_exit (face, edge)));
      if (!at_once || path == SG_PATHS_PER_TILE - 2)
        lift (self);
    }
}

static gboolean
shows (Teacher *self, SgSpot tile, SgFace face)
{
  return sg_spot_is_place (tile) ? get_position (self)->faces[sg_spot_to_place (tile)] == face
                                 : get_position (self)->swap_tile == sg_face_tile (face);
}

/* A stroke that went wrong is undone and drawn again, and all of that counts. */
static void
copy_tile (Teacher *self, SgSpot tile, SgFace face)
{
  self->n_tiles += !shows (self, tile, face);
  while (!shows (self, tile, face))
    {
      SgPosition before = *get_position (self);

      g_assert_cmpuint (self->n_gestures, <=, MOST_GESTURES);
      draw (self, tile, face, TRUE);
      self->n_misread += !shows (self, tile, face);
      if (!shows (self, tile, face) && !sg_position_equal (&before, get_position (self)))
        {
          sg_position_editor_undo (self->editor);
          self->n_gestures++;
        }
    }
}

static void
drag (Teacher *self, SgStop from, SgStop to)
{
  press (self, sg_stop_centre (from));
  glide (self, sg_stop_centre (to));
  lift (self);
}

/* One tap chooses the colour. */
static void
add_stone (Teacher *self, SgSide side, SgStop stop)
{
  sg_position_editor_set_brush (self->editor, side);
  self->n_gestures++;
  press (self, sg_stop_centre (stop));
  lift (self);
}

/* A stone waits until its stop is free, or steps aside if two wait for each other. */
static void
copy_stones (Teacher *self, const SgPosition *real)
{
  for (guint round = 0; round < SG_N_STOPS; round++)
    {
      SgSpotSet astray = 0;
      SgSpotSet missing = 0;
      guint before = self->n_gestures;

      SG_FOREACH_SIDE (side)
        {
          SgSpotSet wrong = get_position (self)->stones[side] & ~real->stones[side];
          SgSpotSet wanted = real->stones[side] & ~sg_position_occupied (get_position (self));

          astray |= wrong;
          missing |= real->stones[side] & ~get_position (self)->stones[side];
          if (wanted != 0 && wrong != 0)
            drag (self, sg_spots_first (wrong), sg_spots_first (wanted));
          else if (wanted != 0)
            add_stone (self, side, sg_spots_first (wanted));
        }
      if (missing == 0)
        return;
      if (self->n_gestures == before)
        drag (self, sg_spots_first (astray),
              sg_spots_first (sg_board_squares () & ~sg_position_occupied (get_position (self))));
    }
}

/* Of a game of random moves. */
static SgPosition
play_to_move_20 (guint n_players, guint n_stones, guint seed)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autoptr (GRand) rand = sg_rand_new (seed);
  g_autoptr (SgGame) game = NULL;

  sg_setup_set_n_players (setup, n_players);
  sg_setup_set_n_stones (setup, n_stones);
  sg_setup_set_first (setup, SG_SIDE_NONE);
  game = sg_setup_start (setup, rand);
  for (guint i = 0; i < 20 && sg_game_get_status (game) == SG_STATUS_PLAYING; i++)
    sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
  return *sg_game_get_position (game);
}

static void
copy_board (Teacher *self, const SgPosition *real, guint n_players, guint swap_rotation)
{
  /* Start Over takes two taps, and Who Moves one. */
  sg_position_editor_start_over (self->editor, n_players);
  self->n_gestures = 2 + (real->mover != get_position (self)->mover);
  sg_position_editor_set_mover (self->editor, real->mover);
  for (guint place = 0; place < SG_N_PLACES; place++)
    copy_tile (self, sg_place_to_spot (place), real->faces[place]);
  copy_tile (self, SG_SPOT_SWAP_TILE, sg_face (real->swap_tile, swap_rotation));
  copy_stones (self, real);
  g_assert_true (sg_position_equal (get_position (self), real));
}

/* After 20 moves of "selfplay --players 4 --levels 2 --seed 1", with five stones each. */
static void
test_played_board (void)
{
  SgPosition real =
      sg_test_position ("U0,L1,M1,E4,A0,B5,F7,.,.,.,T0,P1,J2,.,R0,N0,S1 H "
                        "b1,c1,c2,d1,s5/a2,a4,b2,w1,w5/b3,b4,c4,n1,n5/c3,d2,d3,d4,e1 s standard");
  g_auto (Teacher) self;

  teacher_init (&self, "");
  copy_board (&self, &real, 4, 0);
  g_assert_cmpuint (self.n_gestures, <=, MOST_GESTURES);
}

static void
test_move_20 (gconstpointer data)
{
  guint n_players = ((const guint *) data)[0];
  guint n_stones = ((const guint *) data)[1];
  g_auto (Teacher) self;
  guint worst = 0;
  guint total = 0;

  teacher_init (&self, SG_TEST_MIDDLE);
  for (guint seed = 0; seed < N_BOARDS; seed++)
    {
      SgPosition real = play_to_move_20 (n_players, n_stones, seed);

      copy_board (&self, &real, n_players, seed);
      worst = MAX (worst, self.n_gestures);
      total += self.n_gestures;
    }
  g_test_message (
      "%u players, %u stones: at worst %u gestures, %u in %u boards; %u strokes misread in %u tiles",
      n_players, n_stones, worst, total, N_BOARDS, self.n_misread, self.n_tiles);
  g_assert_cmpuint (worst, <=, MOST_GESTURES);
}

static void
test_every_face (void)
{
  g_auto (Teacher) self;

  teacher_init (&self, "");
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    for (guint rotation = 0; rotation < sg_tile_n_rotations (tile); rotation++)
      {
        SgFace face = sg_face (tile, rotation);
        SgSpot place = sg_place_to_spot (face % SG_N_PLACES);
        SgPosition laid;

        draw (&self, place, face, FALSE);
        g_assert_true (shows (&self, place, face));
        laid = *get_position (&self);

        /* By taps, and with the fourth pair, which is not needed. */
        sg_position_editor_lay (self.editor, SG_FACE_DOWN);
        for (guint edge = 0; edge < SG_N_EDGES; edge++)
          if (sg_face_exit (face, edge) > edge)
            {
              sg_position_editor_touch_edge (self.editor, edge);
              sg_position_editor_touch_edge (self.editor, sg_face_exit (face, edge));
            }
        g_assert_true (sg_position_equal (get_position (&self), &laid));
        g_assert_false (sg_test_is (self.editor, "sketching"));
      }
}

static void
test_slips (void)
{
  g_auto (Teacher) self;
  SgSprite carried;

  teacher_init (&self, SG_TEST_MIDDLE);
  drag (&self, sg_test_spot ("b2"), sg_test_spot ("c3"));
  sg_test_assert_says (self.editor, "message", "Another stone");
  drag (&self, sg_test_spot ("b2"), sg_test_spot ("w1"));
  sg_test_assert_says (self.editor, "message", "can stand only");
  press (&self, (SgVec){ -2.6, -2.6 });
  glide (&self, (SgVec){ -2.6, -2.0 });
  lift (&self);
  sg_test_assert_says (self.editor, "message", "from one edge");

  /* A sketch shows on the board, and changes nothing until it is whole. */
  press (&self, find_edge (&self, sg_test_spot ("6"), 0));
  glide (&self, find_edge (&self, sg_test_spot ("6"), 4));
  lift (&self);
  g_assert_false (sg_editor_gestures_drag_handler.show (self.gestures, &self.scene, &carried));
  g_assert_cmpuint (self.scene.n_ink, ==, 1 + SG_N_EDGES);
  sg_position_editor_undo (self.editor);
  g_assert_false (sg_position_editor_can_undo (self.editor));
  sg_test_assert_position (get_position (&self), SG_TEST_MIDDLE);

  draw (&self, sg_test_spot ("6"), get_position (&self)->faces[1], FALSE);
  sg_test_assert_says (self.editor, "message", "only one of each tile");
  sg_position_editor_make_scene (self.editor, &self.scene);
  sg_test_assert_spots (self.scene.culprits, "2");

  /* Two taps move a stone of any colour. */
  sg_position_editor_tap (self.editor, sg_test_spot ("c3"));
  sg_position_editor_tap (self.editor, sg_test_spot ("a1"));
  sg_test_assert_spots (get_position (&self)->stones[SG_SIDE_NORTH], "a1 b4 n1 n5");
}

int
main (int argc, char **argv)
{
  static const guint games[][2] = { { 2, 5 }, { 3, 5 }, { 4, 4 }, { 4, 5 } };

  sg_test_init (&argc, &argv);
  g_test_add_data_func ("/copying/move-20/two", games[0], test_move_20);
  g_test_add_data_func ("/copying/move-20/three", games[1], test_move_20);
  g_test_add_data_func ("/copying/move-20/four", games[2], test_move_20);
  g_test_add_data_func ("/copying/move-20/four-with-five-stones", games[3], test_move_20);
  g_test_add_func ("/copying/played-board", test_played_board);
  g_test_add_func ("/copying/every-face", test_every_face);
  g_test_add_func ("/copying/slips", test_slips);
  return g_test_run ();
}
