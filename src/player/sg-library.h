/* One player's games, saved without being asked. A game exists once, and is in the library of
 * everyone who sits in it. Each has a number, which no other game in the store has.
 *
 * If another instance changes a game that is open here, the next change here makes a second game.
 *
 * Property: "can-undelete". Signal: "changed", with a number whose game has come, changed or gone.
 */
#pragma once

#include "player/sg-kept-game.h"

#define SG_TYPE_LIBRARY (sg_library_get_type ())
G_DECLARE_FINAL_TYPE (SgLibrary, sg_library, SG, LIBRARY, GObject)

SgLibrary *sg_library_new (SgRoster *roster, SgId player);

SgRoster *sg_library_get_roster (SgLibrary *self);

/* The numbers of the games that have a move, the latest first. */
GArray *sg_library_list (SgLibrary *self);
gboolean sg_library_has_games (SgLibrary *self);

/* NULL unless it is one of those. */
SgKeptGame *sg_library_describe (SgLibrary *self, guint number);

/* A game's number is the machine's own, and its family the same everywhere. These give 0 for a game
 * that is not open, or not in the library. */
guint sg_library_get_number (SgLibrary *self, SgGame *game);
SgId sg_library_get_family (SgLibrary *self, SgGame *game);
guint sg_library_find_family (SgLibrary *self, SgId family);

/* Whether an open game is on the player's list. */
static inline gboolean
sg_library_has (SgLibrary *self, SgGame *game)
{
  return sg_library_find_family (self, sg_library_get_family (self, game)) != 0;
}

/* The latest game with a move in which play can go on, outside one family; or 0. */
guint sg_library_find_unfinished (SgLibrary *self, SgId except);

/* A new reference to a game, which is open from now on. Fails with G_IO_ERROR_NOT_FOUND if the
 * library has no such number. */
SgGame *sg_library_open (SgLibrary *self, guint number, GError **error);

/* The same for anyone's game that has no result yet, by its family; or NULL. */
SgGame *sg_library_borrow (SgLibrary *self, SgId family);

/* The same for a game that would be saved just as `game` would; or NULL. */
SgGame *sg_library_open_same (SgLibrary *self, SgGame *game);

/* Whether an open game has been changed or deleted from elsewhere. */
gboolean sg_library_is_stale (SgLibrary *self, SgGame *game);

/* Closes `left`, and opens `game`. Either may be NULL. A game without a move is removed as it is
 * closed. If `game` is new here, `counts` says whether its players get its result. */
void sg_library_switch (SgLibrary *self, SgGame *left, SgGame *game, gboolean counts);

/* Saves an open game, if it has changed. */
void sg_library_save (SgLibrary *self, SgGame *game);

/* An empty title takes it away. */
gboolean sg_library_set_title (SgLibrary *self, guint number, const char *title, GError **error);

/* Puts a game in the bin, for all who sit in it, and closes it. Says whether there was one. */
gboolean sg_library_delete (SgLibrary *self, guint number);

/* Those that the player has deleted since the launch come back, the latest first. */
guint sg_library_count_deleted (SgLibrary *self);
void sg_library_undelete (SgLibrary *self);
