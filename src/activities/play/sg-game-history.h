/* A game as a whole, on a controller's board: going through it, its variations and comments, ending
 * it, and saving it. Each action does nothing where it does not apply.
 *
 * A timed game allows no Undo and no way to another position until it has a result, which then
 * stands. That is refused here, so a key or a D-Bus action cannot get round a hidden button.
 *
 * Properties: "moves", a list of SgMoveItem, and those that enable the actions.
 * Signal: "deferred", when an action has to wait for the PIN. */
#pragma once

#include "play/sg-controller.h"
#include "player/sg-library.h"
#include "session/sg-lock.h"

#define SG_TYPE_GAME_HISTORY (sg_game_history_get_type ())
G_DECLARE_FINAL_TYPE (SgGameHistory, sg_game_history, SG, GAME_HISTORY, GObject)

/* It saves every change of the game to `library`, unless that is NULL. */
SgGameHistory *sg_game_history_new (SgController *controller, SgLibrary *library);

/* From then on these are behind it: ending a timed game, changing one of its seats, reopening a
 * game, and putting another ending or a variation in a result's place. None happens if the position
 * changes meanwhile. */
void sg_game_history_set_lock (SgGameHistory *self, SgLock *lock);

SgController *sg_game_history_get_controller (SgGameHistory *self);
SgGame *sg_game_history_get_game (SgGameHistory *self);

gboolean sg_game_history_can_end (SgGameHistory *self);

/* The controller's hooks of the same names call these. An action for which the game's file has no
 * room is concluded as SG_EVENT_FULL. */
gboolean sg_game_history_allows (SgGameHistory *self, SgMove move);
void sg_game_history_follow (SgGameHistory *self, const SgEvent *event);

void sg_game_history_save (SgGameHistory *self);

void sg_game_history_undo (SgGameHistory *self);
void sg_game_history_redo (SgGameHistory *self);

/* Shows the position after `cursor` moves. If the computer is to move there, it is paused. */
void sg_game_history_jump (SgGameHistory *self, guint cursor);

/* Goes back to the live game. */
void sg_game_history_return (SgGameHistory *self);

/* Shows one of those that sg_game_list_variations() gives for `number`. */
void sg_game_history_enter_variation (SgGameHistory *self, guint number, guint index);

/* As sg_game_add_variation(), if the game's file has room. */
void sg_game_history_add_variation (SgGameHistory *self, GNode *node, SgMove move);

/* Makes the shown variation the main line, or deletes it. */
void sg_game_history_promote (SgGameHistory *self);
void sg_game_history_delete_variation (SgGameHistory *self);

/* On the move before the cursor. An empty one takes it away. */
void sg_game_history_set_comment (SgGameHistory *self, const char *text);

/* The pen's annotations, on any of the game's moves. NULL takes them away. */
void sg_game_history_annotate (SgGameHistory *self, GNode *node, const char *text);

/* Ends the game by one of the players' own endings. `resigned` is read only for that one. */
void sg_game_history_end (SgGameHistory *self, SgStatus ending, SgSide resigned);

/* Takes such an ending back. */
void sg_game_history_reopen (SgGameHistory *self);

/* A change at the table, at the cursor; and that by which the others play on after a win. */
void sg_game_history_change (SgGameHistory *self, const SgSeatChange *wish);
void sg_game_history_play_on (SgGameHistory *self);
