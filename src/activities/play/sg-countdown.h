/* Counts a timed game's time down, in the game itself.
 *
 * Properties: "shown", if there is a countdown; "digits", such as "09:05"; "words", the same for a
 * screen reader, which change once a minute; "urgent", in the last minute.
 * Signals: "save-due", every few seconds of running; "ran-out". */
#pragma once

#include <glib-object.h>

#include "game/sg-game.h"

#define SG_TYPE_COUNTDOWN (sg_countdown_get_type ())
G_DECLARE_FINAL_TYPE (SgCountdown, sg_countdown, SG, COUNTDOWN, GObject)

/* Where the time comes from, in microseconds. It is g_get_monotonic_time() until it is set. */
void sg_countdown_set_source (SgCountdown *self, gint64 (*now) (void));

/* Charges the time that has run to the last game, and turns to this one, which may be NULL and is
 * not held. It emits neither signal, so the caller must look whether the time has run out. */
void sg_countdown_follow (SgCountdown *self, SgTimedGame *timed, gboolean running);

/* Reads the time, as it does by itself whenever the digits are due to change. */
void sg_countdown_tick (SgCountdown *self);

/* Whether a timed game that has not ended has a clock. */
gboolean sg_game_is_on_the_clock (SgGame *game);

/* Whether a timed game that has no result has no time left either. */
gboolean sg_game_is_out_of_time (SgGame *game);

/* Until every seat has had as many. A pass is a turn too. */
guint sg_game_count_turns_left (SgGame *game);
