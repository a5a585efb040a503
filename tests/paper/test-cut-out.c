/* The cut-out game, measured on its rendered pages. */
#include "sg-test-paper.h"

#include <math.h>

#include "paper/sg-cut-out.h"

#define SCALE 4.0
#define MILLIMETRE (72 / 25.4)
/* In points: a fifth of a millimetre. */
#define TOLERANCE 0.57
#define STEP 0.1

typedef struct
{
  SgCutOutPlan plan;
  GPtrArray *pages;
} Print;

static gboolean
is_black (const Print *print, SgPageSpot origin, SgVec at)
{
  guint32 pixel = get_pixel (print->pages->pdata[origin.page],
                             (int) ((SG_PAPER_MARGIN + origin.centre.x + at.x) * SCALE),
                             (int) ((SG_PAPER_MARGIN + origin.centre.y + at.y) * SCALE));

  return (pixel & 0xff) < 0x80;
}

/* A tile, or a place of the board as it is once its halves are joined. */
typedef struct
{
  const Print *print;
  /* SG_NO_TILE for a place. */
  SgTile tile;
  SgPlace place;
} Octagon;

/* `out` points from its centre towards an edge, and `aside` along that. */
static gboolean
is_black_at (const Octagon *octagon, guint edge, double out, double aside)
{
  const SgCutOutPlan *plan = &octagon->print->plan;
  SgVec at = sg_vec_rotate ((SgVec){ out, aside }, sg_edge_heading (edge));

  if (octagon->tile != SG_NO_TILE)
    return is_black (octagon->print, plan->tiles[octagon->tile], at);
  at.x += sg_place_centre (octagon->place).x * plan->unit;
  at.y += sg_place_centre (octagon->place).y * plan->unit;
  return is_black (octagon->print, plan->halves[at.x > 0], at);
}

typedef struct
{
  /* From the centre to the outline, and the middle and width of the path that arrives there. */
  double distance;
  double middle;
  double width;
} Edge;

/* The black along a line beside the edge, `depth` beyond its outline. */
static Edge
measure (const Octagon *octagon, guint edge, double depth)
{
  double unit = octagon->print->plan.unit;
  Edge found = { 0.47 * unit };
  guint n = 0;

  while (!is_black_at (octagon, edge, found.distance, 0.12 * unit))
    {
      found.distance += STEP;
      g_assert_cmpfloat (found.distance, <, 0.55 * unit);
    }
  for (int i = (int) (-0.1 * unit / STEP); i * STEP < 0.1 * unit; i++)
    if (is_black_at (octagon, edge, found.distance + depth, i * STEP))
      {
        found.middle += i * STEP;
        n++;
      }
  found.middle /= MAX (n, 1);
  found.width = n * STEP;
  return found;
}

static void
assert_meet (Edge a, Edge b)
{
  g_assert_cmpfloat (a.width, >, MILLIMETRE);
  g_assert_cmpfloat_with_epsilon (a.distance, b.distance, TOLERANCE);
  g_assert_cmpfloat_with_epsilon (a.middle, b.middle, TOLERANCE);
  g_assert_cmpfloat_with_epsilon (a.width, b.width, TOLERANCE);
}

/* Turning brings any edge of a tile to any edge of a place, or of the next tile. */
static void
check_paths (const Print *print)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (Edge));
  guint n_links = 0;

  for (guint i = 0; i < SG_N_TILES * SG_N_EDGES; i++)
    {
      Edge end = measure (&(Octagon){ print, i / SG_N_EDGES }, i % SG_N_EDGES, -0.6);

      g_assert_cmpfloat_with_epsilon (end.middle, 0, TOLERANCE / 2);
      g_array_append_val (ends, end);
      assert_meet (end, g_array_index (ends, Edge, 0));
    }
  for (guint port = 0; port < SG_N_PORTS; port++)
    {
      SgLink link = sg_board_link (port);
      Edge arrival;

      /* Squares and neighbouring tiles lie right against the edge. */
      if (sg_link_is_stop (link) ? sg_link_to_stop (link) < SG_N_SQUARES
                                 : sg_link_arc (port).curvature == 0)
        continue;
      arrival = measure (&(Octagon){ print, SG_NO_TILE, sg_port_place (port) }, sg_port_edge (port),
                         0.012 * print->plan.unit + 0.6);
      for (guint i = 0; i < ends->len; i++)
        assert_meet (g_array_index (ends, Edge, i), arrival);
      n_links++;
    }
  /* Twenty points, and both ends of eight bends. */
  g_assert_cmpuint (n_links, ==, 36);
}

/* Each has its own paths, but for where they pass under bridges, and a grey back.
 */
static void
check_tiles (const Print *print)
{
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    {
      SgPageSpot back = print->plan.tiles[tile];

      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        {
          SgArc arc = sg_tile_arc (SG_ORIGIN, edge, sg_face_exit (sg_face (tile, 0), edge));
          guint n_black = 0;

          for (guint i = 0; i < 100; i++)
            n_black += is_black (print, back,
                                 sg_vec_mix (SG_ORIGIN, sg_arc_point (&arc, arc.length * i / 100),
                                             print->plan.unit));
          g_assert_cmpuint (n_black, >, 70);
        }
      back.centre.y += print->plan.unit;
      g_assert_cmphex (get_pixel (print->pages->pdata[back.page],
                                  (int) ((SG_PAPER_MARGIN + back.centre.x) * SCALE),
                                  (int) ((SG_PAPER_MARGIN + back.centre.y) * SCALE)),
                       ==, 0xe2e2e2);
    }
}

static void
check_stones (const Print *print)
{
  const int reach = (int) (0.7 * SG_STONE_RADIUS * print->plan.unit);
  const SgPageSpot *stones = print->plan.stones;

  for (guint a = 0; a < SG_N_COLOURS; a++)
    for (guint b = 0; b < a; b++)
      {
        guint n_different = 0;

        for (int y = -reach; y < reach; y++)
          for (int x = -reach; x < reach; x++)
            n_different += is_black (print, stones[a], (SgVec){ x, y })
                           != is_black (print, stones[b], (SgVec){ x, y });
        g_assert_cmpfloat (n_different / (4.0 * reach * reach), >, 0.1);
      }
}

static void
check (SgCutOutSize size, SgArea sheet, guint n_pages, double millimetres)
{
  g_autoptr (SgPaper) paper = sg_cut_out_new (size);
  g_autoptr (GPtrArray) pages =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  Print print = { sg_cut_out_plan (size, sg_sheet_get_area (sheet)), pages };

  g_assert_cmpuint (sg_paper_count_pages (paper, sg_sheet_get_area (sheet)), ==, n_pages);
  for (guint page = 0; page < n_pages; page++)
    g_ptr_array_add (pages, render_page (paper, page, SCALE));
  /* The outline is measured at its inner side. */
  g_assert_cmpfloat_with_epsilon (2 * measure (&(Octagon){ &print, 0 }, 0, 0).distance / MILLIMETRE,
                                  millimetres, 0.6);
  check_paths (&print);
  check_tiles (&print);
  check_stones (&print);
}

static void
test_small (void)
{
  check (SG_CUT_OUT_SMALL, SG_SHEET_A4, 2, 29);
  check (SG_CUT_OUT_SMALL, SG_SHEET_LETTER, 2, 29);
}

static void
test_large (void)
{
  check (SG_CUT_OUT_LARGE, SG_SHEET_A4, 4, 37);
  check (SG_CUT_OUT_LARGE, SG_SHEET_LETTER, 4, 37);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/cut-out/small", test_small);
  g_test_add_func ("/cut-out/large", test_large);
  return g_test_run ();
}
