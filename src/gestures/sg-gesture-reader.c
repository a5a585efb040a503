/* Telling one gesture from another. All distances are in tile widths. */
#include "gestures/sg-gesture-reader.h"

#include <math.h>

#include "gestures/sg-carry.h"
#include "gestures/sg-tracer.h"

/* A piece follows the finger from here on, though it may yet be tapped. */
#define LOOSEN 0.08
#define HANDLE_REACH 0.19
/* From the tile's centre: both fingers of a twist are within this. */
#define TWIST_REACH 0.85
/* How far two fingers must turn before they are taken to be twisting. */
#define TWIST_START (G_PI / 15)

typedef enum
{
  /* It may yet be a tap. */
  ROLE_UNDECIDED,
  ROLE_RESTING,
  ROLE_CARRYING,
  ROLE_TWISTING,
  ROLE_TRACING
} Role;

typedef struct
{
  gconstpointer id;
  Role role;
  guint32 time;
  SgVec start;
  SgVec at;
  SgSpot spot;
  /* 1 or -1 if it began on a handle. */
  int handle;
  /* Whether it has had an answer, so that it can no longer be a tap or a miss. */
  gboolean answered;
  SgTracer tracer;
} Touch;

struct SgGestureReader
{
  const SgScene *scene;
  const SgGestureListener *listener;
  gpointer data;
  SgController *controller;

  /* Oldest first. */
  Touch touches[SG_GRIP_MOST_TOUCHES];
  guint n_touches;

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

/* NOLINTBEGIN(bugprone-macro-parentheses): a name that is being declared cannot have them. */
#define FOREACH_TOUCH(touch, self) \
  for (Touch *touch = (self)->touches; touch < (self)->touches + (self)->n_touches; touch++)

/* NOLINTEND(bugprone-macro-parentheses) */

static Touch *
find_touch (SgGestureReader *self, gconstpointer id)
{
  FOREACH_TOUCH (touch, self)
    if (touch->id == id)
      return touch;
  return NULL;
}

static void
remove_touch (SgGestureReader *self, Touch *touch)
{
  for (self->n_touches--; touch < self->touches + self->n_touches; touch++)
    touch[0] = touch[1];
}

static Touch *
find_other (SgGestureReader *self, Role role, const Touch *except)
{
  FOREACH_TOUCH (touch, self)
    if (touch != except && touch->role == role)
      return touch;
  return NULL;
}

static gboolean
is_choosing (SgGestureReader *self)
{
  return self->controller != NULL && sg_controller_is_choosing (self->controller);
}

static gboolean
began_together (const Touch *a, const Touch *b)
{
  return a->id != SG_POINTER && b->id != SG_POINTER
         && ABS ((gint32) (a->time - b->time)) < SG_GRIP_TOGETHER;
}

static void
rest_all (SgGestureReader *self, Role role)
{
  FOREACH_TOUCH (touch, self)
    if (touch->role == role)
      touch->role = ROLE_RESTING;
}

/* A finger that has lain still through the whole of another's gesture is not at work. */
static void
rest_older (SgGestureReader *self, const Touch *busy)
{
  FOREACH_TOUCH (touch, self)
    if (touch == busy)
      return;
    else if (touch->role == ROLE_UNDECIDED && touch->id != SG_POINTER)
      touch->role = ROLE_RESTING;
}

/* Carrying */

static gboolean
is_carrying (SgGestureReader *self)
{
  return find_other (self, ROLE_CARRYING, NULL) != NULL;
}

static gboolean
pick_up (SgGestureReader *self, const Touch *touch)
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
    self->listener->slide (self->data, &piece, home);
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

/* Two fingers turn about each other, and one about the tile's centre. The tile takes a step for
 * each eighth, as if on a ratchet. */
static void
twist (SgGestureReader *self)
{
  Touch *first = find_other (self, ROLE_TWISTING, NULL);
  Touch *second = find_other (self, ROLE_TWISTING, first);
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
is_near_tile (SgGestureReader *self, const Touch *touch)
{
  return self->scene->preview != SG_NOWHERE
         && sg_vec_distance (touch->start, sg_place_centre (self->scene->preview)) < TWIST_REACH;
}

static Touch *
find_partner (SgGestureReader *self, const Touch *touch)
{
  FOREACH_TOUCH (other, self)
    if (other != touch && other->role == ROLE_UNDECIDED && began_together (touch, other)
        && is_near_tile (self, touch) && is_near_tile (self, other))
      return other;
  return NULL;
}

static gboolean
start_twist (SgGestureReader *self, Touch *touch)
{
  Touch *partner = find_partner (self, touch);

  if (!is_choosing (self) || self->scene->preview == SG_NOWHERE || is_carrying (self)
      || find_other (self, ROLE_TWISTING, NULL) != NULL)
    return FALSE;
  if (partner != NULL)
    {
      if (fabs (remainder (find_heading (touch->at, partner->at)
                               - find_heading (touch->start, partner->start),
                           2 * G_PI))
          < TWIST_START)
        return FALSE;
      partner->role = touch->role = ROLE_TWISTING;
      touch = find_other (self, ROLE_TWISTING, NULL);
      self->heading = find_heading (touch->start, find_other (self, ROLE_TWISTING, touch)->start);
    }
  else if (touch->handle != 0 && sg_vec_distance (touch->at, touch->start) > SG_GRIP_WANDER)
    {
      touch->role = ROLE_TWISTING;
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
    self->listener->changed (self->data);
  return on_path;
}

static void
hover (SgGestureReader *self, SgVec at)
{
  if (is_carrying (self))
    return;
  if (trace (self, &self->lingering, at))
    self->hovering = TRUE;
  else
    sg_gesture_reader_leave (self);
}

/* Touches */

static void
decide (SgGestureReader *self, Touch *touch)
{
  if (start_twist (self, touch) || sg_vec_distance (touch->at, touch->start) <= SG_GRIP_WANDER)
    return;
  rest_older (self, touch);
  self->listener->begin (self->data);
  /* If the stone is refused, that is this touch's answer. */
  touch->role = ROLE_TRACING;
  if (pick_up (self, touch))
    touch->role = ROLE_CARRYING;
  else
    touch->answered |= trace (self, &touch->tracer, touch->start);
}

/* Only for the latest touch: an older one is more likely at rest. */
static gboolean
loosen (SgGestureReader *self, SgCarry *carry)
{
  const Touch *touch = &self->touches[MAX (self->n_touches, 1) - 1];

  *carry = (SgCarry){ self->controller, self->scene };
  return self->controller != NULL && self->n_touches > 0 && touch->role == ROLE_UNDECIDED
         && touch->handle == 0 && sg_vec_distance (touch->at, touch->start) > LOOSEN
         && find_partner (self, touch) == NULL && sg_carry_loosen (carry, touch->spot, touch->at);
}

static int
find_handle (const SgScene *scene, SgVec at)
{
  for (int clockwise = 0; scene->turnable && clockwise < 2; clockwise++)
    if (sg_vec_distance (at, sg_handle_centre (scene->preview, clockwise, scene->bottom))
        < HANDLE_REACH)
      return clockwise ? 1 : -1;
  return 0;
}

void
sg_gesture_reader_press (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time)
{
  Touch *added;
  guint n_together = 0;

  sg_gesture_reader_cancel (self, id);
  if (self->n_touches == SG_GRIP_MOST_TOUCHES)
    return;
  added = &self->touches[self->n_touches++];
  *added = (Touch){ id,
                    ROLE_UNDECIDED,
                    time,
                    at,
                    at,
                    sg_spot_at (at, self->scene->active),
                    find_handle (self->scene, at) };
  FOREACH_TOUCH (touch, self)
    n_together += touch->role <= ROLE_RESTING && began_together (touch, added);
  FOREACH_TOUCH (touch, self)
    if (n_together >= SG_GRIP_PALM && touch->role == ROLE_UNDECIDED
        && began_together (touch, added))
      touch->role = ROLE_RESTING;
  if (sg_trace_is_lit (&self->lingering.trace))
    self->listener->changed (self->data);
  forget_lingering (self);
}

void
sg_gesture_reader_move (SgGestureReader *self, gconstpointer id, SgVec at)
{
  Touch *touch = find_touch (self, id);
  gboolean was_loose;
  SgCarry carry;

  if (touch == NULL)
    {
      if (id == SG_POINTER)
        hover (self, at);
      return;
    }
  was_loose = loosen (self, &carry);
  touch->at = at;
  if (was_loose || loosen (self, &carry))
    self->listener->changed (self->data);
  if (touch->role == ROLE_UNDECIDED)
    decide (self, touch);
  if (touch->role == ROLE_TWISTING)
    twist (self);
  else if (touch->role == ROLE_TRACING)
    touch->answered |= trace (self, &touch->tracer, at);
  else if (touch->role == ROLE_CARRYING)
    {
      sg_carry_follow (&self->carry, at);
      self->listener->changed (self->data);
    }
}

static void
end_unanswered (SgGestureReader *self, const Touch *touch)
{
  if (touch->role == ROLE_UNDECIDED && touch->handle != 0 && self->scene->turnable)
    turn_tile (self, touch->handle);
  else if (touch->spot != SG_NOWHERE
           && (touch->role == ROLE_UNDECIDED
               || touch->spot == sg_spot_at (touch->at, self->scene->active)))
    self->listener->tap (self->data, touch->spot);
  else
    self->listener->miss (self->data, touch->at);
}

void
sg_gesture_reader_release (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time)
{
  Touch *found = find_touch (self, id);
  Touch touch;

  if (found == NULL)
    return;
  sg_gesture_reader_move (self, id, at);
  if (found->role == ROLE_UNDECIDED && id != SG_POINTER && time - found->time > SG_GRIP_LONGEST_TAP)
    {
      found->role = ROLE_RESTING;
      self->listener->miss (self->data, at);
    }
  if (found->role != ROLE_RESTING)
    rest_older (self, found);
  touch = *found;
  remove_touch (self, found);

  if (touch.role == ROLE_CARRYING)
    put_down (self);
  else if (touch.role == ROLE_TWISTING)
    rest_all (self, ROLE_TWISTING);
  else if (sg_trace_is_lit (&touch.tracer.trace))
    {
      /* The finger hid some of it, so it stays. */
      self->lingering = touch.tracer;
      if (!self->scene->unaided)
        self->listener->traced (self->data, &touch.tracer.trace.route);
    }
  else if (touch.role != ROLE_RESTING && !touch.answered)
    end_unanswered (self, &touch);
  self->listener->changed (self->data);
}

void
sg_gesture_reader_cancel (SgGestureReader *self, gconstpointer id)
{
  Touch *touch = find_touch (self, id);

  if (touch == NULL)
    return;
  if (touch->role == ROLE_TWISTING)
    rest_all (self, ROLE_TWISTING);
  remove_touch (self, touch);
  self->listener->changed (self->data);
}

void
sg_gesture_reader_cancel_all (SgGestureReader *self)
{
  while (self->n_touches > 0)
    sg_gesture_reader_cancel (self, self->touches[0].id);
}

void
sg_gesture_reader_leave (SgGestureReader *self)
{
  if (!self->hovering)
    return;
  forget_lingering (self);
  self->listener->changed (self->data);
}

const SgRoute *
sg_gesture_reader_trace_next (SgGestureReader *self, SgSpot spot)
{
  self->n_keyed = spot == self->keyed_spot ? self->n_keyed + 1 : 0;
  forget_lingering (self);
  self->keyed_spot = spot;
  self->listener->changed (self->data);
  return sg_tracer_choose (&self->lingering, &self->scene->position, spot, self->n_keyed)
             ? &self->lingering.trace.route
             : NULL;
}

void
sg_gesture_reader_follow_scene (SgGestureReader *self)
{
  forget_lingering (self);
  FOREACH_TOUCH (touch, self)
    {
      touch->tracer = (SgTracer){ 0 };
      touch->answered |= touch->role == ROLE_TRACING;
    }
  if (self->scene->preview == SG_NOWHERE)
    rest_all (self, ROLE_TWISTING);
  if (is_carrying (self) && !sg_carry_follow_scene (&self->carry))
    rest_all (self, ROLE_CARRYING);
}

gboolean
sg_gesture_reader_show (SgGestureReader *self, SgScene *scene, SgSprite *carried)
{
  SgCarry carry = self->carry;

  sg_scene_add_trace (scene, &self->lingering.trace);
  FOREACH_TOUCH (touch, self)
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
