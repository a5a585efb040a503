/* The move generator's view of the board: where the paths around each place end. Laying a tile
 * changes few of them, so a search copies a wiring and lays on it rather than building anew. */
#pragma once

#include "engine/sg-position.h"

/* The widest vector that every processor has. */
typedef guint8 SgLanes __attribute__ ((vector_size (16), aligned (8)));

/* A set of edges for each place, padded so that all can be worked on at once. */
typedef union
{
  guint8 at[SG_N_PLACES];
  SgLanes lanes[2];
} SgEdgeSets;

/* The fields are private. */
typedef struct
{
  /* For a path that enters by each port, what it meets next. */
  SgLink onward[SG_N_PORTS];
  /* For a path that leaves by each port, how it ends. */
  guint8 ends[SG_N_PLACES][SG_N_EDGES];
  /* The reverse: the edges that lead to each stop, to a face-down tile, and back to their place. */
  SgEdgeSets edges_to[SG_N_STOPS + 2];
} SgWiring;

void sg_wiring_init (SgWiring *self, const SgPosition *position);

/* Lays the move's tile, in place of any other. A pass changes nothing. */
void sg_wiring_lay (SgWiring *self, SgMove move);

/* A bit for each place, in an order that is fit only for comparing such sets. */
typedef guint64 SgPlaceBits;

/* The places that the paths from `stop` cross, or at which they meet a face-down tile. */
static inline SgPlaceBits
sg_wiring_find_places (const SgWiring *self, SgStop stop)
{
  const SgEdgeSets *edges = &self->edges_to[stop];
  const SgLanes bits = { 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2 };
  union
  {
    SgLanes lanes;
    guint64 halves[2];
  } met = { (SgLanes) (edges->lanes[0] != 0) & bits };

  return met.halves[0] | met.halves[1] | (edges->at[SG_N_PLACES - 1] != 0) << 2;
}

/* Finds the sound moves of some of one side's unfinished stones, regardless of the leave-room rule,
 * and returns their number. With NULL for `moves` it only counts, which is quicker. The wiring must
 * hold the position's faces. */
guint sg_wiring_find_runs (const SgWiring *self, const SgPosition *position, SgSide side,
                           SgSpotSet stones, SgMove *moves);

/* The same for the moves that the leave-room rule demands. It often demands none. */
guint sg_wiring_find_room_leavers (const SgWiring *self, const SgPosition *position, SgMove *moves);

/* The same for the legal moves of a position that nobody has won: a lone pass if the mover has no
 * other, and none if no player can use the swap tile. */
guint sg_wiring_find_moves (const SgWiring *self, const SgPosition *position, SgMove *moves);
