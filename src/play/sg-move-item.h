/* A row of the list of moves: row 0 is the start, and row n the position after move n.
 *
 * Properties: "is-move", "number", "colour", "run", "place", and all of it as a "sentence". */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_TYPE_MOVE_ITEM (sg_move_item_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveItem, sg_move_item, SG, MOVE_ITEM, GObject)

/* Makes the rows from `first` on anew. */
void sg_move_items_update (GListStore *rows, SgGame *game, guint first);
