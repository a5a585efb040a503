/* The two games that a player has on a board: the one to go on with, and the practice game. Nothing
 * asks before one is replaced, since it stays in the library.
 *
 * Signals: "changed", with an SgBoard whose game has come or gone; "chosen", when a game is put on
 * the main board; "save-due", before a game is closed or the store is written out. */
#pragma once

#include "player/sg-player.h"
#include "session/sg-notice.h"

typedef enum
{
  SG_BOARD_MAIN,
  SG_BOARD_PRACTICE,
  SG_N_BOARDS
} SgBoard;

#define SG_TYPE_OPEN_GAMES (sg_open_games_get_type ())
G_DECLARE_FINAL_TYPE (SgOpenGames, sg_open_games, SG, OPEN_GAMES, GObject)

SgOpenGames *sg_open_games_new (SgPlayer *player, SgNotice *notice);

/* Fixes the shuffles and the computer's play: a board's next game uses `seed`, and each later one
 * the next number. */
void sg_open_games_set_seed (SgOpenGames *self, guint64 seed);

/* The generator for the next game's shuffle, and the seed of the game that is there. */
GRand *sg_open_games_next_rand (SgOpenGames *self, SgBoard board);
guint64 sg_open_games_get_seed (SgOpenGames *self, SgBoard board);

/* NULL for an empty board. The second first brings the player's unfinished game to one. */
SgGame *sg_open_games_get (SgOpenGames *self, SgBoard board);
SgGame *sg_open_games_resume (SgOpenGames *self, SgBoard board);

/* Resumes, and says whether play can go on there. */
gboolean sg_open_games_can_continue (SgOpenGames *self, SgBoard board);

/* Whether an open game is the unfinished practice game, on its board or not. */
gboolean sg_open_games_is_practice (SgOpenGames *self, SgGame *game);

/* A game that is new on a board counts for its players, unless it comes with a result. */
void sg_open_games_put (SgOpenGames *self, SgBoard board, SgGame *game);

/* The game that is in view, or NULL. It is never taken off its board. */
SgGame *sg_open_games_get_shown (SgOpenGames *self);
void sg_open_games_set_shown (SgOpenGames *self, SgGame *game);

/* Takes the games that were deleted, or changed from elsewhere, off their boards. */
void sg_open_games_drop_stale (SgOpenGames *self);

/* A game that is over leaves the main board, if there is another to go on with. */
void sg_open_games_drop_finished (SgOpenGames *self);
