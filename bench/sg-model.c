/* The network's training twin. It must compute what sg-network.c does. */
#include "sg-model.h"

#include "ai/sg-dice.h"

#include <math.h>

/* The outputs and the trust take part in every step, and a row in few. */
#define OUTPUT_PACE 0.25F
#define TRUST_PACE 0.02F
/* How much of a change goes to the other seats too. */
#define SHARED 0.8F

enum
{
  MOST_BLOCKS = 4,
  MOST_UNITS = MOST_BLOCKS * SG_BLOCK_UNITS
};

struct SgModel
{
  guint n_seats;
  guint n_units;
  float trust;
  float outputs[SG_N_SIDES][MOST_UNITS];
  float rows[SG_N_INPUTS][MOST_UNITS];
  SgBlock rounded[MOST_BLOCKS];
};

/* The units are shared out among the seats. These give a unit's twin, and a seat's input's, so many
 * seats further on. */
static inline guint
turn_unit (const SgModel *self, guint unit, guint turn)
{
  guint twin = unit + turn * (self->n_units / self->n_seats);

  return twin < self->n_units ? twin : twin - self->n_units;
}

static inline guint
turn_input (const SgModel *self, guint input, guint turn)
{
  return SG_INPUTS_SEATS
         + (input - SG_INPUTS_SEATS + turn * SG_N_SEAT_INPUTS) % (self->n_seats * SG_N_SEAT_INPUTS);
}

static float
scatter (guint64 *dice, float most)
{
  return most * ((float) sg_roll (dice, 2001) / 1000 - 1);
}

SgModel *
sg_model_new (guint n_seats, guint n_blocks)
{
  SgModel *self = g_new0 (SgModel, 1);
  guint64 dice = 0;

  self->n_seats = n_seats;
  self->n_units = n_blocks * SG_BLOCK_UNITS;
  self->trust = 1;
  for (guint unit = 0; unit < self->n_units; unit++)
    {
      float output = scatter (&dice, 0.2F);

      for (guint turn = 0; turn < n_seats; turn++)
        self->outputs[turn][turn_unit (self, unit, turn)] = output;
      /* One of the tiles is always in hand, so every unit starts where it can learn. */
      for (guint input = 0; input < SG_INPUTS_SEATS; input++)
        self->rows[input][unit] =
            scatter (&dice, 0.03F) + (input < SG_INPUTS_N_FACE_DOWN ? 0.3F : 0);
      for (guint input = SG_INPUTS_SEATS; input < SG_INPUTS_SEATS + SG_N_SEAT_INPUTS; input++)
        {
          float weight = scatter (&dice, 0.03F);

          for (guint turn = 0; turn < n_seats; turn++)
            self->rows[turn_input (self, input, turn)][turn_unit (self, unit, turn)] = weight;
        }
    }
  return self;
}

/* Block by block, since the compiler makes vector code of a loop of fixed length. */
static inline void
add_row (const SgModel *self, float *restrict sums, const float *restrict row)
{
  for (gsize first = 0; first < self->n_units; first += SG_BLOCK_UNITS)
    for (gsize unit = 0; unit < SG_BLOCK_UNITS; unit++)
      sums[first + unit] += row[first + unit];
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

      for (guint unit = 0; unit < self->n_units; unit++)
        strength += self->outputs[seat][unit] * hidden[unit] * hidden[unit];
      total += odds[seat] = inputs->sides[seat] != SG_SIDE_NONE ? expf (strength) : 0;
    }
  for (guint seat = 0; seat < inputs->n_seats; seat++)
    if (inputs->sides[seat] != SG_SIDE_NONE)
      errors[seat] = chances[inputs->sides[seat]] - odds[seat] / total;
}

/* What is learnt of one seat holds, nearly, for every other. */
static void
share_changes (SgModel *self, const SgInputs *inputs, const float changes[MOST_UNITS])
{
  for (guint turn = 1; turn < self->n_seats; turn++)
    {
      float turned[MOST_UNITS] = { 0 };

      for (guint unit = 0; unit < self->n_units; unit++)
        turned[turn_unit (self, unit, turn)] = SHARED * changes[unit];
      for (guint i = 0; i < inputs->n; i++)
        if (inputs->at[i] >= SG_INPUTS_SEATS)
          add_row (self, self->rows[turn_input (self, inputs->at[i], turn)], turned);
    }
}

void
sg_model_learn (SgModel *self, const SgInputs *inputs, const float chances[SG_N_SIDES], float step)
{
  const float most = (float) SG_MOST_OUTPUT / SG_OUTPUT_UNIT;
  float hidden[MOST_UNITS] = { 0 };
  float changes[MOST_UNITS] = { 0 };
  float errors[SG_N_SIDES] = { 0 };

  for (guint i = 0; i < inputs->n; i++)
    add_row (self, hidden, self->rows[inputs->at[i]]);
  for (guint unit = 0; unit < MOST_UNITS; unit++)
    hidden[unit] = CLAMP (hidden[unit], 0, 1);
  find_errors (self, inputs, hidden, chances, errors);

  for (guint seat = 0; seat < inputs->n_seats; seat++)
    {
      float change = step * errors[seat];
      float *outputs = self->outputs[seat];

      self->trust += TRUST_PACE * change * (float) inputs->strengths[seat] / SG_WEIGHT_UNIT;
      for (guint unit = 0; unit < self->n_units; unit++)
        {
          float moved = outputs[unit] + OUTPUT_PACE * change * hidden[unit] * hidden[unit];

          changes[unit] += hidden[unit] < 1 ? change * outputs[unit] * 2 * hidden[unit] : 0;
          outputs[unit] = CLAMP (moved, -most, most);
        }
    }
  for (guint i = 0; i < inputs->n; i++)
    add_row (self, self->rows[inputs->at[i]], changes);
  share_changes (self, inputs, changes);
}

SgNetwork
sg_model_round (SgModel *self)
{
  for (guint unit = 0; unit < self->n_units; unit++)
    {
      SgBlock *block = &self->rounded[unit / SG_BLOCK_UNITS];
      guint column = unit % SG_BLOCK_UNITS;

      for (guint seat = 0; seat < SG_N_SIDES; seat++)
        block->outputs[seat][column] = (gint16) lrintf (self->outputs[seat][unit] * SG_OUTPUT_UNIT);
      for (guint input = 0; input < SG_N_INPUTS; input++)
        block->rows[input][column] = (gint16) lrintf (self->rows[input][unit] * SG_HIDDEN_UNIT);
    }
  return (SgNetwork){ (int) lrintf (self->trust * SG_OUTPUT_UNIT), self->n_units / SG_BLOCK_UNITS,
                      self->rounded };
}

GBytes *
sg_network_write (const SgNetwork *self)
{
  SgNetworkHeader header = { SG_N_INPUTS, SG_BLOCK_UNITS, (gint16) self->n_blocks,
                             (gint16) self->trust };
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) &header, sizeof header);
  g_byte_array_append (file, (const guint8 *) self->blocks, self->n_blocks * sizeof (SgBlock));
  for (guint i = 0; i < file->len / sizeof (gint16); i++)
    ((gint16 *) file->data)[i] = GINT16_TO_LE (((gint16 *) file->data)[i]);
  return g_byte_array_free_to_bytes (file);
}
