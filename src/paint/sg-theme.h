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

/* The faces that each animal has. */
typedef enum
{
  SG_MOOD_CALM,
  SG_MOOD_THINKING,
  SG_MOOD_PLEASED,
  SG_MOOD_SURPRISED,
  /* A good loser's: rueful and friendly. */
  SG_MOOD_BEATEN,
} SgMood;

#define SG_N_MOODS (SG_MOOD_BEATEN + 1)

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
  SgRgb tile_rim;
  SgRgb path;
  /* A path that recedes behind lit ones. */
  SgRgb quiet_path;
  SgRgb square;
  SgRgb point;
  /* The strength of the wood's grain and of shadows, from 0 to 1. */
  double texture;
  /* Whether it is dark lines on a light ground, with no colour but on the pieces. */
  gboolean ink;
} SgTheme;

typedef struct
{
  SgRgb main;
  /* For highlights on dark ground, and on light ground. */
  SgRgb light;
  SgRgb dark;
  /* A lit path on a dark tile, and the wood of the player's home. */
  SgRgb glow;
  SgRgb stain;
  /* The emblem's colour, on the stone and on the home. */
  SgRgb emblem;
} SgPalette;

/* Highlights that belong to no player. */
enum
{
  SG_RGB_WHITE = 0xffffff,
  SG_RGB_BLACK = 0x000000,
  SG_RGB_INK = 0x21140a,
  SG_RGB_ALERT = 0xb83a05,
  SG_RGB_GUIDE = 0x9c36b5,
  SG_RGB_GUIDE_GLOW = 0xcd72f0,
  SG_RGB_TRACE = 0x3fe0d0,
  SG_RGB_GOLD = 0xffd23f,
  SG_RGB_PEN = 0xc8007a,
};

const SgTheme *sg_theme_get (SgLook look);
const SgPalette *sg_palette_get (SgColour colour);
