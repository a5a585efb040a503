/* The board. It shows the scene that it is given, reports what is activated, and knows no rules.
 *
 * Properties: "coordinates", and "bottom", the side that is nearest to the viewer.
 * Signals: "activated", with a spot; "settled", when a move's animation has ended or was cut short
 * by input; "scene-set", just before the board shows a new scene of its own. */
#pragma once

#include "gestures/sg-gesture-reader.h"
#include "ui/board/sg-board-motion.h"

#define SG_TYPE_BOARD_VIEW (sg_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardView, sg_board_view, SG, BOARD_VIEW, GtkWidget)

/* A move's animation runs on if the scene shows the position that the move leads to. */
void sg_board_view_set_scene (SgBoardView *self, const SgScene *scene);

/* Makes the whole board one stop for Tab. The arrow keys still reach every spot. */
void sg_board_view_use_as_preview (SgBoardView *self);

/* Shows another scene in place of the board's own, until it is given NULL. */
void sg_board_view_set_cover (SgBoardView *self, const SgScene *cover);

/* The one that is shown, and the one that was set last. */
const SgScene *sg_board_view_get_scene (SgBoardView *self);
const SgScene *sg_board_view_get_own_scene (SgBoardView *self);

/* The shown scene with the overlay's ink, which lasts until the board is drawn again. */
void sg_board_view_make_picture (SgBoardView *self, SgScene *scene);

/* Moves the focus to the next or previous spot that the scene highlights or calls useful. */
void sg_board_view_step (SgBoardView *self, gboolean forward);

/* Activates the focused spot, or steps to the first if none has the focus. */
void sg_board_view_choose (SgBoardView *self);

/* Lights the next path of the focused spot, and says where it leads. */
void sg_board_view_trace (SgBoardView *self);

/* Gives all taps and drags to a handler, in place of the game's gestures. The board holds `data`,
 * an object, and is drawn again after each call to the handler. */
void sg_board_view_set_drag_handler (SgBoardView *self, const SgDragHandler *handler,
                                     gpointer data);

/* A second handler, which is always shown, and has the fingers first while it is `used`. */
void sg_board_view_set_overlay (SgBoardView *self, const SgDragHandler *handler, gpointer data);
void sg_board_view_use_overlay (SgBoardView *self, gboolean used);

SgBoardMotion *sg_board_view_get_motion (SgBoardView *self);
SgGestureReader *sg_board_view_get_gestures (SgBoardView *self);
