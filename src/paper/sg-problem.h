/* One question of a worksheet, in words and pictures. It keeps nothing of the step that it is made
 * from. */
#pragma once

#include "course/sg-drill.h"
#include "course/sg-lesson.h"
#include "paper/sg-ink.h"
#include "paper/sg-solution.h"

typedef struct
{
  /* What the program calls it; the question; and how to answer with a pencil. Any may be empty. */
  char *label;
  char *text;
  char *task;
  SgDiagram diagram;

  /* An answer is either moves, or one picture of where a path ends. */
  gboolean is_about_moves;
  SgDiagram answer;

  /* Private. */
  SgSolution *solution;
  SgMove first_move;
  guint n_turns;
} SgProblem;

/* These take their words from the present language. A step is a puzzle or an exercise. */
SgProblem *sg_problem_new_for_step (const SgStep *step);
SgProblem *sg_problem_new_for_best_move (const SgPosition *position, SgMove best);

/* `number` counts the drills of a sheet. */
SgProblem *sg_problem_new_for_drill (SgSkill skill, guint level, guint64 seed, guint number);

void sg_problem_free (SgProblem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgProblem, sg_problem_free)

/* For one that is about moves. A win is proved when it is first asked for. */
const SgSolution *sg_problem_get_solution (SgProblem *self);
