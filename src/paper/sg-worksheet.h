/* Worksheets: pages of questions with fields for the pupil, and then the answer key, on pages of
 * its own. */
#pragma once

#include "course/sg-drill.h"
#include "course/sg-lesson.h"
#include "paper/sg-paper.h"

enum
{
  SG_QUESTIONS_PER_PAGE = 4
};

typedef enum
{
  SG_WITH_KEY,
  /* Quick to make, as nothing is proved. */
  SG_WITHOUT_KEY
} SgKeyChoice;

/* `steps` holds SgStep: puzzles, or a set's exercises. They need not outlive the call. `title` is
 * plain text, or NULL for that of puzzles. */
SgPaper *sg_worksheet_new (const char *title, const GPtrArray *steps, SgKeyChoice key);

/* The drills that the program makes from `seed` and the numbers after it. */
SgPaper *sg_worksheet_new_for_drills (SgSkill skill, guint level, guint64 seed, guint n_drills,
                                      SgKeyChoice key);

SgPaper *sg_worksheet_new_for_best_move (const SgPosition *position, SgMove best);
