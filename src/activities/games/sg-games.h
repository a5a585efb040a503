/* The list of games, whose model is an SgGameList; and what can be done with one of them, by its
 * number. Each does nothing if there is no such game. */
#pragma once

#include "activities/games/sg-game-list.h"
#include "session/sg-session.h"

void sg_games_review (SgSession *session, guint number);
void sg_games_rename (SgSession *session, guint number, const char *title);

/* Behind the lock, if the game is timed, has a result, or seats another player. */
void sg_games_delete (SgSession *session, guint number);

/* Brings back the game that was deleted last. */
void sg_games_undelete (SgSession *session);
