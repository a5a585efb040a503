/* A game as a .sekizgen file. */
#pragma once

#include <gio/gio.h>

#include "formats/sg-game-format.h"
#include "game/sg-game.h"

/* In the newest format, with the same bytes in every locale. */
char *sg_game_file_write (SgGame *game);

/* As the store keeps it: without the names of the store's own players, or the library's date. */
char *sg_game_file_write_kept (SgGame *game);

/* Takes such a text, and refuses one that could not be read again. */
GBytes *sg_game_file_pack (char *text, GError **error);

/* Whether the game could still be saved with `n_moves` more moves and `text`, which may be NULL,
 * and with its variations one deeper if it `branches`. */
gboolean sg_game_file_has_room (SgGame *game, guint n_moves, const char *text, gboolean branches);

/* Judges every move again. Fails with SG_ERROR_BAD_FILE, naming the cause. */
SgGame *sg_game_file_read (const char *data, gsize length, GError **error);

/* Fails as sg_file_read(), which explains `patience`, or as sg_game_file_read() does. */
SgGame *sg_game_file_load (GFile *file, int patience, GError **error);

/* Replaces the file whole or not at all. */
gboolean sg_game_file_save (SgGame *game, GFile *file, GError **error);
