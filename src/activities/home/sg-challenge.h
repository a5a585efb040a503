/* An animal's station: what its three stars are for, and the way to a game with it. The activity's
 * argument is the station's id, and its state a copy of the SgStation. Without an argument, it is
 * the first animal that is not beaten. */
#pragma once

#include "session/sg-session.h"

/* The unfinished game that was begun with that animal from the path, or NULL; and taking it up. */
SgGame *sg_challenge_find_game (SgOpenGames *games, guint rung);
void sg_challenge_resume (SgSession *session, guint rung);

/* The first takes up such a game if there is one. Snail's is the practice game. */
void sg_challenge_play (SgActivity *self);
void sg_challenge_play_without_dots (SgActivity *self);
