/* Following a path across the board. */
#include "engine/sg-route.h"

#include <string.h>

SgRoute
sg_position_follow (const SgPosition *self, SgStop from, SgPort exit)
{
  SgRoute route = { .from = from, .to = SG_NOWHERE, .blocked_at = SG_NOWHERE };
  SgLink link = exit;

  while (!sg_link_is_stop (link))
    {
      SgPlace place = sg_port_place (link);
      SgPort out;

      if (self->faces[place] == SG_FACE_DOWN)
        {
          route.blocked_at = link;
          return route;
        }
      out = sg_port (place, sg_face_exit (self->faces[place], sg_port_edge (link)));
      route.crossings[route.n_crossings++] = (SgCrossing){ link, out };
      link = sg_board_link (out);
      if (link == exit)
        return route;
    }
  route.to = sg_link_to_stop (link);
  return route;
}

static SgRoute
follow_back (const SgPosition *self, const SgRoute *route)
{
  return sg_position_follow (self, route->to, route->crossings[route->n_crossings - 1].out);
}

SgRoute
sg_position_trace (const SgPosition *self, SgPort port)
{
  SgRoute half = sg_position_follow (self, SG_NOWHERE, port);
  SgRoute whole;

  g_return_val_if_fail (half.n_crossings > 0, half);

  whole = follow_back (self, &half);
  return whole.to != SG_NOWHERE ? follow_back (self, &whole) : whole;
}

gboolean
sg_route_is_circuit (const SgRoute *self)
{
  return self->to == SG_NOWHERE && self->blocked_at == SG_NOWHERE;
}

SgPosition
sg_position_with_face (const SgPosition *self, SgPlace place, SgFace face)
{
  SgPosition laid = *self;

  laid.faces[place] = face;
  return laid;
}

gboolean
sg_position_find_route (const SgPosition *self, SgMove move, SgRoute *route)
{
  gboolean found = FALSE;
  const SgExits *exits;
  SgPosition laid;

  if (sg_move_is_pass (move))
    return FALSE;

  laid = sg_position_with_face (self, move.place, move.face);
  exits = sg_stop_exits (move.from);
  for (guint i = 0; i < exits->n; i++)
    {
      SgRoute tried = sg_position_follow (&laid, move.from, exits->ports[i]);

      if (tried.to == move.to && sg_route_crosses (&tried, move.place)
          && (!found || tried.n_crossings < route->n_crossings))
        {
          *route = tried;
          found = TRUE;
        }
    }
  return found;
}

SgSpotSet
sg_route_places (const SgRoute *self)
{
  SgSpotSet places = 0;

  for (guint i = 0; i < self->n_crossings; i++)
    places |= sg_spots_of (sg_place_to_spot (sg_port_place (self->crossings[i].in)));
  return places;
}

gboolean
sg_route_crosses (const SgRoute *self, SgPlace place)
{
  return sg_spots_has (sg_route_places (self), sg_place_to_spot (place));
}

gboolean
sg_route_equal (const SgRoute *a, const SgRoute *b)
{
  return a->from == b->from && a->blocked_at == b->blocked_at && a->n_crossings == b->n_crossings
         && memcmp (a->crossings, b->crossings, a->n_crossings * sizeof *a->crossings) == 0;
}

SgSpot
sg_route_start (const SgRoute *self)
{
  return self->from != SG_NOWHERE
             ? self->from
             : sg_place_to_spot (sg_port_place (sg_board_link (self->crossings[0].in)));
}

SgSpot
sg_route_end (const SgRoute *self)
{
  return self->to != SG_NOWHERE ? self->to : sg_place_to_spot (sg_port_place (self->blocked_at));
}
