/* Finding the one finger that is at work. */
#include "gestures/sg-drag-reader.h"

/* Cancels the drag if its finger has gone, or has turned out to be resting. */
static void
check_drag (SgDragReader *self)
{
  if (!self->dragging || sg_touches_find_role (&self->touches, SG_TOUCH_DRAGGING, NULL) != NULL)
    return;
  self->dragging = FALSE;
  self->handler->cancel (self->data);
}

/* With a small slack, a hand that only slipped as it landed has begun a drag. */
static void
rest_slipped (SgDragReader *self)
{
  SgTouch *touch = sg_touches_find_role (&self->touches, SG_TOUCH_DRAGGING, NULL);

  if (touch != NULL && !touch->strayed && touch->id != SG_POINTER)
    touch->role = SG_TOUCH_RESTING;
  check_drag (self);
}

void
sg_drag_reader_press (SgDragReader *self, gconstpointer id, SgVec at, guint32 time)
{
  sg_drag_reader_cancel (self, id);
  sg_touches_add (&self->touches, id, at, time);
  check_drag (self);
}

void
sg_drag_reader_move (SgDragReader *self, gconstpointer id, SgVec at, guint32 time)
{
  SgTouch *touch = sg_touches_find (&self->touches, id);

  if (touch == NULL || touch->role == SG_TOUCH_RESTING)
    return;
  sg_touch_move (touch, at);
  if (touch->role == SG_TOUCH_UNDECIDED)
    {
      /* What may be a hand at rest must go further than it would tremble. */
      double least = touch->paired || sg_touch_has_lingered (touch, time) ? SG_TOUCH_WANDER : 0;

      if (sg_vec_distance (at, touch->start) <= MAX (least, self->handler->get_slack (self->data)))
        return;
      rest_slipped (self);
      touch->role = self->dragging ? SG_TOUCH_RESTING : SG_TOUCH_DRAGGING;
      if (self->dragging)
        return;
      self->dragging = TRUE;
      sg_touches_rest_older (&self->touches, touch);
      self->handler->begin (self->data, touch->start,
                            sg_spot_at (touch->start, self->scene->active));
    }
  self->handler->move (self->data, at);
}

gboolean
sg_drag_reader_release (SgDragReader *self, gconstpointer id, SgVec *at, guint32 time)
{
  SgTouch *found = sg_touches_find (&self->touches, id);
  SgTouch touch;

  if (found == NULL)
    return FALSE;
  sg_drag_reader_move (self, id, *at, time);
  touch = sg_touches_lift (&self->touches, found, time);
  if (touch.role == SG_TOUCH_DRAGGING)
    {
      self->dragging = FALSE;
      self->handler->end (self->data, *at);
    }
  else if (touch.role == SG_TOUCH_UNDECIDED)
    rest_slipped (self);
  check_drag (self);
  *at = touch.start;
  return touch.role == SG_TOUCH_UNDECIDED && !self->dragging
         && !self->handler->tap (self->data, *at, sg_spot_at (*at, self->scene->active));
}

void
sg_drag_reader_cancel (SgDragReader *self, gconstpointer id)
{
  SgTouch *touch = sg_touches_find (&self->touches, id);

  if (touch != NULL)
    sg_touches_remove (&self->touches, touch);
  check_drag (self);
}

void
sg_drag_reader_cancel_all (SgDragReader *self)
{
  self->touches.n = 0;
  check_drag (self);
}

gboolean
sg_drag_reader_show (const SgDragReader *self, SgScene *scene, SgSprite *carried)
{
  return self->handler != NULL && self->handler->show (self->data, scene, carried);
}
