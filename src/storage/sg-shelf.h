/* The folder in which games are kept without being asked: the current one, and the unfinished
 * ones that other games took the place of. Those are numbered, the latest highest. */
#pragma once

#include "storage/sg-record.h"

#define SG_TYPE_SHELF (sg_shelf_get_type ())
G_DECLARE_FINAL_TYPE (SgShelf, sg_shelf, SG, SHELF, GObject)

/* The folder is made when it is first written to.
 *
 * Signals: "changed" when the kept games change, and "damaged", with a sentence for the user, when
 * a file cannot be read and is set aside under another name. */
SgShelf *sg_shelf_new (const char *folder);

gboolean sg_shelf_save_current (SgShelf *self, SgGame *game, GError **error);

/* NULL if there is none, or if it was damaged. */
SgGame *sg_shelf_load_current (SgShelf *self);

/* Keeps a game as the latest. */
gboolean sg_shelf_keep (SgShelf *self, SgGame *game, GError **error);

/* The numbers (guint) of the kept games, the latest first. */
GArray *sg_shelf_list (SgShelf *self);

/* NULL if the game is gone, or was damaged. */
SgGame *sg_shelf_load (SgShelf *self, guint number);

/* When the game was put on the shelf, or NULL if it is gone. */
GDateTime *sg_shelf_dup_time (SgShelf *self, guint number);

void sg_shelf_remove (SgShelf *self, guint number);

/* Removes every kept game that is identical to `game`. */
void sg_shelf_forget (SgShelf *self, SgGame *game);
