/* Finding the neighbouring steps. */
#include "activities/lessons/sg-stepping.h"

/* Their source makes a new drill whenever it is asked for the next. */
static gboolean
is_drill (const SgStep *step)
{
  return step->lesson->group == SG_GROUP_DRILLS;
}

static const SgStep *
find_previous (SgTutor *self)
{
  const SgStep *shown = sg_tutor_get_step (self);
  SgStepSource *source = sg_tutor_get_source (self);
  const SgStep *previous = NULL;

  if (shown->index > 0)
    return sg_lesson_get_step (shown->lesson, shown->index - 1);
  if (is_drill (shown))
    return NULL;
  for (const SgStep *step;
       (step = sg_step_source_advance (source, previous)) != shown && step != NULL;)
    previous = step;
  return previous;
}

static const SgStep *
find_next (SgTutor *self)
{
  return sg_step_source_advance (sg_tutor_get_source (self), sg_tutor_get_step (self));
}

gboolean
sg_tutor_can_step (SgTutor *self, gboolean forward)
{
  if (!forward)
    return find_previous (self) != NULL;
  return is_drill (sg_tutor_get_step (self)) || find_next (self) != NULL;
}

void
sg_tutor_step (SgTutor *self, gboolean forward)
{
  const SgStep *step = forward ? find_next (self) : find_previous (self);

  if (step != NULL)
    sg_tutor_open (self, step);
}
