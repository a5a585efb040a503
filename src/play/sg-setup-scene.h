/* How a setup looks on the board. */
#pragma once

#include "game/sg-setup.h"
#include "paint/sg-scene.h"

/* The board as the setup stands, with the points that can and cannot be chosen. */
void sg_scene_init_for_setup (SgScene *scene, SgSetup *setup);
