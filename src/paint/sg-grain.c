/* One section through the rings of a tree is drawn out along waves, pixel by pixel. That is many
 * times faster than stroking each ring. */
#include "paint/sg-grain.h"

#include <math.h>

enum
{
  /* Of the section, in a tile's width. */
  SAMPLES_PER_UNIT = 512,
  N_SAMPLES = 8 * SAMPLES_PER_UNIT,
  SEED = 8,
  N_TERMS = 4
};

static void
add_ring (float *section, double centre, double width, double alpha)
{
  for (int i = (int) MAX (centre - width, 0); i < MIN (centre + width, N_SAMPLES); i++)
    section[i] += (float) (255 * alpha * (1 + cos (G_PI * (i - centre) / width)) / 2);
}

static gpointer
make_section (gpointer data)
{
  static float section[N_SAMPLES];
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (double y = 0; y < N_SAMPLES;)
    {
      gboolean broad = g_rand_double (rand) < 0.2;
      double alpha = g_rand_double_range (rand, 0.02, broad ? 0.06 : 0.13);
      double width =
          broad ? g_rand_double_range (rand, 0.05, 0.14) : g_rand_double_range (rand, 0.008, 0.016);

      add_ring (section, y, width * SAMPLES_PER_UNIT, alpha);
      y += SAMPLES_PER_UNIT * g_rand_double_range (rand, 0.015, 0.07);
    }
  return section;
}

/* A ring's height is a sum of terms, each a factor for the column times one for the row. So
 * neighbouring rings bend alike, and no pixel needs a sine. */
static void
find_column_factors (double x, float factors[N_TERMS])
{
  factors[0] = (float) (0.045 * SAMPLES_PER_UNIT * sin (1.3 * x));
  factors[1] = (float) (0.045 * SAMPLES_PER_UNIT * cos (1.3 * x));
  factors[2] = (float) (0.014 * SAMPLES_PER_UNIT * sin (3.1 * x));
  factors[3] = (float) (0.014 * SAMPLES_PER_UNIT * cos (3.1 * x));
}

static void
fill_row (guint32 *row, int width, const float *columns, double y, const guint32 *shades,
          float strength)
{
  static GOnce once = G_ONCE_INIT;
  const float *section = g_once (&once, make_section, NULL);
  double wave = 2 + 0.9 * y + 0.5 * sin (2.3 * y);
  const float factors[N_TERMS] = { (float) cos (wave), (float) sin (wave), (float) cos (2 * wave),
                                   (float) -sin (2 * wave) };
  float middle = (float) (N_SAMPLES / 2.0 + CLAMP (y, -3.8, 3.8) * SAMPLES_PER_UNIT);

  for (int x = 0; x < width; x++, columns += N_TERMS)
    {
      float at = middle + columns[0] * factors[0] + columns[1] * factors[1]
                 + columns[2] * factors[2] + columns[3] * factors[3];

      row[x] = shades[(guint8) (int) (strength * section[(int) at])];
    }
}

/* A dark brown at each opacity, premultiplied. */
static void
make_shades (guint32 shades[256])
{
  for (guint32 alpha = 0; alpha < 256; alpha++)
    shades[alpha] = alpha << 24 | (0x3a * alpha / 255) << 16 | (0x1c * alpha / 255) << 8;
}

static cairo_surface_t *
make_sheet (const cairo_rectangle_int_t *box, double scale, double strength)
{
  cairo_surface_t *sheet =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box->width, box->height);
  g_autofree float *columns = g_new0 (float, (gsize) box->width *N_TERMS);
  guchar *pixels = cairo_image_surface_get_data (sheet);
  gsize stride = cairo_image_surface_get_stride (sheet);
  guint32 shades[256];

  make_shades (shades);
  for (int x = 0; x < box->width; x++)
    find_column_factors ((box->x + x) / scale, columns + (gsize) x * N_TERMS);
  for (int y = 0; pixels != NULL && y < box->height; y++)
    fill_row ((guint32 *) (pixels + y * stride), box->width, columns, (box->y + y) / scale, shades,
              (float) strength);
  cairo_surface_mark_dirty (sheet);
  return sheet;
}

/* The pixels that both the path and the clip cover. */
static cairo_rectangle_int_t
find_box (cairo_t *cr, double scale)
{
  SgVec least[2];
  SgVec most[2];
  int left;
  int top;

  cairo_path_extents (cr, &least[0].x, &least[0].y, &most[0].x, &most[0].y);
  cairo_clip_extents (cr, &least[1].x, &least[1].y, &most[1].x, &most[1].y);
  left = (int) floor (scale * MAX (least[0].x, least[1].x));
  top = (int) floor (scale * MAX (least[0].y, least[1].y));
  return (cairo_rectangle_int_t){ left, top, (int) ceil (scale * MIN (most[0].x, most[1].x)) - left,
                                  (int) ceil (scale * MIN (most[0].y, most[1].y)) - top };
}

void
sg_grain_fill (cairo_t *cr, gboolean across, double strength)
{
  cairo_rectangle_int_t box;
  cairo_matrix_t matrix;
  double scale;

  cairo_save (cr);
  cairo_rotate (cr, across ? G_PI_2 : 0);
  cairo_get_matrix (cr, &matrix);
  scale = hypot (matrix.xx, matrix.yx);
  box = find_box (cr, scale);
  if (strength > 0 && box.width > 0 && box.height > 0)
    {
      cairo_surface_t *sheet = make_sheet (&box, scale, strength);

      cairo_scale (cr, 1 / scale, 1 / scale);
      cairo_set_source_surface (cr, sheet, box.x, box.y);
      cairo_fill_preserve (cr);
      cairo_surface_destroy (sheet);
    }
  cairo_restore (cr);
}
