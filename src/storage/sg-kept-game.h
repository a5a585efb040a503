/* What the library's list shows of a game. It holds no moves, and can be made on any thread.
 *
 * Properties, all but "number" plain text: "name", which is the title or else the players;
 * "players", which is NULL if they are the name; "state"; "date"; and all of it as a "sentence". */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_TYPE_KEPT_GAME (sg_kept_game_get_type ())
G_DECLARE_FINAL_TYPE (SgKeptGame, sg_kept_game, SG, KEPT_GAME, GObject)

/* Reads a file of the library, without ever waiting for it. */
SgGame *sg_kept_game_load (GFile *file, GError **error);

/* Names a file that could not be read, and the cause. */
char *sg_kept_game_explain (GFile *file, const GError *cause);

SgKeptGame *sg_kept_game_new (guint number, SgGame *game);

/* NULL if the file is gone or its game has no move. An error is set only if it cannot be read. */
SgKeptGame *sg_kept_game_read (guint number, GFile *file, GError **error);

/* The first few of those explanations, as one text. */
char *sg_kept_game_join_troubles (const GPtrArray *troubles);

guint sg_kept_game_get_number (SgKeptGame *self);

/* NULL if it has none. */
const char *sg_kept_game_get_title (SgKeptGame *self);

/* The last position of a finished game, and otherwise the live one. */
const SgPosition *sg_kept_game_get_position (SgKeptGame *self);
const SgPlayers *sg_kept_game_get_players (SgKeptGame *self);

/* Whether each word of `query` is in the title, or in a player's or an animal's name. */
gboolean sg_kept_game_matches (SgKeptGame *self, const char *query);
