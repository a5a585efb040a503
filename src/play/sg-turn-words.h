/* What the program says about the half-made move, in translated plain text. */
#pragma once

#include "play/sg-turn.h"

/* What to do next, why the last action was refused, or why the game ended. */
const char *sg_words_advice (SgTurn *turn);

/* What the board shows of the half-made move, for those who cannot see it; or NULL. */
char *sg_words_choice (SgTurn *turn);
