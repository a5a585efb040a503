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

SgLessonItem *
sg_step_source_get_lesson_item (SgStepSource *self, const SgLesson *lesson)
{
  return SG_STEP_SOURCE_GET_IFACE (self)->get_item (self, lesson);
}

SgStepItem *
sg_step_source_get_step_item (SgStepSource *self, const SgStep *step)
{
  g_autoptr (SgStepItem) item = g_list_model_get_item (
      sg_lesson_item_get_steps (sg_step_source_get_lesson_item (self, step->lesson)), step->index);

  return item;
}

void
sg_step_source_record (SgStepSource *self, const SgStep *step, SgAttempt *attempt)
{
  SG_STEP_SOURCE_GET_IFACE (self)->record (self, step, attempt);
}
