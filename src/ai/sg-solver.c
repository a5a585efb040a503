/* An exhaustive search for forced wins. */
#include "ai/sg-solver.h"

static gboolean forces_win (const SgPosition *position, SgSide attacker, guint turns,
                            SgBudget *budget);

/* Whether the attacker wins after `move`, whatever it turns up. */
static gboolean
wins_after (const SgPosition *position, SgMove move, SgSide attacker, guint turns, SgBudget *budget)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_outcomes = sg_position_list_handed (position, move, handed);

  for (guint i = 0; i < n_outcomes; i++)
    {
      SgPosition next = sg_position_after (position, move, handed[i]);

      if (!forces_win (&next, attacker, turns - (position->mover == attacker), budget))
        return FALSE;
    }
  return TRUE;
}

static gboolean
forces_win (const SgPosition *position, SgSide attacker, guint turns, SgBudget *budget)
{
  gboolean attacking = position->mover == attacker;
  SgSide winner = sg_position_winner (position);
  SgMoveList legal;

  if (winner != SG_SIDE_NONE)
    return winner == attacker;
  /* Each stone that is still running needs a turn of its own. */
  if (sg_spots_count (sg_position_runners (position, attacker)) > turns
      || !sg_budget_spend (budget))
    return FALSE;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (wins_after (position, legal.moves[i], attacker, turns, budget) == attacking)
      return attacking;
  return legal.n > 0 && !attacking;
}

gboolean
sg_solver_move_wins (const SgPosition *position, SgMove move, guint turns)
{
  return sg_solver_proves (position, move, turns, &(SgBudget){ .most_work = G_MAXUINT64 });
}

gboolean
sg_solver_proves (const SgPosition *position, SgMove move, guint turns, SgBudget *budget)
{
  return turns > 0 && wins_after (position, move, position->mover, turns, budget);
}

void
sg_solver_list_wins (const SgPosition *position, guint turns, SgMoveList *wins)
{
  guint n = 0;

  sg_position_list_moves (position, wins);
  for (guint i = 0; i < wins->n; i++)
    if (sg_solver_move_wins (position, wins->moves[i], turns))
      wins->moves[n++] = wins->moves[i];
  wins->n = n;
}

SgMove
sg_solver_defend_against (const SgPosition *position, SgSide attacker, guint turns,
                          SgBudget *budget)
{
  SgMove best = SG_PASS;
  guint best_worth = 0;
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      SgMove move = legal.moves[i];
      guint lasts = 1;
      guint worth;

      while (lasts <= turns && !wins_after (position, move, attacker, lasts, budget))
        lasts++;
      if (budget->spent)
        return i > 0 ? best : move;
      /* Among equals, finishing is the most natural, and a face-up swap leaves nothing to luck. */
      worth = 4 * lasts + 2 * sg_spots_has (sg_side_finish (position->mover), move.to)
              + !sg_position_lifts_face_down (position, move);
      if (worth > best_worth)
        {
          best_worth = worth;
          best = move;
        }
    }
  return best;
}
