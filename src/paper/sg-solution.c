/* The whole answer to a question about moves. */
#include "paper/sg-solution.h"

#include "ai/sg-solver.h"

enum
{
  /* About a page of diagrams. */
  MOST_PLIES = 12
};

static gboolean
differ_only_by_turning (SgMove a, SgMove b)
{
  a.face = b.face;
  return sg_move_equal (a, b);
}

static SgPly *
get_last (GArray *line)
{
  return &g_array_index (line, SgPly, line->len - 1);
}

static void
append (GArray *line, const SgPosition *position, SgMove move)
{
  SgPly ply = { *position, move, 0, SG_NO_TILE };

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
          g_ptr_array_add (self->lines, g_array_new (FALSE, FALSE, sizeof (SgPly)));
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

/* How many of the attacker's turns the win takes from here. It is known to be `most` at worst. */
static guint
count_turns (const SgPosition *position, SgSide attacker, guint most)
{
  SgMoveList legal;
  guint turns = 1;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n && position->mover != attacker; i++)
    {
      SgTile handed[SG_N_TILES];
      guint n_handed = sg_position_list_handed (position, legal.moves[i], handed);

      for (guint k = 0; k < n_handed && turns < most; k++)
        {
          SgPosition next = sg_position_after (position, legal.moves[i], handed[k]);

          turns = MAX (turns, count_turns (&next, attacker, most));
        }
    }
  if (position->mover == attacker)
    turns = sg_solver_count_turns (position, most - 1);
  return turns > 0 ? turns : most;
}

/* Plays the ply's move. Of the tiles that it could lift, it takes the hardest for the attacker. */
static SgPosition
play (SgPly *ply, SgSide attacker, guint turns_left)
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
      guint turns = count_turns (&next, attacker, turns_left);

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
play_out (GArray *line, guint n_turns)
{
  SgSide attacker = get_last (line)->position.mover;
  SgMoveList wins;

  for (guint left = n_turns - 1; left > 0; left--)
    {
      SgPosition position = play (get_last (line), attacker, left);

      if (sg_position_winner (&position) != SG_SIDE_NONE)
        return;
      append (line, &position, sg_solver_defend (&position, left));
      position = play (get_last (line), attacker, left);
      left = count_turns (&position, attacker, left);
      sg_solver_list_wins (&position, left, &wins);
      g_return_if_fail (wins.n > 0);
      append (line, &position, wins.moves[0]);
    }
}

SgSolution *
sg_solution_new_for_win (const SgPosition *position, SgMove preferred, guint n_turns)
{
  SgSolution *self;
  SgMoveList wins;

  sg_solver_list_wins (position, n_turns, &wins);
  for (guint i = 0; i < wins.n; i++)
    if (sg_move_equal (wins.moves[i], preferred))
      {
        wins.moves[i] = wins.moves[0];
        wins.moves[0] = preferred;
      }
  self = begin_lines (position, &wins, MAX (MOST_PLIES / (2 * n_turns - 1), 1));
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

void
sg_solution_extend (SgSolution *self, const SgPosition *position, SgMove move)
{
  SgPly *last = get_last (self->lines->pdata[0]);

  if (sg_position_lifts_face_down (&last->position, last->move))
    last->turned_up = position->swap_tile;
  append (self->lines->pdata[0], position, move);
}
