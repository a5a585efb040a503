/* The steps a tutor leads through, and where its attempts go: a course, or a round. */
#pragma once

#include "learn/sg-progress.h"

#define SG_TYPE_STEP_SOURCE (sg_step_source_get_type ())
G_DECLARE_INTERFACE (SgStepSource, sg_step_source, SG, STEP_SOURCE, GObject)

/* What the learner brings to a step. */
typedef struct
{
  gboolean has_star;
  /* Help that was taken earlier today still counts. */
  gboolean was_helped;
} SgStepPast;

struct _SgStepSourceInterface
{
  GTypeInterface parent;

  const SgStep *(*advance) (SgStepSource *self, const SgStep *step);
  SgStepPast (*recall) (SgStepSource *self, const SgStep *step);
  SgStarRow (*get_row) (SgStepSource *self, const SgLesson *lesson);
  void (*record) (SgStepSource *self, const SgStep *step, SgAttempt *attempt);
};

/* The step after `step`, or the first for NULL; NULL after the last. It may make that step anew. */
const SgStep *sg_step_source_advance (SgStepSource *self, const SgStep *step);

SgStepPast sg_step_source_recall (SgStepSource *self, const SgStep *step);

/* Not for a collection. */
SgStarRow sg_step_source_get_row (SgStepSource *self, const SgLesson *lesson);

/* Call it whenever the attempt has changed, and not again once it is done. */
void sg_step_source_record (SgStepSource *self, const SgStep *step, SgAttempt *attempt);
