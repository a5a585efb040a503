/* The steps a tutor leads through, and where its attempts go: a course, or endless drills. */
#pragma once

#include "learn/sg-lesson-item.h"

#define SG_TYPE_STEP_SOURCE (sg_step_source_get_type ())
G_DECLARE_INTERFACE (SgStepSource, sg_step_source, SG, STEP_SOURCE, GObject)

struct _SgStepSourceInterface
{
  GTypeInterface parent;

  const SgStep *(*advance) (SgStepSource *self, const SgStep *step);
  SgLessonItem *(*get_item) (SgStepSource *self, const SgLesson *lesson);
  void (*record) (SgStepSource *self, const SgStep *step, SgAttempt *attempt);
};

/* The step after `step`, or the first for NULL; NULL after the last. It may make that step anew. */
const SgStep *sg_step_source_advance (SgStepSource *self, const SgStep *step);

/* The source holds these. */
SgLessonItem *sg_step_source_get_lesson_item (SgStepSource *self, const SgLesson *lesson);
SgStepItem *sg_step_source_get_step_item (SgStepSource *self, const SgStep *step);

/* Call it whenever the attempt has changed, and not again once it is done. */
void sg_step_source_record (SgStepSource *self, const SgStep *step, SgAttempt *attempt);
