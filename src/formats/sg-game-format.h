/* The names and limits of the .sekizgen format, which docs/formats.md describes. */
#pragma once

#include "util/sg-error.h"

#define SG_GAME_FILE_SUFFIX ".sekizgen"
#define SG_GAME_FILE_HEADER "Sekizgen game, format"

enum
{
  SG_GAME_FILE_VERSION = 4,
  SG_GAME_FILE_MOST_BYTES = 1024 * 1024,
  SG_GAME_FILE_MOST_MOVES = 10000,
  SG_GAME_FILE_MOST_DEPTH = 100,
  /* In characters: how much the window shows, and lets be typed. A file may hold more. */
  SG_LONGEST_COMMENT = 2000,
  SG_LONGEST_GAME_TITLE = 200
};

#define SG_REFUSE_FILE(error, ...) sg_fail (error, SG_ERROR_BAD_FILE, __VA_ARGS__)
