/* A position: a small value that holds only what the players can see. */
#pragma once

#include "engine/sg-tile.h"

typedef enum
{
  SG_RULES_STANDARD,
  /* Without the leave-room rule. */
  SG_RULES_PRINTED,
} SgRules;

typedef struct
{
  /* An empty set is an empty seat. */
  SgSpotSet stones[SG_N_SIDES];
  SgSide mover;
  SgRules rules;
  SgFace faces[SG_N_PLACES];
  SgTile swap_tile;
} SgPosition;

/* Lay `face` on `place`, and run a stone. A pass has no place. */
typedef struct
{
  SgPlace place;
  SgFace face;
  SgStop from;
  SgStop to;
} SgMove;

#define SG_PASS ((SgMove){ SG_NOWHERE, SG_FACE_DOWN, SG_NOWHERE, SG_NOWHERE })

static inline gboolean
sg_move_is_pass (SgMove move)
{
  return move.place == SG_NOWHERE;
}

static inline gboolean
sg_move_equal (SgMove a, SgMove b)
{
  return a.place == b.place && a.face == b.face && a.from == b.from && a.to == b.to;
}

static inline SgSpotSet
sg_position_occupied (const SgPosition *self)
{
  return self->stones[0] | self->stones[1] | self->stones[2] | self->stones[3];
}

/* The stones of `side` that have not finished. */
static inline SgSpotSet
sg_position_runners (const SgPosition *self, SgSide side)
{
  return self->stones[side] & ~sg_side_finish (side);
}

/* Whose stone is on `stop`, or SG_SIDE_NONE. */
SgSide sg_position_owner (const SgPosition *self, SgStop stop);

SgSide sg_position_winner (const SgPosition *self);

/* The next seated side, clockwise. */
SgSide sg_position_next_side (const SgPosition *self, SgSide side);

/* Lists the tiles that lie face down, in the order of their letters, and returns their number. */
guint sg_position_list_unseen (const SgPosition *self, SgTile unseen[SG_N_TILES]);

/* Whether every tile on the board lies face down, as at the start of a whole game. */
gboolean sg_position_is_covered (const SgPosition *self);

gboolean sg_position_lifts_face_down (const SgPosition *self, SgMove move);

/* Lists the tiles that `move` could hand to the next player, and returns their number: every unseen
 * one if it lifts a face-down tile, and otherwise the one that all can see. */
guint sg_position_list_handed (const SgPosition *self, SgMove move, SgTile handed[SG_N_TILES]);

/* The position after a legal move. `turned_up` is read only if the lifted tile was face down. */
SgPosition sg_position_after (const SgPosition *self, SgMove move, SgTile turned_up);

/* The same position with one seat empty. If that was the mover's, the next seat moves. */
SgPosition sg_position_without (const SgPosition *self, SgSide side);

gboolean sg_position_equal (const SgPosition *a, const SgPosition *b);
guint sg_position_hash (const SgPosition *self);
