/* What the network is told of a position: the stones, and how near their open ways come to a
 * finish. Each input is a fact that holds or does not, seen from the mover's seat. */
#pragma once

#include "ai/sg-node.h"

enum
{
  /* How many grades a runner's ways, or its best move, are sorted into. */
  SG_N_GRADES = 8,
  /* The numbers of places 0, 1, 2, and more. */
  SG_N_AMOUNTS = 4,
  SG_N_GAIN_STEPS = 16,

  /* Where each kind of input begins within a seat's own. */

  /* A runner on a stop, and how near to the finish some tile would bring it in one move. */
  SG_SEAT_REACH = 0,
  /* A runner on a stop, and on how many places a tile would bring it within a move of the finish.
   */
  SG_SEAT_APPROACH = SG_SEAT_REACH + SG_N_RUNNER_STOPS * SG_N_GRADES,
  /* A filled finish point. */
  SG_SEAT_RESTING = SG_SEAT_APPROACH + SG_N_RUNNER_STOPS * SG_N_AMOUNTS,
  /* The number of runners, which is 0 for an empty seat. */
  SG_SEAT_COUNT = SG_SEAT_RESTING + SG_POINTS_PER_SIDE,
  SG_N_SEAT_INPUTS = SG_SEAT_COUNT + SG_POINTS_PER_SIDE + 1,

  /* Where each kind begins among all inputs. */

  SG_INPUTS_TILE = 0,
  SG_INPUTS_N_FACE_DOWN = SG_INPUTS_TILE + SG_N_TILES,
  /* What the best move gains. */
  SG_INPUTS_GAIN = SG_INPUTS_N_FACE_DOWN + SG_N_PLACES + 1,
  /* One of the mover's runners on a stop, and what the swap tile allows it to gain. */
  SG_INPUTS_OFFER = SG_INPUTS_GAIN + SG_N_GAIN_STEPS,
  /* The seats, clockwise from the mover's. A lone rival has the second, wherever it sits. */
  SG_INPUTS_SEATS = SG_INPUTS_OFFER + SG_N_RUNNER_STOPS * SG_N_GRADES,
  SG_N_INPUTS = SG_INPUTS_SEATS + SG_N_SIDES * SG_N_SEAT_INPUTS,

  SG_MAX_INPUTS = 3 + SG_POINTS_PER_SIDE + SG_N_SIDES * (2 * SG_POINTS_PER_SIDE + 1),
};

typedef struct
{
  /* Those that hold. */
  guint n;
  guint16 at[SG_MAX_INPUTS];
  /* 2 or 4. */
  guint n_seats;
  /* Who has each seat, or SG_SIDE_NONE. */
  SgSide sides[SG_N_SIDES];
  /* Each seat's strength by the weights, once the mover has made its best-looking move. */
  int strengths[SG_N_SIDES];
} SgInputs;

/* `choices` are the node's, and not empty. */
void sg_inputs_init (SgInputs *self, const SgNode *node, const SgChoices *choices);
