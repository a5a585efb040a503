/* What the board's files share. */
#pragma once

#include "gestures/sg-gesture-reader.h"
#include "ui/board/sg-animator.h"
#include "ui/board/sg-board-spot.h"
#include "ui/board/sg-board-view.h"
#include "ui/board/sg-canvas.h"

struct _SgBoardView
{
  GtkWidget parent_instance;

  SgBoardSpot *spots[SG_N_SPOTS];
  /* What is shown: its own scene, unless that is covered. */
  SgScene scene;
  SgScene own_scene;
  gboolean covered;
  SgCanvas *canvas;

  SgGestureReader *gestures;
  /* It has the fingers in place of the hands, if it has an owner. */
  SgDragReader grip;
  SgDragReader overlay;
  gboolean uses_overlay;
  /* Where the pointer was last reported, in the surface's coordinates. */
  SgVec pointer;

  /* One moves a piece, and the other draws over it all. */
  SgAnimator pieces;
  SgAnimator effects;
  /* The scene's gesture, which waits for a move to end. */
  SgAnimator ghost;
  /* The position that a move leads to, or that is being celebrated. */
  SgPosition after_move;
  /* Who is to be celebrated once the move has been shown, or SG_SIDE_NONE. */
  SgSide winner;
};

/* From the widget's pixels to the board's units. */
SgVec sg_board_view_locate (SgBoardView *self, double x, double y);

void sg_board_view_activate (SgBoardView *self, SgSpot spot);

/* In sg-board-input.c */
void sg_board_view_init_input (SgBoardView *self);

/* The grip that has the fingers, or NULL while the hands do. */
SgDragReader *sg_board_view_get_grip (SgBoardView *self);
void sg_board_view_say_path (SgBoardView *self, const SgRoute *route);

/* In sg-board-motion.c */
void sg_board_view_init_motion (SgBoardView *self);
void sg_board_view_follow_motion (SgBoardView *self);
void sg_board_view_ripple (SgBoardView *self, SgVec at);
void sg_board_view_slide (SgBoardView *self, const SgSprite *piece, SgSpot home);
