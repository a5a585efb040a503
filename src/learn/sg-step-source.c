/* The steps that a tutor leads through. */
#include "learn/sg-step-source.h"

G_DEFINE_INTERFACE (SgStepSource, sg_step_source, G_TYPE_OBJECT)

static void
sg_step_source_default_init (SgStepSourceInterface *iface)
{
}

const SgStep *
sg_step_source_advance (SgStepSource *self, const SgStep *step)
{
  return SG_STEP_SOURCE_GET_IFACE (self)->advance (self, step);
}

SgStepPast
sg_step_source_recall (SgStepSource *self, const SgStep *step)
{
  return SG_STEP_SOURCE_GET_IFACE (self)->recall (self, step);
}

SgStarRow
sg_step_source_get_row (SgStepSource *self, const SgLesson *lesson)
{
  return SG_STEP_SOURCE_GET_IFACE (self)->get_row (self, lesson);
}

void
sg_step_source_record (SgStepSource *self, const SgStep *step, SgAttempt *attempt)
{
  SG_STEP_SOURCE_GET_IFACE (self)->record (self, step, attempt);
}
