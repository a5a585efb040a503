/* Finding the finger that is at work. */
#include "gestures/sg-grip.h"

static SgGripTouch *
find_touch (SgGrip *self, gconstpointer id)
{
  for (guint i = 0; i < self->n_touches; i++)
    if (self->touches[i].id == id)
      return &self->touches[i];
  return NULL;
}

static gboolean
is_dragging (const SgGrip *self)
{
  for (guint i = 0; i < self->n_touches; i++)
    if (self->touches[i].dragging)
      return TRUE;
  return FALSE;
}

static void
rest (SgGrip *self, SgGripTouch *touch)
{
  gboolean was_dragging = touch->dragging;

  touch->resting = TRUE;
  touch->dragging = FALSE;
  if (was_dragging)
    self->owner->cancel (self->data);
}

/* A finger that has lain still until a later one acts is not at work. */
static void
rest_older (SgGrip *self, const SgGripTouch *busy)
{
  for (SgGripTouch *touch = self->touches; touch < busy; touch++)
    touch->resting |= !touch->dragging && touch->id != SG_POINTER;
}

static void
remove_touch (SgGrip *self, SgGripTouch *touch)
{
  for (self->n_touches--; touch < self->touches + self->n_touches; touch++)
    touch[0] = touch[1];
}

static gboolean
is_recent_finger (const SgGripTouch *touch, guint32 time, guint32 span)
{
  return touch->id != SG_POINTER && time - touch->time < span;
}

static gboolean
has_lingered (const SgGripTouch *touch, guint32 time)
{
  return touch->id != SG_POINTER && !is_recent_finger (touch, time, SG_GRIP_LONGEST_TAP);
}

/* With a small slack, a hand that only slipped as it landed has begun a drag. */
static void
rest_slipped (SgGrip *self)
{
  for (guint i = 0; i < self->n_touches; i++)
    if (self->touches[i].dragging && !self->touches[i].strayed && self->touches[i].id != SG_POINTER)
      rest (self, &self->touches[i]);
}

void
sg_grip_press (SgGrip *self, gconstpointer id, SgVec at, guint32 time)
{
  guint n_together = 0;

  sg_grip_cancel (self, id);
  if (self->n_touches == SG_GRIP_MOST_TOUCHES)
    return;
  self->touches[self->n_touches++] = (SgGripTouch){ id, time, at };
  for (guint i = 0; i < self->n_touches; i++)
    n_together += is_recent_finger (&self->touches[i], time, SG_GRIP_TOGETHER);
  for (guint i = 0; n_together > 1 && i < self->n_touches; i++)
    if (is_recent_finger (&self->touches[i], time, SG_GRIP_TOGETHER))
      {
        self->touches[i].paired = TRUE;
        if (n_together >= SG_GRIP_PALM)
          rest (self, &self->touches[i]);
      }
}

void
sg_grip_move (SgGrip *self, gconstpointer id, SgVec at, guint32 time)
{
  SgGripTouch *touch = find_touch (self, id);

  if (touch == NULL || touch->resting)
    return;
  touch->strayed |= sg_vec_distance (at, touch->start) > SG_GRIP_WANDER;
  if (!touch->dragging)
    {
      /* What may be a hand at rest must go further than it would tremble. */
      double least = touch->paired || has_lingered (touch, time) ? SG_GRIP_WANDER : 0;

      if (sg_vec_distance (at, touch->start) <= MAX (least, self->owner->get_slack (self->data)))
        return;
      rest_slipped (self);
      touch->resting = is_dragging (self);
      if (touch->resting)
        return;
      rest_older (self, touch);
      touch->dragging = TRUE;
      self->owner->begin (self->data, touch->start, sg_spot_at (touch->start, self->scene->active));
    }
  self->owner->move (self->data, at);
}

gboolean
sg_grip_release (SgGrip *self, gconstpointer id, SgVec *at, guint32 time)
{
  SgGripTouch *found;
  SgGripTouch touch;

  sg_grip_move (self, id, *at, time);
  found = find_touch (self, id);
  if (found == NULL)
    return FALSE;
  if (!found->strayed && has_lingered (found, time))
    rest (self, found);
  else if (!found->resting && !found->dragging)
    rest_slipped (self);
  touch = *found;
  if (!touch.resting)
    rest_older (self, found);
  remove_touch (self, found);

  if (touch.dragging)
    self->owner->end (self->data, *at, sg_spot_at (*at, self->scene->active));
  if (touch.dragging || touch.resting || is_dragging (self))
    return FALSE;
  *at = touch.start;
  return !self->owner->tap (self->data, *at, sg_spot_at (*at, self->scene->active));
}

void
sg_grip_cancel (SgGrip *self, gconstpointer id)
{
  SgGripTouch *touch = find_touch (self, id);
  gboolean was_dragging;

  if (touch == NULL)
    return;
  was_dragging = touch->dragging;
  remove_touch (self, touch);
  if (was_dragging)
    self->owner->cancel (self->data);
}

void
sg_grip_cancel_all (SgGrip *self)
{
  while (self->n_touches > 0)
    sg_grip_cancel (self, self->touches[0].id);
}
