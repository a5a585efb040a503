/* The shapes of the pen's annotations. */
#include "pen/sg-figure.h"

#include <math.h>

/* What is left of the board inside its frame. */
#define LIMIT 3.22
#define SAME_PLACE 0.004
#define UNSEEN_BEND 0.008
#define BARB_LENGTH 0.3
#define BARB_ANGLE 0.55

SgFigure *
sg_figure_new (SgFigureKind kind)
{
  SgFigure figure = { kind, g_array_new (FALSE, FALSE, sizeof (SgVec)) };

  return g_memdup2 (&figure, sizeof figure);
}

void
sg_figure_free (SgFigure *self)
{
  g_array_unref (self->points);
  g_free (self);
}

static SgSpot
find_spot (SgVec at)
{
  SgSpot spot = sg_spot_at (at, SG_SIDE_SOUTH);

  return spot < SG_SPOT_SWAP_TILE
                 && sg_vec_distance (at, sg_spot_centre (spot, SG_SIDE_SOUTH)) < SAME_PLACE
             ? spot
             : SG_NOWHERE;
}

static double
put_on_grid (double value)
{
  return round (CLAMP (value, -LIMIT, LIMIT) * SG_FIGURE_GRID) / SG_FIGURE_GRID;
}

void
sg_figure_add_point (SgFigure *self, SgVec at)
{
  SgSpot spot = self->kind != SG_FIGURE_LINE ? find_spot (at) : SG_NOWHERE;
  SgVec point = spot != SG_NOWHERE ? sg_spot_centre (spot, SG_SIDE_SOUTH)
                                   : (SgVec){ put_on_grid (at.x), put_on_grid (at.y) };

  g_array_append_val (self->points, point);
}

SgSpot
sg_figure_get_spot (const SgFigure *self, guint index)
{
  return self->kind != SG_FIGURE_LINE ? find_spot (sg_figure_get_point (self, index)) : SG_NOWHERE;
}

gboolean
sg_figure_is_whole (const SgFigure *self)
{
  if (self->kind == SG_FIGURE_LINE || self->points->len != 2)
    return self->kind == SG_FIGURE_LINE ? self->points->len > 0
                                        : self->kind == SG_FIGURE_RING && self->points->len == 1;
  return sg_vec_distance (sg_figure_get_point (self, 0), sg_figure_get_point (self, 1))
         > BARB_LENGTH;
}

gboolean
sg_figure_equal (const SgFigure *a, const SgFigure *b)
{
  gboolean equal = a->kind == b->kind && a->points->len == b->points->len;

  for (guint i = 0; equal && i < a->points->len; i++)
    equal = sg_vec_distance (sg_figure_get_point (a, i), sg_figure_get_point (b, i)) < SAME_PLACE;
  return equal;
}

static gboolean
is_straight (const SgVec *points, guint first, guint last)
{
  for (guint i = first + 1; i < last; i++)
    if (sg_vec_distance_to_segment (points[i], points[first], points[last]) > UNSEEN_BEND)
      return FALSE;
  return TRUE;
}

void
sg_figure_simplify (SgFigure *self)
{
  g_autoptr (GArray) all = g_array_copy (self->points);
  const SgVec *points = (const SgVec *) all->data;
  guint first = 0;

  g_array_set_size (self->points, MIN (all->len, 1));
  for (guint i = 1; i < all->len; i++)
    if (i + 1 == all->len || !is_straight (points, first, i + 1))
      {
        g_array_append_vals (self->points, &points[i], 1);
        first = i;
      }
}

/* A ring clears the stone on a stop, and lies on the rim of a tile. */
static double
get_radius (const SgFigure *self)
{
  SgVec centre = sg_figure_get_point (self, 0);

  if (self->points->len > 1)
    return sg_vec_distance (centre, sg_figure_get_point (self, 1));
  SG_FOREACH_SIDE (side)
    if (sg_vec_distance (centre, sg_circle_centre (side)) < 1 / SG_FIGURE_GRID)
      return SG_CIRCLE_RADIUS;
  return sg_spot_is_place (sg_figure_get_spot (self, 0)) ? 0.5 : 0.34;
}

static void
add_segment (GArray *ink, SgVec from, SgVec to)
{
  SgArc arc = sg_line_arc (from, to);

  g_array_append_val (ink, arc);
}

/* In short arcs, so that only the parts of the board beneath its ink are painted again. */
static void
add_ring (const SgFigure *self, GArray *ink)
{
  const guint n_arcs = 8;
  double radius = get_radius (self);

  for (guint i = 0; i < n_arcs; i++)
    {
      double angle = 2 * G_PI * i / n_arcs;
      SgArc arc = { sg_vec_towards (sg_figure_get_point (self, 0), angle, radius), angle + G_PI_2,
                    1 / radius, 2 * G_PI * radius / n_arcs };

      g_array_append_val (ink, arc);
    }
}

/* It keeps off the stones at its ends, as far as its length allows. */
static void
add_arrow (const SgFigure *self, GArray *ink)
{
  SgArc way = sg_line_arc (sg_figure_get_point (self, 0), sg_figure_get_point (self, 1));
  double gap = CLAMP ((way.length - 0.45) / 2, 0, SG_STONE_RADIUS);
  SgVec tail = sg_arc_point (&way, sg_spot_is_stop (sg_figure_get_spot (self, 0)) ? gap : 0);
  SgVec tip =
      sg_arc_point (&way, way.length - (sg_spot_is_stop (sg_figure_get_spot (self, 1)) ? gap : 0));

  add_segment (ink, tail, tip);
  add_segment (ink, tip, sg_vec_towards (tip, way.heading + BARB_ANGLE, -BARB_LENGTH));
  add_segment (ink, tip, sg_vec_towards (tip, way.heading - BARB_ANGLE, -BARB_LENGTH));
}

void
sg_figure_add_ink (const SgFigure *self, GArray *ink)
{
  if (self->points->len == 0)
    return;
  /* An arrow that has only begun is a dot too. */
  if (!sg_figure_is_whole (self) || (self->kind == SG_FIGURE_LINE && self->points->len == 1))
    add_segment (ink, sg_figure_get_point (self, 0), sg_figure_get_point (self, 0));
  else if (self->kind == SG_FIGURE_RING)
    add_ring (self, ink);
  else if (self->kind == SG_FIGURE_ARROW)
    add_arrow (self, ink);
  else
    for (guint i = 1; i < self->points->len; i++)
      add_segment (ink, sg_figure_get_point (self, i - 1), sg_figure_get_point (self, i));
}

double
sg_figure_measure_distance (const SgFigure *self, SgVec at)
{
  double least = sg_vec_distance (at, sg_figure_get_point (self, 0));

  if (self->kind == SG_FIGURE_RING)
    return fabs (least - get_radius (self));
  for (guint i = 1; i < self->points->len; i++)
    least = fmin (least, sg_vec_distance_to_segment (at, sg_figure_get_point (self, i - 1),
                                                     sg_figure_get_point (self, i)));
  return least;
}
