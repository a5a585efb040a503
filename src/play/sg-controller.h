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
#include "storage/sg-library.h"

#define SG_TYPE_CONTROLLER (sg_controller_get_type ())
G_DECLARE_FINAL_TYPE (SgController, sg_controller, SG, CONTROLLER, GObject)

SgController *sg_controller_new (SgLibrary *shelf);

SgLibrary *sg_controller_get_shelf (SgController *self);

/* These are NULL while the table is empty. */
SgGame *sg_controller_get_game (SgController *self);
SgTurn *sg_controller_get_turn (SgController *self);
SgOpponent *sg_controller_get_opponent (SgController *self);
SgHint *sg_controller_get_hint (SgController *self);

/* Brings back the latest unfinished game, if there is one. */
void sg_controller_restore (SgController *self);

/* Whether the game on the table has been begun and not ended, so that it is worth keeping. */
gboolean sg_controller_is_unfinished (SgController *self);

/* Puts `game` on the table. If the unfinished one cannot be shelved, nothing changes. */
gboolean sg_controller_put (SgController *self, SgGame *game, GError **error);

/* The same, giving up whatever was there. */
void sg_controller_put_discarding (SgController *self, SgGame *game);

/* Fixes the shuffles and the computer's play: the next game uses `seed`, and each later one the
 * next number. */
void sg_controller_set_seed (SgController *self, guint64 seed);

/* The generator for the next game's shuffle. */
GRand *sg_controller_next_rand (SgController *self);
