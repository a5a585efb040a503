/* The steps that a tutor leads through. */
#include "learn/sg-track.h"

G_DEFINE_INTERFACE (SgTrack, sg_track, G_TYPE_OBJECT)

static void
sg_track_default_init (SgTrackInterface *iface)
{
}

const SgStep *
sg_track_advance (SgTrack *self, const SgStep *step)
{
  return SG_TRACK_GET_IFACE (self)->advance (self, step);
}

SgLessonItem *
sg_track_get_lesson_item (SgTrack *self, const SgLesson *lesson)
{
  return SG_TRACK_GET_IFACE (self)->get_item (self, lesson);
}

SgStepItem *
sg_track_get_step_item (SgTrack *self, const SgStep *step)
{
  g_autoptr (SgStepItem) item = g_list_model_get_item (
      sg_lesson_item_get_steps (sg_track_get_lesson_item (self, step->lesson)), step->index);

  return item;
}

void
sg_track_record (SgTrack *self, const SgStep *step, SgAttempt *attempt)
{
  SG_TRACK_GET_IFACE (self)->record (self, step, attempt);
}
