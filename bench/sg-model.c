/* The network's training twin. It must compute what sg-network.c does. */
#include "sg-model.h"

#include "ai/sg-dice.h"

#include <math.h>

/* The outputs and the trust take part in every step, and a row in few. */
#define OUTPUT_PACE 0.5F
#define TRUST_PACE 0.02F

struct SgModel
{
  float trust;
  float outputs[SG_N_SIDES][SG_N_HIDDEN];
  float rows[SG_N_INPUTS][SG_N_HIDDEN];
};

static float
scatter (guint64 *dice, float most)
{
  return most * ((float) sg_roll (dice, 2001) / 1000 - 1);
}

SgModel *
sg_model_new (void)
{
  SgModel *self = g_new0 (SgModel, 1);
  guint64 dice = 0;

  self->trust = 1;
  for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
    {
      for (guint seat = 0; seat < SG_N_SIDES; seat++)
        self->outputs[seat][unit] = scatter (&dice, 0.3F);
      for (guint input = 0; input < SG_N_INPUTS; input++)
        self->rows[input][unit] = scatter (&dice, 0.03F);
      /* One of these always holds, so every unit starts where it can learn. */
      for (guint tile = 0; tile < SG_N_TILES; tile++)
        self->rows[SG_INPUTS_TILE + tile][unit] += 0.3F;
    }
  return self;
}

static inline void
add_row (float *restrict sums, const float *restrict row)
{
  for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
    sums[unit] += row[unit];
}

/* Sets each seat's target less its guessed chance. */
static void
find_errors (const SgModel *self, const SgInputs *inputs, const float *hidden, const float *chances,
             float errors[SG_N_SIDES])
{
  float odds[SG_N_SIDES] = { 0 };
  float total = 0;

  for (guint seat = 0; seat < inputs->n_seats; seat++)
    {
      float strength =
          self->trust * (float) (inputs->strengths[seat] - inputs->strengths[0]) / SG_WEIGHT_UNIT;

      for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
        strength += self->outputs[seat][unit] * hidden[unit] * hidden[unit];
      total += odds[seat] = inputs->sides[seat] != SG_SIDE_NONE ? expf (strength) : 0;
    }
  for (guint seat = 0; seat < inputs->n_seats; seat++)
    if (inputs->sides[seat] != SG_SIDE_NONE)
      errors[seat] = chances[inputs->sides[seat]] - odds[seat] / total;
}

void
sg_model_learn (SgModel *self, const SgInputs *inputs, const float chances[SG_N_SIDES], float step)
{
  const float most = (float) SG_MOST_OUTPUT / SG_OUTPUT_UNIT;
  float hidden[SG_N_HIDDEN] = { 0 };
  float changes[SG_N_HIDDEN] = { 0 };
  float errors[SG_N_SIDES] = { 0 };

  for (guint i = 0; i < inputs->n; i++)
    add_row (hidden, self->rows[inputs->at[i]]);
  for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
    hidden[unit] = CLAMP (hidden[unit], 0, 1);
  find_errors (self, inputs, hidden, chances, errors);

  for (guint seat = 0; seat < inputs->n_seats; seat++)
    {
      float change = step * errors[seat];
      float *outputs = self->outputs[seat];

      self->trust += TRUST_PACE * change * (float) inputs->strengths[seat] / SG_WEIGHT_UNIT;
      for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
        {
          float moved = outputs[unit] + OUTPUT_PACE * change * hidden[unit] * hidden[unit];

          changes[unit] += hidden[unit] < 1 ? change * outputs[unit] * 2 * hidden[unit] : 0;
          outputs[unit] = CLAMP (moved, -most, most);
        }
    }
  for (guint i = 0; i < inputs->n; i++)
    add_row (self->rows[inputs->at[i]], changes);
}

void
sg_model_round (const SgModel *self, SgNetwork *network)
{
  network->trust = (gint16) lrintf (self->trust * SG_OUTPUT_UNIT);
  for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
    {
      for (guint seat = 0; seat < SG_N_SIDES; seat++)
        network->outputs[seat][unit] = (gint16) lrintf (self->outputs[seat][unit] * SG_OUTPUT_UNIT);
      for (guint input = 0; input < SG_N_INPUTS; input++)
        network->rows[input][unit] = (gint16) lrintf (self->rows[input][unit] * SG_HIDDEN_UNIT);
    }
}

static void
print_rows (const gint16 (*rows)[SG_N_HIDDEN], guint n)
{
  g_print ("{\n");
  for (guint row = 0; row < n; row++)
    for (guint unit = 0; unit < SG_N_HIDDEN; unit++)
      g_print ("%s%d%s", unit == 0 ? "{" : "", rows[row][unit],
               unit + 1 < SG_N_HIDDEN ? "," : "},\n");
  g_print ("},\n");
}

void
sg_network_print (const SgNetwork *self, const char *name, guint n_seats)
{
  g_print ("/* A network, as printed by bench-train. Do not edit. */\n"
           "#include \"ai/sg-network.h\"\n\n"
           "/* clang-format off */\n"
           "const SgNetwork sg_%s_network = {\n%d,\n",
           name, self->trust);
  print_rows (self->outputs, n_seats);
  print_rows (self->rows, SG_INPUTS_SEATS + n_seats * SG_N_SEAT_INPUTS);
  g_print ("};\n/* clang-format on */\n");
}
