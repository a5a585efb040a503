/* The board's colours. */
#include "paint/sg-theme.h"

static const SgTheme themes[SG_N_LOOKS] = {
  [SG_LOOK_LIGHT] = {
    .frame = 0x7a4c2a,
    .field = 0xe3bf8b,
    .groove = 0x5a3a1e,
    .tile_back = 0x96603a,
    .inlay = 0xf2d7a4,
    .tile_face = 0xfcf4e0,
    .path = 0xd6a563,
    .path_edge = 0x54341a,
    .square = 0x27403f,
    .point = 0xf1dfbb,
    .texture = 1,
  },
  [SG_LOOK_DARK] = {
    .frame = 0x2f1e13,
    .field = 0x533823,
    .groove = 0x150c05,
    .tile_back = 0x855533,
    .inlay = 0xe2c28a,
    .tile_face = 0xe0d1b1,
    .path = 0xbf8f50,
    .path_edge = 0x2e1b0b,
    .square = 0x172b2b,
    .point = 0xc9b48c,
    .texture = 1,
    .dark_field = TRUE,
  },
  [SG_LOOK_HIGH_CONTRAST] = {
    .frame = 0x000000,
    .field = 0xf0e4cc,
    .groove = 0x000000,
    .tile_back = 0x74563c,
    .inlay = 0xffffff,
    .tile_face = 0xffffff,
    .path = 0xe8c07c,
    .path_edge = 0x000000,
    .square = 0x000000,
    .point = 0xffffff,
    .texture = 0,
  },
  [SG_LOOK_PAPER] = {
    .frame = 0xffffff,
    .field = 0xffffff,
    .groove = 0x000000,
    .tile_back = 0xd0d0d0,
    .inlay = 0x505050,
    .tile_face = 0xffffff,
    .path = 0xe4e4e4,
    .path_edge = 0x000000,
    .square = 0xffffff,
    .point = 0xffffff,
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
