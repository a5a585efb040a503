/* A game in a list. It holds no moves: lists read only the columns beside a game's text, so a
 * launch judges no game but the one that it resumes.
 *
 * Properties, all plain text: "name", which is the title or else the players;
 * "players", which is NULL if they are the name; "state"; "date"; and all of it as a "sentence". */
#pragma once

#include "player/sg-roster.h"
#include "store/sg-game-record.h"

#define SG_TYPE_KEPT_GAME (sg_kept_game_get_type ())
G_DECLARE_FINAL_TYPE (SgKeptGame, sg_kept_game, SG, KEPT_GAME, GObject)

/* NULL if the game is gone, or has no move. It may be in the bin. */
SgKeptGame *sg_kept_game_read (SgRoster *roster, guint number);

/* Gives a game's seats their players, by the names that they have now. One who has been removed, or
 * is on another machine, has none. */
void sg_kept_game_name_seats (SgRoster *roster, SgId family, SgPlayers *players);

guint sg_kept_game_get_number (SgKeptGame *self);

/* Its seats are named. */
const SgGameSummary *sg_kept_game_get_summary (SgKeptGame *self);

/* Whether each word of `query` is in the title, or in a player's or an animal's name. */
gboolean sg_kept_game_matches (SgKeptGame *self, const char *query);
