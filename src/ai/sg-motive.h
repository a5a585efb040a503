/* The plainest thing that can truthfully be said for a move, for a hint to put into words. */
#pragma once

#include "engine/sg-position.h"

/* Rows are counted from the mover's seat: the start, four rows of squares, and the finish. */
typedef enum
{
  SG_MOTIVE_PASS,
  /* The last stone reaches the finish. */
  SG_MOTIVE_WINS,
  /* Another stone does. */
  SG_MOTIVE_FINISHES,
  /* The next player had a way to finish a stone with the tile that the move hands over, and the
   * laid tile or the moved stone takes it away. If that tile is face down: there was a way with
   * one of the unseen tiles, and there is none with any. */
  SG_MOTIVE_BLOCKS,
  /* The stone gains two rows or more. */
  SG_MOTIVE_RUNS_FAR,
  /* The lifted tile was face up, and gives the next player at most half as many moves as the mean
   * of all tiles would. */
  SG_MOTIVE_POOR_TILE,
  /* The stone gains one row. */
  SG_MOTIVE_ADVANCES,
  /* None of the others. */
  SG_MOTIVE_PREPARES,
} SgMotive;

/* The first motive that fits a legal move. It does not search, and takes microseconds. */
SgMotive sg_move_motive (const SgPosition *position, SgMove move);
