/* Telling apart players who have the same name. */
#pragma once

#include "game/sg-setup.h"
#include "player/sg-player-info.h"

/* Gives each SgPlayerInfo that has a namesake among them the first tag that no namesake shares: the
 * number, the class, both, or the picture. Failing those, it is the picture and a count. */
void sg_namesakes_tag (const GPtrArray *infos);

/* Seats a player with their name and tag; or, for NULL, a guest without a name. */
void sg_namesakes_seat (SgSetup *setup, SgSide side, SgPlayerInfo *info);
