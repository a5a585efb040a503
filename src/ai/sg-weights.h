/* The numbers of the evaluation. A side's strength is the sum of the weights of its features, and
 * the features are seen from its own seat. */
#pragma once

#include "ai/sg-view.h"

enum
{
  /* A row of weights has one for each stop of a runner, and is padded to suit vector code. */
  SG_WEIGHT_ROW = 24,
  SG_N_FINISH_SETS = 1 << SG_POINTS_PER_SIDE,

  /* Where each kind of weight begins. */

  /* A runner on a stop: a row for each set of finish points that the side has filled. */
  SG_WEIGHTS_RUNNER = 0,
  /* Two runners: a row for the stop of either. It is symmetric, with zeros on the diagonal. */
  SG_WEIGHTS_PAIR = SG_WEIGHTS_RUNNER + SG_N_FINISH_SETS * SG_WEIGHT_ROW,
  /* A runner and one of the player opposite, each seen from its own seat: a row for the stop of the
   * second. What one side gains the other loses, so it is antisymmetric. For two players only. */
  SG_WEIGHTS_FACING = SG_WEIGHTS_PAIR + SG_N_RUNNER_STOPS * SG_WEIGHT_ROW,
  /* How many stones run and how many rest. */
  SG_WEIGHTS_COUNT = SG_WEIGHTS_FACING + SG_N_RUNNER_STOPS * SG_WEIGHT_ROW,
  /* Being the mover, with each swap tile. */
  SG_WEIGHTS_TILE = SG_WEIGHTS_COUNT + SG_POINTS_PER_SIDE * SG_POINTS_PER_SIDE,
  SG_N_WEIGHTS = SG_WEIGHTS_TILE + SG_N_TILES,

  /* A lead of this much makes the odds of winning e to 1. */
  SG_WEIGHT_UNIT = 256,
};

typedef struct
{
  gint16 at[SG_N_WEIGHTS];
} SgWeights;

extern const SgWeights sg_fitted_weights;
