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

/* The same, but it rates every move that was open to the player of move `index`. */
void sg_search_task_rate (SgGame *game, guint index, guint effort, GCancellable *cancellable,
                          SgRated rated, gpointer data);

/* The rating of a move that is among them. */
const SgRating *sg_ratings_find (const SgRating *ratings, guint n_ratings, SgMove move);

/* Cancels and drops `*cancellable`, if there is one. */
void sg_search_task_cancel (GCancellable **cancellable);
