/* Pure edits of a position. They keep each tile in it once at most and each stone off other sides'
 * points, but may leave it invalid in other ways. Their sentences are translated. */
#pragma once

#include "game/sg-setup.h"

SgPosition sg_position_make_opening (guint n_players);

/* Moves a stone, or adds one if `from` is SG_NOWHERE. Returns why it may not, or NULL. */
const char *sg_position_put_stone (SgPosition *self, SgSide side, SgStop from, SgStop to);

/* Lays a face on a place or as the swap tile. A tile that lies elsewhere changes places with what
 * was there. Returns the place that it has left, if any. */
SgSpotSet sg_position_put_face (SgPosition *self, SgSpot spot, SgFace face);

/* Why the position is invalid, or NULL if it is valid. */
char *sg_position_dup_fault (const SgPosition *self, const SgColour *colours);
