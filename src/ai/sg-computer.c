/* The levels, and which search answers a question. */
#include "ai/sg-computer.h"

#include "ai/sg-look-ahead.h"

enum
{
  /* It plays on rather than draw until its chance is down to about a third. */
  CONTEMPT = 150,
  /* Haste grows once no stone has finished for PATIENCE rounds, and for so many moves more. */
  LEAST_HASTE = 24,
  PATIENCE = 15,
  HASTE_PER_MOVE = 8,
  HASTY_MOVES = 80,
  /* Level 2 notices one move in this many. */
  GLANCE_ODDS = 2,
};

/* In positions visited. Matches between neighbouring levels set the spacing. */
static const struct
{
  guint alpha_beta;
  guint mcts;
  guint rating;
} budgets[SG_N_LEVELS] = {
  { 0, 0, 4000 },
  { 0, 0, 10000 },
  { 80, 250, 25000 },
  { 5000, 10000, 60000 },
  { 1100000, 2000000, 150000 },
};

/* How a move looks to a beginner, who sees whether a stone goes forward but not how far. */
static int
first_impression (const SgPosition *position, const SgCandidate *candidate)
{
  if (sg_score_is_win (candidate->score))
    return 2;
  if (candidate->repeats)
    return -2;
  return CLAMP (sg_move_rows_gained (position->mover, candidate->move), -1, 1);
}

static SgMove
choose_as_beginner (const SgSearch *search)
{
  guint64 dice = search->seed;
  SgMove best = SG_PASS;
  int best_look = G_MININT;

  for (guint i = 0; i < search->n_candidates; i++)
    {
      int look = first_impression (&search->root.position, &search->candidates[i]) * G_MAXINT16
                 + (int) sg_roll (&dice, G_MAXINT16);

      if (look > best_look)
        {
          best_look = look;
          best = search->candidates[i].move;
        }
    }
  return best;
}

/* The best-looking move among those that happen to be noticed. A win always is, and overlooking a
 * move never leads to a retreat or a repetition. */
static SgMove
choose_at_a_glance (const SgSearch *search)
{
  const SgCandidate *best = search->candidates;
  guint64 dice = search->seed;

  if (sg_score_is_win (best->score))
    return best->move;
  for (const SgCandidate *seen = best; seen < best + search->n_candidates; seen++)
    if (sg_roll (&dice, GLANCE_ODDS) == 0
        && (seen == best || first_impression (&search->root.position, seen) >= 0))
      return seen->move;
  return best->move;
}

static gboolean
has_valid_level (const SgQuestion *question)
{
  return question->rung >= 1 && question->rung <= SG_N_RUNGS;
}

static guint
find_level (const SgQuestion *question)
{
  guint rung = question->rung;

  while (sg_rung_to_level (rung) == 0)
    rung--;
  return sg_rung_to_level (rung);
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

  g_return_val_if_fail (has_valid_level (question), SG_PASS);
  search = sg_search_new (question, &sg_fitted_weights,
                          (SgSearchBias){ CONTEMPT, find_haste (question) });
  g_return_val_if_fail (search->n_candidates > 0, SG_PASS);

  if (find_level (question) == 1)
    return choose_as_beginner (search);
  if (find_level (question) == 2)
    return choose_at_a_glance (search);
  sg_search_run (search, SG_AIM_BEST_MOVE,
                 search->n_players == 2 ? budgets[find_level (question) - 1].alpha_beta
                                        : budgets[find_level (question) - 1].mcts);
  return search->candidates[0].move;
}

guint
sg_computer_rate_moves (const SgQuestion *question, SgRating ratings[SG_MAX_MOVES])
{
  g_autoptr (SgSearch) search = NULL;

  g_return_val_if_fail (has_valid_level (question), 0);
  search = sg_search_new (question, &sg_fitted_weights, SG_IMPARTIAL);
  sg_search_run (search, SG_AIM_EVERY_MOVE, budgets[find_level (question) - 1].rating);
  for (guint i = 0; i < search->n_candidates; i++)
    ratings[i] = (SgRating){ search->candidates[i].move, search->candidates[i].chance };
  return search->n_candidates;
}
