/* The board's colours, in each of its looks. */
#pragma once

#include "engine/sg-board.h"

/* 0xRRGGBB */
typedef guint32 SgRgb;

typedef enum
{
  SG_LOOK_LIGHT,
  SG_LOOK_DARK,
  SG_LOOK_HIGH_CONTRAST,
  /* Little ink, for a printer without colour. */
  SG_LOOK_PAPER,
  SG_N_LOOKS
} SgLook;

typedef struct
{
  SgRgb frame;
  SgRgb field;
  /* Lines cut into the field. */
  SgRgb groove;
  /* What shows between the tiles. */
  SgRgb socket;
  SgRgb tile_back;
  SgRgb inlay;
  /* Neighbouring tiles are of different woods. */
  SgRgb tile_faces[2];
  SgRgb path;
  /* A path that recedes behind lit ones. */
  SgRgb quiet_path;
  SgRgb square;
  SgRgb point;
  /* How strongly a home is stained in its owner's colour, from 0 to 1. */
  double stain;
  /* The strength of the wood's grain and of shadows, from 0 to 1. */
  double texture;
  gboolean dark_field;
} SgTheme;

typedef struct
{
  SgRgb main;
  /* For marks on dark ground, and on light ground. */
  SgRgb light;
  SgRgb dark;
  /* The emblem's colour on the stone. */
  SgRgb emblem;
} SgPalette;

/* Marks that belong to no player. */
enum
{
  SG_RGB_WHITE = 0xffffff,
  SG_RGB_BLACK = 0x000000,
  SG_RGB_INK = 0x21140a,
  SG_RGB_ALERT = 0xb83a05,
  SG_RGB_GUIDE = 0x9c36b5,
  SG_RGB_GUIDE_EDGE = 0x521561,
  SG_RGB_TRACE = 0x3fe0d0,
  SG_RGB_GOLD = 0xffd23f,
};

const SgTheme *sg_theme_get (SgLook look);
const SgPalette *sg_palette_get (SgColour colour);

/* `share` of the way from one colour to another. */
SgRgb sg_rgb_mix (SgRgb from, SgRgb to, double share);
