/* What a game shows about its only person, against the computer. */
#pragma once

#include "game/sg-game.h"

/* If it is an even match that has ended with `result`, the rung of the next; otherwise 0. */
guint sg_game_find_next_rung (SgGame *self, const SgResult *result);

/* If the person has won on the board, from an opening without a head start, the bit 1 << rung for
 * each opponent; otherwise 0. A win after Undo counts, but not one in a variation that was only
 * tried. */
guint sg_game_find_beaten (SgGame *self);
