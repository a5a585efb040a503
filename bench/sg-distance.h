/* The distance player, the yardstick for the computer's strength. It guesses the face-down tiles
 * once, and runs alpha-beta to a fixed depth, taking every rival to be against it.
 *
 * A side's cost is the sum, over its runners, of 1 plus the straight distance to the nearest finish
 * point that it has not filled. The score is the lowest rival's cost less the player's own. */
#pragma once

#include "engine/sg-deal.h"

/* In tile widths. */
double sg_distance_cost (const SgPosition *position, SgSide side);

/* `rand` makes the guess and breaks ties. The game must not be over. */
SgMove sg_distance_choose (const SgPosition *position, guint depth, GRand *rand);
