/* Gives a number to each game in the library's folder that has none: those of the first release,
 * and any that were put there. Each is one rename, so a kill at any moment loses nothing. */
#pragma once

#include "storage/sg-game-folder.h"

typedef enum
{
  SG_MIGRATED_OTHER,
  /* The first release's open game, and its practice game. */
  SG_MIGRATED_CURRENT,
  SG_MIGRATED_PRACTICE,
} SgMigrated;

/* It is called just before the file is moved, so that what it notes cannot be lost either. */
typedef void (*SgMigrating) (gpointer data, SgMigrated which, guint number);

/* `names` are the folder's unnumbered files. One that cannot be read, or is of a newer format,
 * stays where it is, and adds its sentence to `troubles`. Returns whether any was moved. */
gboolean sg_migrate (SgGameFolder *folder, const GPtrArray *names, SgMigrating migrating,
                     gpointer data, GPtrArray *troubles);

/* Whether a file of this name should hold one of the library's games. */
gboolean sg_migration_wants (const char *name);
