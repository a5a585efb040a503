/* Which of a board's animations run, and when. */
#pragma once

#include "play/sg-controller.h"
#include "ui/board/sg-animator.h"

typedef struct SgBoardMotion SgBoardMotion;

/* Neither is held. It emits the board's "settled". Call sg_board_motion_follow_scene() after each
 * change to the scene: that ends every motion but a move to it and the celebration of it. */
SgBoardMotion *sg_board_motion_new (GtkWidget *board, const SgScene *scene);
void sg_board_motion_free (SgBoardMotion *self);
void sg_board_motion_follow_scene (SgBoardMotion *self);

/* Starts the animation of an event's move. Set the scene that follows it next. */
void sg_board_motion_play_move (SgBoardMotion *self, const SgEvent *event);
gboolean sg_board_motion_is_moving (SgBoardMotion *self);

/* In seconds from the start of the move that is being shown: when its stone sets off, and when it
 * arrives. Both are 0 if none is. */
double sg_board_motion_get_departure (SgBoardMotion *self);
double sg_board_motion_get_arrival (SgBoardMotion *self);

/* Brings a piece that is in motion to its place at once. */
void sg_board_motion_finish (SgBoardMotion *self);

/* These do nothing while a move is being shown, and a celebration waits for it. */
void sg_board_motion_spin (SgBoardMotion *self, int eighths);
void sg_board_motion_slide (SgBoardMotion *self, const SgSprite *piece, SgSpot home);
void sg_board_motion_pulse (SgBoardMotion *self, SgSpotSet spots, SgRgb rgb);
void sg_board_motion_celebrate (SgBoardMotion *self, SgSide winner);
void sg_board_motion_stir (SgBoardMotion *self);
void sg_board_motion_ripple (SgBoardMotion *self, SgVec at);

/* As sg_animator_show(): for a piece and an effect together, and for the ghost hand. */
guint sg_board_motion_show (SgBoardMotion *self, SgScene *scene, SgSprite *sprites);
guint sg_board_motion_show_ghost (SgBoardMotion *self, SgScene *scene, SgSprite *sprites);
