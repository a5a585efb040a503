/* What a scene shows, for those who cannot see it. It is plain text in the scene's language. */
#pragma once

#include "paint/sg-scene.h"

/* The accessible name of a spot: what is there, and then how it is marked. */
char *sg_scene_name_spot (const SgScene *self, SgSpot spot);

/* What a prompt or a refusal points at; NULL if nothing. */
char *sg_scene_list_pointed (const SgScene *self);

/* The whole position, with the swap tile and all that is marked. */
char *sg_scene_describe (const SgScene *self);
