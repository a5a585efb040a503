/* What the turn's files share. */
#pragma once

#include "play/sg-turn.h"

struct SgTurn
{
  SgGame *game;
  SgMoveList legal;
  gboolean assist;

  /* What the player chose: `from` and `to` are set only by pointing at them. */
  SgMove half;
  /* Whether the tile was laid for the player, to make a route that was chosen stone first. */
  gboolean laid_for_route;

  /* The outcome of the last action. */
  SgVerdict refusal;
  gboolean too_early;
  gboolean took_tile;
  gboolean cannot_turn;
  int spin;
  SgMove replaced;
};

static inline const SgPosition *
get_position (SgTurn *self)
{
  return sg_game_get_position (self->game);
}

static inline SgMove
run_of (SgStop from, SgStop to)
{
  return (SgMove){ SG_NOWHERE, SG_FACE_DOWN, from, to };
}

static inline void
begin_action (SgTurn *self)
{
  self->refusal.reason = SG_REASON_NONE;
  self->too_early = self->took_tile = self->cannot_turn = FALSE;
  self->spin = 0;
  self->replaced = SG_PASS;
}
