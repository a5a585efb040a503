/* What a game shows about its only person, against the computer. */
#pragma once

#include "game/sg-game.h"

/* SG_SIDE_NONE unless just one person began the game. */
SgSide sg_game_find_first_person (SgGame *self);

/* If it is an even match that has ended with `result`, the rung of the next; otherwise 0. */
guint sg_game_find_next_rung (SgGame *self, const SgResult *result);

/* Stars of all the animals: 16 bits for each kind of star, with the bit 1 << rung in each. The
 * numbers are stored. */
typedef guint64 SgTrophies;

SgAnimalStars sg_trophies_get_stars (SgTrophies self, guint rung);

/* The strongest animal that has given any, or 0. */
guint sg_trophies_find_best (SgTrophies self);

/* Whether a win would give any star: one person meets animals, from an opening without a head
 * start.
 */
gboolean sg_game_is_for_stars (SgGame *self);

/* Whether, at the cursor, nobody has left and no seat has changed hands. */
gboolean sg_game_is_undisturbed (SgGame *self);

/* Notes help that costs these stars, unless the game has been won already. */
void sg_game_forfeit (SgGame *self, SgAnimalStars stars);

/* If the person has won such a game on the board, its stars from each opponent; otherwise 0. A win
 * after Undo counts, but not one in a variation that was only tried, or after a seat has been left
 * or has changed hands. */
SgTrophies sg_game_find_trophies (SgGame *self);
