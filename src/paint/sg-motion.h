/* Animations, as sprites above a scene that stands still. They know nothing of clocks. */
#pragma once

#include "paint/sg-painter.h"

typedef enum
{
  SG_MOTION_MOVE,
  SG_MOTION_SPIN,
  SG_MOTION_PULSE
} SgMotionKind;

typedef struct
{
  SgMotionKind kind;
  /* What to show under the sprites. */
  SgScene backdrop;
  double seconds;

  /* The rest is private. */
  SgMove move;
  SgCurve curve;
  SgFace lifted;
  SgFace handed_on;
  SgSide receiver;
  gboolean tile_from_circle;
  double angle;
  SgSpotSet spots;
  SgRgb rgb;
} SgMotion;

enum
{
  SG_MAX_SPRITES = SG_MAX_VERDICT_ROUTES
};

/* The tile settles, the stone runs, and the lifted tile turns over and goes to the next player.
 * `shown` is what was on the board just before, with or without a preview of the move. */
void sg_motion_init_move (SgMotion *self, const SgScene *shown, const SgPosition *before,
                          SgMove move, const SgPosition *after);

/* The scene's preview arrives at its rotation from `eighths` earlier. */
void sg_motion_init_spin (SgMotion *self, const SgScene *scene, int eighths);

/* Rings spread from the spots, twice. */
void sg_motion_init_pulse (SgMotion *self, const SgScene *scene, SgSpotSet spots, SgRgb rgb);

/* When a move's stone sets off and when it arrives, in seconds from the start. */
double sg_motion_get_departure (const SgMotion *self);
double sg_motion_get_arrival (const SgMotion *self);

/* The sprites at `time` seconds from the start, lowest first. Returns their number. */
guint sg_motion_get_sprites (const SgMotion *self, double time, SgSprite sprites[SG_MAX_SPRITES]);
