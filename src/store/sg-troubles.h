/* Files that could not be taken into the store, or only in part. Each has been kept as it was. */
#pragma once

#include "store/sg-store.h"

/* `path` is relative to the data folder, and `cause` a sentence. */
void sg_troubles_add (SgDb *db, const char *path, const char *cause);

/* A text for each that is still there, and whose name has the ending. */
GPtrArray *sg_troubles_list (SgStore *store, const char *ending);

/* The same for those that nobody has been told of; and notes that someone has. */
GPtrArray *sg_troubles_list_new (SgStore *store);
void sg_troubles_note_told (SgStore *store);

/* The first few of those, as one text. */
char *sg_troubles_join (const GPtrArray *troubles);
