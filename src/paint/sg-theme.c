/* The board's colours. */
#include "paint/sg-theme.h"

#include <math.h>

static const SgTheme themes[SG_N_LOOKS] = {
  [SG_LOOK_LIGHT] = {
    .frame = 0x7a4c2a,
    .field = 0xe0b87f,
    .groove = 0x5a3a1e,
    .socket = 0xa87a45,
    .tile_back = 0x96603a,
    .inlay = 0xf2d7a4,
    .tile_faces = { 0xfffaec, 0xf3e2bd },
    .path = 0x1f3238,
    .quiet_path = 0x5f625c,
    .square = 0x476867,
    .point = 0xf6ead0,
    .stain = 0.8,
    .texture = 1,
  },
  [SG_LOOK_DARK] = {
    .frame = 0x2f1e13,
    .field = 0x533823,
    .groove = 0x150c05,
    .socket = 0x7a5832,
    .tile_back = 0x855533,
    .inlay = 0xe2c28a,
    .tile_faces = { 0xe6dabf, 0xd6c39c },
    .path = 0x16252a,
    .quiet_path = 0x4b4e49,
    .square = 0x385554,
    .point = 0xcdb991,
    .stain = 0.7,
    .texture = 1,
    .dark_field = TRUE,
  },
  [SG_LOOK_HIGH_CONTRAST] = {
    .frame = 0x000000,
    .field = 0xf0e4cc,
    .groove = 0x000000,
    .socket = 0x8a7150,
    .tile_back = 0x74563c,
    .inlay = 0xffffff,
    .tile_faces = { 0xffffff, 0xf5ecd9 },
    .path = 0x000000,
    .quiet_path = 0x3d3d3d,
    .square = 0x3c5c5b,
    .point = 0xffffff,
    .stain = 1,
    .texture = 0,
  },
  [SG_LOOK_PAPER] = {
    .frame = 0xffffff,
    .field = 0xffffff,
    .groove = 0x000000,
    .socket = 0x909090,
    .tile_back = 0xd0d0d0,
    .inlay = 0x505050,
    .tile_faces = { 0xffffff, 0xf0f0f0 },
    .path = 0x000000,
    .quiet_path = 0x606060,
    .square = 0xffffff,
    .point = 0xffffff,
    .stain = 0,
    .texture = 0,
  },
};

static const SgPalette palettes[SG_N_COLOURS] = {
  [SG_COLOUR_BLUE] = { 0x1c71d8, 0xa3cdff, 0x124a91, SG_RGB_WHITE },
  [SG_COLOUR_YELLOW] = { 0xf6c519, 0xffe884, 0x7d5800, 0x4a3300 },
  [SG_COLOUR_RED] = { 0xd31f2d, 0xffb8b1, 0x8f121b, SG_RGB_WHITE },
  [SG_COLOUR_GREEN] = { 0x1d9655, 0x8ff0a4, 0x0f5c33, SG_RGB_WHITE },
};

const SgTheme *
sg_theme_get (SgLook look)
{
  return &themes[look];
}

const SgPalette *
sg_palette_get (SgColour colour)
{
  return &palettes[colour];
}

SgRgb
sg_rgb_mix (SgRgb from, SgRgb to, double share)
{
  SgRgb mixed = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    mixed |= (SgRgb) lround ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
             << shift;
  return mixed;
}
