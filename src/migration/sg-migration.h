/* Takes into the store what lies beside it: all that an earlier release stored, and any game that
 * has been put in the data folder.
 *
 * It is one transaction, and the files are moved aside only after that, so a kill loses nothing. On
 * a full disk it is an unsaved change like any other. What cannot be read is kept, and becomes one
 * of the store's troubles. */
#pragma once

#include "store/sg-store.h"

/* `settings` are the machine's. It waits, unless there is nothing to take in. */
void sg_migrate (SgStore *store, GSettings *settings);

/* Moves the keys that have been taken in out of the settings, into a file beside the others. */
void sg_migrate_clear_settings (SgStore *store, GSettings *settings);
