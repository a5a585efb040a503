/* Loads and runs a network. The loops have fixed lengths, which the compiler turns into vector
 * code. */
#include "ai/sg-network.h"

#include <math.h>
#include <string.h>

#include "sg-network-resources.h"

typedef gint16 Lanes __attribute__ ((vector_size (16), aligned (2), may_alias));

enum
{
  N_LANES = SG_BLOCK_UNITS * sizeof (gint16) / sizeof (Lanes),
  /* In bytes. A row fills one. */
  CACHE_LINE = 64
};

static void
read_numbers (gpointer target, const guint8 *data, gsize size)
{
  memcpy (target, data, size);
  for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < size / sizeof (gint16); i++)
    ((gint16 *) target)[i] = GINT16_FROM_LE (((gint16 *) target)[i]);
}

SgNetwork
sg_network_load (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/sekizgen/networks/%s.network", name);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (sg_network_get_resource (), path, 0, NULL);
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  SgNetworkHeader header = { 0 };
  SgBlock *blocks;

  if (size >= sizeof header)
    read_numbers (&header, data, sizeof header);
  if (header.n_inputs != SG_N_INPUTS || header.block_units != SG_BLOCK_UNITS
      || size != sizeof header + header.n_blocks * sizeof *blocks)
    g_error ("The built-in network %s does not fit this program", path);
  blocks = g_aligned_alloc (header.n_blocks, sizeof *blocks, CACHE_LINE);
  read_numbers (blocks, data + sizeof header, size - sizeof header);
  return (SgNetwork){ header.trust, header.n_blocks, blocks };
}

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
