/* One state of a set of exercises, as a row of the store. */
#pragma once

#include "course/sg-set.h"
#include "store/sg-version.h"

typedef struct
{
  SgId family;
  char *version;
  /* The number that it would like, or 0. */
  guint number;
  char *title;
  char *text;
} SgSetRecord;

/* For a sealed set that is not in `db`. Its family and version follow from its file, so that it is
 * one set on every machine that opens that file. */
SgSetRecord *sg_set_record_new (const SgLesson *set, SgDb *db);

/* For a sealed set that takes the place of `before`. */
SgSetRecord *sg_set_record_new_after (const SgLesson *set, const SgSetRecord *before);

/* NULL if there is no such row. */
SgSetRecord *sg_set_record_read (SgDb *db, guint number);

void sg_set_record_free (SgSetRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgSetRecord, sg_set_record_free)

SgLesson *sg_set_record_parse (const SgSetRecord *self, GError **error);

/* Stores it, unless that state or a later one is there. `number` is the row that stands for it. */
SgNews sg_set_record_put (const SgSetRecord *self, SgDb *db, guint *number);

/* The same for a change of `before`. If another instance has changed that too, and one of the two
 * changed only the title, the set gets both changes. */
void sg_set_record_put_after (const SgSetRecord *self, const SgSetRecord *before, SgDb *db);
