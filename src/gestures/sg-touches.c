/* Keeping the list of touches, and finding those that rest. */
#include "gestures/sg-touches.h"

#define LONGEST_TAP 1500
/* Fingers that land within this time are of one hand, and three of them are a palm. */
#define TOGETHER 500
#define PALM 3

void
sg_touch_move (SgTouch *self, SgVec at)
{
  self->at = at;
  self->strayed |= sg_vec_distance (at, self->start) > SG_TOUCH_WANDER;
}

gboolean
sg_touch_began_with (const SgTouch *self, const SgTouch *other)
{
  return self->id != SG_POINTER && other->id != SG_POINTER
         && ABS ((gint32) (self->time - other->time)) < TOGETHER;
}

gboolean
sg_touch_has_lingered (const SgTouch *self, guint32 time)
{
  return self->id != SG_POINTER && time - self->time > LONGEST_TAP;
}

static gboolean
may_rest (const SgTouch *touch)
{
  return touch->role <= SG_TOUCH_DRAGGING;
}

SgTouch *
sg_touches_find (SgTouches *self, gconstpointer id)
{
  SG_FOREACH_TOUCH (touch, self)
    if (touch->id == id)
      return touch;
  return NULL;
}

SgTouch *
sg_touches_find_role (SgTouches *self, SgTouchRole role, const SgTouch *except)
{
  SG_FOREACH_TOUCH (touch, self)
    if (touch != except && touch->role == role)
      return touch;
  return NULL;
}

SgTouch *
sg_touches_add (SgTouches *self, gconstpointer id, SgVec at, guint32 time)
{
  SgTouch *added = self->all + self->n;
  guint n_together = 0;

  if (self->n == SG_MOST_TOUCHES)
    return NULL;
  self->all[self->n++] = (SgTouch){ id, time, at, at };
  SG_FOREACH_TOUCH (touch, self)
    n_together += may_rest (touch) && sg_touch_began_with (touch, added);
  SG_FOREACH_TOUCH (touch, self)
    if (n_together > 1 && may_rest (touch) && sg_touch_began_with (touch, added))
      {
        touch->paired = TRUE;
        if (n_together >= PALM)
          touch->role = SG_TOUCH_RESTING;
      }
  return added;
}

void
sg_touches_rest_older (SgTouches *self, const SgTouch *busy)
{
  for (SgTouch *touch = self->all; touch < busy; touch++)
    if (touch->role == SG_TOUCH_UNDECIDED && touch->id != SG_POINTER)
      touch->role = SG_TOUCH_RESTING;
}

SgTouch
sg_touches_remove (SgTouches *self, SgTouch *touch)
{
  SgTouch removed = *touch;

  for (self->n--; touch < self->all + self->n; touch++)
    touch[0] = touch[1];
  return removed;
}

SgTouch
sg_touches_lift (SgTouches *self, SgTouch *touch, guint32 time)
{
  if (may_rest (touch) && !touch->strayed && sg_touch_has_lingered (touch, time))
    touch->role = SG_TOUCH_RESTING;
  if (touch->role != SG_TOUCH_RESTING)
    sg_touches_rest_older (self, touch);
  return sg_touches_remove (self, touch);
}
