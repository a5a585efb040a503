/* The steps that a tutor leads through, and where its attempts go: a course, or endless drills.
 */
#pragma once

#include "learn/sg-lesson-item.h"

#define SG_TYPE_TRACK (sg_track_get_type ())
G_DECLARE_INTERFACE (SgTrack, sg_track, SG, TRACK, GObject)

struct _SgTrackInterface
{
  GTypeInterface parent;

  const SgStep *(*advance) (SgTrack *self, const SgStep *step);
  SgLessonItem *(*get_item) (SgTrack *self, const SgLesson *lesson);
  void (*record) (SgTrack *self, const SgStep *step, SgAttempt *attempt);
};

/* The step after `step`, or the first for NULL; NULL after the last. It may make that step anew. */
const SgStep *sg_track_advance (SgTrack *self, const SgStep *step);

/* The track holds these. */
SgLessonItem *sg_track_get_lesson_item (SgTrack *self, const SgLesson *lesson);
SgStepItem *sg_track_get_step_item (SgTrack *self, const SgStep *step);

/* Call it whenever the attempt has changed, and not again once it is done. */
void sg_track_record (SgTrack *self, const SgStep *step, SgAttempt *attempt);
