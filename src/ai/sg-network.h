/* A small network that corrects the strengths which the weights give, by what the paths allow. It
 * has one hidden layer and works in whole numbers, so that every processor agrees. */
#pragma once

#include "ai/sg-inputs.h"

enum
{
  /* The hidden units come in blocks of this many. */
  SG_BLOCK_UNITS = 32,
  /* A hidden sum is cut to lie between 0 and this, which stands for 1, and is then squared. */
  SG_HIDDEN_UNIT = 128,
  /* What stands for 1 in `outputs` and `trust`. */
  SG_OUTPUT_UNIT = 64,
  /* So that an output's weight times a hidden sum fits 16 bits. */
  SG_MOST_OUTPUT = G_MAXINT16 / SG_HIDDEN_UNIT,
};

typedef struct
{
  /* What each unit adds to each seat's strength. */
  gint16 outputs[SG_N_SIDES][SG_BLOCK_UNITS];
  /* What each input adds to each unit. */
  gint16 rows[SG_N_INPUTS][SG_BLOCK_UNITS];
} SgBlock;

typedef struct
{
  /* How much the strengths by the weights count. */
  int trust;
  guint n_blocks;
  const SgBlock *blocks;
} SgNetwork;

/* A network's file is 16-bit numbers, low byte first: these, and then the blocks. */
typedef struct
{
  gint16 n_inputs;
  gint16 block_units;
  gint16 n_blocks;
  gint16 trust;
} SgNetworkHeader;

/* Reads data/networks/NAME.network, which is compiled in. Its blocks are never freed. */
SgNetwork sg_network_load (const char *name);

/* The mover's lead over its one rival. */
int sg_network_guess_lead (const SgNetwork *self, const SgNode *node, const SgChoices *choices);

/* Each side's chance of winning. */
void sg_network_guess_chances (const SgNetwork *self, const SgNode *node, const SgChoices *choices,
                               double chances[SG_N_SIDES]);
