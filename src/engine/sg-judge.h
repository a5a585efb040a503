/* The one judge of moves and half-moves. It says why one is refused, and what to point at. */
#pragma once

#include "engine/sg-moves.h"
#include "engine/sg-route.h"

typedef enum
{
  SG_REASON_NONE,

  /* Against a whole move, in the order in which they are checked. */
  SG_REASON_GAME_OVER,
  SG_REASON_CAN_MOVE,
  SG_REASON_WRONG_TILE,
  SG_REASON_NOT_YOUR_STONE,
  SG_REASON_STONE_RESTING,
  SG_REASON_OWN_START,
  SG_REASON_OTHER_SIDE,
  SG_REASON_OCCUPIED,
  SG_REASON_LEAVE_ROOM,
  SG_REASON_MISSES_TILE,
  SG_REASON_FACE_DOWN,
  SG_REASON_NO_PATH,

  /* Against half-moves only. */
  SG_REASON_FAR_FROM_HOME, /* a first swap that is not beside the start points */
  SG_REASON_OUT_OF_REACH,  /* no stone's path leads to the place */
  SG_REASON_NO_ROTATION,   /* no rotation of the tile gives a move on the place */
  SG_REASON_DEAD_ROTATION, /* this rotation of the tile gives no move */
  SG_REASON_STONE_STUCK,   /* the stone has no move */
  SG_REASON_NO_WAY,        /* no placement takes the stone to the stop */
  SG_REASON_NO_STOP,       /* the stone was left where there is no stop */

  SG_N_REASONS,
} SgReason;

/* A tile's four paths can each be entered from both ends. */
enum
{
  SG_MAX_VERDICT_ROUTES = 2 * SG_PATHS_PER_TILE
};

typedef struct
{
  SgReason reason;
  /* What stands in the way, or what to use instead. */
  SgSpotSet culprits;
  /* The paths that show the reason, or the route of a legal move. */
  guint n_routes;
  SgRoute routes[SG_MAX_VERDICT_ROUTES];
  /* The move or half-move that was judged. After a halt, its end is the place, or unset. */
  SgMove tried;
} SgVerdict;

/* Judges a whole move. */
SgVerdict sg_judge_move (const SgPosition *position, SgMove move);

/* Judges a move of which some fields are still unset, as in SG_ANY_MOVE: it is accepted if a legal
 * move completes it. A face needs its place, and a second stop needs the first. */
SgVerdict sg_judge_half_move (const SgPosition *position, SgMove half);

/* Why the half-move's stone cannot be left on `spot`, which is a place or SG_NOWHERE. */
SgVerdict sg_judge_halt (const SgPosition *position, SgMove half, SgSpot spot);

/* Finds a legal move that brings one of the mover's stones to the finish. `move` may be NULL. */
gboolean sg_position_find_finish (const SgPosition *position, SgMove *move);

/* The reason's name in output and in lessons, such as "face-down". */
const char *sg_reason_to_code (SgReason reason);

/* SG_REASON_NONE for an unknown code. */
SgReason sg_reason_from_code (const char *code);
