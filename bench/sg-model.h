/* A network in floating point, which can learn. */
#pragma once

#include "ai/sg-network.h"

typedef struct SgModel SgModel;

/* It starts by trusting the weights alone. Free it with g_free(). */
SgModel *sg_model_new (void);

/* One step of gradient descent towards each side's chance. */
void sg_model_learn (SgModel *self, const SgInputs *inputs, const float chances[SG_N_SIDES],
                     float step);

void sg_model_round (const SgModel *self, SgNetwork *network);

/* Prints the source of sg_NAME_network, for games with so many seats. */
void sg_network_print (const SgNetwork *self, const char *name, guint n_seats);
