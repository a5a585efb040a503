/* The evaluation. It looks at the stones and the swap tile, and leaves the paths to the search. */
#include "ai/sg-evaluation.h"

#include <string.h>

/* Where the row for the side's runners begins. */
static guint
find_runner_row (SgSide side, SgSpotSet stones)
{
  guint filled = (stones >> sg_side_point (sg_side_opposite (side), 0)) % SG_N_FINISH_SETS;

  return SG_WEIGHTS_RUNNER + filled * SG_WEIGHT_ROW;
}

static inline guint
find_row (guint table, SgSide side, SgStop stop)
{
  return table + sg_view (side, stop) * SG_WEIGHT_ROW;
}

static inline guint
find_count (guint n_runners, guint n_resting)
{
  return SG_WEIGHTS_COUNT + (n_runners - 1) * SG_POINTS_PER_SIDE + n_resting;
}

/* The runners that make facing pairs with the mover's. */
static inline SgSpotSet
find_facing (const SgPosition *position)
{
  SgSide left = (position->mover + 1) % SG_N_SIDES;

  if ((position->stones[left] | position->stones[sg_side_opposite (left)]) != 0)
    return 0;
  return sg_position_runners (position, sg_side_opposite (position->mover));
}

guint
sg_list_features (const SgPosition *position, SgSide side, guint16 features[SG_MAX_FEATURES])
{
  SgSpotSet runners = sg_position_runners (position, side);
  SgSpotSet facing = side == position->mover ? find_facing (position) : 0;
  guint n = 0;

  if (runners == 0)
    return 0;
  SG_FOREACH_SPOT (stone, runners)
    {
      SgStop seen = sg_view (side, stone);

      features[n++] = find_runner_row (side, position->stones[side]) + seen;
      SG_FOREACH_SPOT (other, runners & (sg_spots_of (stone) - 1))
        features[n++] = find_row (SG_WEIGHTS_PAIR, side, other) + seen;
      SG_FOREACH_SPOT (rival, facing)
        features[n++] = find_row (SG_WEIGHTS_FACING, sg_side_opposite (side), rival) + seen;
    }
  features[n++] =
      find_count (sg_spots_count (runners), sg_spots_count (position->stones[side] & ~runners));
  return n;
}

int
sg_weigh_side (const SgWeights *weights, const SgPosition *position, SgSide side)
{
  guint16 features[SG_MAX_FEATURES];
  guint n = sg_list_features (position, side, features);
  int strength = 0;

  for (guint i = 0; i < n; i++)
    strength += weights->at[features[i]];
  return strength;
}

/* What finishing a stone changes for the `others` that still run. */
static int
weigh_arrival (const SgWeights *weights, const SgPosition *position, SgStop point, SgSpotSet others)
{
  SgSide side = position->mover;
  const gint16 *before = &weights->at[find_runner_row (side, position->stones[side])];
  const gint16 *after =
      &weights->at[find_runner_row (side, position->stones[side] | sg_spots_of (point))];
  guint n_resting = sg_spots_count (position->stones[side] & sg_side_finish (side));
  guint n_others = 0;
  int gain = 0;

  SG_FOREACH_SPOT (other, others)
    {
      gain += after[sg_view (side, other)] - before[sg_view (side, other)];
      n_others++;
    }
  if (n_others > 0)
    gain += weights->at[find_count (n_others, n_resting + 1)];
  return gain - weights->at[find_count (n_others + 1, n_resting)];
}

int
sg_weigh_run (const SgWeights *weights, const SgPosition *position, SgMove move)
{
  SgSide side = position->mover;
  SgSpotSet others = sg_position_runners (position, side) & ~sg_spots_of (move.from);
  gboolean finishes = move.to >= SG_N_SQUARES;
  const gint16 *from = &weights->at[sg_view (side, move.from)];
  /* A stone that rests is in no row, and the padding at the end of each is zero. */
  const gint16 *to = &weights->at[finishes ? SG_WEIGHT_ROW - 1 : sg_view (side, move.to)];
  guint row = find_runner_row (side, position->stones[side]);
  int gain = to[row] - from[row];

  SG_FOREACH_SPOT (other, others)
    {
      row = find_row (SG_WEIGHTS_PAIR, side, other);
      gain += to[row] - from[row];
    }
  SG_FOREACH_SPOT (rival, find_facing (position))
    {
      row = find_row (SG_WEIGHTS_FACING, sg_side_opposite (side), rival);
      gain += to[row] - from[row];
    }
  return finishes ? gain + weigh_arrival (weights, position, move.to, others) : gain;
}

static void
weigh_lifted_tiles (SgScales *self)
{
  const SgPosition *position = self->position;
  int unseen = -sg_weigh_tile (self->weights, position->swap_tile);
  SgSpotSet face_down = 0;
  int n_face_down = 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    if (position->faces[place] == SG_FACE_DOWN)
      {
        face_down |= sg_spots_of (place);
        n_face_down++;
      }
    else
      {
        self->lifted[place] = sg_weigh_tile (self->weights, sg_face_tile (position->faces[place]));
        unseen -= self->lifted[place];
      }
  if (n_face_down == 0)
    return;

  for (guint tile = 0; tile < SG_N_TILES; tile++)
    unseen += sg_weigh_tile (self->weights, tile);
  unseen /= n_face_down;
  SG_FOREACH_SPOT (place, face_down)
    self->lifted[place] = unseen;
}

static inline void
add_row (gint16 *restrict sums, const gint16 *restrict row)
{
  for (guint stop = 0; stop < SG_WEIGHT_ROW; stop++)
    sums[stop] += row[stop];
}

void
sg_scales_init (SgScales *self, const SgWeights *weights, const SgPosition *position)
{
  SgSide side = position->mover;
  gint16 worth[SG_WEIGHT_ROW];

  memcpy (worth, &weights->at[find_runner_row (side, position->stones[side])], sizeof worth);
  SG_FOREACH_SPOT (stone, sg_position_runners (position, side))
    add_row (worth, &weights->at[find_row (SG_WEIGHTS_PAIR, side, stone)]);
  SG_FOREACH_SPOT (rival, find_facing (position))
    add_row (worth, &weights->at[find_row (SG_WEIGHTS_FACING, sg_side_opposite (side), rival)]);
  self->weights = weights;
  self->position = position;
  memcpy (self->worth, worth, sizeof worth);
  weigh_lifted_tiles (self);
}

gboolean
sg_moves_can_win (const SgPosition *position, const SgMoveList *list)
{
  SgSpotSet runners = sg_position_runners (position, position->mover);

  if ((runners & (runners - 1)) != 0)
    return FALSE;
  for (guint i = 0; i < list->n; i++)
    if (sg_move_wins (position, list->moves[i]))
      return TRUE;
  return FALSE;
}
