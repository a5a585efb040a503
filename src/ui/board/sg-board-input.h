/* Passes a board's pointer and fingers to one of three readers, and carries out what they mean. */
#pragma once

#include "gestures/sg-drag-reader.h"
#include "gestures/sg-gesture-reader.h"
#include "ui/board/sg-board-motion.h"

/* Set the first five, and then call sg_board_input_init(). It lives as long as the board. */
typedef struct
{
  GtkWidget *board;
  const SgScene *scene;
  SgBoardMotion *motion;
  /* From the board's pixels to tile widths. */
  SgVec (*locate) (GtkWidget *board, SgVec pixel);
  void (*tap) (gpointer board, SgSpot spot);

  /* The first of these has the fingers: the overlay while it is used, the page's reader if that has
   * a handler, and the game's gestures. */
  SgDragReader overlay;
  SgDragReader page;
  SgGestureReader *gestures;
  gboolean uses_overlay;
  /* Where the pointer was last reported, in the surface's coordinates. */
  SgVec pointer;
} SgBoardInput;

void sg_board_input_init (SgBoardInput *self);
void sg_board_input_use_overlay (SgBoardInput *self, gboolean used);

/* For the keyboard. The first returns whether a drag handler has used the tap. */
gboolean sg_board_input_offer_tap (SgBoardInput *self, SgSpot spot);
void sg_board_input_trace (SgBoardInput *self, SgSpot spot);

/* As SgDragHandler's show(), for all three readers. */
gboolean sg_board_input_show (SgBoardInput *self, SgScene *scene, SgSprite *carried);
