/* Following a path across the board. */
#pragma once

#include "engine/sg-position.h"

typedef struct
{
  SgPort in;
  SgPort out;
} SgCrossing;

typedef struct
{
  /* SG_NOWHERE only from sg_position_trace(), for a path that has no stop at either end. */
  SgStop from;
  /* The stop at the end, or SG_NOWHERE if the path meets a face-down tile. */
  SgStop to;
  /* Where it meets that tile. */
  SgPort blocked_at;
  guint8 n_crossings;
  /* No path on a tile can be used twice. */
  SgCrossing crossings[SG_N_PLACES * SG_PATHS_PER_TILE];
} SgRoute;

/* Follows the path that leaves `from` by `exit`, up to a stop or a face-down tile. */
SgRoute sg_position_follow (const SgPosition *self, SgStop from, SgPort exit);

/* The whole path that enters a face-up tile at `port`. It starts from a stop if it has one. */
SgRoute sg_position_trace (const SgPosition *self, SgPort port);

/* Whether it goes round and round, and meets neither a stop nor a face-down tile. */
gboolean sg_route_is_circuit (const SgRoute *self);

/* The position with a tile laid, and nothing else changed. */
SgPosition sg_position_with_face (const SgPosition *self, SgPlace place, SgFace face);

/* Finds the shortest route that `move` can take, whoever stands at its ends. */
gboolean sg_position_find_route (const SgPosition *self, SgMove move, SgRoute *route);

/* The places that the route crosses, as spots. */
SgSpotSet sg_route_places (const SgRoute *self);

gboolean sg_route_crosses (const SgRoute *self, SgPlace place);

gboolean sg_route_equal (const SgRoute *a, const SgRoute *b);

/* The stop or the face-down place at which the route starts, and ends. A circuit has neither. */
SgSpot sg_route_start (const SgRoute *self);
SgSpot sg_route_end (const SgRoute *self);
