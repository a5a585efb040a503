/* A whole game: the players, the starting position, the deal, the moves and a cursor among them.
 * It tells nobody when it changes: a game that is on a board is changed only by its controller. */
#pragma once

#include <glib-object.h>

#include "engine/sg-deal.h"
#include "engine/sg-judge.h"
#include "game/sg-players.h"

#define SG_TYPE_GAME (sg_game_get_type ())
G_DECLARE_FINAL_TYPE (SgGame, sg_game, SG, GAME, GObject)

/* The deal must fit the position. `players` may be NULL, for the usual colours. */
SgGame *sg_game_new (const SgPosition *start, const SgDeal *deal, const SgPlayers *players);

/* The same, with the face-down tiles shuffled by `rand`. */
SgGame *sg_game_new_shuffled (const SgPosition *start, const SgPlayers *players, GRand *rand);

/* The same players from the same start, newly shuffled. An opening gets a new swap tile too. */
SgGame *sg_game_new_rematch (SgGame *self, GRand *rand);

/* A copy without the moves after the cursor. */
SgGame *sg_game_new_branch (SgGame *self);

const SgPlayers *sg_game_get_players (SgGame *self);
const SgDeal *sg_game_get_deal (SgGame *self);

guint sg_game_get_n_moves (SgGame *self);
SgMove sg_game_get_move (SgGame *self, guint index);

/* How many moves lead to the current position. */
guint sg_game_get_cursor (SgGame *self);
void sg_game_set_cursor (SgGame *self, guint cursor);

/* The position after `n_moves` moves. Positions lie in one array, valid until the next move. */
const SgPosition *sg_game_get_position_at (SgGame *self, guint n_moves);
SgStatus sg_game_get_status_at (SgGame *self, guint n_moves);

/* The same at the cursor. */
const SgPosition *sg_game_get_position (SgGame *self);
SgStatus sg_game_get_status (SgGame *self);

/* The level of the computer that is to move; 0 if it is a person's turn, or the game is over. */
guint sg_game_get_mover_level (SgGame *self);
gboolean sg_game_has_person (SgGame *self);

/* Finds the route of the move before the cursor. There is none at the start or after a pass. */
gboolean sg_game_find_last_route (SgGame *self, SgRoute *route);

/* Plays `move` at the cursor if it is legal. Later moves are dropped, unless it is the next of
 * them. */
SgVerdict sg_game_play (SgGame *self, SgMove move);

/* These step from one decision to the next. A pass is forced, so it is not one, and nor is the
 * computer's move in a game with a person. */
gboolean sg_game_can_undo (SgGame *self);
gboolean sg_game_can_redo (SgGame *self);
void sg_game_undo (SgGame *self);
void sg_game_redo (SgGame *self);
