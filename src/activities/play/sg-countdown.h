/* Counts a match's time down, in the match itself. Its controller says when it runs.
 *
 * Properties: "shown", if there is a countdown; "digits", such as "09:05"; "words", the same for a
 * screen reader, which change once a minute; "urgent", in the last minute.
 * Signals: "save-due", every few seconds of running; "ran-out". */
#pragma once

#include <glib-object.h>

#include "game/sg-timed-game.h"

#define SG_TYPE_COUNTDOWN (sg_countdown_get_type ())
G_DECLARE_FINAL_TYPE (SgCountdown, sg_countdown, SG, COUNTDOWN, GObject)

/* Where the time comes from, in microseconds. It is g_get_monotonic_time() until it is set. */
void sg_countdown_set_source (SgCountdown *self, gint64 (*now) (void));

/* Charges the time that has run to the last match, and turns to this one, which may be NULL and is
 * not held. It emits neither signal, so the caller must look whether the time has run out. */
void sg_countdown_follow (SgCountdown *self, SgTimedGame *timed, gboolean running);

/* Reads the time, as it does by itself whenever the digits are due to change. */
void sg_countdown_tick (SgCountdown *self);
