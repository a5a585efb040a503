/* One question's candidate moves, which the searches put in order. For the computer player, its
 * tests and the program that fits its weights; others use sg-computer.h. */
#pragma once

#include "ai/sg-budget.h"
#include "ai/sg-dice.h"
#include "ai/sg-history.h"
#include "ai/sg-network.h"

/* A score is the mover's lead in strength over the strongest rival. A proven win
 * is SG_SCORE_WIN less the number of moves before the last, and a proven loss is its negative. */
enum
{
  SG_SCORE_WIN = 30000,
  SG_SCORE_PROVEN = SG_SCORE_WIN - 1000
};

static inline gboolean
sg_score_is_win (int score)
{
  return score >= SG_SCORE_PROVEN;
}

static inline gboolean
sg_score_is_loss (int score)
{
  return score <= -SG_SCORE_PROVEN;
}

typedef struct
{
  SgMove move;
  /* Whether it brings back an earlier position. */
  gboolean repeats;
  int score;
  /* Each side's, as in SgRating. */
  double chances[SG_N_SIDES];
  /* What the candidates are sorted by, highest first. */
  double merit;
} SgCandidate;

typedef enum
{
  /* Only the first candidate's move is to be relied on. */
  SG_AIM_BEST_MOVE,
  /* Its score and chances too, so a lone move is searched as well. */
  SG_AIM_CHANCES,
  SG_AIM_EVERY_MOVE,
} SgAim;

/* How the mover's wishes differ from the plain chance of winning. In units of score. */
typedef struct
{
  /* How far it must be behind to want a draw. */
  int contempt;
  /* What it is worth for its own sake to gain a row, or to get a lone rival off a start point. */
  int haste;
} SgSearchBias;

#define SG_IMPARTIAL ((SgSearchBias){ 0, 0 })

/* All that a search judges positions by. */
typedef struct
{
  const SgWeights *weights;
  /* For two players, and for three or four. */
  const SgNetwork *pair;
  const SgNetwork *crowd;
} SgEvaluation;

/* Any thread may ask. The first call loads the networks. */
const SgEvaluation *sg_evaluation_get_fitted (void);

typedef struct
{
  const SgQuestion *question;
  const SgNetwork *network;
  SgSearchBias bias;
  /* The weights with the bias's haste, for the moves of the root's mover and of its rivals. */
  SgWeights own_weights;
  SgWeights rival_weights;
  SgNode root;
  guint n_players;
  SgHistory history;
  SgBudget budget;
  SgAim aim;
  /* The question's seed, mixed with the position. */
  guint64 seed;
  /* The legal moves, best first. */
  guint n_candidates;
  SgCandidate candidates[SG_MAX_MOVES];
} SgSearch;

/* Orders the moves by the evaluation alone, and equal ones by the seed. The arguments must outlive
 * the search. */
SgSearch *sg_search_new (const SgQuestion *question, const SgEvaluation *evaluation,
                         SgSearchBias bias);
void sg_search_free (SgSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgSearch, sg_search_free)

/* The weights for the moves of `node`. */
static inline const SgWeights *
sg_search_get_weights (const SgSearch *self, const SgNode *node)
{
  return node->position.mover == self->root.position.mover ? &self->own_weights
                                                           : &self->rival_weights;
}

/* Sets a candidate's score, and the chances and merit that follow from it. */
void sg_search_set_score (const SgSearch *self, SgCandidate *candidate, int score);

/* Sets the chances of a candidate that is not proven, which keeps them clear of 0 and 1. */
void sg_search_set_chances (const SgSearch *self, SgCandidate *candidate,
                            const double chances[SG_N_SIDES]);

/* Sorts by merit. Equal candidates keep their order. */
void sg_search_sort (SgSearch *self);
