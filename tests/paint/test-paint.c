/* The board's geometry, colours and animations. */
#include "sg-test.h"

#include <math.h>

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
          for (guint colour = 0; colour < SG_N_COLOURS; colour++)
            g_assert_cmpfloat (contrast (theme->ink ? sg_palette_get (colour)->dark
                                                    : sg_palette_get (colour)->glow,
                                         theme->tile_faces[tone]),
                               >=, 4.5);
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

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/paint/routes-have-no-seam", test_routes_have_no_seam);
  g_test_add_func ("/paint/taps-land", test_taps_land);
  g_test_add_func ("/paint/arrows-reach-everything", test_arrows_reach_everything);
  g_test_add_func ("/paint/contrast", test_contrast);
  g_test_add_func ("/paint/distinct-in-greyscale", test_distinct_in_greyscale);
  g_test_add_func ("/paint/move-animation", test_move_animation);
  return g_test_run ();
}
