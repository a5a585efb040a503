/* Where a scene's arrow lies. */
#pragma once

#include "paint/sg-geometry.h"
#include "paint/sg-scene.h"

#define SG_ARROW_LENGTH 0.52

/* From the centre of a spot to the tip of an arrow at it. */
double sg_arrow_get_gap (SgSpot spot);

/* The edge, as of a tile on its spot, from which the arrow comes so as to hide the least of the lit
 * paths, the stones and the rings. */
guint sg_scene_aim_arrow (const SgScene *scene);
