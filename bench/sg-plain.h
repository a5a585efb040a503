/* The plain move generator: for each stone, place, rotation and path, follow the path and keep the
 * move if it is legal. It is the yardstick for the engine's speed, and a second opinion on its
 * moves. */
#pragma once

#include "engine/sg-moves.h"

/* As sg_position_list_moves(), in another order. */
void sg_plain_list_moves (const SgPosition *position, SgMoveList *list);

/* As sg_position_perft(). */
guint64 sg_plain_perft (const SgPosition *position, guint depth);
