/* A backup is a store of its own in one file, with a digest of its rows. It holds nothing that is
 * in the bin, and nothing that belongs to the machine. Any thread may make or load one. */
#pragma once

#include "store/sg-db.h"

#define SG_BACKUP_SUFFIX ".sekizgen-backup"

/* Whether there is anything to back up. */
gboolean sg_backup_has_use (SgDb *db);

/* Of one class with its games and all the sets, or for NULL, of everything. */
GBytes *sg_backup_make (SgDb *db, const char *class_name, GError **error);
gboolean sg_backup_save (SgDb *db, const char *class_name, GFile *file, GError **error);

/* What a backup holds, or a store's own file, in a database that the file has had no say in. A file
 * that is damaged, foreign, newer or too large is refused. */
SgDb *sg_backup_read (GBytes *bytes, GError **error);
SgDb *sg_backup_load (GFile *file, GError **error);
