/* The remarks of the tutorial's practice game. They use only what the players can see. */
#pragma once

#include "game/sg-game.h"

/* Two stones each: the learner at the south, and the computer at level 1. */
SgGame *sg_coach_new_game (GRand *rand);

/* If the move before the cursor was a person's bad mistake, says why; otherwise NULL. */
const char *sg_coach_find_mistake (SgGame *game);

/* On a person's turn: what the computer has just done, then a finish or a threat if there is one.
 * `rings` gets the stone concerned. NULL if there is nothing to say. */
char *sg_coach_dup_remark (SgGame *game, SgSpotSet *rings);
