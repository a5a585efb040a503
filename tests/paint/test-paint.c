/* The board's geometry, colours and animations. */
#include "sg-test.h"

#include <math.h>

#include "paint/sg-brush.h"
#include "paint/sg-motion.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon (sg_vec_distance (a, b), 0, 1e-6)

enum
{
  SIZE = 332
};

static void
test_routes_have_no_seam (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");

  for (guint row = 0; row < rows->len; row++)
    {
      SgPosition position = sg_test_position (((GStrv) rows->pdata[row])[1]);

      for (guint stop = 0; stop < SG_N_STOPS; stop++)
        {
          SgRoute route = sg_position_follow (&position, stop, sg_stop_exits (stop)->ports[0]);
          SgCurve curve;

          sg_curve_init (&curve, &route);
          assert_near (sg_curve_point (&curve, 0, NULL), sg_stop_centre (stop));
          if (route.to != SG_NOWHERE)
            assert_near (sg_curve_point (&curve, sg_curve_length (&curve), NULL),
                         sg_stop_centre (route.to));
          for (const SgArc *arc = curve.arcs; arc + 1 < curve.arcs + curve.n; arc++)
            {
              assert_near (sg_arc_point (arc, arc->length), arc[1].start);
              g_assert_cmpfloat_with_epsilon (
                  remainder (sg_arc_heading (arc, arc->length) - arc[1].heading, 2 * G_PI), 0,
                  1e-6);
            }
        }
    }
}

static void
test_taps_land (void)
{
  SG_FOREACH_SIDE (circle)
    for (guint spot = 0; spot < SG_N_SPOTS; spot++)
      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        g_assert_cmpuint (sg_spot_at (sg_vec_towards (sg_spot_centre (spot, circle),
                                                      sg_edge_heading (edge), 0.22),
                                      circle),
                          ==, spot);
  g_assert_cmpuint (sg_spot_at ((SgVec){ 0, 3.15 }, SG_SIDE_SOUTH), ==, sg_test_spot ("s2"));
  g_assert_cmpuint (sg_spot_at (sg_circle_centre (SG_SIDE_NORTH), SG_SIDE_SOUTH), ==, SG_NOWHERE);
}

static void
test_arrows_reach_everything (void)
{
  SG_FOREACH_SIDE (circle)
    for (guint start = 0; start < SG_N_SPOTS; start++)
      {
        SgSpotSet reached = sg_spots_of (start);

        for (SgSpotSet done = 0; done != reached;)
          {
            SgSpot spot = sg_spots_first (reached & ~done);

            done |= sg_spots_of (spot);
            for (guint arrow = 0; arrow < 4; arrow++)
              reached |= sg_spots_of (sg_spot_neighbour (spot, arrow * G_PI_2, circle));
          }
        g_assert_cmpuint (sg_spots_count (reached), ==, SG_N_SPOTS);
      }
}

static double
luminance (SgRgb rgb)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (guint i = 0; i < 3; i++)
    {
      double value = (rgb >> 8 * i & 0xff) / 255.0;

      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static double
contrast (SgRgb a, SgRgb b)
{
  return (MAX (luminance (a), luminance (b)) + 0.05) / (MIN (luminance (a), luminance (b)) + 0.05);
}

/* A line with an edge shows if either of its colours does. */
static void
assert_shows (SgRgb line, SgRgb edge, SgRgb ground)
{
  g_assert_cmpfloat (MAX (contrast (line, ground), contrast (edge, ground)), >=, 3);
}

static void
test_contrast (void)
{
  for (guint look = 0; look < SG_N_LOOKS; look++)
    {
      const SgTheme *theme = sg_theme_get (look);
      const SgRgb grounds[] = { theme->field, theme->tile_faces[0], theme->tile_faces[1],
                                theme->tile_back, theme->square };

      for (guint tone = 0; tone < 2; tone++)
        {
          g_assert_cmpfloat (contrast (theme->path, theme->tile_faces[tone]), >=, 7);
          g_assert_cmpfloat (contrast (theme->quiet_path, theme->tile_faces[tone]), >=, 4.5);
          g_assert_cmpfloat (contrast (theme->tile_rim, theme->tile_faces[tone]), >=, 2);
          /* A lit path has its own contrast, beside that of its rim. */
          for (guint colour = 0; colour < SG_N_COLOURS && !theme->ink; colour++)
            g_assert_cmpfloat (contrast (sg_palette_get (colour)->glow, theme->tile_faces[tone]),
                               >=, 3);
        }
      g_assert_cmpfloat (contrast (theme->tile_faces[0], theme->tile_faces[1]), >=, 1.12);
      assert_shows (theme->square, theme->inlay, theme->tile_back);
      for (guint i = 0; i < G_N_ELEMENTS (grounds); i++)
        {
          assert_shows (SG_RGB_WHITE, SG_RGB_INK, grounds[i]);
          assert_shows (SG_RGB_GUIDE, SG_RGB_WHITE, grounds[i]);
          assert_shows (SG_RGB_ALERT, SG_RGB_WHITE, grounds[i]);
          for (guint colour = 0; colour < SG_N_COLOURS; colour++)
            assert_shows (sg_palette_get (colour)->light, sg_palette_get (colour)->dark,
                          grounds[i]);
        }
      for (guint colour = 0; colour < SG_N_COLOURS; colour++)
        {
          const SgPalette *palette = sg_palette_get (colour);

          g_assert_cmpfloat (contrast (palette->dark, theme->point), >=, 3);
          g_assert_cmpfloat (contrast (palette->emblem, palette->main), >=, 3);
          g_assert_cmpfloat (contrast (palette->emblem, palette->stain), >=, 4.5);
          assert_shows (theme->inlay, theme->groove, theme->field);
        }
    }
}

static cairo_surface_t *
paint (const SgScene *scene)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);

  sg_paint_fit (cr, SIZE);
  sg_paint_scene (cr, sg_theme_get (SG_LOOK_LIGHT), scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* How many pixels differ clearly in greyscale. */
static guint
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint32 *first = (const guint32 *) cairo_image_surface_get_data (a);
  const guint32 *second = (const guint32 *) cairo_image_surface_get_data (b);
  guint n = 0;

  for (guint i = 0; i < SIZE * SIZE; i++)
    n += first[i] != second[i] && contrast (first[i], second[i]) > 2;
  return n;
}

/* Each player's stone and each mark, on the same square. */
static void
test_distinct_in_greyscale (void)
{
  g_autoptr (GPtrArray) pictures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  SgPosition position = sg_test_position (SG_TEST_FACE_DOWN " K s1/w1/n1/e1 s standard");
  SgScene scene;
  SgSpotSet *const marks[] = { &scene.position.stones[0],
                               &scene.position.stones[1],
                               &scene.position.stones[2],
                               &scene.position.stones[3],
                               &scene.offers,
                               &scene.ends,
                               &scene.selected,
                               &scene.culprits,
                               &scene.ringed };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      sg_scene_init (&scene, &position, NULL);
      *marks[i] |= sg_spots_of (sg_test_spot ("b2"));
      g_ptr_array_add (pictures, paint (&scene));
      for (guint other = 0; other < i; other++)
        g_assert_cmpuint (count_differences (pictures->pdata[i], pictures->pdata[other]), >, 25);
    }
}

/* A NULL name gives the bare ground. */
static cairo_surface_t *
paint_face (const char *name, SgMood mood)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);

  if (name != NULL)
    sg_brush_art_in_mood (cr, name, mood, SG_RGB_INK, (SgVec){ 64, 64 }, 64);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static void
test_animals_have_five_faces (void)
{
  static const char *const animals[] = {
    "animal-snail",    "animal-chick", "animal-frog",  "animal-hedgehog",
    "animal-rabbit",   "animal-cat",   "animal-fox",   "animal-bear",
    "animal-elephant", "animal-lion",  "animal-eagle", "animal-owl",
  };

  for (guint i = 0; i < G_N_ELEMENTS (animals); i++)
    {
      g_autoptr (GPtrArray) pictures =
          g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

      g_ptr_array_add (pictures, paint_face (NULL, SG_MOOD_CALM));
      for (SgMood mood = 0; mood < SG_N_MOODS; mood++)
        {
          cairo_surface_t *face = paint_face (animals[i], mood);

          for (guint other = 0; other < pictures->len; other++)
            g_assert_cmpuint (count_differences (face, pictures->pdata[other]), >, 200);
          g_ptr_array_add (pictures, face);
        }
    }
}

/* A scene with every kind of item. */
static void
init_busy_scene (SgScene *scene, SgSide bottom)
{
  static const SgArc ink[] = { { { -2, 1 }, 0.7, 0, 1.5 }, { { 1, 1 }, 0.3, 3, 0.6 } };
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  SgMove move = sg_test_move ("J1@10:c1-c4");
  SgRoute blocked = sg_position_follow (&position, sg_test_spot ("d4"), sg_port (5, 7));
  SgSpotSet some = sg_spots_of (sg_test_spot ("b2")) | sg_spots_of (sg_test_spot ("n3"))
                   | sg_spots_of (sg_test_spot ("9")) | sg_spots_of (sg_test_spot ("6"));

  sg_scene_init (scene, &position, NULL);
  sg_scene_show_move (scene, move);
  for (guint style = SG_TRAIL_LAST; style < SG_TRAIL_TRACE; style++)
    sg_scene_add_trail (scene, style, SG_SIDE_SOUTH, &scene->trails[0].route);
  sg_scene_add_trail (scene, SG_TRAIL_REFUSED, SG_SIDE_SOUTH, &blocked);
  sg_scene_add_trace (scene, &(SgTrace){ scene->trails[0].route, 0, 20 });
  scene->position.stones[SG_SIDE_WEST] = sg_side_finish (SG_SIDE_WEST);
  scene->position.stones[SG_SIDE_EAST] = sg_spots_of (sg_test_spot ("a1"));
  scene->offers = scene->ringed = scene->culprits = some | sg_spots_of (SG_SPOT_SWAP_TILE);
  scene->ends = scene->locked = some & sg_board_stops ();
  scene->turnable = scene->coordinates = TRUE;
  scene->hidden = 0;
  scene->arrow = sg_test_spot ("b2");
  scene->bottom = bottom;
  scene->ink = ink;
  scene->n_ink = G_N_ELEMENTS (ink);
}

static void
assert_within_reach (const SgItem *item, SgSide bottom)
{
  /* Paths lap over their ends by this much, and an edge is smoothed over a pixel. */
  const double slack = 0.035;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  const guchar *pixels = cairo_image_surface_get_data (surface);
  guint before = 0;
  guint after = 0;

  sg_paint_fit (cr, SIZE);
  cairo_rotate (cr, sg_side_view_angle (bottom));
  sg_paint_item (cr, sg_theme_get (SG_LOOK_LIGHT), item);
  cairo_surface_flush (surface);
  for (guint i = 0; i < SIZE * SIZE; i++)
    before |= pixels[i];
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_rectangle (cr, item->centre.x - item->reach.x - slack,
                   item->centre.y - item->reach.y - slack, 2 * (item->reach.x + slack),
                   2 * (item->reach.y + slack));
  cairo_fill (cr);
  cairo_surface_flush (surface);
  for (guint i = 0; i < SIZE * SIZE; i++)
    after = MAX (after, pixels[i]);
  if (after > 16 || (before == 0 && item->variant != SG_TRAIL_LAST))
    g_error ("An item of kind %d, variant %u, is blank or beyond its reach", item->kind,
             item->variant);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* The window paints only the items that say they reach into a changed part. */
static void
test_items_keep_within_reach (void)
{
  guint kinds = 0;

  for (SgSide bottom = SG_SIDE_SOUTH; bottom <= SG_SIDE_WEST; bottom++)
    for (SgLayer layer = SG_LAYER_GROUND; layer < SG_N_LAYERS; layer++)
      {
        g_autoptr (GArray) items = NULL;
        SgScene scene;

        init_busy_scene (&scene, bottom);
        /* Flags show until someone has won, and rays from then on. */
        scene.position.stones[SG_SIDE_WEST] |= bottom == SG_SIDE_WEST ? sg_spots_of (1) : 0;
        items = sg_scene_list_items (&scene, layer);
        for (guint i = 0; i < items->len; i++)
          {
            assert_within_reach (&g_array_index (items, SgItem, i), bottom);
            kinds |= 1U << g_array_index (items, SgItem, i).kind;
          }
      }
  g_assert_cmphex (kinds, ==, (1U << SG_N_ITEM_KINDS) - 1);
}

static guint32
get_pixel (cairo_surface_t *picture, SgVec at)
{
  SgFit fit = sg_fit (SIZE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);

  return pixels[(int) (fit.centre + at.y * fit.unit) * SIZE + (int) (fit.centre + at.x * fit.unit)];
}

static void
test_marks_dim_no_path (void)
{
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);
  cairo_surface_t *pictures[2];
  SgScene scene;

  sg_scene_init (&scene, &position, NULL);
  pictures[0] = paint (&scene);
  scene.offers = sg_board_places ();
  pictures[1] = paint (&scene);
  g_assert_cmpuint (count_differences (pictures[0], pictures[1]), >, 500);
  for (guint port = 0; port < SG_N_PORTS; port++)
    for (guint step = 1; step < 10 && position.faces[sg_port_place (port)] != SG_FACE_DOWN; step++)
      {
        SgArc arc =
            sg_tile_arc (sg_place_centre (sg_port_place (port)), sg_port_edge (port),
                         sg_face_exit (position.faces[sg_port_place (port)], sg_port_edge (port)));
        SgVec at = sg_arc_point (&arc, arc.length * step / 10);

        g_assert_cmphex (get_pixel (pictures[0], at), ==, get_pixel (pictures[1], at));
      }
  cairo_surface_destroy (pictures[0]);
  cairo_surface_destroy (pictures[1]);
}

static guint
count_bursts (const SgMotion *motion, double time)
{
  SgSprite sprites[SG_MAX_SPRITES];
  guint n_bursts = 0;

  for (guint n = sg_motion_get_sprites (motion, time, sprites); n-- > 0;)
    n_bursts += sprites[n].kind == SG_SPRITE_BURST;
  return n_bursts;
}

static void
test_celebrations (void)
{
  SgPosition before = sg_test_position (SG_TEST_WIN_IN_ONE);
  SgMove move = sg_test_move ("H2@2:c3-n2");
  SgPosition after = sg_position_after (&before, move, sg_tile_from_name ("U"));
  SgSprite sprites[SG_MAX_SPRITES];
  SgMotion motion;
  SgScene scene;

  sg_scene_init (&scene, &before, NULL);
  sg_scene_show_move (&scene, move);
  sg_motion_init_move (&motion, &scene, &before, move, &after, FALSE);
  g_assert_cmpuint (count_bursts (&motion, sg_motion_get_arrival (&motion) - 0.1), ==, 0);
  g_assert_cmpuint (count_bursts (&motion, sg_motion_get_arrival (&motion) + 0.1), ==, 1);

  /* A stone that was carried there does not run again. */
  sg_motion_init_move (&motion, &scene, &before, move, &after, TRUE);
  assert_near (sprites[sg_motion_get_sprites (&motion, 0, sprites) - 1].centre,
               sg_stop_centre (move.to));

  sg_scene_init (&scene, &after, NULL);
  sg_motion_init_win (&motion, &scene, SG_SIDE_SOUTH);
  g_assert_cmpuint (count_bursts (&motion, motion.seconds / 2), >, 1);
  g_assert_cmpuint (count_bursts (&motion, motion.seconds + 0.001), ==, 0);
}

static void
test_move_animation (void)
{
  SgPosition before = sg_test_position (SG_TEST_OPENING);
  SgMove move = sg_test_move ("K2@16:s1-b1");
  SgPosition after = sg_position_after (&before, move, sg_tile_from_name ("U"));
  SgSprite sprites[SG_MAX_SPRITES];
  SgMotion motion;
  SgScene scene;

  sg_scene_init (&scene, &before, NULL);
  sg_motion_init_move (&motion, &scene, &before, move, &after, FALSE);

  /* The lifted tile is not seen until the stone has arrived. */
  for (guint frame = 0; frame <= 100; frame++)
    {
      guint n = sg_motion_get_sprites (&motion, motion.seconds * frame / 100, sprites);

      if (n == 2 && sprites[1].face != SG_FACE_DOWN)
        assert_near (sprites[0].centre, sg_stop_centre (move.to));
      else
        g_assert_cmpuint (sprites[n == 2].face, ==, SG_FACE_DOWN);
    }
  g_assert_cmpuint (sg_face_tile (sprites[1].face), ==, after.swap_tile);
  assert_near (sprites[1].centre, sg_circle_centre (SG_SIDE_NORTH));
}

/* It takes a stone along its path, and is there by the time that Show Me plays the move. */
static void
test_ghost_hand (void)
{
  SgPosition position = sg_test_position (SG_TEST_OPENING);
  SgMove move = sg_test_move ("K2@16:s1-b1");
  SgSprite sprites[SG_MAX_SPRITES];
  SgMotion motion;
  SgScene scene;
  SgCurve curve;

  sg_scene_init (&scene, &position, NULL);
  scene.gesture = (SgGesture){ SG_GESTURE_CARRY_STONE, move.from, move.to };
  g_assert_true (sg_position_find_route (&position, move, &scene.gesture.route));
  sg_curve_init (&curve, &scene.gesture.route);
  sg_motion_init_gesture (&motion, &scene);
  for (guint tenths = 1; tenths <= 18; tenths++)
    {
      SgVec at;

      g_assert_cmpuint (sg_motion_get_sprites (&motion, tenths / 10.0, sprites), ==, 2);
      g_assert_cmpint (sprites[1].kind, ==, SG_SPRITE_HAND);
      g_assert_cmpfloat (sprites[0].fade, >, 0);
      at = sg_curve_point (&curve, sg_curve_project (&curve, sprites[1].centre, 0, G_MAXDOUBLE),
                           NULL);
      g_assert_cmpfloat (sg_vec_distance (at, sprites[1].centre), <, 0.03);
    }
  g_assert_cmpfloat (sg_vec_distance (sprites[1].centre, sg_stop_centre (move.to)), <, 0.01);
  g_assert_cmpuint (sg_motion_get_sprites (&motion, motion.seconds - 0.01, sprites), ==, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/paint/routes-have-no-seam", test_routes_have_no_seam);
  g_test_add_func ("/paint/taps-land", test_taps_land);
  g_test_add_func ("/paint/arrows-reach-everything", test_arrows_reach_everything);
  g_test_add_func ("/paint/contrast", test_contrast);
  g_test_add_func ("/paint/distinct-in-greyscale", test_distinct_in_greyscale);
  g_test_add_func ("/paint/animals-have-five-faces", test_animals_have_five_faces);
  g_test_add_func ("/paint/items-keep-within-reach", test_items_keep_within_reach);
  g_test_add_func ("/paint/marks-dim-no-path", test_marks_dim_no_path);
  g_test_add_func ("/paint/celebrations", test_celebrations);
  g_test_add_func ("/paint/ghost-hand", test_ghost_hand);
  g_test_add_func ("/paint/move-animation", test_move_animation);
  return g_test_run ();
}
