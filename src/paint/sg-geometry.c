/* Where things are on the drawn board. Stops and bends are placed from the engine's links. */
#include "paint/sg-geometry.h"

#include <math.h>

#define POINT_DISTANCE 0.78
#define CIRCLE_OFFSET 2.555
#define TINY 1e-6

static const SgVec place_centres[SG_N_PLACES] = {
  { -1, -2 }, { 0, -2 }, { -1, -1 }, { 0, -1 }, { 1, -1 }, { 2, -1 },
  { -2, 0 },  { -1, 0 }, { 0, 0 },   { 1, 0 },  { 2, 0 },  { -2, 1 },
  { -1, 1 },  { 0, 1 },  { 1, 1 },   { 0, 2 },  { 1, 2 },
};

SgVec
sg_vec_towards (SgVec from, double heading, double distance)
{
  return (SgVec){ from.x + distance * cos (heading), from.y + distance * sin (heading) };
}

SgVec
sg_vec_mix (SgVec a, SgVec b, double share)
{
  return (SgVec){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

double
sg_vec_distance (SgVec a, SgVec b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

double
sg_vec_distance_to_segment (SgVec at, SgVec from, SgVec to)
{
  SgVec way = { to.x - from.x, to.y - from.y };
  double square = way.x * way.x + way.y * way.y;
  double share = square > 0 ? ((at.x - from.x) * way.x + (at.y - from.y) * way.y) / square : 0;

  return sg_vec_distance (at, sg_vec_mix (from, to, CLAMP (share, 0, 1)));
}

SgVec
sg_vec_rotate (SgVec vec, double angle)
{
  return (SgVec){ vec.x * cos (angle) - vec.y * sin (angle),
                  vec.x * sin (angle) + vec.y * cos (angle) };
}

double
sg_side_view_angle (SgSide side)
{
  return -G_PI_2 * side;
}

double
sg_edge_heading (guint edge)
{
  return edge * G_PI_4 - G_PI_2;
}

SgVec
sg_place_centre (SgPlace place)
{
  return place_centres[place];
}

static SgVec
beyond_port (SgPort port, double distance)
{
  return sg_vec_towards (place_centres[sg_port_place (port)], sg_edge_heading (sg_port_edge (port)),
                         distance);
}

SgVec
sg_stop_centre (SgStop stop)
{
  return beyond_port (sg_stop_exits (stop)->ports[0],
                      stop < SG_N_SQUARES ? G_SQRT2 / 2 : POINT_DISTANCE);
}

SgVec
sg_circle_centre (SgSide side)
{
  return sg_vec_towards (SG_ORIGIN, G_PI_4 + side * G_PI_2, CIRCLE_OFFSET * G_SQRT2);
}

SgVec
sg_handle_centre (SgPlace place, gboolean clockwise, SgSide bottom)
{
  return sg_vec_towards (place_centres[place],
                         (clockwise ? -G_PI / 8 : G_PI + G_PI / 8) - sg_side_view_angle (bottom),
                         0.5 / cos (G_PI / 8));
}

guint
sg_tone_at (SgVec at)
{
  return (guint) (lround (at.x) + lround (at.y)) % 2;
}

SgVec
sg_spot_centre (SgSpot spot, SgSide circle)
{
  if (spot == SG_SPOT_SWAP_TILE)
    return sg_circle_centre (circle);
  return sg_spot_is_stop (spot) ? sg_stop_centre (spot) : sg_place_centre (sg_spot_to_place (spot));
}

double
sg_spot_radius (SgSpot spot)
{
  if (spot == SG_SPOT_SWAP_TILE)
    return SG_CIRCLE_RADIUS;
  if (sg_spot_is_place (spot))
    return 0.5;
  return spot < SG_N_SQUARES ? SG_SQUARE_RADIUS : SG_POINT_RADIUS;
}

/* The spot from `first` up to `end` whose rim is nearest, if it is within `reach`. */
static SgSpot
find_nearest (SgVec at, SgSpot first, SgSpot end, SgSide circle, double reach)
{
  SgSpot nearest = SG_NOWHERE;

  for (SgSpot spot = first; spot < end; spot++)
    {
      double gap = sg_vec_distance (at, sg_spot_centre (spot, circle)) - sg_spot_radius (spot);

      if (gap < reach)
        {
          reach = gap;
          nearest = spot;
        }
    }
  return nearest;
}

SgSpot
sg_spot_at (SgVec at, SgSide circle)
{
  /* Stops are small, so the whole disc around one is its own, though it laps over the tiles. */
  SgSpot stop = find_nearest (at, 0, SG_N_STOPS, circle, 0);

  return stop != SG_NOWHERE ? stop : find_nearest (at, 0, SG_N_SPOTS, circle, 0.2);
}

SgSpot
sg_spots_find_nearest (SgSpotSet spots, SgVec at, double reach, SgSide circle)
{
  SgSpot nearest = SG_NOWHERE;

  SG_FOREACH_SPOT (spot, spots)
    {
      double distance = sg_vec_distance (at, sg_spot_centre (spot, circle));

      if (distance < reach)
        {
          reach = distance;
          nearest = spot;
        }
    }
  return nearest;
}

SgPlace
sg_place_at (SgVec at)
{
  SgSpot spot = find_nearest (at, sg_place_to_spot (0), SG_SPOT_SWAP_TILE, SG_SIDE_SOUTH, 0.25);

  return spot != SG_NOWHERE ? sg_spot_to_place (spot) : SG_NOWHERE;
}

SgSpot
sg_spot_neighbour (SgSpot spot, double heading, SgSide circle)
{
  SgVec from = sg_spot_centre (spot, circle);
  gboolean across = fabs (cos (heading)) > 0.5;
  SgSpot best = SG_NOWHERE;
  double least = G_MAXDOUBLE;

  for (guint other = 0; other < SG_N_SPOTS; other++)
    {
      SgVec to = sg_spot_centre (other, circle);
      SgVec step = sg_vec_rotate ((SgVec){ to.x - from.x, to.y - from.y }, -heading);
      /* Up and down keep to a column. Left and right zigzag between a row of tiles and the squares
       * just below it, so that both kinds are reached and the opposite key leads back. */
      double lean = (sg_spot_is_stop (spot) ? -0.01 : 0.01) * (to.y - from.y);
      double cost = step.x + (across ? 0.9 : 2) * fabs (step.y) - lean;

      if (step.x > 0.2 && fabs (step.y) < 2.5 * step.x && cost < least)
        {
          least = cost;
          best = other;
        }
    }
  return best;
}

/* The one arc that leaves `start` at `heading` and passes through `end`. */
static SgArc
arc_through (SgVec start, double heading, SgVec end)
{
  double chord = sg_vec_distance (start, end);
  double half_sweep = remainder (atan2 (end.y - start.y, end.x - start.x) - heading, 2 * G_PI);
  SgArc arc = { start, heading, 0, chord };

  if (chord > TINY && fabs (half_sweep) > TINY)
    {
      arc.curvature = 2 * sin (half_sweep) / chord;
      arc.length = 2 * half_sweep / arc.curvature;
    }
  return arc;
}

SgArc
sg_tile_arc (SgVec centre, guint from_edge, guint to_edge)
{
  return arc_through (sg_vec_towards (centre, sg_edge_heading (from_edge), 0.5),
                      sg_edge_heading (from_edge) + G_PI,
                      sg_vec_towards (centre, sg_edge_heading (to_edge), 0.5));
}

SgArc
sg_link_arc (SgPort port)
{
  SgLink link = sg_board_link (port);
  SgVec end =
      sg_link_is_stop (link) ? sg_stop_centre (sg_link_to_stop (link)) : beyond_port (link, 0.5);

  return arc_through (beyond_port (port, 0.5), sg_edge_heading (sg_port_edge (port)), end);
}

double
sg_arc_heading (const SgArc *self, double distance)
{
  return self->heading + self->curvature * distance;
}

SgArc
sg_line_arc (SgVec from, SgVec to)
{
  return (SgArc){ from, atan2 (to.y - from.y, to.x - from.x), 0, sg_vec_distance (from, to) };
}

SgVec
sg_arc_point (const SgArc *self, double distance)
{
  double half_sweep = self->curvature * distance / 2;
  double chord = self->curvature == 0 ? distance : 2 * sin (half_sweep) / self->curvature;

  return sg_vec_towards (self->start, self->heading + half_sweep, chord);
}

void
sg_arc_trace (const SgArc *self, cairo_t *cr, double overlap)
{
  SgVec start = sg_arc_point (self, -overlap);
  SgVec end = sg_arc_point (self, self->length + overlap);

  if (self->curvature == 0)
    {
      cairo_line_to (cr, start.x, start.y);
      cairo_line_to (cr, end.x, end.y);
    }
  else
    {
      SgVec centre = sg_vec_towards (self->start, self->heading + G_PI_2, 1 / self->curvature);
      double from = atan2 (start.y - centre.y, start.x - centre.x);
      double to = from + self->curvature * (self->length + 2 * overlap);

      (self->curvature > 0 ? cairo_arc : cairo_arc_negative) (cr, centre.x, centre.y,
                                                              1 / fabs (self->curvature), from, to);
    }
}

static void
add_arc (SgCurve *self, SgArc arc)
{
  if (arc.length > TINY)
    self->arcs[self->n++] = arc;
}

void
sg_curve_init (SgCurve *self, const SgRoute *route)
{
  SgPort first = route->n_crossings > 0 ? route->crossings[0].in : route->blocked_at;

  self->n = 0;
  if (route->from != SG_NOWHERE)
    add_arc (self,
             arc_through (sg_stop_centre (route->from),
                          sg_edge_heading (sg_port_edge (first)) + G_PI, beyond_port (first, 0.5)));
  else if (!sg_route_is_circuit (route))
    add_arc (self, sg_link_arc (sg_board_link (first)));
  for (guint i = 0; i < route->n_crossings; i++)
    {
      SgCrossing crossing = route->crossings[i];

      add_arc (self, sg_tile_arc (place_centres[sg_port_place (crossing.in)],
                                  sg_port_edge (crossing.in), sg_port_edge (crossing.out)));
      add_arc (self, sg_link_arc (crossing.out));
    }
}

double
sg_curve_length (const SgCurve *self)
{
  double length = 0;

  for (guint i = 0; i < self->n; i++)
    length += self->arcs[i].length;
  return length;
}

SgVec
sg_curve_point (const SgCurve *self, double distance, double *heading)
{
  const SgArc *arc = self->arcs;

  while (arc + 1 < self->arcs + self->n && distance > arc->length)
    distance -= (arc++)->length;
  if (heading != NULL)
    *heading = sg_arc_heading (arc, distance);
  return sg_arc_point (arc, distance);
}

void
sg_curve_trim (SgCurve *self, double from, double to)
{
  guint n = self->n;

  self->n = 0;
  for (guint i = 0; i < n; i++)
    {
      SgArc arc = self->arcs[i];
      double start = CLAMP (from, 0, arc.length);
      double end = CLAMP (to, 0, arc.length);

      if (end - start > 0.001)
        self->arcs[self->n++] = (SgArc){ sg_arc_point (&arc, start), sg_arc_heading (&arc, start),
                                         arc.curvature, end - start };
      from -= arc.length;
      to -= arc.length;
    }
}

double
sg_curve_project (const SgCurve *self, SgVec at, double from, double to)
{
  const double step = 0.01;
  double start = MAX (from, 0);
  double end = MIN (to, sg_curve_length (self));
  double least = G_MAXDOUBLE;
  double nearest = start;

  for (guint i = 0; start + i * step < end + step; i++)
    {
      double distance = MIN (start + i * step, end);
      double gap = sg_vec_distance (at, sg_curve_point (self, distance, NULL));

      if (gap < least)
        {
          least = gap;
          nearest = distance;
        }
    }
  return nearest;
}
