/* A game that is being played on a board: its computer players, its coach and its clock.
 *
 * Signals: "ended", once the main line has a result, and has been saved; and "refused", while the
 * turn has the refusal. */
#pragma once

#include "activities/play/sg-commentary.h"
#include "activities/play/sg-countdown.h"
#include "activities/play/sg-game-history.h"
#include "activities/play/sg-gathering.h"
#include "activities/play/sg-stakes.h"

#define SG_TYPE_LIVE_GAME (sg_live_game_get_type ())
G_DECLARE_FINAL_TYPE (SgLiveGame, sg_live_game, SG, LIVE_GAME, GObject)

/* It saves to `library`, and hands `standing` and `ratings` to its SgEnding; any may be NULL. A
 * coach remarks on each position, and pauses the computer after a move that loses a win. */
SgLiveGame *sg_live_game_new (SgLibrary *library, SgStanding *standing, SgRatingStore *ratings,
                              gboolean coached);

/* Puts a game on the board in place of any other. `seed` fixes the computer's play. */
void sg_live_game_begin (SgLiveGame *self, SgGame *game, guint64 seed);

SgController *sg_live_game_get_controller (SgLiveGame *self);
SgGameHistory *sg_live_game_get_history (SgLiveGame *self);
SgCommentary *sg_live_game_get_commentary (SgLiveGame *self);
SgCompanion *sg_live_game_get_companion (SgLiveGame *self);
SgEnding *sg_live_game_get_ending (SgLiveGame *self);
SgGathering *sg_live_game_get_gathering (SgLiveGame *self);
SgStakes *sg_live_game_get_stakes (SgLiveGame *self);

/* It runs only while the board is watched, and the game is not paused. */
SgCountdown *sg_live_game_get_clock (SgLiveGame *self);

/* Saves a timed game with the time that is left now, as happens every few seconds by itself. */
void sg_live_game_save_clock (SgLiveGame *self);

/* Any move ends a pause too. With a clock, nobody can move, and a tap on the board ends it. */
void sg_live_game_toggle_pause (SgLiveGame *self);

/* Pauses a game that has a clock, which is how one begins that is opened again. */
void sg_live_game_adjourn (SgLiveGame *self);
