/* Worksheets: pages of questions with fields for the pupil, and then the answer key, on pages of
 * its own. sg_paper_choose_part() leaves out either. */
#pragma once

#include "course/sg-drill.h"
#include "course/sg-lesson.h"
#include "paper/sg-paper.h"

enum
{
  SG_QUESTIONS_PER_PAGE = 4,
  SG_USUAL_DRILLS = 2 * SG_QUESTIONS_PER_PAGE
};

typedef enum
{
  SG_WHOLE_WORKSHEET,
  /* For a preview: the first questions, and no key, so that nothing is proved. */
  SG_FIRST_PAGE_ONLY
} SgExtent;

/* `steps` holds SgStep: puzzles, or a set's exercises. They need not outlive the call. `title` is
 * plain text, or NULL for that of puzzles. */
SgPaper *sg_worksheet_new (const char *title, const GPtrArray *steps, SgExtent extent);

/* The drills that the program makes from `seed` and the numbers after it. */
SgPaper *sg_worksheet_new_for_drills (SgSkill skill, guint level, guint64 seed, guint n_drills,
                                      SgExtent extent);

/* A copy of the questions for each name, which is written in, and one key. It holds `problems`, an
 * array of SgProblem. */
SgPaper *sg_worksheet_new_for_pupils (const char *title, GPtrArray *problems,
                                      const char *const *names);

SgPaper *sg_worksheet_new_for_best_move (const SgPosition *position, SgMove best);
