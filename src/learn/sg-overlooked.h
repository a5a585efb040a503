/* Wins and finishes that a player has overlooked in their own games, as puzzles. Each is logged as
 * a missed attempt, whose item holds the whole puzzle: "win-in-2/MOVE/POSITION" or "finish/…". */
#pragma once

#include "course/sg-lesson.h"
#include "player/sg-player.h"

/* Logs the last overlooked win on the shown line, or else the last finish, with the board turned so
 * that the player at `side` sits at the south. A win is proved as a shipped puzzle's is. */
void sg_overlooked_note (SgPlayer *player, SgGame *game, SgSide side);

/* Makes an empty step into the item's puzzle, and says whether it is one. `step` may be NULL. */
gboolean sg_overlooked_read (const char *item, SgStep *step);
