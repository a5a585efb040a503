/* The four tasks of an exercise, and their proofs. */
#include "course/sg-exercise.h"

#include "ai/sg-solver.h"
#include "course/sg-puzzle.h"
#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

#define REFUSE(error, ...) sg_fail (error, SG_ERROR_BAD_FILE, __VA_ARGS__)

/* In positions: the search for a win, over all first moves. */
enum
{
  MOST_WORK = 40 * SG_PUZZLE_MOST_WORK
};

SgSpotSet
sg_exercise_find_rings (const SgGoal *goal)
{
  if (goal->kind != SG_GOAL_PREDICT)
    return goal->to;
  return sg_spots_of (goal->route.from)
         | sg_spots_of (sg_place_to_spot (sg_port_place (
             goal->route.n_crossings > 0 ? goal->route.crossings[0].in : goal->route.blocked_at)));
}

static gboolean
check_path (const SgRoute *route, GError **error)
{
  return route->to != SG_NOWHERE
         || REFUSE (error, _("That path runs into a face-down tile, so it has no end to find."));
}

static gboolean
list_moves (const SgPosition *position, SgMoveList *legal, GError **error)
{
  sg_position_list_moves (position, legal);
  if (legal->n == 0)
    return REFUSE (error, _("The game is over in this position."));
  return !sg_move_is_pass (legal->moves[0])
         || REFUSE (error, _("The player to move can only pass here."));
}

gboolean
sg_exercise_check_mover (const SgPosition *position, GError **error)
{
  SgMoveList legal;

  return list_moves (position, &legal, error);
}

static gboolean
refuse_as_too_large (GError **error)
{
  return REFUSE (
      error,
      _("There is too much to try for a proof. Use fewer moves, fewer players or fewer face-down tiles."));
}

static gboolean
explain_reach (const SgPosition *position, SgStop stop, GError **error)
{
  if (sg_position_owner (position, stop) != SG_SIDE_NONE)
    return REFUSE (error, "%s", sg_words_refusal (SG_REASON_OCCUPIED));
  if (!sg_spots_has (sg_board_squares () | sg_side_finish (position->mover), stop))
    return REFUSE (error, "%s", sg_words_refusal (SG_REASON_NO_STOP));
  return REFUSE (error, _("Wherever this tile is laid, no stone can get there in one move."));
}

/* Lists the quickest wins, and returns their turns; or 0, with an error. */
static guint
list_wins (const SgPosition *position, guint most_turns, const SgMoveList *legal, SgMoveList *wins,
           GCancellable *cancellable, GError **error)
{
  guint n_runners = sg_spots_count (sg_position_runners (position, position->mover));
  gboolean undecided = FALSE;
  guint64 work = 0;

  if (n_runners > most_turns)
    return REFUSE (error,
                   ngettext ("%u stone has still to finish, and each needs a move of its own.",
                             "%u stones have still to finish, and each needs a move of its own.",
                             n_runners),
                   n_runners);
  for (guint turns = n_runners; turns <= most_turns; turns++)
    {
      for (guint i = 0; i < legal->n; i++)
        {
          SgBudget budget = { .most_work = work < MOST_WORK ? SG_PUZZLE_MOST_WORK : 0 };

          if (g_cancellable_set_error_if_cancelled (cancellable, error))
            return FALSE;
          if (sg_solver_proves (position, legal->moves[i], turns, &budget))
            wins->moves[wins->n++] = legal->moves[i];
          undecided |= budget.spent;
          work += budget.work;
        }
      if (wins->n > 0)
        return turns;
    }
  if (undecided)
    return refuse_as_too_large (error);
  return most_turns == 1
             ? REFUSE (error, _("No move wins at once."))
             : REFUSE (
                 error,
                 _("There is no sure win in so few moves: an answer or a face-down tile can always stop it."));
}

static guint
count_crossings (const SgPosition *position, SgMove move)
{
  SgRoute route = { 0 };

  sg_position_find_route (position, move, &route);
  return route.n_crossings;
}

gboolean
sg_exercise_solve (const SgPosition *position, SgGoal *goal, SgProof *proof,
                   GCancellable *cancellable, GError **error)
{
  SgTask task = sg_goal_get_task (goal);
  SgMove pattern = { SG_NOWHERE, SG_FACE_DOWN, SG_NOWHERE, sg_spots_first (goal->to) };
  SgMoveList answers = { 0 };
  SgMoveList legal;

  *proof = (SgProof){ goal->n_moves };
  if (task == SG_TASK_MOVES)
    goal->solution = goal->moves[0];
  if (task == SG_TASK_MOVES || task == SG_TASK_PATH)
    return sg_exercise_check (position, goal, FALSE, error);
  if (!list_moves (position, &legal, error))
    return FALSE;
  if (task == SG_TASK_WIN)
    proof->n_turns = list_wins (position, goal->n_turns, &legal, &answers, cancellable, error);
  else
    sg_move_list_filter (&legal, pattern, &answers);
  if (answers.n == 0 || (task == SG_TASK_WIN && proof->n_turns == 0))
    return task == SG_TASK_REACH && explain_reach (position, pattern.to, error);

  /* The shortest route is the easiest to follow. */
  proof->n_answers = answers.n;
  goal->solution = answers.moves[0];
  for (guint i = 1; i < answers.n; i++)
    if (count_crossings (position, answers.moves[i]) < count_crossings (position, goal->solution))
      goal->solution = answers.moves[i];
  return TRUE;
}

static gboolean
check_legal (const SgPosition *position, SgMove move, GError **error)
{
  SgVerdict verdict = sg_judge_move (position, move);
  g_autofree char *text = sg_move_to_string (move);
  g_autofree char *cause = NULL;

  if (verdict.reason == SG_REASON_NONE)
    return TRUE;
  cause = sg_words_refusal_in_notation (&verdict, position, move);
  /* Translators: a move in notation, and a whole sentence. */
  return REFUSE (error, _("The move %s is not legal. %s"), text, cause);
}

gboolean
sg_exercise_check (const SgPosition *position, const SgGoal *goal, gboolean prove, GError **error)
{
  g_autofree char *solution = NULL;
  gboolean undecided = FALSE;
  gboolean meets;

  if (goal->kind == SG_GOAL_PREDICT)
    return check_path (&goal->route, error);
  if (!sg_exercise_check_mover (position, error) || !check_legal (position, goal->solution, error))
    return FALSE;
  for (guint i = 0; i < goal->n_moves; i++)
    if (!check_legal (position, goal->moves[i], error))
      return FALSE;
  if (goal->kind == SG_GOAL_PUZZLE)
    meets = !prove || sg_puzzle_prove (position, goal->solution, goal->n_turns, &undecided);
  else
    meets = goal->n_moves > 0 ? sg_goal_lists_move (goal, goal->solution)
                              : sg_spots_has (goal->to, goal->solution.to);
  if (!meets && undecided)
    return refuse_as_too_large (error);
  solution = sg_move_to_string (goal->solution);
  /* Translators: %s is a move in notation. */
  return meets || REFUSE (error, _("The solution %s does not meet the goal."), solution);
}

char *
sg_exercise_dup_solution (const SgGoal *goal)
{
  SgMoveList list = { 0 };

  if (goal->kind == SG_GOAL_PREDICT)
    return g_strdup (sg_spot_name (goal->route.to));
  for (; list.n < goal->n_moves; list.n++)
    list.moves[list.n] = goal->moves[list.n];
  return list.n > 0 ? sg_move_list_to_string (&list) : sg_move_to_string (goal->solution);
}
