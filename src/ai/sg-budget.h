/* When a search must stop: its work is done, its time is up, or it is cancelled. */
#pragma once

#include "ai/sg-question.h"

enum
{
  /* The work between two looks at the clock and at the cancel flag. */
  SG_BUDGET_STRIDE = 256
};

typedef struct
{
  /* In positions visited. */
  guint64 work;
  guint64 most_work;
  /* NULL if time does not count. */
  SgClock clock;
  gint64 deadline;
  const gint *cancelled;
  gboolean spent;
} SgBudget;

/* Allows `work`, or the question's time from now if it gives one. */
void sg_budget_start (SgBudget *self, const SgQuestion *question, guint work);

/* Counts one position, and says whether the search may go on. */
gboolean sg_budget_spend (SgBudget *self);
