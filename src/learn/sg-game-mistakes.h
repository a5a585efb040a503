/* Forbidden moves that a player has tried in their games, as evidence of what they need. Each is
 * logged by itself, with the position as its item. */
#pragma once

#include "course/sg-lesson.h"
#include "play/sg-turn.h"
#include "player/sg-player.h"

/* Logs the turn's refusal if the player has followed a true path to an end that is forbidden, and
 * that is the first time for that rule in that position. Any other may be a slip of the finger. */
void sg_game_mistakes_note (SgPlayer *player, SgTurn *turn);

/* Makes an empty step into the item's turn, and says whether it is one. */
gboolean sg_game_mistakes_read (const char *item, SgStep *step);
