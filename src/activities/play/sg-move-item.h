/* A row of the list of moves: row 0 is the start, and row n the position after move n.
 *
 * Properties: "is-move", "number", "colour", "run", "place", "comment", "annotated", and all of it
 * as a "sentence". Signal: "changed", when its comment or its variations have. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_TYPE_MOVE_ITEM (sg_move_item_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveItem, sg_move_item, SG, MOVE_ITEM, GObject)

/* Brings the rows up to date with the shown line. Those that are there must be of the same tree,
 * with no node freed since. */
void sg_move_items_update (GListStore *rows, SgGame *game);

guint sg_move_item_get_row (SgMoveItem *self);

/* A name for each of sg_game_list_variations(). */
GStrv sg_move_item_list_variations (SgMoveItem *self);
