/* What a position is worth without looking ahead, and what a move adds to that. */
#pragma once

#include "ai/sg-weights.h"
#include "engine/sg-moves.h"

enum
{
  /* Five runners, their ten pairs, five times five facing pairs, and the count. */
  SG_MAX_FEATURES = 41
};

/* Lists the weights that add up to the strength of a side that has not finished, and returns their
 * number. Facing pairs count once, for the mover. */
guint sg_list_features (const SgPosition *position, SgSide side, guint16 features[SG_MAX_FEATURES]);

/* The sum of those weights; 0 for an empty seat. */
int sg_weigh_side (const SgWeights *weights, const SgPosition *position, SgSide side);

/* What the move adds to the mover's strength. It must not be a pass. */
int sg_weigh_run (const SgWeights *weights, const SgPosition *position, SgMove move);

/* What it is worth to be the mover, with this swap tile. */
static inline int
sg_weigh_tile (const SgWeights *weights, SgTile tile)
{
  return weights->at[SG_WEIGHTS_TILE + tile];
}

/* Sums that make weighing each of one position's moves a matter of a few look-ups. */
typedef struct
{
  const SgWeights *weights;
  const SgPosition *position;
  /* What one more runner would add on each stop, as the mover sees them. */
  gint16 worth[SG_WEIGHT_ROW];
  /* What the tile on each place is worth to the next player; the mean if it is face down. */
  gint16 lifted[SG_N_PLACES];
} SgScales;

/* `position` must outlive the scales. */
void sg_scales_init (SgScales *self, const SgWeights *weights, const SgPosition *position);

/* Like sg_weigh_run(), less the worth of the tile that the move hands over. */
static inline int
sg_scales_weigh (const SgScales *self, SgMove move)
{
  SgSide side = self->position->mover;
  SgStop from;
  SgStop to;

  if (sg_move_is_pass (move))
    return -sg_weigh_tile (self->weights, self->position->swap_tile);
  if (move.to >= SG_N_SQUARES)
    return sg_weigh_run (self->weights, self->position, move) - self->lifted[move.place];
  from = sg_view (side, move.from);
  to = sg_view (side, move.to);
  return self->worth[to] - self->worth[from]
         - self->weights->at[SG_WEIGHTS_PAIR + from * SG_WEIGHT_ROW + to]
         - self->lifted[move.place];
}

/* Whether the move brings the mover's last runner to the finish. */
static inline gboolean
sg_move_wins (const SgPosition *position, SgMove move)
{
  return move.to >= SG_N_SQUARES && !sg_move_is_pass (move)
         && sg_position_runners (position, position->mover) == sg_spots_of (move.from);
}

/* Whether one of the position's moves wins. */
gboolean sg_moves_can_win (const SgPosition *position, const SgMoveList *list);
