/* A timed game: no hints, highlights or undo until it has a result, and perhaps one countdown for
 * the whole game. */
#pragma once

#include <glib.h>

enum
{
  SG_TIMED_USUAL_MINUTES = 10,
  SG_TIMED_MOST_MINUTES = 99
};

/* All zeros is an ordinary game. */
typedef struct
{
  gboolean on;
  /* 0 without a clock. */
  guint minutes;
  /* In microseconds. */
  GTimeSpan left;
  /* It has just been set up, so its clock need not wait for a tap. It is not stored. */
  gboolean fresh;
} SgTimedGame;

/* With a full clock. */
static inline SgTimedGame
sg_timed_game_make (guint minutes)
{
  return (SgTimedGame){ TRUE, minutes, minutes * G_TIME_SPAN_MINUTE, TRUE };
}

static inline gboolean
sg_timed_game_is_out_of_time (const SgTimedGame *self)
{
  return self->minutes > 0 && self->left == 0;
}

/* Rounded up, so that it is 0 only when the time has run out. */
static inline guint
sg_timed_game_count_seconds (const SgTimedGame *self)
{
  return (guint) ((self->left + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);
}

/* As in a saved game: "9:05 of 10:00", or "none" without a clock. NULL for an ordinary game. */
char *sg_timed_game_to_string (const SgTimedGame *self);
gboolean sg_timed_game_parse (const char *text, SgTimedGame *timed);
