/* Keeping a dragged stone on its path. All distances are in tile widths. */
#include "gestures/sg-runner.h"

/* How far the finger may stray from the path. */
#define REACH 0.3
/* How far along the path it looks, so that the stone does not jump where the path meets itself. */
#define STRIDE 0.6
/* How near to a stop the stone must be left, along a path and across country. */
#define NEAR_ALONG 0.35
#define NEAR_ACROSS 0.42

void
sg_runner_init (SgRunner *self, SgStop from, const SgPosition *position)
{
  const SgExits *exits = sg_stop_exits (from);

  *self = (SgRunner){ from, sg_stop_centre (from), sg_stop_centre (from), .route = -1 };
  for (guint i = 0; position != NULL && i < exits->n; i++)
    self->routes[self->n_routes++] = sg_position_follow (position, from, exits->ports[i]);
}

/* Goes to the nearest point within reach of the finger, between two distances along one route or,
 * for -1, along any. */
static gboolean
cling (SgRunner *self, int only, double from, double to)
{
  double least = REACH;

  for (int i = MAX (only, 0); i < (only < 0 ? (int) self->n_routes : only + 1); i++)
    {
      double distance;
      SgCurve curve;
      SgVec at;

      sg_curve_init (&curve, &self->routes[i]);
      distance = sg_curve_project (&curve, self->finger, from, to);
      at = sg_curve_point (&curve, distance, NULL);
      if (sg_vec_distance (at, self->finger) < least)
        {
          least = sg_vec_distance (at, self->finger);
          self->route = i;
          self->distance = distance;
          self->at = at;
        }
    }
  return least < REACH;
}

void
sg_runner_follow (SgRunner *self, SgVec finger)
{
  gboolean under_way = self->route >= 0 && self->distance > NEAR_ALONG;
  gboolean near_home = sg_vec_distance (finger, sg_stop_centre (self->from)) < NEAR_ACROSS;

  self->finger = finger;
  if (under_way && cling (self, self->route, self->distance - STRIDE, self->distance + STRIDE))
    return;
  /* Near its own stop, a loop's beginning is meant and not its end. */
  if (cling (self, -1, 0, near_home ? STRIDE : G_MAXDOUBLE))
    return;
  self->route = -1;
  self->at = finger;
}

static SgStop
get_reached_end (const SgRunner *self)
{
  SgCurve curve;

  if (self->route < 0)
    return SG_NOWHERE;
  sg_curve_init (&curve, &self->routes[self->route]);
  return self->distance > sg_curve_length (&curve) - NEAR_ALONG ? self->routes[self->route].to
                                                                : SG_NOWHERE;
}

gboolean
sg_runner_is_home (const SgRunner *self)
{
  return sg_runner_get_spot (self) == self->from && get_reached_end (self) != self->from;
}

SgSpot
sg_runner_get_spot (const SgRunner *self)
{
  SgStop end = get_reached_end (self);

  if (end != SG_NOWHERE)
    return end;
  SG_FOREACH_SPOT (stop, sg_board_stops ())
    if (sg_vec_distance (self->finger, sg_stop_centre (stop))
        < (stop < SG_N_SQUARES && self->route < 0 ? NEAR_ACROSS : REACH))
      return stop;
  return sg_place_to_spot (sg_place_at (self->finger));
}
