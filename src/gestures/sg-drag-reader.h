/* Reads touches as plain taps and drags, for whatever uses a board in place of the game: the pen or
 * the position editor. Only one finger is at work at a time, so a resting hand does nothing. */
#pragma once

#include "gestures/sg-touches.h"
#include "paint/sg-sprite.h"

typedef struct
{
  /* How far a finger must go to be dragging: SG_TOUCH_WANDER at most. */
  double (*get_slack) (gpointer data);
  /* Also for Enter on a spot, with its centre. `spot` may be SG_NOWHERE. Returns whether it was
   * used; if not, the board activates the spot as usual. */
  gboolean (*tap) (gpointer data, SgVec at, SgSpot spot);

  /* One drag at a time: it begins where the finger came down, moves at least once, and then is
   * either ended or cancelled. */
  void (*begin) (gpointer data, SgVec at, SgSpot spot);
  void (*move) (gpointer data, SgVec at);
  void (*end) (gpointer data, SgVec at);
  void (*cancel) (gpointer data);

  /* Adds to a copy of the scene, for one frame: `ink` for a line, say, or `hidden` for a piece in
   * hand. Returns whether it has filled in `carried`. */
  gboolean (*show) (gpointer data, SgScene *scene, SgSprite *carried);
} SgDragHandler;

/* Start with the first three set, and the rest zeroed. None of them is held. */
typedef struct
{
  const SgDragHandler *handler;
  gpointer data;
  const SgScene *scene;

  SgTouches touches;
  gboolean dragging;
} SgDragReader;

void sg_drag_reader_press (SgDragReader *self, gconstpointer id, SgVec at, guint32 time);
void sg_drag_reader_move (SgDragReader *self, gconstpointer id, SgVec at, guint32 time);

/* Returns whether it was a tap that the handler has not used, and then says where it was. */
gboolean sg_drag_reader_release (SgDragReader *self, gconstpointer id, SgVec *at, guint32 time);

void sg_drag_reader_cancel (SgDragReader *self, gconstpointer id);
void sg_drag_reader_cancel_all (SgDragReader *self);

/* Calls the handler's show(), if there is a handler. */
gboolean sg_drag_reader_show (const SgDragReader *self, SgScene *scene, SgSprite *carried);
