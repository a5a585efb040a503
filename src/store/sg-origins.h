/* The files that have been taken into the store. Each is moved aside once its contents are safely
 * there, and stays until the player, game or set that it is about is erased for good.
 *
 * Paths are relative to the data folder. */
#pragma once

#include "store/sg-db.h"
#include "util/sg-id.h"

#define SG_ASIDE_FOLDER "imported"

/* Whether a file or folder has been taken in, and only waits to be moved. */
gboolean sg_origins_has (SgDb *db, const char *name);

/* Notes that a file or folder at the top has been taken in. Returns where it will be moved. */
char *sg_origins_add (SgDb *db, const char *folder, const char *name);

/* Notes that what will be at `path` tells of a player, or of a family of games or sets. */
void sg_origins_add_owner (SgDb *db, const char *path, SgId owner);

void sg_origins_move (SgDb *db, const char *folder);

/* Removes the files whose owners are gone. */
gboolean sg_origins_erase (SgDb *db, const char *folder);
