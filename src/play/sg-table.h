/* The game that is on the table now. It is saved after every change, and an unfinished game goes
 * on the shelf before another takes its place.
 *
 * Property: "assist", which is handed on to each game's turn.
 * Signals: "replaced" when another game is put on the table; "changed" after that and after any
 * change of the turn or the pause; "moved" as the game's; "save-failed", with the cause, once per
 * run of failures. */
#pragma once

#include "play/sg-hint.h"
#include "play/sg-opponent.h"
#include "storage/sg-shelf.h"

#define SG_TYPE_TABLE (sg_table_get_type ())
G_DECLARE_FINAL_TYPE (SgTable, sg_table, SG, TABLE, GObject)

SgTable *sg_table_new (SgShelf *shelf);

SgShelf *sg_table_get_shelf (SgTable *self);

/* These are NULL while the table is empty. */
SgGame *sg_table_get_game (SgTable *self);
SgTurn *sg_table_get_turn (SgTable *self);
SgOpponent *sg_table_get_opponent (SgTable *self);
SgHint *sg_table_get_hint (SgTable *self);

/* Brings back the latest unfinished game, if there is one. */
void sg_table_restore (SgTable *self);

/* Whether the game on the table has been begun and not ended, so that it is worth keeping. */
gboolean sg_table_is_unfinished (SgTable *self);

/* Puts `game` on the table. If the unfinished one cannot be shelved, nothing changes. */
gboolean sg_table_put (SgTable *self, SgGame *game, GError **error);

/* The same, giving up whatever was there. */
void sg_table_put_discarding (SgTable *self, SgGame *game);

/* Fixes the shuffles and the computer's play: the next game uses `seed`, and each later one the
 * next number. */
void sg_table_set_seed (SgTable *self, guint64 seed);

/* The generator for the next game's shuffle. */
GRand *sg_table_next_rand (SgTable *self);
