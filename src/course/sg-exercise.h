/* An exercise is a step in a lesson of SG_GROUP_EXERCISES, which is a set. It has a position, no
 * history, no laid tile, and one goal that holds its solution. Any side may be the mover.
 *
 *   SG_TASK_REACH  SG_GOAL_MOVE     `to` is one stop, which is ringed
 *   SG_TASK_PATH   SG_GOAL_PREDICT  `route` is the path. Its start and its first place are ringed
 *   SG_TASK_WIN    SG_GOAL_PUZZLE   `n_turns`. sg_puzzle_find_move() plays the rest, for every side
 *   SG_TASK_MOVES  SG_GOAL_MOVE     `moves` are all the right answers
 */
#pragma once

#include <gio/gio.h>

#include "course/sg-lesson.h"

/* The spots that show what is asked. */
SgSpotSet sg_exercise_find_rings (const SgGoal *goal);

typedef struct
{
  /* The first moves that are known to be right, and the turns that a win then takes. */
  guint n_answers;
  guint n_turns;
} SgProof;

/* Whether the game goes on, and the mover has more to do than pass. */
gboolean sg_exercise_check_mover (const SgPosition *position, GError **error);

/* Seeks a goal's solution, and fills it in. An error says why the goal cannot be met, or that it is
 * too large to prove.
 *
 * A win is the quickest there is, and takes bounded work that is too much for the main thread. */
gboolean sg_exercise_solve (const SgPosition *position, SgGoal *goal, SgProof *proof,
                            GCancellable *cancellable, GError **error);

/* Whether the goal's own solution meets it. Only with `prove` is a win searched to its end. */
gboolean sg_exercise_check (const SgPosition *position, const SgGoal *goal, gboolean prove,
                            GError **error);

/* The solution in notation: the moves between spaces, or the stop at which the path ends. */
char *sg_exercise_dup_solution (const SgGoal *goal);
