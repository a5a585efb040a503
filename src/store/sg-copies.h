/* Automatic backups beside the store: the latest of each of the last few days on which it was used.
 */
#pragma once

#include "store/sg-db.h"

#define SG_COPIES_FOLDER "copies"

/* `db` must be sound. The copy takes the place of today's, unless `keeps_latest` is set. A store
 * that holds nothing gets none. */
gboolean sg_copies_add (SgDb *db, const char *folder, gboolean keeps_latest);

/* For when something has been erased: no earlier copy stays. */
gboolean sg_copies_replace_all (SgDb *db, const char *folder);

/* The path of the latest, or NULL. The second passes over those that cannot be restored. */
char *sg_copies_find_latest (const char *folder);
char *sg_copies_find_sound (const char *folder);
