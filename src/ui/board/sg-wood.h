/* A table of the board's wood, in the board's frame, on which its child lies. */
#pragma once

#include <adwaita.h>

#define SG_TYPE_WOOD (sg_wood_get_type ())
G_DECLARE_FINAL_TYPE (SgWood, sg_wood, SG, WOOD, AdwBin)
