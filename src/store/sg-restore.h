/* A backup on its way into a store. Restoring only ever adds, so the order of several makes no
 * difference, and a second time changes nothing. What it holds comes out of the bin. */
#pragma once

#include "store/sg-db.h"

typedef struct SgRestore SgRestore;

typedef struct
{
  /* What was new. */
  guint n_players;
  guint n_games;
  guint n_attempts;
  guint n_sets;
  guint n_tournaments;
  /* Players, games, attempts and sets that were there, and got a later state. */
  guint n_updated;
  /* Games and sets that are left out, as they were damaged before the backup was made. */
  guint n_unreadable;
} SgRestoreTally;

/* A sentence about the unreadable ones, or NULL. */
char *sg_restore_tally_dup_left_out (const SgRestoreTally *tally);

/* Reads a file as sg_backup_load() does, judges every game again, and proves every set. It takes
 * long, and any thread may call it. */
SgRestore *sg_restore_load (GFile *file, GError **error);
void sg_restore_free (SgRestore *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgRestore, sg_restore_free)

/* An SgChangeFunc, whose `data` is the SgRestore. To learn what it would add, run it on a copy. */
void sg_restore_apply (SgDb *db, gpointer data);

/* Of the last time that it was run. */
const SgRestoreTally *sg_restore_get_tally (SgRestore *self);
