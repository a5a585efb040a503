/* Back Up and Restore, neither of which holds up the window. A backup is read first, and is merged
 * only once someone has seen what it adds.
 *
 * Signal: "offered", when one waits for an answer.
 * Property: "idle", unless one is being read or written. */
#pragma once

#include "session/sg-lock.h"
#include "session/sg-notice.h"
#include "store/sg-backup.h"
#include "store/sg-store.h"

#define SG_TYPE_BACKUPS (sg_backups_get_type ())
G_DECLARE_FINAL_TYPE (SgBackups, sg_backups, SG, BACKUPS, GObject)

SgBackups *sg_backups_new (SgStore *store, SgNotice *notice, SgLock *lock);

/* Of a class, or for NULL of everything, with what is still unsaved. */
void sg_backups_save (SgBackups *self, const char *class_name, GFile *file);

void sg_backups_open (SgBackups *self, GFile *file);

/* If the store has been found damaged, offers its latest automatic copy, or says that it has none.
 */
void sg_backups_offer_copy (SgBackups *self);

/* The question, as plain text. Both are NULL while there is none. */
const char *sg_backups_get_heading (SgBackups *self);
const char *sg_backups_get_offer (SgBackups *self);

/* Accepting is behind the lock. */
void sg_backups_accept (SgBackups *self);
void sg_backups_decline (SgBackups *self);

/* Returns once nothing is being read or written. */
void sg_backups_wait (SgBackups *self);
