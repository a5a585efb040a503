/* A network in floating point, which can learn. */
#pragma once

#include "ai/sg-network.h"

typedef struct SgModel SgModel;

/* For games with 2 or 4 seats, and of 1 to 4 blocks. Free it with g_free(). */
SgModel *sg_model_new (guint n_seats, guint n_blocks);

/* One step of gradient descent towards each side's chance. */
void sg_model_learn (SgModel *self, const SgInputs *inputs, const float chances[SG_N_SIDES],
                     float step);

/* The network in whole numbers. Its blocks belong to the model, and change with the next call. */
SgNetwork sg_model_round (SgModel *self);

/* As a file in data/networks. */
GBytes *sg_network_write (const SgNetwork *self);
