/* A library's games that have a move, the latest first. It fills between frames, and follows every
 * change.
 *
 * Properties: "games", a list of SgKeptGame; "loading"; "query", which a page searches for;
 * "trouble", a sentence if some files in the data folder could not be read, else NULL. */
#pragma once

#include "player/sg-library.h"

#define SG_TYPE_GAME_LIST (sg_game_list_get_type ())
G_DECLARE_FINAL_TYPE (SgGameList, sg_game_list, SG, GAME_LIST, GObject)

SgGameList *sg_game_list_new (SgLibrary *library);

GListModel *sg_game_list_get_games (SgGameList *self);
gboolean sg_game_list_is_loading (SgGameList *self);
const char *sg_game_list_get_query (SgGameList *self);

/* A text for each file that could not be read. */
const GPtrArray *sg_game_list_get_troubles (SgGameList *self);
