/* Following a path across the board. */
#include "engine/sg-route.h"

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
    }
  route.to = sg_link_to_stop (link);
  return route;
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

SgSpot
sg_route_end (const SgRoute *self)
{
  return self->to != SG_NOWHERE ? self->to : sg_place_to_spot (sg_port_place (self->blocked_at));
}
