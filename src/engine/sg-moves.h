/* The legal moves of a position, and what follows from them. */
#pragma once

#include "engine/sg-position.h"

/* The stones have at most 20 paths. Each of the 68 paths on the tiles is run at most once in each
 * direction, and each of the 20 may also end at a face-down tile: every such meeting with a place
 * gives at most one move for each of 8 rotations. */
enum
{
  SG_MAX_MOVES = (2 * SG_N_PLACES * SG_PATHS_PER_TILE + 20) * SG_N_EDGES
};

typedef struct
{
  guint n;
  SgMove moves[SG_MAX_MOVES];
} SgMoveList;

typedef enum
{
  SG_STATUS_PLAYING,
  SG_STATUS_WON,
  /* No player can use the swap tile. */
  SG_STATUS_DRAWN_STUCK,
  /* The same position for the third time. Only a whole game knows of this, and of the rest. */
  SG_STATUS_DRAWN_REPEATED,
  /* The players' own endings. */
  SG_STATUS_RESIGNED,
  SG_STATUS_DRAWN_AGREED,
  SG_STATUS_TIME_CALLED,
  /* Every other seat has been emptied. */
  SG_STATUS_ONE_LEFT,
} SgStatus;

/* The legal moves: a lone pass if the mover has no other, and none once the game is over. */
void sg_position_list_moves (const SgPosition *self, SgMoveList *list);

/* The sound moves of some of one side's unfinished stones, regardless of the leave-room rule. */
void sg_position_list_runs (const SgPosition *self, SgSide side, SgSpotSet stones,
                            SgMoveList *list);

/* Whether the leave-room rule confines the mover to the stones on the start points. */
gboolean sg_position_must_leave_room (const SgPosition *self);

SgStatus sg_position_status (const SgPosition *self);

/* Counts the sequences of `depth` moves, with a branch for each tile that could be turned up. */
guint64 sg_position_perft (const SgPosition *self, guint depth);

/* Whether `move` agrees with every field of `pattern` that is set. SG_ANY_MOVE has none set. */
gboolean sg_move_matches (SgMove move, SgMove pattern);

#define SG_ANY_MOVE SG_PASS

/* Copies the moves that match `pattern`, which a pass never does. */
void sg_move_list_filter (const SgMoveList *self, SgMove pattern, SgMoveList *matches);
