/* Picking among the ways to move in a position, as pure functions on a list of its legal moves. */
#pragma once

#include "engine/sg-judge.h"

/* The stops at which the moves that match `pattern` end. */
SgSpotSet sg_ways_find_ends (const SgMoveList *legal, SgMove pattern);

gboolean sg_ways_share_route (const SgPosition *position, SgMove a, SgMove b);

/* The next move with the stone and the end of `move`, or a pass if there is none. It skips
 * rotations that keep both the place and the route: turning the tile reaches those. */
SgMove sg_ways_find_next (const SgMoveList *legal, const SgPosition *position, SgMove move);

/* Brings `moves` to the front of the list, in their order. Returns how many it found. */
guint sg_ways_prefer (SgMoveList *legal, const SgMoveList *moves);

/* Of the moves that match, the first that crosses fewest tiles; or a pass. */
SgMove sg_ways_find_shortest (const SgMove *moves, guint n, const SgPosition *position,
                              SgMove pattern);

/* Finds a path that joins the stops of `run` as the board stands, with no tile swapped. */
gboolean sg_ways_find_path (const SgPosition *position, SgMove run, SgRoute *path);
