/* The New Game page, whose model is an SgSetup. */
#pragma once

#include "session/sg-session.h"

/* Plays from the setup, which is remembered for next time. */
void sg_new_game_start (SgActivity *self);

/* Shows it, with a timed game among people chosen. */
void sg_new_game_offer_timed (SgSession *session);

/* A seat follows its player's name, and is cleared once they are gone. */
void sg_seats_follow_roster (SgSetup *setup, SgRoster *roster);

/* Nobody is seated without being chosen for that very game. */
void sg_seats_clear (SgSetup *setup);
