/* Runs a network. The loops have fixed lengths, which the compiler turns into vector code. */
#include "ai/sg-network.h"

#include <math.h>
#include <string.h>

typedef gint16 Lanes __attribute__ ((vector_size (16), aligned (2), may_alias));

enum
{
  N_LANES = SG_BLOCK_UNITS * sizeof (gint16) / sizeof (Lanes)
};

static void
add_outputs (const SgBlock *self, const SgInputs *inputs, int outputs[SG_N_SIDES])
{
  Lanes sums[N_LANES] = { 0 };
  gint16 hidden[SG_BLOCK_UNITS];

  for (guint i = 0; i < inputs->n; i++)
    {
#pragma GCC unroll 8
      for (guint lane = 0; lane < N_LANES; lane++)
        sums[lane] += ((const Lanes *) self->rows[inputs->at[i]])[lane];
    }
  memcpy (hidden, sums, sizeof hidden);
  for (guint unit = 0; unit < SG_BLOCK_UNITS; unit++)
    hidden[unit] = CLAMP (hidden[unit], 0, SG_HIDDEN_UNIT);
  for (guint seat = 0; seat < inputs->n_seats; seat++)
    {
      int sum = 0;

      for (guint unit = 0; unit < SG_BLOCK_UNITS; unit++)
        sum += (gint16) (hidden[unit] * self->outputs[seat][unit]) * hidden[unit];
      outputs[seat] += sum;
    }
}

static void
find_strengths (const SgNetwork *self, const SgInputs *inputs, int strengths[SG_N_SIDES])
{
  int outputs[SG_N_SIDES] = { 0 };

  for (guint block = 0; block < self->n_blocks; block++)
    add_outputs (&self->blocks[block], inputs, outputs);
  for (guint seat = 0; seat < inputs->n_seats; seat++)
    strengths[seat] = (outputs[seat] / (SG_HIDDEN_UNIT * SG_HIDDEN_UNIT / SG_WEIGHT_UNIT)
                       + self->trust * inputs->strengths[seat])
                      / SG_OUTPUT_UNIT;
}

int
sg_network_guess_lead (const SgNetwork *self, const SgNode *node, const SgChoices *choices)
{
  int strengths[SG_N_SIDES] = { 0 };
  SgInputs inputs;

  sg_inputs_init (&inputs, node, choices);
  find_strengths (self, &inputs, strengths);
  return strengths[0] - strengths[1];
}

void
sg_network_guess_chances (const SgNetwork *self, const SgNode *node, const SgChoices *choices,
                          double chances[SG_N_SIDES])
{
  int strengths[SG_N_SIDES] = { 0 };
  double total = 0;
  SgInputs inputs;

  sg_inputs_init (&inputs, node, choices);
  find_strengths (self, &inputs, strengths);
  memset (chances, 0, SG_N_SIDES * sizeof chances[0]);
  for (guint seat = 0; seat < inputs.n_seats; seat++)
    if (inputs.sides[seat] != SG_SIDE_NONE)
      total += chances[inputs.sides[seat]] =
          expf ((float) (strengths[seat] - strengths[0]) / SG_WEIGHT_UNIT);
  SG_FOREACH_SIDE (side)
    chances[side] /= total;
}
