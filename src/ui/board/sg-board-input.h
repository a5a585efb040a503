/* Passes a board's pointer and fingers to its gesture reader, and carries out what they mean. */
#pragma once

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

  /* The board frees it. */
  SgGestureReader *gestures;
  /* Where the pointer was last reported, in the surface's coordinates. */
  SgVec pointer;
} SgBoardInput;

void sg_board_input_init (SgBoardInput *self);

/* Lights the next path of a spot, and says where it leads. */
void sg_board_input_trace (SgBoardInput *self, SgSpot spot);
