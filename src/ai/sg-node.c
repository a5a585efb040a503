/* A position, with all that a search keeps up to date from move to move. */
#include "ai/sg-node.h"

#include "ai/sg-dice.h"

/* A key joins one hash for each spot and what is on it, so that a move changes few of them. */
static inline guint64
hash_spot (SgSpot spot, guint content)
{
  return sg_mix (spot << 8 | content);
}

static inline guint64
hash_turn (SgSide mover, SgTile swap_tile)
{
  return hash_spot (SG_SPOT_SWAP_TILE, swap_tile * SG_N_SIDES + mover);
}

guint64
sg_position_key (const SgPosition *position)
{
  guint64 key = hash_turn (position->mover, position->swap_tile);

  for (guint place = 0; place < SG_N_PLACES; place++)
    key ^= hash_spot (sg_place_to_spot (place), position->faces[place]);
  SG_FOREACH_SIDE (side)
    SG_FOREACH_SPOT (stone, position->stones[side])
      key ^= hash_spot (stone, side);
  return key;
}

void
sg_node_init (SgNode *self, const SgWeights *weights, const SgPosition *position)
{
  self->position = *position;
  sg_wiring_init (&self->wiring, position);
  self->key = sg_position_key (position);
  SG_FOREACH_SIDE (side)
    self->strengths[side] = sg_weigh_side (weights, position, side);
}

void
sg_node_play (SgNode *self, const SgWeights *weights, SgMove move, SgTile turned_up)
{
  SgPosition next = sg_position_after (&self->position, move, turned_up);
  SgSide side = self->position.mover;

  self->key ^= hash_turn (side, self->position.swap_tile) ^ hash_turn (next.mover, next.swap_tile);
  if (!sg_move_is_pass (move))
    {
      SgSpot spot = sg_place_to_spot (move.place);

      self->key ^= hash_spot (spot, self->position.faces[move.place]) ^ hash_spot (spot, move.face)
                   ^ hash_spot (move.from, side) ^ hash_spot (move.to, side);
      self->strengths[side] += sg_weigh_run (weights, &self->position, move);
    }
  sg_wiring_lay (&self->wiring, move);
  self->position = next;
}

void
sg_node_open (const SgNode *self, const SgWeights *weights, SgChoices *choices)
{
  SgMoveList *list = &choices->list;
  int best_gain = SG_NO_GAIN;
  SgScales scales;

  list->n = sg_wiring_find_moves (&self->wiring, &self->position, list->moves);
  sg_scales_init (&scales, weights, &self->position);
  for (guint stop = 0; stop < SG_N_STOPS; stop++)
    choices->stone_gains[stop] = SG_NO_GAIN;
  for (guint i = 0; i < list->n; i++)
    {
      SgMove move = list->moves[i];
      gint16 gain = (gint16) sg_scales_weigh (&scales, move);

      choices->gains[i] = gain;
      best_gain = MAX (best_gain, gain);
      if (!sg_move_is_pass (move))
        choices->stone_gains[move.from] = MAX (choices->stone_gains[move.from], gain);
    }
  choices->best_gain = best_gain;
}
