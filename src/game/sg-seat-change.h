/* A change at the table between two moves: a player leaves, the others play on after a win, or a
 * seat changes hands. */
#pragma once

#include "game/sg-players.h"

typedef enum
{
  SG_CHANGE_NONE,
  SG_CHANGE_LEAVE,
  /* The winner's seat is emptied. It names no side. */
  SG_CHANGE_PLAY_ON,
  SG_CHANGE_HANDS,
} SgSeatChangeKind;

typedef struct
{
  SgSeatChangeKind kind;
  SgSide side;
  /* Who takes the seat, as in SgPlayers. Without a language, it is the seat's first. */
  guint rung;
  char *name;
  const char *language;
} SgSeatChange;

/* What the changes so far have led to. It is all zeros at the start. */
typedef struct
{
  /* The place that goes with an emptied seat, from 1. */
  guint places[SG_N_SIDES];
  /* The stones of those who have finished, while others play on. */
  SgSpotSet resting[SG_N_SIDES];
  /* The last change of each seat's hands, or NULL. */
  const SgSeatChange *takers[SG_N_SIDES];
} SgSeating;

static inline gboolean
sg_seating_has_left (const SgSeating *self, SgSide side)
{
  return self->places[side] != 0 && self->resting[side] == 0;
}

/* The best place that is still to be had. */
guint sg_seating_find_free_place (const SgSeating *self);

/* Whether the game has been won, and the others have played on. */
static inline gboolean
sg_seating_is_past_win (const SgSeating *self)
{
  return sg_seating_find_free_place (self) > 1;
}

/* The seats that have been emptied, by leaving or by finishing. */
guint sg_seating_count_emptied (const SgSeating *self);

/* The players who have the seats, given those who began. The names are borrowed. */
SgPlayers sg_seating_find_players (const SgSeating *self, const SgPlayers *first);

gboolean sg_seat_change_equal (const SgSeatChange *a, const SgSeatChange *b);

/* Whether the rules allow it where a game stands so. */
gboolean sg_seat_change_is_allowed (const SgSeatChange *self, const SgPosition *position,
                                    SgStatus status, const SgSeating *seating);

/* Makes an allowed change, which must last as long as `seating`. */
void sg_seat_change_make (const SgSeatChange *self, SgPosition *position, SgSeating *seating);
