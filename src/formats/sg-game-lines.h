/* Finds a saved game among other text, and says what each of its lines is. Wrapped lines are
 * joined, and prose between the lines is left out. */
#pragma once

#include "game/sg-game.h"

typedef enum
{
  /* The sides' players come first, then their levels, their rungs and their languages. */
  SG_LINE_PLAYER,
  SG_LINE_LEVEL = SG_N_SIDES,
  SG_LINE_RUNG = 2 * SG_N_SIDES,
  SG_LINE_LANGUAGE = 3 * SG_N_SIDES,
  SG_LINE_START = 4 * SG_N_SIDES,
  SG_LINE_DEAL,
  SG_LINE_CURSOR,
  SG_LINE_LIVE,
  SG_LINE_TITLE,
  SG_LINE_DATE,
  SG_LINE_KEPT,
  SG_LINE_FILE,
  SG_LINE_EVEN_MATCH,
  SG_LINE_PLAYER_IDS,
  SG_LINE_AT_STAKE,
  SG_LINE_ON_PATH,
  SG_LINE_OPENING,
  SG_LINE_WINS,
  SG_LINE_EDITED,
  SG_LINE_CLOCK,
  /* The keys from here on may stand more than once. */
  SG_LINE_COMMENT,
  SG_LINE_ANNOTATIONS,
  SG_LINE_RESULT,
  SG_LINE_UNDONE,
  /* In the order of SgSeatChangeKind. */
  SG_LINE_LEAVES,
  SG_LINE_PLAY_ON,
  SG_LINE_TAKES_OVER,
  /* The kinds from here on have no name. */
  SG_LINE_UNKNOWN_KEY,
  SG_LINE_MOVE,
  SG_LINE_OPEN,
  SG_LINE_CLOSE,
  SG_LINE_END,
  SG_LINE_PROSE,
} SgLineKind;

typedef struct
{
  SgLineKind kind;
  guint number;
  /* As typed: a known key's value, a move without its number, or else the whole line. */
  GString *text;
  /* A move's number, or -1 if it has none. */
  gint64 move_number;
} SgGameLine;

/* The key, such as "south level". */
const char *sg_line_kind_name (SgLineKind kind);

/* What a "result" line holds. */
char *sg_line_name_ending (SgStatus ending, SgSide resigned);

/* The SgGameLines between the first line and the last. A file that is cut, foreign or newer is
 * refused. */
GArray *sg_game_lines_split (const char *data, gsize length, GError **error);
