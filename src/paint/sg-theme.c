/* The board's colours. */
#include "paint/sg-theme.h"

static const SgTheme themes[SG_N_LOOKS] = {
  [SG_LOOK_LIGHT] = {
    .frame = 0x7a4c2a,
    .field = 0xe3bd86,
    .groove = 0x5a3a1e,
    .socket = 0x170c05,
    .tile_back = 0x97603a,
    .inlay = 0xf2d7a4,
    .tile_faces = { 0x392113, 0x5e3921 },
    .tile_rim = 0xa67848,
    .path = 0xfff4d9,
    .quiet_path = 0xc8bba4,
    .square = 0x3f6461,
    .point = 0xebcf9f,
    .texture = 1,
  },
  [SG_LOOK_DARK] = {
    .frame = 0x352113,
    .field = 0x76553a,
    .groove = 0x150c05,
    .socket = 0x0e0703,
    .tile_back = 0x8a5733,
    .inlay = 0xe2c28a,
    .tile_faces = { 0x2a190f, 0x482b18 },
    .tile_rim = 0x8c643c,
    .path = 0xf0e3c5,
    .quiet_path = 0xaca190,
    .square = 0x31504e,
    .point = 0xcdb991,
    .texture = 1,
  },
  [SG_LOOK_HIGH_CONTRAST] = {
    .frame = 0x000000,
    .field = 0xf0e4cc,
    .groove = 0x000000,
    .socket = 0x000000,
    .tile_back = 0x7d5632,
    .inlay = 0xffffff,
    .tile_faces = { 0x000000, 0x3a2a1e },
    .tile_rim = 0x9c7a55,
    .path = 0xffffff,
    .quiet_path = 0xd0d0d0,
    .square = 0x3c5c5b,
    .point = 0xffffff,
    .texture = 0,
  },
  [SG_LOOK_PAPER] = {
    .frame = 0xffffff,
    .field = 0xffffff,
    .groove = 0x000000,
    .socket = 0x808080,
    .tile_back = 0xd0d0d0,
    .inlay = 0x505050,
    .tile_faces = { 0xffffff, 0xececec },
    .tile_rim = 0x808080,
    .path = 0x000000,
    .quiet_path = 0x606060,
    .square = 0xffffff,
    .point = 0xffffff,
    .texture = 0,
    .ink = TRUE,
  },
};

static const SgPalette palettes[SG_N_COLOURS] = {
  [SG_COLOUR_BLUE] = { 0x1c71d8, 0xa3cdff, 0x124a91, 0x459fff, 0x2a5f9e, SG_RGB_WHITE },
  [SG_COLOUR_YELLOW] = { 0xf6c519, 0xffe884, 0x7d5800, 0xffd42e, 0xd9a616, 0x4a3300 },
  [SG_COLOUR_RED] = { 0xd31f2d, 0xffb8b1, 0x8f121b, 0xff5d52, 0xa5302f, SG_RGB_WHITE },
  [SG_COLOUR_GREEN] = { 0x1d9655, 0x8ff0a4, 0x0f5c33, 0x36cc6c, 0x2a7a4b, SG_RGB_WHITE },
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
