/* What fingers and the pointer do on a board: tap, carry the tile or a stone, twist the tile, trace
 * a path, or rest. Each touch is followed by itself. */
#pragma once

#include "gestures/sg-drag-handler.h"
#include "play/sg-controller.h"

/* Any of these may be NULL. */
typedef struct
{
  void (*tap) (gpointer data, SgSpot spot);
  /* A touch has turned out to be more than a tap, and is about to act. */
  void (*begin) (gpointer data);
  /* A gesture has ended that meant nothing. */
  void (*miss) (gpointer data, SgVec at);
  /* A piece was let go where it cannot stay. It belongs on `home`. */
  void (*slide) (gpointer data, const SgSprite *piece, SgSpot home);
  /* A path was traced from end to end, and the finger has lifted. */
  void (*traced) (gpointer data, const SgRoute *route);
  /* What sg_gesture_reader_show() adds is no longer the same. */
  void (*changed) (gpointer data);
} SgGestureListener;

typedef struct SgGestureReader SgGestureReader;

/* The scene stays the caller's, who calls sg_gesture_reader_follow_scene() after each change. */
SgGestureReader *sg_gesture_reader_new (const SgScene *scene, const SgGestureListener *listener,
                                        gpointer data);
void sg_gesture_reader_free (SgGestureReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgGestureReader, sg_gesture_reader_free)

/* Without one, nothing can be carried or twisted. */
void sg_gesture_reader_set_controller (SgGestureReader *self, SgController *controller);
void sg_gesture_reader_follow_scene (SgGestureReader *self);

/* While it has a handler, it reads only taps and drags, and the listener gets the taps that the
 * handler does not use. A change of handler cancels every touch. `data` is not held. */
void sg_gesture_reader_set_handler (SgGestureReader *self, const SgDragHandler *handler,
                                    gpointer data);
gboolean sg_gesture_reader_has_handler (SgGestureReader *self);

void sg_gesture_reader_press (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time);
/* For the pointer with no button down, this traces. */
void sg_gesture_reader_move (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time);
void sg_gesture_reader_release (SgGestureReader *self, gconstpointer id, SgVec at, guint32 time);

/* Ends a touch, or all of them, with no effect on the game. */
void sg_gesture_reader_cancel (SgGestureReader *self, gconstpointer id);
void sg_gesture_reader_cancel_all (SgGestureReader *self);

/* The pointer has left the board. */
void sg_gesture_reader_leave (SgGestureReader *self);

/* Lights the next path of a spot, for the keyboard. Returns it, or NULL if the spot has none or
 * the scene is strict. */
const SgRoute *sg_gesture_reader_trace_next (SgGestureReader *self, SgSpot spot);

/* Adds the traces to a copy of the scene. If a piece is being carried, it leaves the scene to be
 * `carried`, and TRUE is returned. */
gboolean sg_gesture_reader_show (SgGestureReader *self, SgScene *scene, SgSprite *carried);
