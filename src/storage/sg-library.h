/* The folder in which games are kept without being asked: the current one, and the unfinished
 * ones that other games took the place of. Those are numbered, the latest highest. */
#pragma once

#include "storage/sg-record.h"

#define SG_TYPE_LIBRARY (sg_library_get_type ())
G_DECLARE_FINAL_TYPE (SgLibrary, sg_library, SG, LIBRARY, GObject)

/* The folder is made when it is first written to.
 *
 * Signals: "changed" when the kept games change, and "damaged", with a sentence for the user, when
 * a file cannot be read and is set aside under another name. */
SgLibrary *sg_library_new (const char *folder);

gboolean sg_library_save_current (SgLibrary *self, SgGame *game, GError **error);

/* NULL if there is none, or if it was damaged. */
SgGame *sg_library_load_current (SgLibrary *self);

/* Keeps a game as the latest. */
gboolean sg_library_keep (SgLibrary *self, SgGame *game, GError **error);

/* The numbers (guint) of the kept games, the latest first. */
GArray *sg_library_list (SgLibrary *self);

/* NULL if the game is gone, or was damaged. */
SgGame *sg_library_load (SgLibrary *self, guint number);

/* When the game was put on the shelf, or NULL if it is gone. */
GDateTime *sg_library_dup_time (SgLibrary *self, guint number);

void sg_library_remove (SgLibrary *self, guint number);

/* Removes every kept game that is identical to `game`. */
void sg_library_forget (SgLibrary *self, SgGame *game);
