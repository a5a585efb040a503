/* How each opponent chooses, and the ratings of moves. */
#include "ai/sg-computer.h"

#include "ai/sg-look-ahead.h"
#include "engine/sg-route.h"

#include <string.h>

enum
{
  /* It plays on rather than draw until its chance is down to about a third. */
  CONTEMPT = 150,
  /* Haste grows once no stone has finished for PATIENCE rounds, and for so many moves more. */
  LEAST_HASTE = 24,
  PATIENCE = 15,
  HASTE_PER_MOVE = 8,
  HASTY_MOVES = 80,
  ANYWHERE = SG_N_PLACES,
  ANY_LENGTH = SG_N_PLACES * SG_PATHS_PER_TILE,
};

/* What an opponent goes by. Only a search sees the reply, and the tile that it hands on. */
typedef enum
{
  /* Whether a stone goes forward, however little. */
  BY_DIRECTION,
  BY_ROWS,
  /* Where the stones then stand. */
  BY_WEIGHTS,
  BY_SEARCH,
} Manner;

typedef struct
{
  /* It tries the tile on this many places, which the seed picks afresh for each position. */
  guint breadth;
  /* It follows a path over this many tiles. */
  guint sight;
  /* In positions visited. */
  guint work;
} Effort;

/* Matches between neighbours set the spacing. */
static const struct
{
  Manner manner;
  /* With two players, and with more. */
  Effort efforts[2];
} opponents[SG_N_RUNGS] = {
  { BY_DIRECTION, { { 1, 2 }, { 1, 2 } } },
  { BY_DIRECTION, { { 5, 2 }, { 6, 2 } } },
  { BY_ROWS, { { 9, 2 }, { 9, 2 } } },
  { BY_ROWS, { { 13, 3 }, { 10, 3 } } },
  { BY_WEIGHTS, { { ANYWHERE, 3 }, { ANYWHERE, 3 } } },
  { BY_SEARCH, { { ANYWHERE, 3, 8 }, { ANYWHERE, 4, 8 } } },
  { BY_SEARCH, { { ANYWHERE, ANY_LENGTH, 70 }, { ANYWHERE, ANY_LENGTH, 300 } } },
  { BY_SEARCH, { { ANYWHERE, ANY_LENGTH, 400 }, { ANYWHERE, ANY_LENGTH, 4000 } } },
  { BY_SEARCH, { { ANYWHERE, ANY_LENGTH, 2400 }, { ANYWHERE, ANY_LENGTH, 12000 } } },
  { BY_SEARCH, { { ANYWHERE, ANY_LENGTH, 16000 }, { ANYWHERE, ANY_LENGTH, 45000 } } },
  { BY_SEARCH, { { ANYWHERE, ANY_LENGTH, 90000 }, { ANYWHERE, ANY_LENGTH, 200000 } } },
  { BY_SEARCH, { { ANYWHERE, ANY_LENGTH, 500000 }, { ANYWHERE, ANY_LENGTH, 1000000 } } },
};

/* Gives each place its turn to be looked at, counted from 1. */
static void
shuffle_places (guint64 dice, guint turns[SG_N_PLACES])
{
  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      guint other = sg_roll (&dice, place + 1);

      turns[place] = turns[other];
      turns[other] = place + 1;
    }
}

/* How hard a move is to notice. All that the effort covers are equally easy. Beyond those, it tries
 * every further place before it follows a longer path. */
static guint
find_strain (const SgPosition *position, SgMove move, Effort effort, const guint turns[SG_N_PLACES])
{
  SgRoute route;

  if (!sg_position_find_route (position, move, &route))
    return 0;
  return MAX (route.n_crossings, effort.sight) * SG_N_PLACES
         + MAX (turns[move.place], effort.breadth);
}

/* Drops the moves that go unnoticed. It looks on until it has found one that neither goes back nor
 * repeats, so that seeing little never forces it to. */
static void
overlook_moves (SgSearch *search, Effort effort)
{
  const SgPosition *position = &search->root.position;
  guint turns[SG_N_PLACES] = { 0 };
  guint strains[SG_MAX_MOVES];
  guint enough = G_MAXUINT;
  guint n = search->n_candidates;

  shuffle_places (sg_mix (search->seed), turns);
  for (guint i = 0; i < n; i++)
    {
      const SgCandidate *candidate = &search->candidates[i];

      strains[i] = find_strain (position, candidate->move, effort, turns);
      if (!candidate->repeats && sg_move_rows_gained (position->mover, candidate->move) >= 0)
        enough = MIN (enough, strains[i]);
    }
  search->n_candidates = 0;
  for (guint i = 0; i < n; i++)
    if (strains[i] <= enough)
      search->candidates[search->n_candidates++] = search->candidates[i];
}

static int
judge_at_a_glance (const SgSearch *search, const SgCandidate *candidate, Manner manner)
{
  const SgPosition *position = &search->root.position;
  int rows = sg_move_rows_gained (position->mover, candidate->move);

  if (manner == BY_WEIGHTS)
    return candidate->repeats || sg_move_is_pass (candidate->move)
               ? G_MININT16
               : sg_weigh_run (&search->own_weights, position, candidate->move);
  if (manner == BY_DIRECTION)
    rows = CLAMP (rows, -1, 1);
  /* In half rows: to repeat is worse than to go sideways, and better than to go back. */
  return candidate->repeats ? 2 * MIN (rows, 0) - 1 : 2 * rows;
}

/* The seed chooses only among the moves that look equally good. */
static SgMove
choose_at_a_glance (const SgSearch *search, Manner manner)
{
  guint64 dice = search->seed;
  SgMove best = SG_PASS;
  int best_look = G_MININT;
  guint n_equal = 0;

  for (guint i = 0; i < search->n_candidates; i++)
    {
      int look = judge_at_a_glance (search, &search->candidates[i], manner);

      n_equal = look > best_look ? 1 : n_equal + (look == best_look);
      if (look >= best_look && sg_roll (&dice, n_equal) == 0)
        best = search->candidates[i].move;
      best_look = MAX (best_look, look);
    }
  return best;
}

static SgSpotSet
find_resting (const SgPosition *position)
{
  SgSpotSet resting = 0;

  SG_FOREACH_SIDE (side)
    resting |= position->stones[side] & sg_side_finish (side);
  return resting;
}

/* A blockade can be sound and still last for ever. So the longer no stone has finished, the more
 * going forward counts for its own sake. */
static int
find_haste (const SgQuestion *question)
{
  SgSpotSet resting = find_resting (question->position);
  guint patience = PATIENCE * sg_count_players (question->position);
  guint idle = 0;

  while (idle < MIN (question->n_earlier, patience + HASTY_MOVES)
         && find_resting (&question->earlier[question->n_earlier - 1 - idle]) == resting)
    idle++;
  return LEAST_HASTE + (idle > patience ? (int) (idle - patience) * HASTE_PER_MOVE : 0);
}

SgMove
sg_computer_choose (const SgQuestion *question)
{
  g_autoptr (SgSearch) search = NULL;
  Manner manner;
  Effort effort;

  g_return_val_if_fail (question->rung >= 1 && question->rung <= SG_N_RUNGS, SG_PASS);
  search = sg_search_new (question, sg_evaluation_get_fitted (),
                          (SgSearchBias){ CONTEMPT, find_haste (question) });
  g_return_val_if_fail (search->n_candidates > 0, SG_PASS);

  manner = opponents[question->rung - 1].manner;
  effort = opponents[question->rung - 1].efforts[search->n_players > 2];
  if (sg_score_is_win (search->candidates[0].score))
    return search->candidates[0].move;
  if (effort.breadth < ANYWHERE || effort.sight < ANY_LENGTH)
    overlook_moves (search, effort);
  if (manner != BY_SEARCH)
    return choose_at_a_glance (search, manner);
  sg_search_run (search, SG_AIM_BEST_MOVE, effort.work);
  return search->candidates[0].move;
}

guint
sg_computer_rate_moves (const SgQuestion *question, guint work, SgRating ratings[SG_MAX_MOVES])
{
  g_autoptr (SgSearch) search = sg_search_new (question, sg_evaluation_get_fitted (), SG_IMPARTIAL);

  sg_search_run (search, SG_AIM_EVERY_MOVE, work);
  for (guint i = 0; i < search->n_candidates; i++)
    {
      ratings[i].move = search->candidates[i].move;
      ratings[i].decides = search->candidates[i].score == SG_SCORE_WIN
                           || search->candidates[i].score == 1 - SG_SCORE_WIN;
      memcpy (ratings[i].chances, search->candidates[i].chances, sizeof ratings[i].chances);
    }
  return search->n_candidates;
}
