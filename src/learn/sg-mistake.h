/* The mistake behind a refusal, which is not always the one that the learner is told of. Most paths
 * that are lost meet a face-down tile in the end, and whoever means to cross such a tile is often
 * stopped before, for laying their own out of reach. */
#pragma once

#include "play/sg-turn.h"

/* The turn's last action must have been refused. */
SgReason sg_turn_find_mistake (SgTurn *turn);

/* Whether the refused stone was taken along a true path to its end, so that it was no stray tap.
 * While possible moves are shown, a tile cannot be turned to make a forbidden path, so it is enough
 * that some rotation would. */
gboolean sg_turn_has_path_to_refusal (SgTurn *turn);
