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

/* Lists the legal moves, and sets up scales for them. Nobody may have won. */
void sg_node_open (const SgNode *self, const SgWeights *weights, SgMoveList *list,
                   SgScales *scales);

/* Each side's chance of winning, by the evaluation alone. Nobody may have won. */
void sg_node_guess_chances (const SgNode *self, const SgWeights *weights,
                            double chances[SG_N_SIDES]);
