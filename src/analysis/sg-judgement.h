/* What one move of a reviewed game cost. */
#pragma once

#include "game/sg-game.h"

/* Chances are the mover's, from 0 to 1. */
typedef struct
{
  SgMove best;
  double best_chance;
  double played_chance;
} SgJudgement;

static inline double
sg_judgement_get_cost (const SgJudgement *self)
{
  return self->best_chance - self->played_chance;
}

/* Whether the move lost more than the judgement's own error. */
gboolean sg_judgement_is_costly (const SgJudgement *self);

/* Names the game's move `index`, then what it cost and why the other was better; or that it was
 * sound. */
char *sg_judgement_describe (const SgJudgement *self, SgGame *game, guint index);
