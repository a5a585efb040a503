/* The touches that are on a board, and which of them only rest there. A finger rests if it stays
 * for 1.5 s, outlasts another's gesture, or lands with two others; lifting it then taps nothing. A
 * mouse button never rests. Places are in tile widths, and times in the events' milliseconds. */
#pragma once

#include "gestures/sg-tracer.h"

/* The id of the pointer. Any other is a finger's. */
#define SG_POINTER NULL
/* A finger wanders this far, above all on a wall board, and that is still a tap. */
#define SG_TOUCH_WANDER 0.3
#define SG_MOST_TOUCHES 40

typedef enum
{
  /* It may yet be a tap. */
  SG_TOUCH_UNDECIDED,
  SG_TOUCH_RESTING,
  SG_TOUCH_DRAGGING,
  /* A touch in one of the game's gestures is never taken to be resting. */
  SG_TOUCH_CARRYING,
  SG_TOUCH_TWISTING,
  SG_TOUCH_TRACING
} SgTouchRole;

typedef struct
{
  gconstpointer id;
  guint32 time;
  SgVec start;
  SgVec at;
  SgTouchRole role;
  /* Whether it has gone further than SG_TOUCH_WANDER, and whether it landed with another. */
  gboolean strayed;
  gboolean paired;

  /* The gesture reader notes the spot and the handle (1, -1 or 0) on which it began, and whether it
   * has had an answer, so that it can no longer be a tap or a miss. */
  SgSpot spot;
  int handle;
  gboolean answered;
  SgTracer tracer;
} SgTouch;

/* Oldest first. Start with it zeroed. */
typedef struct
{
  SgTouch all[SG_MOST_TOUCHES];
  guint n;
} SgTouches;

/* NOLINTBEGIN(bugprone-macro-parentheses): a name that is being declared cannot have them. */
#define SG_FOREACH_TOUCH(touch, touches) \
  for (SgTouch *touch = (touches)->all; touch < (touches)->all + (touches)->n; touch++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each returns NULL if there is no such touch, or no room for it. */
SgTouch *sg_touches_find (SgTouches *self, gconstpointer id);
SgTouch *sg_touches_find_role (SgTouches *self, SgTouchRole role, const SgTouch *except);
SgTouch *sg_touches_add (SgTouches *self, gconstpointer id, SgVec at, guint32 time);

/* Each returns the touch as it ended. One that is lifted may turn out to have been resting. */
SgTouch sg_touches_remove (SgTouches *self, SgTouch *touch);
SgTouch sg_touches_lift (SgTouches *self, SgTouch *touch, guint32 time);

/* Call it when a touch begins to act: the fingers that have lain still since before it rest. */
void sg_touches_rest_older (SgTouches *self, const SgTouch *busy);

void sg_touch_move (SgTouch *self, SgVec at);
gboolean sg_touch_began_with (const SgTouch *self, const SgTouch *other);
gboolean sg_touch_has_lingered (const SgTouch *self, guint32 time);
