/* Every game, saved without being asked. Each has a number, the latest the highest.
 *
 * A game is held in memory while it is open on a board, and until it is safely written. Writing is
 * off the main thread, and is tried again for as long as it fails. A game that another instance has
 * open can be opened here too, and gets a number of its own at its first change.
 *
 * Properties: "failure", the cause while saving fails, else NULL; "can-undelete".
 * Signal: "changed", with a number whose game has come, changed or gone. */
#pragma once

#include "storage/sg-game-file.h"
#include "storage/sg-kept-game.h"
#include "storage/sg-migration.h"

#define SG_TYPE_LIBRARY (sg_library_get_type ())
G_DECLARE_FINAL_TYPE (SgLibrary, sg_library, SG, LIBRARY, GObject)

/* The folder is made when it is first written to. */
SgLibrary *sg_library_new (const char *folder);

const char *sg_library_get_folder (SgLibrary *self);

/* For a launch: sweeps the folder, and migrates it as sg_migrate() does. Returns the games'
 * numbers, the highest first. */
GArray *sg_library_tidy (SgLibrary *self, SgMigrating migrating, gpointer data,
                         GPtrArray *troubles);

/* A new reference to a game, which is open from now on. Fails with G_IO_ERROR_NOT_FOUND if no game
 * has the number. */
SgGame *sg_library_open (SgLibrary *self, guint number, GError **error);

/* The same, but only if it would be saved just as `game` would, and otherwise NULL. */
SgGame *sg_library_open_if_same (SgLibrary *self, guint number, SgGame *game);

/* Closes `left`, and opens `game`. Either may be NULL. A game without a move is removed
 * as it is closed. */
void sg_library_switch (SgLibrary *self, SgGame *left, SgGame *game);

/* Saves an open game, if it has changed. */
void sg_library_save (SgLibrary *self, SgGame *game);

/* Tries everything that is unsaved, waits, and says whether all is on the disk. */
gboolean sg_library_flush (SgLibrary *self);

const char *sg_library_get_failure (SgLibrary *self);

/* 0 if the game is not held. */
guint sg_library_get_number (SgLibrary *self, SgGame *game);

/* The numbers of the held games, which may be newer than their files or have none yet. */
GArray *sg_library_list_held (SgLibrary *self);

/* NULL if the game is gone, cannot be read, or has no move. */
SgKeptGame *sg_library_describe (SgLibrary *self, guint number);

/* Whether there may be a game with a move. It reads none. */
gboolean sg_library_has_games (SgLibrary *self);

/* An empty title takes it away. */
gboolean sg_library_set_title (SgLibrary *self, guint number, const char *title, GError **error);

/* A deleted game is closed. The deleted ones come back latest first, while this library lives. */
gboolean sg_library_delete (SgLibrary *self, guint number, GError **error);
gboolean sg_library_undelete (SgLibrary *self, GError **error);
guint sg_library_count_deleted (SgLibrary *self);
