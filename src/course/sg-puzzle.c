/* Puzzles as lesson steps. */
#include "course/sg-puzzle.h"

#include "ai/sg-solver.h"
#include "util/sg-i18n.h"

/* A quicker win is far cheaper to prove, so those come first. */
gboolean
sg_puzzle_prove (const SgPosition *position, SgMove move, guint turns, gboolean *undecided)
{
  for (guint depth = 1; depth <= turns; depth++)
    {
      SgBudget budget = { .most_work = SG_PUZZLE_MOST_WORK };

      if (sg_solver_proves (position, move, depth, &budget))
        return TRUE;
      *undecided = budget.spent;
    }
  return FALSE;
}

static SgSide
get_learner (SgGame *game)
{
  return sg_game_get_position_at (game, 0)->mover;
}

gboolean
sg_puzzle_is_learners_turn (SgGame *game)
{
  return sg_game_get_position (game)->mover == get_learner (game);
}

static guint
count_turns_left (const SgGoal *goal, SgGame *game)
{
  guint left = goal->n_turns;

  for (guint i = 0; i < sg_game_get_cursor (game); i++)
    left -= sg_game_get_position_at (game, i)->mover == get_learner (game);
  return left;
}

/* Whether the mover may still win within `turns`. `move` gets a quickest win, or if the search is
 * too large, the first move that it could not rule out. */
static gboolean
find_win (const SgPosition *position, guint turns, SgMove *move)
{
  gboolean undecided = FALSE;
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint depth = 1; depth <= turns; depth++)
    {
      SgBudget budget = { .most_work = SG_PUZZLE_MOST_WORK };

      for (guint i = 0; i < legal.n && !budget.spent; i++)
        {
          gboolean wins = sg_solver_proves (position, legal.moves[i], depth, &budget);

          if (wins || budget.spent)
            *move = legal.moves[i];
          if (wins)
            return TRUE;
        }
      undecided |= budget.spent;
    }
  return undecided;
}

/* Whether blue plays against red alone. */
static gboolean
is_against_red (SgGame *game)
{
  const SgPosition *start = sg_game_get_position_at (game, 0);

  return start->mover == SG_SIDE_SOUTH
         && (start->stones[SG_SIDE_WEST] | start->stones[SG_SIDE_EAST]) == 0;
}

const char *
sg_puzzle_find_fault (const SgGoal *goal, SgGame *game)
{
  SgStatus status = sg_game_get_status (game);
  SgMove move = sg_game_get_move (game, sg_game_get_cursor (game) - 1);

  if (status == SG_STATUS_WON && sg_game_get_result (game).winner == get_learner (game))
    return NULL;
  if (status == SG_STATUS_WON)
    return is_against_red (game) ? N_("Red answered like this, and won first.")
                                 : N_("Your rival answered like this, and won first.");
  if (status != SG_STATUS_PLAYING)
    return N_("That ends in a draw, but there is a win.");
  if (count_turns_left (goal, game) == 0)
    return sg_spots_has (sg_side_finish (get_learner (game)), move.to)
               ? N_("That stone has finished, but the one in the red ring has not.")
               : N_("Look: your stone stopped in the red ring, short of the flags.");
  if (sg_puzzle_is_learners_turn (game)
      && !find_win (sg_game_get_position (game), count_turns_left (goal, game), &move))
    return is_against_red (game) ? N_("Red answered like this. Now red can stop you.")
                                 : N_("After this answer, you can no longer win in time.");
  return NULL;
}

gboolean
sg_puzzle_accepts (const SgGoal *goal, SgGame *game, SgMove move)
{
  gboolean undecided = FALSE;

  return sg_puzzle_prove (sg_game_get_position (game), move, count_turns_left (goal, game),
                          &undecided);
}

gboolean
sg_puzzle_keeps_win (const SgGoal *goal, SgGame *game)
{
  guint index = sg_game_get_cursor (game) - 1;
  gboolean undecided = FALSE;

  return sg_puzzle_prove (sg_game_get_position_at (game, index), sg_game_get_move (game, index),
                          count_turns_left (goal, game) + 1, &undecided);
}

SgMove
sg_puzzle_find_move (const SgGoal *goal, SgGame *game)
{
  const SgPosition *position = sg_game_get_position (game);
  SgMove move = goal->solution;

  if (!sg_puzzle_is_learners_turn (game))
    return sg_solver_defend_against (position, get_learner (game), count_turns_left (goal, game),
                                     &(SgBudget){ .most_work = SG_PUZZLE_MOST_WORK });
  if (sg_game_get_cursor (game) > 0 && !find_win (position, count_turns_left (goal, game), &move))
    g_return_val_if_reached (SG_PASS);
  return move;
}

static guint
count_tiles_after (const SgPosition *position, const SgGoal *goal)
{
  g_autoptr (GRand) rand = sg_rand_new (0);
  g_autoptr (SgGame) game = sg_game_new_shuffled (position, NULL, rand);
  guint n_tiles = 0;

  while (sg_game_get_status (game) == SG_STATUS_PLAYING)
    {
      gboolean is_own = sg_puzzle_is_learners_turn (game);
      SgRoute route;

      sg_game_play (game, sg_puzzle_find_move (goal, game));
      if (is_own && sg_game_find_last_route (game, &route))
        n_tiles += route.n_crossings;
    }
  return n_tiles;
}

guint
sg_puzzle_count_tiles (const SgPosition *position, guint turns)
{
  guint fewest = G_MAXUINT;
  SgMoveList wins;

  sg_solver_list_wins (position, turns, &wins);
  for (guint i = 0; i < wins.n; i++)
    {
      const SgGoal goal = { SG_GOAL_PUZZLE, .n_turns = turns, .solution = wins.moves[i] };
      guint n_tiles = count_tiles_after (position, &goal);

      fewest = MIN (fewest, n_tiles);
    }
  return fewest;
}

double
sg_puzzle_get_difficulty (const SgStep *puzzle)
{
  const int n_uncrowded = 6;
  SgTile unseen[SG_N_TILES];
  int n_face_up = SG_N_PLACES - (int) sg_position_list_unseen (&puzzle->position, unseen);

  return puzzle->n_tiles + (sg_step_get_goal (puzzle, 0)->n_turns - 1)
         + MAX (0, n_face_up - n_uncrowded) / 6.0;
}

static int
compare_difficulty (gconstpointer a, gconstpointer b)
{
  double first = sg_puzzle_get_difficulty (*(const SgStep *const *) a);
  double second = sg_puzzle_get_difficulty (*(const SgStep *const *) b);

  return (first > second) - (first < second);
}

GPtrArray *
sg_lesson_list_in_order (const SgLesson *self)
{
  GPtrArray *steps = g_ptr_array_new ();

  g_ptr_array_extend (steps, self->steps, NULL, NULL);
  if (self->group == SG_GROUP_PUZZLES)
    g_ptr_array_sort (steps, compare_difficulty);
  return steps;
}
