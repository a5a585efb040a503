/* How a turn looks on the board. Games and lessons show it in the same way. */
#pragma once

#include "paint/sg-scene.h"
#include "play/sg-turn.h"

/* The game's position, with the last route and the half-made move. */
void sg_scene_init_for_turn (SgScene *scene, SgTurn *turn);
