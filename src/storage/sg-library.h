/* The folder in which games are saved without being asked: the current one, and the unfinished
 * ones that other games took the place of. Those are numbered, the latest highest.
 *
 * Signals: "save-failed", with the cause, once for each run of failed autosaves; "damaged", with a
 * sentence for the user, when a file cannot be read and is set aside under another name. */
#pragma once

#include "storage/sg-game-file.h"

#define SG_TYPE_LIBRARY (sg_library_get_type ())
G_DECLARE_FINAL_TYPE (SgLibrary, sg_library, SG, LIBRARY, GObject)

/* The folder is made when it is first written to. */
SgLibrary *sg_library_new (const char *folder);

/* The current game if it is unfinished, or else the latest kept one; NULL if there is neither. */
SgGame *sg_library_load_latest (SgLibrary *self);

/* Saves a game in place of the current one. If it was among the kept games, it leaves them. */
void sg_library_make_current (SgLibrary *self, SgGame *game);

/* Saves the current game after a change. */
void sg_library_autosave (SgLibrary *self, SgGame *game);

/* Keeps a game as the latest. */
gboolean sg_library_keep (SgLibrary *self, SgGame *game, GError **error);

/* A new reference to a list of SgKeptGame, the latest first, which follows later changes. */
GListModel *sg_library_list_kept (SgLibrary *self);

/* A kept game; NULL if it is gone, or was damaged. */
SgGame *sg_library_load (SgLibrary *self, guint number);

void sg_library_remove (SgLibrary *self, guint number);
