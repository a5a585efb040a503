/* The review of a game, whose model is an SgReview. Its argument is the activity of that game;
 * without one, it is the activity that it is opened from. */
#pragma once

#include "activities/review/sg-review.h"
#include "session/sg-session.h"

/* Shows the position just before the selected move, for another to be tried. */
void sg_reviewing_retry (SgActivity *self);

/* Starts a game from the move that was found at a moment. The lost game stays as it was. */
void sg_reviewing_play_on (SgActivity *moment);
