/* The shuffle: which tile lies under each face-down place. */
#pragma once

#include "engine/sg-position.h"

/* SG_NO_TILE for a place that starts face up. */
typedef struct
{
  SgTile tiles[SG_N_PLACES];
} SgDeal;

/* A generator whose numbers depend on the seed alone. */
GRand *sg_rand_new (guint64 seed);

/* Shuffles the tiles that `position` does not show onto its face-down places. */
SgDeal sg_deal_shuffle (const SgPosition *position, GRand *rand);

/* Whether the deal puts each unseen tile on one of the position's face-down places. */
gboolean sg_deal_fits (const SgDeal *self, const SgPosition *position);

/* The tile that `move` would turn up, if it lifts a face-down one. */
SgTile sg_deal_under (const SgDeal *self, SgMove move);

/* The first `n_stones` of a side's points in the usual order: 1, 5, 3, 2, 4. */
SgSpotSet sg_side_usual_points (SgSide side, guint n_stones);
