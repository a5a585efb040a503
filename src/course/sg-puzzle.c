/* Puzzles as lesson steps. */
#include "course/sg-puzzle.h"

#include "ai/sg-solver.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

char *
sg_puzzle_dup_answer (const SgStep *puzzle)
{
  const SgGoal *goal = sg_step_get_goal (puzzle, 0);
  g_autofree char *first = sg_words_option (&puzzle->position, goal->solution);
  SgMoveList wins;

  sg_solver_list_wins (&puzzle->position, goal->n_turns, &wins);
  for (guint i = 0; i < wins.n; i++)
    {
      SgMove other = wins.moves[i];
      g_autofree char *second = sg_words_option (&puzzle->position, other);

      other.face = goal->solution.face;
      if (!sg_move_equal (other, goal->solution))
        /* Translators: each %s is a whole sentence that describes a move. */
        return g_strdup_printf (_("%s This wins too: %s"), first, second);
    }
  return g_steal_pointer (&first);
}

gboolean
sg_puzzle_is_learners_turn (SgGame *game)
{
  return sg_game_get_cursor (game) % 2 == 0;
}

static guint
count_turns_left (const SgGoal *goal, SgGame *game)
{
  return goal->n_turns - (sg_game_get_cursor (game) + 1) / 2;
}

const char *
sg_puzzle_find_fault (const SgGoal *goal, SgGame *game)
{
  SgStatus status = sg_game_get_status (game);

  if (status == SG_STATUS_WON)
    return sg_puzzle_is_learners_turn (game) ? N_("Red answered like this, and won first.") : NULL;
  if (status != SG_STATUS_PLAYING)
    return N_("That ends in a draw, but there is a win.");
  if (count_turns_left (goal, game) == 0)
    return sg_spots_has (sg_side_finish (SG_SIDE_SOUTH),
                         sg_game_get_move (game, sg_game_get_cursor (game) - 1).to)
               ? N_("That stone has finished, but the one in the red ring has not.")
               : N_("Look: your stone stopped in the red ring, short of the flags.");
  if (sg_puzzle_is_learners_turn (game)
      && sg_solver_count_turns (sg_game_get_position (game), count_turns_left (goal, game)) == 0)
    return N_("Red answered like this. Now red can stop you.");
  return NULL;
}

gboolean
sg_puzzle_keeps_win (const SgGoal *goal, SgGame *game)
{
  guint index = sg_game_get_cursor (game) - 1;

  return sg_solver_move_wins (sg_game_get_position_at (game, index), sg_game_get_move (game, index),
                              count_turns_left (goal, game) + 1);
}

SgMove
sg_puzzle_find_move (const SgGoal *goal, SgGame *game)
{
  const SgPosition *position = sg_game_get_position (game);
  SgMoveList wins;

  if (!sg_puzzle_is_learners_turn (game))
    return sg_solver_defend (position, count_turns_left (goal, game));
  if (sg_game_get_cursor (game) == 0)
    return goal->solution;
  sg_solver_list_wins (position, sg_solver_count_turns (position, count_turns_left (goal, game)),
                       &wins);
  g_return_val_if_fail (wins.n > 0, SG_PASS);
  return wins.moves[0];
}
