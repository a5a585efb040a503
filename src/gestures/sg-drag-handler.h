/* What takes plain taps and drags in place of the game's gestures: the pen, or the position editor.
 * Only one finger is at work at a time, so a resting hand does nothing. */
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
