/* A position, with all that a search keeps up to date from move to move. */
#pragma once

#include "ai/sg-evaluation.h"
#include "engine/sg-moves.h"
#include "engine/sg-wiring.h"

typedef struct
{
  SgPosition position;
  SgWiring wiring;
  guint64 key;
  /* Only their differences have a meaning. */
  int strengths[SG_N_SIDES];
} SgNode;

/* Tells the positions of one game apart. */
guint64 sg_position_key (const SgPosition *position);

void sg_node_init (SgNode *self, const SgWeights *weights, const SgPosition *position);

/* Makes a legal move, as sg_position_after() does. */
void sg_node_play (SgNode *self, const SgWeights *weights, SgMove move, SgTile turned_up);

enum
{
  SG_NO_GAIN = G_MININT16
};

/* A node's legal moves, and what each adds to the mover's lead by the weights. */
typedef struct
{
  SgMoveList list;
  gint16 gains[SG_MAX_MOVES];
  int best_gain;
  /* The best gain of the stone on each stop, or SG_NO_GAIN if it cannot move. */
  gint16 stone_gains[SG_N_STOPS];
} SgChoices;

/* Nobody may have won. */
void sg_node_open (const SgNode *self, const SgWeights *weights, SgChoices *choices);
