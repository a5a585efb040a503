/* Positions for the computer player's tests. */
#pragma once

#include "sg-contender.h"
#include "sg-test.h"

/* Any valid position: any seats, uneven stones, either rule set, and from few tiles face up to all.
 * It may be one that no game reaches, or one that is over. */
SgPosition sg_sample_position (GRand *rand);

/* The same, but one in which the game goes on. */
SgPosition sg_sample_open_position (GRand *rand);

/* The position after a move that lifts a face-up tile, or passes. */
SgPosition sg_sample_after (const SgPosition *position, SgMove move);
