/* An earlier release gave each pupil a copy of a game. Here the copies become one game again. */
#pragma once

#include "migration/sg-old-home.h"

/* The players must be in the store. Nothing is stamped later than `now`, if it can be helped. */
void sg_old_games_take (SgOldHome *home, SgDb *db, gint64 now);

/* Each of the player's places whose game is in the store is taken out, and that game counts. */
void sg_old_games_claim_results (SgOldPlayer *player, SgDb *db);
