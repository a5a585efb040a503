/* Asks the computer for a move, off the main thread. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

/* The question for the game's cursor. It points into the game, so it lasts until the next move. */
SgQuestion sg_game_make_question (SgGame *game, guint rung, guint64 seed);

/* The search gets its own copy of the positions, and never sees the deal. `done` is called on this
 * thread, and never once `cancellable` is cancelled: so `data` need only last until then. */
void sg_search_task_choose (SgGame *game, guint rung, guint64 seed, GCancellable *cancellable,
                            void (*done) (gpointer data, SgMove move), gpointer data);

typedef void (*SgRated) (gpointer data, const SgRating *ratings, guint n_ratings);

/* The same for sg_computer_rate_moves(). The position must follow the earlier ones in one array. */
void sg_search_task_rate (const SgQuestion *question, guint work, GCancellable *cancellable,
                          SgRated rated, gpointer data);

/* Cancels and drops `*cancellable`, if there is one. */
void sg_search_task_cancel (GCancellable **cancellable);
