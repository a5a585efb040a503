/* Three animators, and which of their motions gives way to which. */
#include "ui/board/sg-board-motion.h"

struct SgBoardMotion
{
  GtkWidget *board;
  const SgScene *scene;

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

static void
start_ghost (SgBoardMotion *self)
{
  sg_animator_stop (&self->ghost);
  if (self->scene->gesture.kind == SG_GESTURE_NONE || sg_board_motion_is_moving (self))
    return;
  sg_motion_init_gesture (&self->ghost.motion, self->scene);
  sg_animator_start (&self->ghost);
}

static void
on_piece_settled (gpointer motion, gpointer data)
{
  SgBoardMotion *self = data;

  if (((SgMotion *) motion)->kind != SG_MOTION_MOVE)
    return;
  if (self->winner != SG_SIDE_NONE)
    sg_board_motion_celebrate (self, self->winner);
  start_ghost (self);
  g_signal_emit_by_name (self->board, "settled");
}

SgBoardMotion *
sg_board_motion_new (GtkWidget *board, const SgScene *scene)
{
  SgBoardMotion *self = g_new (SgBoardMotion, 1);

  *self = (SgBoardMotion){ board, scene, .winner = SG_SIDE_NONE };
  sg_animator_init (&self->pieces, board, on_piece_settled, self);
  sg_animator_init (&self->effects, board, NULL, NULL);
  sg_animator_init (&self->ghost, board, NULL, NULL);
  g_signal_connect_data (board, "map", G_CALLBACK (start_ghost), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

void
sg_board_motion_free (SgBoardMotion *self)
{
  sg_animator_clear (&self->pieces);
  sg_animator_clear (&self->effects);
  sg_animator_clear (&self->ghost);
  g_free (self);
}

static gboolean
is_celebrating (SgBoardMotion *self)
{
  return self->effects.running && self->effects.motion.kind == SG_MOTION_WIN;
}

void
sg_board_motion_follow_scene (SgBoardMotion *self)
{
  gboolean same = sg_position_equal (&self->scene->position, &self->after_move);

  if (!same || !is_celebrating (self))
    sg_animator_stop (&self->effects);
  if (!same || !sg_board_motion_is_moving (self))
    sg_animator_stop (&self->pieces);
  start_ghost (self);
}

void
sg_board_motion_play_move (SgBoardMotion *self, const SgEvent *event)
{
  sg_motion_init_move (&self->pieces.motion, self->scene, &event->before, event->move,
                       &event->after, event->carried);
  self->after_move = event->after;
  self->winner = SG_SIDE_NONE;
  sg_animator_start (&self->pieces);
}

gboolean
sg_board_motion_is_moving (SgBoardMotion *self)
{
  return self->pieces.running && self->pieces.motion.kind == SG_MOTION_MOVE;
}

double
sg_board_motion_get_departure (SgBoardMotion *self)
{
  return sg_board_motion_is_moving (self) ? sg_motion_get_departure (&self->pieces.motion) : 0;
}

double
sg_board_motion_get_arrival (SgBoardMotion *self)
{
  return sg_board_motion_is_moving (self) ? sg_motion_get_arrival (&self->pieces.motion) : 0;
}

void
sg_board_motion_finish (SgBoardMotion *self)
{
  sg_animator_finish (&self->pieces);
}

void
sg_board_motion_spin (SgBoardMotion *self, int eighths)
{
  if (sg_board_motion_is_moving (self) || self->scene->preview == SG_NOWHERE)
    return;
  sg_motion_init_spin (&self->pieces.motion, self->scene, eighths);
  sg_animator_start (&self->pieces);
}

void
sg_board_motion_slide (SgBoardMotion *self, const SgSprite *piece, SgSpot home)
{
  if (sg_board_motion_is_moving (self))
    return;
  sg_motion_init_slide (&self->pieces.motion, self->scene, piece, home);
  sg_animator_start (&self->pieces);
}

void
sg_board_motion_pulse (SgBoardMotion *self, SgSpotSet spots, SgRgb rgb)
{
  if (sg_board_motion_is_moving (self) || spots == 0)
    return;
  sg_motion_init_pulse (&self->effects.motion, self->scene, spots, rgb);
  sg_animator_start (&self->effects);
}

void
sg_board_motion_stir (SgBoardMotion *self)
{
  if (sg_board_motion_is_moving (self))
    return;
  sg_motion_init_stir (&self->effects.motion, self->scene);
  sg_animator_start (&self->effects);
}

void
sg_board_motion_ripple (SgBoardMotion *self, SgVec at)
{
  if (is_celebrating (self))
    return;
  sg_motion_init_ripple (&self->effects.motion, at);
  sg_animator_start (&self->effects);
}

void
sg_board_motion_celebrate (SgBoardMotion *self, SgSide winner)
{
  self->winner = sg_board_motion_is_moving (self) ? winner : SG_SIDE_NONE;
  if (sg_board_motion_is_moving (self))
    return;
  self->after_move = self->scene->position;
  sg_motion_init_win (&self->effects.motion, self->scene, winner);
  sg_animator_start (&self->effects);
}

guint
sg_board_motion_show (SgBoardMotion *self, SgScene *scene, SgSprite *sprites)
{
  guint n = sg_animator_show (&self->pieces, scene, sprites);

  scene->coordinates = self->scene->coordinates;
  scene->bottom = self->scene->bottom;
  return n + sg_animator_show (&self->effects, scene, sprites + n);
}

guint
sg_board_motion_show_ghost (SgBoardMotion *self, SgScene *scene, SgSprite *sprites)
{
  return sg_animator_show (&self->ghost, scene, sprites);
}
