/* The game that follows another, and the tally that goes from one to the next. */
#pragma once

#include "game/sg-game.h"

/* The same players from a position that they might have reached, newly shuffled. */
SgGame *sg_game_new_sequel (SgGame *self, const SgPosition *start, GRand *rand);

/* Those who are still at the table, in a fresh deal that the next seat starts; or those who began,
 * if no person or no opponent is left. Only a game from the position editor starts from its
 * position again, and so with every seat. After a sequel, the first game is what counts.
 *
 * After an even match it is another, with the computer on `even_rung`. A timed game gets a full
 * clock, and one of the path that was played without dots stays without. */
SgGame *sg_game_new_rematch (SgGame *self, guint even_rung, gboolean with_leavers, GRand *rand);

/* Whether a side has left, and has a seat in the rematch only `with_leavers`. */
gboolean sg_game_could_leave_out (SgGame *self, SgSide side);

/* Whether someone other than its first player has the seat, to judge by their names. */
gboolean sg_game_is_displaced (SgGame *self, SgSide side);

/* A seat's wins this evening, with any at the cursor. Whoever takes a seat over begins at none,
 * and a game that they join under way gives them none. */
guint sg_game_count_wins (SgGame *self, SgSide side);
