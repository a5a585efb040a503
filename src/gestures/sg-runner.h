/* A stone under a finger. It keeps to its own paths while the finger stays near one, and otherwise
 * goes where the finger goes. */
#pragma once

#include "paint/sg-geometry.h"

typedef struct
{
  SgStop from;
  /* Where the stone is. */
  SgVec at;

  /* The rest is private. */
  SgVec finger;
  SgRoute routes[SG_MAX_EXITS];
  guint n_routes;
  /* The route that it is on, or -1, and how far along. */
  int route;
  double distance;
} SgRunner;

/* It has the paths of `position`, or none if that is NULL. */
void sg_runner_init (SgRunner *self, SgStop from, const SgPosition *position);

void sg_runner_follow (SgRunner *self, SgVec finger);

/* Whether letting go now would only put it back. After a whole loop it would not. */
gboolean sg_runner_is_home (const SgRunner *self);

/* The stop or the place that it would be left on, or SG_NOWHERE. */
SgSpot sg_runner_get_spot (const SgRunner *self);
