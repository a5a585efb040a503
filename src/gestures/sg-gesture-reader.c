/* Telling one gesture from another. All distances are in tile widths. */
#include "gestures/sg-gesture-reader.h"

#include <math.h>

#include "gestures/sg-carry.h"

/* A piece follows the finger from here on, though it may yet be tapped. */
#define LOOSEN 0.08
/* From the tile's centre: both fingers of a twist are within this. */
#define TWIST_REACH 0.85
/* How far two fingers must turn before they are taken to be twisting. */
#define TWIST_START (G_PI / 15)

/* Calls the listener, if it has that function. */
#define TELL(self, what, ...) \
  ((self)->listener->what != NULL ? (self)->listener->what ((self)->data, ##__VA_ARGS__) : (void) 0)

struct SgGestureReader
{
  const SgScene *scene;
  const SgGestureListener *listener;
  gpointer data;
  SgController *controller;

  SgTouches touches;

  const SgDragHandler *handler;
  gpointer handler_data;
  /* Whether the handler has begun a drag, and has not been told of its end. */
  gboolean dragging;

  /* One piece is carried at a time. */
  SgCarry carry;

  /* The twist: its last heading, and how far it has gone since the tile last turned. */
  double heading;
  double twist;

  /* The trace that has no finger on it: the pointer's, the keyboard's, or the last one made. */
  SgTracer lingering;
  gboolean hovering;
  SgSpot keyed_spot;
  guint n_keyed;
};

static void
rest_all (SgGestureReader *self, SgTouchRole role)
{
  SG_FOREACH_TOUCH (touch, &self->touches)
    if (touch->role == role)
      touch->role = SG_TOUCH_RESTING;
}

/* Carrying */

static gboolean
is_carrying (SgGestureReader *self)
{
  return sg_touches_find_role (&self->touches, SG_TOUCH_CARRYING, NULL) != NULL;
}

static gboolean
pick_up (SgGestureReader *self, const SgTouch *touch)
{
  if (self->controller == NULL || is_carrying (self))
    return FALSE;
  self->carry = (SgCarry){ self->controller, self->scene };
  return sg_carry_pick_up (&self->carry, touch->spot, touch->at);
}

static void
put_down (SgGestureReader *self)
{
  SgSprite piece = sg_carry_get_sprite (&self->carry);
  SgSpot home = sg_carry_put_down (&self->carry);

  if (home != SG_NOWHERE)
    TELL (self, slide, &piece, home);
}

/* Twisting */

static double
find_heading (SgVec from, SgVec to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

static void
turn_tile (SgGestureReader *self, int direction)
{
  (direction > 0 ? sg_controller_rotate_right : sg_controller_rotate_left) (self->controller);
}

/* Two fingers turn about each other, and one about the tile's centre. It is a ratchet: each eighth
 * is one press of a turn button, so with possible moves shown it skips rotations that give none. */
static void
twist (SgGestureReader *self)
{
  SgTouch *first = sg_touches_find_role (&self->touches, SG_TOUCH_TWISTING, NULL);
  SgTouch *second = sg_touches_find_role (&self->touches, SG_TOUCH_TWISTING, first);
  double heading = second != NULL
                       ? find_heading (first->at, second->at)
                       : find_heading (sg_place_centre (self->scene->preview), first->at);

  self->twist += remainder (heading - self->heading, 2 * G_PI);
  self->heading = heading;
  while (fabs (self->twist) > 0.6 * G_PI_4)
    {
      int direction = self->twist > 0 ? 1 : -1;

      self->twist -= direction * G_PI_4;
      turn_tile (self, direction);
    }
}

static gboolean
is_near_tile (SgGestureReader *self, const SgTouch *touch)
{
  return self->scene->preview != SG_NOWHERE
         && sg_vec_distance (touch->start, sg_place_centre (self->scene->preview)) < TWIST_REACH;
}

static SgTouch *
find_partner (SgGestureReader *self, const SgTouch *touch)
{
  SG_FOREACH_TOUCH (other, &self->touches)
    if (other != touch && other->role == SG_TOUCH_UNDECIDED && sg_touch_began_with (touch, other)
        && is_near_tile (self, touch) && is_near_tile (self, other))
      return other;
  return NULL;
}

static gboolean
start_twist (SgGestureReader *self, SgTouch *touch)
{
  SgTouch *partner = find_partner (self, touch);

  if (self->controller == NULL || !sg_controller_is_choosing (self->controller)
      || self->scene->preview == SG_NOWHERE || is_carrying (self)
      || sg_touches_find_role (&self->touches, SG_TOUCH_TWISTING, NULL) != NULL)
    return FALSE;
  if (partner != NULL)
    {
      if (fabs (remainder (find_heading (touch->at, partner->at)
                               - find_heading (touch->start, partner->start),
                           2 * G_PI))
          < TWIST_START)
        return FALSE;
      partner->role = touch->role = SG_TOUCH_TWISTING;
      /* From the older to the younger, as twist() measures it. */
      self->heading = find_heading (MIN (touch, partner)->start, MAX (touch, partner)->start);
    }
  else if (touch->handle != 0 && touch->strayed)
    {
      touch->role = SG_TOUCH_TWISTING;
      self->heading = find_heading (sg_place_centre (self->scene->preview), touch->start);
    }
  else
    return FALSE;
  self->twist = 0;
  return TRUE;
}

/* Tracing */

static void
forget_lingering (SgGestureReader *self)
{
  self->lingering = (SgTracer){ 0 };
  self->hovering = FALSE;
  self->keyed_spot = SG_NOWHERE;
}

static gboolean
trace (SgGestureReader *self, SgTracer *tracer, SgVec at)
{
  SgTrace before = tracer->trace;
  gboolean on_path = sg_tracer_follow (tracer, self->scene, at);

  if (before.from != tracer->trace.from || before.to != tracer->trace.to
      || !sg_route_equal (&before.route, &tracer->trace.route))
    TELL (self, changed);
  return on_path;
}

static void
hover (SgGestureReader *self, SgVec at)
{
  if (trace (self, &self->lingering, at))
    self->hovering = TRUE;
  else
    sg_gesture_reader_leave (self);
}

/* Plain taps and drags */

/* Cancels the drag if its finger has gone, or has turned out to be resting. */
static void
check_drag (SgGestureReader *self)
{
  if (!self->dragging || sg_touches_find_role (&self->touches, SG_TOUCH_DRAGGING, NULL) != NULL)
    return;
  self->dragging = FALSE;
  self->handler->cancel (self->handler_data);
  TELL (self, changed);
}

/* With a small slack, a hand that only slipped as it landed has begun a drag. */
static void
rest_slipped (SgGestureReader *self)
{
  SgTouch *touch = sg_touches_find_role (&self->touches, SG_TOUCH_DRAGGING, NULL);

  if (touch != NULL && !touch->strayed && touch->id != SG_POINTER)
    touch->role = SG_TOUCH_RESTING;
  check_drag (self);
}

static void
drag (SgGestureReader *self, SgTouch *touch, guint32 time)
{
  if (touch->role == SG_TOUCH_UNDECIDED)
    {
      /* What may be a hand at rest must go further than it would tremble. */
      double least = touch->paired || sg_touch_has_lingered (touch, time) ? SG_TOUCH_WANDER : 0;

      if (sg_vec_distance (touch->at, touch->start)
          <= MAX (least, self->handler->get_slack (self->handler_data)))
        return;
      rest_slipped (self);
      touch->role = self->dragging ? SG_TOUCH_RESTING : SG_TOUCH_DRAGGING;
      if (self->dragging)
        return;
      self->dragging = TRUE;
      sg_touches_rest_older (&self->touches, touch);
      self->handler->begin (self->handler_data, touch->start,
                            sg_spot_at (touch->start, self->scene->active));
    }
  self->handler->move (self->handler_data, touch->at);
}

static void
end_plain (SgGestureReader *self, const SgTouch *touch)
{
  SgSpot spot = sg_spot_at (touch->start, self->scene->active);

  if (touch->role == SG_TOUCH_DRAGGING)
    {
      self->dragging = FALSE;
      self->handler->end (self->handler_data, touch->at);
    }
  else if (touch->role == SG_TOUCH_UNDECIDED)
    rest_slipped (self);
  check_drag (self);
  if (touch->role != SG_TOUCH_UNDECIDED || self->dragging
      || self->handler->tap (self->handler_data, touch->start, spot))
    return;
  if (spot != SG_NOWHERE)
    TELL (self, tap, spot);
  else
    TELL (self, miss, touch->start);
}

/* Touches */

static void
decide (SgGestureReader *self, SgTouch *touch)
{
  if (start_twist (self, touch) || !touch->strayed)
    return;
  sg_touches_rest_older (&self->touches, touch);
  TELL (self, begin);
  /* If the stone is refused, that is this touch's answer. */
  touch->role = SG_TOUCH_TRACING;
  if (pick_up (self, touch))
    touch->role = SG_TOUCH_CARRYING;
  else
    touch->answered |= trace (self, &touch->tracer, touch->start);
}

/* Only for the latest touch: an older one is more likely at rest. */
static gboolean
loosen (SgGestureReader *self, SgCarry *carry)
{
  const SgTouch *touch = &self->touches.all[MAX (self->touches.n, 1) - 1];

  *carry = (SgCarry){ self->controller, self->scene };
  return self->controller != NULL && self->handler == NULL && self->touches.n > 0
         && touch->role == SG_TOUCH_UNDECIDED && touch->handle == 0
         && sg_vec_distance (touch->at, touch->start) > LOOSEN && find_partner (self, touch) == NULL
         && sg_carry_loosen (carry, touch->spot, touch->at);
}

void
sg_gesture_reader_press (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time)
{
  SgTouch *touch;

  sg_gesture_reader_cancel (self, id);
  touch = sg_touches_add (&self->touches, id, at, time);
  check_drag (self);
  if (touch == NULL || self->handler != NULL)
    return;
  touch->spot = sg_spot_at (at, self->scene->active);
  touch->handle = sg_scene_find_handle (self->scene, at);
  if (sg_trace_is_lit (&self->lingering.trace))
    TELL (self, changed);
  forget_lingering (self);
}

void
sg_gesture_reader_move (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time)
{
  SgTouch *touch = sg_touches_find (&self->touches, id);
  gboolean was_loose;
  SgCarry carry;

  if (touch == NULL)
    {
      if (id == SG_POINTER && self->handler == NULL && !is_carrying (self))
        hover (self, at);
      return;
    }
  was_loose = loosen (self, &carry);
  sg_touch_move (touch, at);
  if (was_loose || loosen (self, &carry) || self->handler != NULL)
    TELL (self, changed);
  if (self->handler != NULL && touch->role != SG_TOUCH_RESTING)
    drag (self, touch, time);
  else if (touch->role == SG_TOUCH_UNDECIDED)
    decide (self, touch);
  if (touch->role == SG_TOUCH_TWISTING)
    twist (self);
  else if (touch->role == SG_TOUCH_TRACING)
    touch->answered |= trace (self, &touch->tracer, at);
  else if (touch->role == SG_TOUCH_CARRYING)
    {
      sg_carry_follow (&self->carry, at);
      TELL (self, changed);
    }
}

static void
end_unanswered (SgGestureReader *self, const SgTouch *touch)
{
  if (touch->role == SG_TOUCH_UNDECIDED && touch->handle != 0 && self->scene->turnable)
    turn_tile (self, touch->handle);
  else if (touch->spot != SG_NOWHERE
           && (touch->role == SG_TOUCH_UNDECIDED
               || touch->spot == sg_spot_at (touch->at, self->scene->active)))
    TELL (self, tap, touch->spot);
  else
    TELL (self, miss, touch->at);
}

void
sg_gesture_reader_release (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time)
{
  SgTouch *found = sg_touches_find (&self->touches, id);
  SgTouch touch;

  if (found == NULL)
    return;
  sg_gesture_reader_move (self, id, at, time);
  if (self->handler == NULL && found->role == SG_TOUCH_UNDECIDED
      && sg_touch_has_lingered (found, time))
    TELL (self, miss, at);
  touch = sg_touches_lift (&self->touches, found, time);
  if (self->handler != NULL)
    end_plain (self, &touch);
  else if (touch.role == SG_TOUCH_CARRYING)
    put_down (self);
  else if (touch.role == SG_TOUCH_TWISTING)
    rest_all (self, SG_TOUCH_TWISTING);
  else if (sg_trace_is_lit (&touch.tracer.trace))
    {
      /* The finger hid some of it, so it stays. */
      self->lingering = touch.tracer;
      if (!self->scene->unaided)
        TELL (self, traced, &touch.tracer.trace.route);
    }
  else if (touch.role != SG_TOUCH_RESTING && !touch.answered)
    end_unanswered (self, &touch);
  TELL (self, changed);
}

void
sg_gesture_reader_cancel (SgGestureReader *self, gconstpointer id)
{
  SgTouch *touch = sg_touches_find (&self->touches, id);

  if (touch == NULL)
    return;
  if (touch->role == SG_TOUCH_TWISTING)
    rest_all (self, SG_TOUCH_TWISTING);
  sg_touches_remove (&self->touches, touch);
  check_drag (self);
  TELL (self, changed);
}

void
sg_gesture_reader_cancel_all (SgGestureReader *self)
{
  while (self->touches.n > 0)
    sg_gesture_reader_cancel (self, self->touches.all[0].id);
}

void
sg_gesture_reader_leave (SgGestureReader *self)
{
  if (!self->hovering)
    return;
  forget_lingering (self);
  TELL (self, changed);
}

const SgRoute *
sg_gesture_reader_trace_next (SgGestureReader *self, SgSpot spot)
{
  self->n_keyed = spot == self->keyed_spot ? self->n_keyed + 1 : 0;
  forget_lingering (self);
  self->keyed_spot = spot;
  TELL (self, changed);
  if (self->scene->strict)
    {
      TELL (self, miss, sg_spot_centre (spot, self->scene->active));
      return NULL;
    }
  return sg_tracer_choose (&self->lingering, &self->scene->position, spot, self->n_keyed)
             ? &self->lingering.trace.route
             : NULL;
}

void
sg_gesture_reader_follow_scene (SgGestureReader *self)
{
  forget_lingering (self);
  SG_FOREACH_TOUCH (touch, &self->touches)
    {
      touch->tracer = (SgTracer){ 0 };
      touch->answered |= touch->role == SG_TOUCH_TRACING;
    }
  if (self->scene->preview == SG_NOWHERE)
    rest_all (self, SG_TOUCH_TWISTING);
  if (is_carrying (self) && !sg_carry_follow_scene (&self->carry))
    rest_all (self, SG_TOUCH_CARRYING);
}

gboolean
sg_gesture_reader_show (SgGestureReader *self, SgScene *scene, SgSprite *carried)
{
  SgCarry carry = self->carry;

  sg_scene_add_trace (scene, &self->lingering.trace);
  SG_FOREACH_TOUCH (touch, &self->touches)
    sg_scene_add_trace (scene, &touch->tracer.trace);
  if (!is_carrying (self) && !loosen (self, &carry))
    return FALSE;
  *carried = sg_carry_get_sprite (&carry);
  sg_carry_cover (&carry, scene);
  return TRUE;
}

SgGestureReader *
sg_gesture_reader_new (const SgScene *scene, const SgGestureListener *listener, gpointer data)
{
  SgGestureReader *self = g_new (SgGestureReader, 1);

  *self = (SgGestureReader){ scene, listener, data, .keyed_spot = SG_NOWHERE };
  return self;
}

void
sg_gesture_reader_free (SgGestureReader *self)
{
  g_clear_object (&self->controller);
  g_free (self);
}

void
sg_gesture_reader_set_controller (SgGestureReader *self, SgController *controller)
{
  g_set_object (&self->controller, controller);
}

void
sg_gesture_reader_set_handler (SgGestureReader *self, const SgDragHandler *handler, gpointer data)
{
  if (handler == self->handler && data == self->handler_data)
    return;
  sg_gesture_reader_cancel_all (self);
  forget_lingering (self);
  self->handler = handler;
  self->handler_data = data;
}

gboolean
sg_gesture_reader_has_handler (SgGestureReader *self)
{
  return self->handler != NULL;
}
