/* Plays the computer's seats of a game. Any change of the game cancels its search, so that no late
 * move arrives. Signal: "changed", when it is paused or resumed. */
#pragma once

#include "game/sg-game.h"

/* In milliseconds: how long a position is shown before the computer changes it. */
enum
{
  SG_OPPONENT_USUAL_DELAY = 600
};

#define SG_TYPE_OPPONENT (sg_opponent_get_type ())
G_DECLARE_FINAL_TYPE (SgOpponent, sg_opponent, SG, OPPONENT, GObject)

/* It starts out unwatched. */
SgOpponent *sg_opponent_new (SgGame *game, guint64 seed, guint delay);

/* It thinks only while its game is watched, and moves only once the board is still, too. */
void sg_opponent_set_watched (SgOpponent *self, gboolean watched);
void sg_opponent_set_board_busy (SgOpponent *self, gboolean busy);

/* It also pauses itself when the cursor is put back on one of its turns, where a move of its own
 * would drop the rest of the game. Any move resumes it. */
gboolean sg_opponent_get_paused (SgOpponent *self);
void sg_opponent_set_paused (SgOpponent *self, gboolean paused);
