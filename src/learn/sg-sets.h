/* The store's sets of exercises, which all players share. They are read when one is first asked
 * for.
 *
 * Signal: "changed". */
#pragma once

#include "course/sg-course.h"
#include "course/sg-set.h"
#include "store/sg-store.h"

#define SG_TYPE_SETS (sg_sets_get_type ())
G_DECLARE_FINAL_TYPE (SgSets, sg_sets, SG, SETS, GObject)

SgSets *sg_sets_new (SgStore *store);

/* The oldest is first. A set never changes, and lasts as long as `self`: another takes its place.
 */
guint sg_sets_get_n (SgSets *self);
const SgLesson *sg_sets_get_lesson (SgSets *self, guint index);

/* The same, as a course of one lesson. */
SgCourse *sg_sets_get_course (SgSets *self, guint index);

/* What names a set through all its changes. It is never 0. */
guint sg_sets_get_number (SgSets *self, guint index);

/* The index of the set with a number, or else the count of sets. */
guint sg_sets_find (SgSets *self, guint number);

/* Why a set was left out, or NULL if none was. */
const char *sg_sets_get_trouble (SgSets *self);

/* Takes a set, seals it, and keeps it under `*number`, which is set if it was 0. An empty set goes
 * to the bin. */
void sg_sets_store (SgSets *self, guint *number, SgLesson *set);

/* Takes a set that was read from a file, and keeps it unless it is there already or is older. */
void sg_sets_receive (SgSets *self, SgLesson *set, guint *number, SgKin *kin);

/* Deletions, and replacements by a newer version, can be undone back to the last other change. */
guint sg_sets_count_undoable (SgSets *self);
void sg_sets_undo (SgSets *self, guint *number);
