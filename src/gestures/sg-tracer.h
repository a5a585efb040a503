/* Finds the path under a finger, and how much of it to light. */
#pragma once

#include "paint/sg-geometry.h"
#include "paint/sg-scene.h"

/* Start with it zeroed. */
typedef struct
{
  SgTrace trace;
  /* How far along the path the finger is. */
  double distance;
} SgTracer;

/* Follows the finger, which keeps to its path through a crossing. Returns whether it is on a path;
 * if it is not, what was lit stays lit. */
gboolean sg_tracer_follow (SgTracer *self, const SgScene *scene, SgVec at);

/* Lights the whole of one of the paths that leave a stop or cross a place, counting round and
 * round. Returns whether the spot has any. */
gboolean sg_tracer_choose (SgTracer *self, const SgPosition *position, SgSpot spot, guint index);
