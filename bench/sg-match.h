/* A whole game between programs, with nothing but the engine. */
#pragma once

#include "ai/sg-computer.h"
#include "engine/sg-deal.h"

enum
{
  /* Some twenty times the usual length. A game that lasts this long is called a draw. */
  SG_MATCH_MOST_MOVES = 1000
};

typedef struct
{
  SgPosition position;
  SgDeal deal;
  /* The positions before this one. */
  GArray *earlier;
} SgMatch;

static inline gboolean
sg_match_can_seat (int n_players, int n_stones)
{
  return n_players >= 2 && n_players <= SG_N_SIDES && n_stones >= 2
         && n_stones <= SG_POINTS_PER_SIDE;
}

/* The usual opening, south first, shuffled by `seed`. Two sit opposite; three leave east empty. */
void sg_match_init (SgMatch *self, guint n_players, guint n_stones, SgRules rules, guint64 seed);
void sg_match_clear (SgMatch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SgMatch, sg_match_clear)

/* Whether it is won, drawn in either way, or too long. */
gboolean sg_match_is_over (const SgMatch *self);

/* Aborts if the judge refuses the move. */
void sg_match_play (SgMatch *self, SgMove move);

/* The question for the mover, good until the next move. */
SgQuestion sg_match_ask (const SgMatch *self, guint rung, guint64 seed);

/* What the finished game gives `side`: 1, 0, or an equal share of a draw. */
double sg_match_share (const SgMatch *self, SgSide side);
