/* A game as a .sekizgen file. The format is described in docs/formats.md. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_RECORD_SUFFIX ".sekizgen"
#define SG_RECORD_HEADER "Sekizgen game, format"

enum
{
  SG_RECORD_VERSION = 1,
  SG_RECORD_MOST_BYTES = 1024 * 1024,
  SG_RECORD_MOST_MOVES = 10000
};

/* The same bytes in every locale. */
char *sg_record_write (SgGame *game);

/* Replays the moves through the judge. Fails with SG_ERROR_BAD_FILE, naming the cause. */
SgGame *sg_record_read (const char *data, gsize length, GError **error);

/* Fails with G_IO_ERROR if the file cannot be read, and otherwise as sg_record_read() does. */
SgGame *sg_record_load (GFile *file, GError **error);

/* Replaces the file whole or not at all. A game too long to be loaded again is refused. */
gboolean sg_record_save (SgGame *game, GFile *file, GError **error);
