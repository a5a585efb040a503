/* A thing that is drawn above the scene. */
#pragma once

#include "paint/sg-geometry.h"
#include "paint/sg-theme.h"

typedef enum
{
  SG_SPRITE_TILE,
  SG_SPRITE_STONE,
  SG_SPRITE_PULSE,
  SG_SPRITE_BURST,
  /* Its fingertip is at the centre. */
  SG_SPRITE_HAND
} SgSpriteKind;

typedef struct
{
  SgSpriteKind kind;
  SgVec centre;
  /* How far it is lifted off the board, or how far a pulse or a burst has spread: 0 to 1. */
  double lift;
  /* A tile's face, its angle, and how far it is from lying flat to standing on its edge. */
  SgFace face;
  double angle;
  double tilt;
  /* A stone's or a burst's colour. */
  SgColour colour;
  /* A pulse's colour, and the radius that it starts from, or that a burst reaches. */
  SgRgb rgb;
  double radius;
  /* How much shows through it: 0 to 1. */
  double fade;
} SgSprite;
