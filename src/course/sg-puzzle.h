/* Puzzles are lesson steps whose goal is to win within a number of turns. The learner has the
 * first move of the game, and the solver defends for all the others. */
#pragma once

#include "course/sg-lesson.h"

enum
{
  SG_PUZZLE_MOST_TURNS = 3,
  /* In positions: the proof of one first move, and so each search while a learner waits. */
  SG_PUZZLE_MOST_WORK = 50000
};

/* The fields of a line in the file of puzzles. */
enum
{
  SG_PUZZLE_COLUMN_ID,
  SG_PUZZLE_COLUMN_TURNS,
  SG_PUZZLE_COLUMN_POSITION,
  SG_PUZZLE_COLUMN_MOVE,
  SG_PUZZLE_COLUMN_IDEA,
  SG_PUZZLE_COLUMN_TILES,
  SG_PUZZLE_N_COLUMNS
};

/* Whether a legal move is proved to win within `turns`. If not, `undecided` says whether the search
 * was too large. */
gboolean sg_puzzle_prove (const SgPosition *position, SgMove move, guint turns,
                          gboolean *undecided);

/* How many tiles the winner's stones cross in all, by the shortest of the winning first moves and
 * against the best defence. It is too slow for a launch, so the table of puzzles has it. */
guint sg_puzzle_count_tiles (const SgPosition *position, guint turns);

/* The tiles to follow, and more for each further turn and for a crowded board. */
double sg_puzzle_get_difficulty (const SgStep *puzzle);

/* The steps as they are met: puzzles with the gentlest first, and others as they are written. */
GPtrArray *sg_lesson_list_in_order (const SgLesson *self);

gboolean sg_puzzle_is_learners_turn (SgGame *game);

/* After a move: why the puzzle has failed, as a sentence still to be translated; otherwise NULL. */
const char *sg_puzzle_find_fault (const SgGoal *goal, SgGame *game);

/* On the learner's turn: whether a legal move wins in the turns that are left. */
gboolean sg_puzzle_accepts (const SgGoal *goal, SgGame *game, SgMove move);

/* After the learner's move: whether it wins in the turns that are left, whatever tile it turned up.
 */
gboolean sg_puzzle_keeps_win (const SgGoal *goal, SgGame *game);

/* The best defence on a rival's turn, and a quickest win on the learner's. */
SgMove sg_puzzle_find_move (const SgGoal *goal, SgGame *game);
