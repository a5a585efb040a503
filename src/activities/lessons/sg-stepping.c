/* Finding the neighbouring steps. */
#include "activities/lessons/sg-stepping.h"

static const SgStep *
find_previous (SgTutor *self)
{
  const SgStep *shown = sg_tutor_get_step (self);
  SgStepSource *source = sg_tutor_get_source (self);
  const SgStep *previous = NULL;

  /* A round makes a new task whenever it is asked for the next, and may have begun in its middle.
   */
  if (shown->lesson->is_round)
    {
      previous = shown->index > 0 ? sg_lesson_get_step (shown->lesson, shown->index - 1) : NULL;
      return previous != NULL && previous->goals->len > 0 ? previous : NULL;
    }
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
  const SgStep *shown = sg_tutor_get_step (self);

  if (!forward)
    return find_previous (self) != NULL;
  return shown->lesson->is_round ? !sg_step_is_last (shown) : find_next (self) != NULL;
}

void
sg_tutor_step (SgTutor *self, gboolean forward)
{
  const SgStep *step = forward ? find_next (self) : find_previous (self);

  if (step != NULL)
    sg_tutor_open (self, step);
}
