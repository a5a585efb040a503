/* A game in the library's list. Properties: "number"; "players" and "progress", both plain text. */
#pragma once

#include "game/sg-game.h"

#define SG_TYPE_KEPT_GAME (sg_kept_game_get_type ())
G_DECLARE_FINAL_TYPE (SgKeptGame, sg_kept_game, SG, KEPT_GAME, GObject)

/* `time` is when it was put aside, or NULL if that is not known. */
SgKeptGame *sg_kept_game_new (guint number, SgGame *game, GDateTime *time);

guint sg_kept_game_get_number (SgKeptGame *self);
