/* A game as a .sekizgen file. The format is described in docs/formats.md. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_GAME_FILE_SUFFIX ".sekizgen"
#define SG_GAME_FILE_HEADER "Sekizgen game, format"

enum
{
  SG_GAME_FILE_VERSION = 1,
  SG_GAME_FILE_MOST_BYTES = 1024 * 1024,
  SG_GAME_FILE_MOST_MOVES = 10000
};

/* The same bytes in every locale. */
char *sg_game_file_write (SgGame *game);

/* Replays the moves through the judge. Fails with SG_ERROR_BAD_FILE, naming the cause. */
SgGame *sg_game_file_read (const char *data, gsize length, GError **error);

/* Fails with G_IO_ERROR if the file cannot be read, and otherwise as sg_game_file_read() does. */
SgGame *sg_game_file_load (GFile *file, GError **error);

/* Replaces the file whole or not at all. A game too long to be loaded again is refused. */
gboolean sg_game_file_save (SgGame *game, GFile *file, GError **error);
