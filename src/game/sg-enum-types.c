/* The engine's enums as GTypes. */
#include "game/sg-enum-types.h"

#include "engine/sg-board.h"

/* clang-format off */
G_DEFINE_ENUM_TYPE (SgSide, sg_side,
                    G_DEFINE_ENUM_VALUE (SG_SIDE_SOUTH, "south"),
                    G_DEFINE_ENUM_VALUE (SG_SIDE_WEST, "west"),
                    G_DEFINE_ENUM_VALUE (SG_SIDE_NORTH, "north"),
                    G_DEFINE_ENUM_VALUE (SG_SIDE_EAST, "east"))

G_DEFINE_ENUM_TYPE (SgColour, sg_colour,
                    G_DEFINE_ENUM_VALUE (SG_COLOUR_BLUE, "blue"),
                    G_DEFINE_ENUM_VALUE (SG_COLOUR_YELLOW, "yellow"),
                    G_DEFINE_ENUM_VALUE (SG_COLOUR_RED, "red"),
                    G_DEFINE_ENUM_VALUE (SG_COLOUR_GREEN, "green"))
/* clang-format on */
