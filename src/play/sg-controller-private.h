/* What the controller's files share. */
#pragma once

#include "activities/play/sg-coach.h"
#include "formats/sg-game-file.h"
#include "play/sg-controller.h"
#include "play/sg-hint.h"
#include "play/sg-opponent.h"

struct _SgController
{
  GObject parent_instance;

  SgLibrary *library;
  SgStanding *standing;
  const SgControllerHooks *hooks;
  gpointer hooks_data;
  gboolean coached;
  gboolean assist;
  guint64 next_seed;

  SgGame *game;
  guint64 seed;
  SgTurn *turn;
  SgHint hint;
  SgCoachNotes notes;
  SgOpponent opponent;
  gboolean paused;
  SgCountdown *clock;
  /* The last event came after the time had run out. */
  gboolean last_round_told;
  /* The rung that this game has beaten for the first time, or 0. */
  guint first_win;
  /* Runs until the guide is to act. */
  guint beat_source;

  gboolean watched;
  gboolean busy;
  gboolean concluding;
  /* The last action was refused, as the game could not have been saved after it. */
  gboolean full;
  /* No row of the moves can be kept. */
  gboolean relist;

  /* SgMoveItem and SgScore */
  GListStore *moves;
  GListStore *scores;
};

/* Every action ends here. */
void sg_controller_conclude (SgController *self, const SgEvent *event);

/* As sg_game_file_has_room(). If there is none, it concludes the action as refused. */
gboolean sg_controller_check_room (SgController *self, guint n_moves, const char *text,
                                   gboolean branches);

/* Whether the cursor is off the live game; and in a variation too, which can then be changed. */
gboolean sg_controller_is_away (SgController *self);
gboolean sg_controller_is_in_variation (SgController *self);

gboolean sg_controller_can_promote (SgController *self);
gboolean sg_controller_can_end (SgController *self);
gboolean sg_controller_can_reopen (SgController *self);

/* Whether there is a game, and no guide keeps the person from the turn. */
gboolean sg_controller_takes_moves (SgController *self);

/* A match, in sg-controller-match.c */

void sg_controller_add_clock (SgController *self);

/* Starts or stops the clock, to match the state. */
void sg_controller_wind_clock (SgController *self);

/* Ends the game if the time has run out and the round is whole, and says whether it did. */
gboolean sg_controller_call_time (SgController *self);

/* If the time has run out, concludes with that ending, or with the news of the last round. */
void sg_controller_heed_clock (SgController *self);

/* NULL unless the last round is being played. */
char *sg_controller_dup_last_round (SgController *self);

void sg_controller_add_properties (SgControllerClass *klass);
