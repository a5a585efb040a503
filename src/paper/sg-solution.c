/* The whole answer to a question about moves. */
#include "paper/sg-solution.h"

#include "ai/sg-solver.h"
#include "course/sg-puzzle.h"

/* A set holds no win whose first move takes more work to prove. */
#define ONE_PROOF (&(SgBudget){ .most_work = SG_PUZZLE_MOST_WORK })

enum
{
  /* About a page of diagrams. */
  MOST_PLIES = 12,
  /* In positions: the search for other first moves. */
  MOST_WORK = 5 * SG_PUZZLE_MOST_WORK
};

static gboolean
differ_only_by_turning (SgMove a, SgMove b)
{
  a.face = b.face;
  return sg_move_equal (a, b);
}

static SgLineMove *
get_last (GArray *line)
{
  return &g_array_index (line, SgLineMove, line->len - 1);
}

static void
append (GArray *line, const SgPosition *position, SgMove move)
{
  SgLineMove ply = { *position, move, 0, SG_NO_TILE };

  g_array_append_val (line, ply);
}

static SgSolution *
begin_lines (const SgPosition *position, const SgMoveList *moves, guint most_lines)
{
  SgSolution *self = g_new0 (SgSolution, 1);

  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint i = 0; i < moves->n; i++)
    {
      SgMove move = moves->moves[i];
      guint known = 0;

      while (known < self->lines->len
             && !differ_only_by_turning (move, get_last (self->lines->pdata[known])->move))
        known++;
      if (known < self->lines->len)
        get_last (self->lines->pdata[known])->other_rotations |= 1 << sg_face_rotation (move.face);
      else
        {
          g_ptr_array_add (self->lines, g_array_new (FALSE, FALSE, sizeof (SgLineMove)));
          append (self->lines->pdata[known], position, move);
        }
    }
  self->n_left_out = self->lines->len - MIN (self->lines->len, most_lines);
  g_ptr_array_set_size (self->lines, (int) MIN (self->lines->len, most_lines));
  return self;
}

SgSolution *
sg_solution_new_for_moves (const SgPosition *position, const SgMoveList *moves)
{
  return begin_lines (position, moves, MOST_PLIES);
}

/* Finds the mover's quickest win, and returns its turns; or 0 if none is proved within `most`. */
static guint
find_win (const SgPosition *position, guint most, SgMove *move, SgBudget *budget)
{
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint turns = 1; turns <= most; turns++)
    for (guint i = 0; i < legal.n; i++)
      if (sg_solver_proves (position, legal.moves[i], turns, budget != NULL ? budget : ONE_PROOF))
        {
          *move = legal.moves[i];
          return turns;
        }
  return 0;
}

/* How many of the attacker's turns the win takes from here. It is known to be `most` at worst. */
static guint
count_turns (const SgPosition *position, SgSide attacker, guint most, SgBudget *budget)
{
  SgMoveList legal;
  guint turns = 1;

  if (!sg_budget_spend (budget))
    return most;
  if (position->mover == attacker)
    {
      turns = find_win (position, most - 1, legal.moves, budget);
      return turns > 0 ? turns : most;
    }
  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      SgTile handed[SG_N_TILES];
      guint n_handed = sg_position_list_handed (position, legal.moves[i], handed);

      for (guint k = 0; k < n_handed && turns < most; k++)
        {
          SgPosition next = sg_position_after (position, legal.moves[i], handed[k]);
          guint needed = count_turns (&next, attacker, most, budget);

          turns = MAX (turns, needed);
        }
    }
  return turns;
}

/* Plays the ply's move. Of the tiles that it could lift, it takes the hardest for the attacker. */
static SgPosition
play (SgLineMove *ply, SgSide attacker, guint turns_left)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_handed = sg_position_list_handed (&ply->position, ply->move, handed);
  SgPosition hardest = sg_position_after (&ply->position, ply->move, handed[0]);
  guint longest = 0;

  if (!sg_position_lifts_face_down (&ply->position, ply->move)
      || sg_position_winner (&hardest) != SG_SIDE_NONE)
    return hardest;
  for (guint i = 0; i < n_handed && longest < turns_left; i++)
    {
      SgPosition next = sg_position_after (&ply->position, ply->move, handed[i]);
      guint turns = count_turns (&next, attacker, turns_left, ONE_PROOF);

      if (turns > longest)
        {
          longest = turns;
          hardest = next;
          ply->turned_up = handed[i];
        }
    }
  return hardest;
}

static void
play_out (GArray *line, guint turns_left)
{
  SgSide attacker = get_last (line)->position.mover;

  while (turns_left > 0)
    {
      SgPosition position;
      SgMove move = SG_PASS;

      turns_left -= get_last (line)->position.mover == attacker;
      position = play (get_last (line), attacker, turns_left);
      if (sg_position_winner (&position) != SG_SIDE_NONE)
        return;
      if (position.mover == attacker)
        turns_left = find_win (&position, turns_left, &move, NULL);
      else
        move = sg_solver_defend_against (&position, attacker, turns_left, ONE_PROOF);
      append (line, &position, move);
    }
  g_return_if_reached ();
}

/* Lists the wins, with `preferred` first. Returns whether every other move was ruled out. */
static gboolean
list_wins (const SgPosition *position, SgMove preferred, guint n_turns, SgMoveList *wins)
{
  gboolean complete = TRUE;
  guint64 work = 0;
  SgMoveList legal;

  wins->moves[0] = preferred;
  wins->n = sg_puzzle_prove (position, preferred, n_turns, &(gboolean){ FALSE });
  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      SgBudget budget = { .most_work = work < MOST_WORK ? SG_PUZZLE_MOST_WORK : 0 };

      if (!sg_move_equal (legal.moves[i], preferred)
          && sg_solver_proves (position, legal.moves[i], n_turns, &budget))
        wins->moves[wins->n++] = legal.moves[i];
      complete = complete && !budget.spent;
      work += budget.work;
    }
  return complete;
}

SgSolution *
sg_solution_new_for_win (const SgPosition *position, SgMove preferred, guint n_turns)
{
  guint n_plies = 1;
  SgMoveList wins;
  gboolean complete = list_wins (position, preferred, n_turns, &wins);
  SgSolution *self;

  SG_FOREACH_SIDE (side)
    n_plies += position->stones[side] != 0 ? n_turns - 1 : 0;
  self = begin_lines (position, &wins, MOST_PLIES / n_plies);
  self->may_lack_some = !complete;
  for (guint i = 0; i < self->lines->len; i++)
    play_out (self->lines->pdata[i], n_turns);
  return self;
}

void
sg_solution_free (SgSolution *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}
