/* What a lesson's step asks for, and whether a move does it. */
#pragma once

#include "game/sg-game.h"

typedef enum
{
  SG_GOAL_TAP,
  /* Tap where a path ends. */
  SG_GOAL_PREDICT,
  SG_GOAL_MOVE,
  /* Try something forbidden, and meet its refusal. */
  SG_GOAL_REFUSAL,
  /* Make a choice in the setup. */
  SG_GOAL_CHOICE,
  /* Not the learner's: a scripted move, such as the rival's answer. */
  SG_GOAL_REPLY,
  /* Win within a number of turns, against the best defence. */
  SG_GOAL_PUZZLE,
} SgGoalKind;

enum
{
  SG_GOAL_MOST_MOVES = 32
};

typedef struct
{
  SgGoalKind kind;

  /* TAP and PREDICT: how many of which spots, and for PREDICT the path. */
  SgSpotSet spots;
  guint n_taps;
  SgRoute route;

  /* MOVE: conditions. An empty set, 0 and FALSE ask for nothing. */
  SgSpotSet from;
  SgSpotSet to;
  SgSpotSet place;
  guint n_tiles;
  gboolean loop;
  gboolean denies_finish;
  SgStatus result;
  /* It must be one of these. */
  guint n_moves;
  SgMove moves[SG_GOAL_MOST_MOVES];
  /* Not a condition: the arrow and the hand begin with the stone. */
  gboolean stone_first;

  /* PUZZLE: the turns allowed. */
  guint n_turns;

  /* MOVE, REPLY and PUZZLE: the move to prefer. REFUSAL: the move or half-move to try. */
  SgMove solution;
  SgReason reason;

  /* CHOICE: the editor's section, the choices made beforehand, and those that are accepted. With
   * none accepted, the goal is to tap a locked point. */
  char *section;
  GStrv given;
  GStrv accepted;
} SgGoal;

void sg_goal_clear (SgGoal *self);

/* Makes it a PREDICT goal for the path that leaves a stop over a place, if one does. */
gboolean sg_goal_ask_path (SgGoal *self, const SgPosition *position, SgSpot from, SgSpot over);

gboolean sg_goal_lists_move (const SgGoal *self, SgMove move);

/* Why the move before the game's cursor misses a MOVE goal, as a sentence still to be translated;
 * NULL if it meets it. */
const char *sg_goal_find_fault (const SgGoal *self, SgGame *game);

/* The legal moves at the game's cursor that meet the goal, with the most like its solution first.
 */
void sg_goal_list_answers (const SgGoal *self, SgGame *game, SgMoveList *answers);

/* The first of those that keep most of `half`. There must be one. */
SgMove sg_answers_find_nearest (const SgMoveList *answers, SgMove half);

/* What an exercise asks: see sg-exercise.h. */
typedef enum
{
  SG_TASK_REACH,
  SG_TASK_PATH,
  SG_TASK_WIN,
  SG_TASK_MOVES,
  SG_N_TASKS
} SgTask;

SgTask sg_goal_get_task (const SgGoal *goal);

/* Its name on the command line, such as "reach". */
const char *sg_task_to_name (SgTask task);

/* What is asked where the author has written no question, still to be translated. */
const char *sg_task_get_question (SgTask task, guint n_turns);
