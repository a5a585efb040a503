/* Animations, as sprites above a scene that stands still. They know nothing of clocks. */
#pragma once

#include "paint/sg-painter.h"

typedef enum
{
  SG_MOTION_MOVE,
  SG_MOTION_SPIN,
  SG_MOTION_SLIDE,
  /* These move no piece, and can run beside one that does. */
  SG_MOTION_PULSE,
  SG_MOTION_RIPPLE,
  SG_MOTION_STIR,
  SG_MOTION_WIN,
  SG_MOTION_GESTURE
} SgMotionKind;

typedef struct
{
  SgMotionKind kind;
  double seconds;

  /* The rest is private. */
  SgScene scene;
  SgMove move;
  SgCurve curve;
  SgFace lifted;
  SgFace handed_on;
  SgSide receiver;
  gboolean tile_from_circle;
  gboolean carried;
  gboolean returns;
  SgSprite sprite;
  SgSpotSet spots;
} SgMotion;

enum
{
  SG_MAX_SPRITES = 10
};

/* The tile settles, the stone runs, and the lifted tile turns over and goes to the next player. A
 * stone that comes home throws sparks. `shown` is what was on the board just before, with or
 * without a preview of the move. A stone that was `carried` to its end over the preview has run
 * already. One that was carried with no tile laid goes back while the tile flies, to show how it
 * got there. */
void sg_motion_init_move (SgMotion *self, const SgScene *shown, const SgPosition *before,
                          SgMove move, const SgPosition *after, gboolean carried);

/* The scene's preview arrives at its rotation from `eighths` earlier. */
void sg_motion_init_spin (SgMotion *self, const SgScene *scene, int eighths);

/* A piece that was let go returns to its spot. */
void sg_motion_init_slide (SgMotion *self, const SgScene *scene, const SgSprite *piece,
                           SgSpot home);

/* Rings spread from the spots, twice. */
void sg_motion_init_pulse (SgMotion *self, const SgScene *scene, SgSpotSet spots, SgRgb rgb);

/* One small ring, to show that a touch was felt. */
void sg_motion_init_ripple (SgMotion *self, SgVec at);

/* The swap tile rocks in its circle, as it wants to be laid first. */
void sg_motion_init_stir (SgMotion *self, const SgScene *scene);

/* The winner's stones jump in turn, under fireworks. */
void sg_motion_init_win (SgMotion *self, const SgScene *scene, SgSide winner);

/* A ghost hand makes the scene's gesture a few times, and then rests. */
void sg_motion_init_gesture (SgMotion *self, const SgScene *scene);

/* When a move's stone sets off and when it arrives, in seconds from the start. */
double sg_motion_get_departure (const SgMotion *self);
double sg_motion_get_arrival (const SgMotion *self);

/* Makes a scene into what is shown under the sprites. */
void sg_motion_cover (const SgMotion *self, SgScene *scene);

/* The sprites at `time` seconds from the start, lowest first. Returns their number. */
guint sg_motion_get_sprites (const SgMotion *self, double time, SgSprite sprites[SG_MAX_SPRITES]);
