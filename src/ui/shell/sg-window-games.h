/* How the window starts, opens and saves games, and what it says when that fails. */
#pragma once

#include "ui/shell/sg-window.h"

void sg_window_add_game_actions (SgWindow *self);

/* Puts a game on the table and shows it. An unfinished game is shelved, and the player is told. */
void sg_window_put_game (SgWindow *self, SgGame *game);

/* The same for a file. If it is refused, the open game stays as it was. */
void sg_window_open_file (SgWindow *self, GFile *file);

/* Plays on from just before a move of the reviewed game, which is shelved with all its moves. The
 * practice game has no shelf, and is only wound back. */
void sg_window_try_again (SgWindow *self, SgGame *game, guint index);
