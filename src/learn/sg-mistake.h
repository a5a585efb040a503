/* The mistake behind a refusal, which is not always the one that the learner is told of. Most paths
 * that are lost meet a face-down tile in the end, and whoever means to cross such a tile is often
 * stopped before, for laying their own out of reach. */
#pragma once

#include "play/sg-turn.h"

/* The turn's last action must have been refused. */
SgReason sg_turn_find_mistake (SgTurn *turn);
