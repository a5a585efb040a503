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
  /* It follows a path over this many tiles, and further only until it finds one that goes forward.
   */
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
  { BY_DIRECTION, { { 3 }, { 3 } } },
  { BY_ROWS, { { 2 }, { 2 } } },
  { BY_WEIGHTS, { { 2 }, { 2 } } },
  { BY_WEIGHTS, { { 4 }, { 4 } } },
  { BY_SEARCH, { { 3, 8 }, { 4, 250 } } },
  { BY_SEARCH, { { ANY_LENGTH, 40 }, { ANY_LENGTH, 500 } } },
  { BY_SEARCH, { { ANY_LENGTH, 200 }, { ANY_LENGTH, 1500 } } },
  { BY_SEARCH, { { ANY_LENGTH, 800 }, { ANY_LENGTH, 4000 } } },
  { BY_SEARCH, { { ANY_LENGTH, 3500 }, { ANY_LENGTH, 12000 } } },
  { BY_SEARCH, { { ANY_LENGTH, 16000 }, { ANY_LENGTH, 45000 } } },
  { BY_SEARCH, { { ANY_LENGTH, 90000 }, { ANY_LENGTH, 200000 } } },
  { BY_SEARCH, { { ANY_LENGTH, 500000 }, { ANY_LENGTH, 1000000 } } },
};

/* Drops the moves whose paths are too long to be noticed. */
static void
overlook_long_paths (SgSearch *search, guint sight)
{
  const SgPosition *position = &search->root.position;
  guint8 lengths[SG_MAX_MOVES];
  guint shortest_forward = ANY_LENGTH;
  guint n = search->n_candidates;

  for (guint i = 0; i < n; i++)
    {
      const SgCandidate *candidate = &search->candidates[i];
      SgRoute route;

      lengths[i] =
          sg_position_find_route (position, candidate->move, &route) ? route.n_crossings : 0;
      if (!candidate->repeats && sg_move_rows_gained (position->mover, candidate->move) > 0)
        shortest_forward = MIN (shortest_forward, lengths[i]);
    }
  search->n_candidates = 0;
  for (guint i = 0; i < n; i++)
    if (lengths[i] <= MAX (sight, shortest_forward))
      search->candidates[search->n_candidates++] = search->candidates[i];
}

static int
judge_at_a_glance (const SgSearch *search, const SgCandidate *candidate, Manner manner)
{
  const SgPosition *position = &search->root.position;
  int rows = sg_move_rows_gained (position->mover, candidate->move);

  if (candidate->repeats || sg_move_is_pass (candidate->move))
    return G_MININT16;
  if (manner == BY_WEIGHTS)
    return sg_weigh_run (&search->own_weights, position, candidate->move);
  return manner == BY_ROWS ? rows : CLAMP (rows, -1, 1);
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
  if (effort.sight < ANY_LENGTH)
    overlook_long_paths (search, effort.sight);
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
