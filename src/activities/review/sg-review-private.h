/* What the review's files share. */
#pragma once

#include "activities/review/sg-review.h"

/* What the board is doing with the selected move. */
typedef enum
{
  /* No move is selected. */
  SG_ACT_NONE,
  SG_ACT_PLAYED,
  SG_ACT_BETTER,
  SG_ACT_FINDING,
  /* The learner's move is on the board. After a miss, the search goes on by itself. */
  SG_ACT_MISSED,
  SG_ACT_FOUND,
} SgAct;

struct _SgReview
{
  GObject parent_instance;

  SgController *source;
  SgRatingStore *store;
  SgReport *report;
  GCancellable *search;
  /* An SgBadge for each move, or NULL until all are judged. */
  guint8 *marks;
  guint selected;

  SgController *controller;
  SgAct act;
  /* The board plays it up to its end. */
  SgFilm film;
  /* The reason that goes with the act. */
  SgWhy why;
  /* Of the selected move: whether a try has missed, and whether the answer was shown. */
  gboolean has_missed;
  gboolean has_seen_better;
};

/* sg-review-board.c */

extern const SgControllerHooks sg_review_hooks;

/* Puts the selected move on the board, or else the line's end. */
void sg_review_stage_selected (SgReview *self);

/* sg-review-state.c */

gboolean sg_review_is_costly (SgReview *self);
char *sg_review_dup_script (SgReview *self);
void sg_review_add_properties (SgReviewClass *klass);

/* sg-review.c */

/* The nearest marked move in a direction, 1 or -1; or SG_REVIEW_NO_MOVE. */
guint sg_review_find_badge (SgReview *self, int direction);
