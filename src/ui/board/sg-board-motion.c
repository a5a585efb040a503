/* Which of the board's animations run, and when. */
#include "ui/board/sg-board-view-private.h"

static void
start_ghost (SgBoardView *self)
{
  sg_animator_stop (&self->ghost);
  if (self->scene.gesture.kind == SG_GESTURE_NONE || sg_board_view_is_moving (self))
    return;
  sg_motion_init_gesture (&self->ghost.motion, &self->scene);
  sg_animator_start (&self->ghost);
}

static void
on_piece_settled (GtkWidget *widget, const SgMotion *motion)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);

  if (motion->kind != SG_MOTION_MOVE)
    return;
  if (self->winner != SG_SIDE_NONE)
    sg_board_view_celebrate (self, self->winner);
  start_ghost (self);
  g_signal_emit_by_name (self, "settled");
}

void
sg_board_view_init_motion (SgBoardView *self)
{
  self->winner = SG_SIDE_NONE;
  sg_animator_init (&self->pieces, GTK_WIDGET (self), on_piece_settled);
  sg_animator_init (&self->effects, GTK_WIDGET (self), NULL);
  sg_animator_init (&self->ghost, GTK_WIDGET (self), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (start_ghost), NULL);
}

static gboolean
is_celebrating (SgBoardView *self)
{
  return self->effects.running && self->effects.motion.kind == SG_MOTION_WIN;
}

/* A new scene ends every motion, but for a move to it and the celebration of it, and starts
 * its own gesture. */
void
sg_board_view_follow_motion (SgBoardView *self)
{
  gboolean same = sg_position_equal (&self->scene.position, &self->after_move);

  if (!same || !is_celebrating (self))
    sg_animator_stop (&self->effects);
  if (!same || !sg_board_view_is_moving (self))
    sg_animator_stop (&self->pieces);
  start_ghost (self);
}

void
sg_board_view_play_move (SgBoardView *self, const SgEvent *event)
{
  sg_motion_init_move (&self->pieces.motion, &self->scene, &event->before, event->move,
                       &event->after, event->carried);
  self->after_move = event->after;
  self->winner = SG_SIDE_NONE;
  sg_animator_start (&self->pieces);
}

gboolean
sg_board_view_is_moving (SgBoardView *self)
{
  return self->pieces.running && self->pieces.motion.kind == SG_MOTION_MOVE;
}

double
sg_board_view_get_departure (SgBoardView *self)
{
  return sg_board_view_is_moving (self) ? sg_motion_get_departure (&self->pieces.motion) : 0;
}

double
sg_board_view_get_arrival (SgBoardView *self)
{
  return sg_board_view_is_moving (self) ? sg_motion_get_arrival (&self->pieces.motion) : 0;
}

void
sg_board_view_spin (SgBoardView *self, int eighths)
{
  if (sg_board_view_is_moving (self) || self->scene.preview == SG_NOWHERE)
    return;
  sg_motion_init_spin (&self->pieces.motion, &self->scene, eighths);
  sg_animator_start (&self->pieces);
}

void
sg_board_view_slide (SgBoardView *self, const SgSprite *piece, SgSpot home)
{
  if (sg_board_view_is_moving (self))
    return;
  sg_motion_init_slide (&self->pieces.motion, &self->scene, piece, home);
  sg_animator_start (&self->pieces);
}

void
sg_board_view_pulse (SgBoardView *self, SgSpotSet spots, SgRgb rgb)
{
  if (sg_board_view_is_moving (self) || spots == 0)
    return;
  sg_motion_init_pulse (&self->effects.motion, &self->scene, spots, rgb);
  sg_animator_start (&self->effects);
}

void
sg_board_view_ripple (SgBoardView *self, SgVec at)
{
  if (is_celebrating (self))
    return;
  sg_motion_init_ripple (&self->effects.motion, at);
  sg_animator_start (&self->effects);
}

void
sg_board_view_celebrate (SgBoardView *self, SgSide winner)
{
  self->winner = sg_board_view_is_moving (self) ? winner : SG_SIDE_NONE;
  if (sg_board_view_is_moving (self))
    return;
  self->after_move = self->scene.position;
  sg_motion_init_win (&self->effects.motion, &self->scene, winner);
  sg_animator_start (&self->effects);
}
