/* What fingers and the pointer do on a board: tap, carry the tile or a stone, twist the tile, trace
 * a path, or rest. Each touch is followed by itself. Places are in the board's units, and times in
 * milliseconds by the events' own clock. */
#pragma once

#include "hands/sg-grip.h"
#include "play/sg-controller.h"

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
  /* What sg_hands_show() adds is no longer the same. */
  void (*changed) (gpointer data);
} SgHandsListener;

typedef struct SgHands SgHands;

/* The scene stays the caller's, who calls sg_hands_follow_scene() after each change to it. */
SgHands *sg_hands_new (const SgScene *scene, const SgHandsListener *listener, gpointer data);
void sg_hands_free (SgHands *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgHands, sg_hands_free)

/* Without one, nothing can be carried or twisted. */
void sg_hands_set_controller (SgHands *self, SgController *controller);
void sg_hands_follow_scene (SgHands *self);

void sg_hands_press (SgHands *self, gconstpointer id, SgVec at, guint32 time);
/* For the pointer with no button down, this traces. */
void sg_hands_move (SgHands *self, gconstpointer id, SgVec at);
void sg_hands_release (SgHands *self, gconstpointer id, SgVec at, guint32 time);

/* Ends a touch, or all of them, with no effect on the game. */
void sg_hands_cancel (SgHands *self, gconstpointer id);
void sg_hands_cancel_all (SgHands *self);

/* The pointer has left the board. */
void sg_hands_leave (SgHands *self);

/* Lights the next path of a spot, for the keyboard. Returns it, or NULL if the spot has none. */
const SgRoute *sg_hands_trace_next (SgHands *self, SgSpot spot);

/* Adds the traces to a copy of the scene. If a piece is being carried, it leaves the scene to be
 * `carried`, and TRUE is returned. */
gboolean sg_hands_show (SgHands *self, SgScene *scene, SgSprite *carried);
