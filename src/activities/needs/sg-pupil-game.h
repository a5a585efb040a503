/* The activity "pupil-game": the review of a copy of one of a pupil's games, which is never saved.
 * Without an argument it takes the present player's latest. */
#pragma once

#include "session/sg-session.h"

/* A timed game is not shown until it has its result, since a review is help. That is told, as is a
 * game that cannot be read. */
void sg_pupil_game_open (SgSession *session, SgId pupil, guint number);
