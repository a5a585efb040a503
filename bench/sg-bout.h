/* A whole game between programs, with nothing but the engine. */
#pragma once

#include "ai/sg-computer.h"
#include "engine/sg-deal.h"

enum
{
  /* Some twenty times the usual length. A game that lasts this long is called a draw. */
  SG_BOUT_MOST_MOVES = 1000
};

typedef struct
{
  SgPosition position;
  SgDeal deal;
  /* The positions before this one. */
  GArray *earlier;
} SgBout;

/* The usual opening, south first, shuffled by `seed`. Two sit opposite; three leave east empty. */
void sg_bout_init (SgBout *self, guint n_players, guint n_stones, SgRules rules, guint64 seed);
void sg_bout_clear (SgBout *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SgBout, sg_bout_clear)

/* Whether it is won, drawn in either way, or too long. */
gboolean sg_bout_is_over (const SgBout *self);

/* Aborts if the judge refuses the move. */
void sg_bout_play (SgBout *self, SgMove move);

/* The question for the mover, good until the next move. */
SgQuestion sg_bout_ask (const SgBout *self, guint level, guint64 seed);

/* What the finished game gives `side`: 1, 0, or an equal share of a draw. */
double sg_bout_share (const SgBout *self, SgSide side);
