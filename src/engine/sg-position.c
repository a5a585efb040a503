/* Questions about a position that need no path followed. */
#include "engine/sg-position.h"

#include <string.h>

SgSide
sg_position_owner (const SgPosition *self, SgStop stop)
{
  SG_FOREACH_SIDE (side)
    if (sg_spots_has (self->stones[side], stop))
      return side;
  return SG_SIDE_NONE;
}

SgSide
sg_position_winner (const SgPosition *self)
{
  SG_FOREACH_SIDE (side)
    if (self->stones[side] != 0 && sg_position_runners (self, side) == 0)
      return side;
  return SG_SIDE_NONE;
}

SgSide
sg_position_next_side (const SgPosition *self, SgSide side)
{
  for (guint step = 1; step < SG_N_SIDES; step++)
    if (self->stones[(side + step) % SG_N_SIDES] != 0)
      return (side + step) % SG_N_SIDES;
  return side;
}

guint
sg_position_list_unseen (const SgPosition *self, SgTile unseen[SG_N_TILES])
{
  guint32 seen = 1U << self->swap_tile;
  guint n = 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    if (self->faces[place] != SG_FACE_DOWN)
      seen |= 1U << sg_face_tile (self->faces[place]);
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    if ((seen >> tile & 1) == 0)
      unseen[n++] = tile;
  return n;
}

gboolean
sg_position_is_covered (const SgPosition *self)
{
  SgTile unseen[SG_N_TILES];

  return sg_position_list_unseen (self, unseen) == SG_N_PLACES;
}

gboolean
sg_position_lifts_face_down (const SgPosition *self, SgMove move)
{
  return !sg_move_is_pass (move) && self->faces[move.place] == SG_FACE_DOWN;
}

guint
sg_position_list_handed (const SgPosition *self, SgMove move, SgTile handed[SG_N_TILES])
{
  if (sg_position_lifts_face_down (self, move))
    return sg_position_list_unseen (self, handed);
  handed[0] = sg_move_is_pass (move) ? self->swap_tile : sg_face_tile (self->faces[move.place]);
  return 1;
}

SgPosition
sg_position_after (const SgPosition *self, SgMove move, SgTile turned_up)
{
  SgPosition next = *self;

  if (!sg_move_is_pass (move))
    {
      SgFace lifted = self->faces[move.place];

      next.swap_tile = lifted == SG_FACE_DOWN ? turned_up : sg_face_tile (lifted);
      next.faces[move.place] = move.face;
      next.stones[self->mover] &= ~sg_spots_of (move.from);
      next.stones[self->mover] |= sg_spots_of (move.to);
    }
  next.mover = sg_position_next_side (self, self->mover);
  return next;
}

SgPosition
sg_position_without (const SgPosition *self, SgSide side)
{
  SgPosition rest = *self;

  rest.stones[side] = 0;
  if (rest.mover == side)
    rest.mover = sg_position_next_side (&rest, side);
  return rest;
}

gboolean
sg_position_equal (const SgPosition *a, const SgPosition *b)
{
  return memcmp (a->stones, b->stones, sizeof a->stones) == 0
         && memcmp (a->faces, b->faces, sizeof a->faces) == 0 && a->swap_tile == b->swap_tile
         && a->mover == b->mover && a->rules == b->rules;
}

guint
sg_position_hash (const SgPosition *self)
{
  const guint64 prime = 0x100000001b3;
  guint64 hash = self->mover;

  SG_FOREACH_SIDE (side)
    hash = (hash ^ self->stones[side]) * prime;
  for (guint place = 0; place < SG_N_PLACES; place++)
    hash = (hash ^ self->faces[place]) * prime;
  return (guint) (hash ^ hash >> 32);
}
