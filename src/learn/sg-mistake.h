/* The mistake behind a refusal, which is not always the one that the learner is told of. Most paths
 * that are lost meet a face-down tile in the end, and whoever means to cross such a tile is often
 * stopped before, for laying their own out of reach. */
#pragma once

#include "course/sg-lesson.h"
#include "play/sg-turn.h"
#include "player/sg-player.h"

/* The turn's last action must have been refused. */
SgReason sg_turn_find_mistake (SgTurn *turn);

/* Whether the refused stone was taken along a true path to its end, so that it was no stray tap.
 * While possible moves are shown, a tile cannot be turned to make a forbidden path, so it is enough
 * that some rotation would. */
gboolean sg_turn_has_path_to_refusal (SgTurn *turn);

/* Logs a game's refusal if the player has followed a true path to an end that is forbidden, and
 * that is the first time for that rule in that position. Any other may be a slip of the finger.
 * The item is the position. */
void sg_game_mistake_note (SgPlayer *player, SgTurn *turn);

/* Makes an empty step into the item's turn, and says whether it is one. */
gboolean sg_game_mistake_read (const char *item, SgStep *step);
