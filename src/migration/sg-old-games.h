/* An earlier release gave each pupil a copy of a game. Here the copies become one game again. */
#pragma once

#include "migration/sg-old-home.h"

/* The players must be in the store. Returns the results that belong to one of the games, each as
 * its player's old id, a space and its mark. Nothing is stamped later than `now`, if it can be
 * helped.
 */
GHashTable *sg_old_games_take (SgOldHome *home, SgDb *db, gint64 now);
