/* The half-made move. It takes taps in either order, tile first or stone first, and hands a whole
 * move to the game. Any change of the game clears it.
 *
 * Properties: "assist" and "phase". Signals: "changed", and before it "refused" for a refusal. */
#pragma once

#include "game/sg-game.h"

typedef enum
{
  SG_PHASE_OVER,
  /* The computer is to move, and taps do nothing. */
  SG_PHASE_COMPUTER,
  SG_PHASE_MUST_PASS,
  /* Nothing is chosen. */
  SG_PHASE_START,
  /* A stone is chosen, and the tile is still in its circle. */
  SG_PHASE_STONE,
  /* The tile lies on a place, and no route is chosen. */
  SG_PHASE_TILE,
  /* Several stones reach the chosen end. */
  SG_PHASE_WHICH_STONE,
  SG_PHASE_READY,
} SgPhase;

#define SG_TYPE_TURN (sg_turn_get_type ())
G_DECLARE_FINAL_TYPE (SgTurn, sg_turn, SG, TURN, GObject)

SgTurn *sg_turn_new (SgGame *game);

SgGame *sg_turn_get_game (SgTurn *self);

/* Whether possible moves are shown, the tile turns itself to give one, and a lone route is chosen.
 */
gboolean sg_turn_get_assist (SgTurn *self);
void sg_turn_set_assist (SgTurn *self, gboolean assist);

SgPhase sg_turn_get_phase (SgTurn *self);

/* What is chosen so far, with the rest unset as in SG_ANY_MOVE. It is whole when READY. */
SgMove sg_turn_get_choice (SgTurn *self);

/* Why the last action was refused, or NULL if it was not. */
const SgVerdict *sg_turn_get_refusal (SgTurn *self);

/* Whether the last tap was on an end that cannot be chosen until a stone or the tile is. */
gboolean sg_turn_tapped_too_early (SgTurn *self);

/* Whether the chosen route's end has had its first tap, so that another plays it. */
gboolean sg_turn_is_armed (SgTurn *self);

/* The places and stones to offer. */
SgSpotSet sg_turn_get_offers (SgTurn *self);

/* The stops to mark as within reach of the chosen stone. */
SgSpotSet sg_turn_get_reach (SgTurn *self);

/* The moves whose routes are lit. */
void sg_turn_list_lit (SgTurn *self, SgMoveList *lit);

void sg_turn_tap (SgTurn *self, SgSpot spot);

/* Lays the tile, as a tap on the place does, but does not turn it if it lies there already. */
void sg_turn_lay (SgTurn *self, SgPlace place);

/* Turns the laid tile to its next offered turn: `direction` is 1 for clockwise, or -1. */
gboolean sg_turn_can_rotate (SgTurn *self);
void sg_turn_rotate (SgTurn *self, int direction);

/* By how many eighths the last action turned the laid tile; negative is anticlockwise. */
int sg_turn_get_spin (SgTurn *self);

/* Steps to the next placement that gives the chosen stone the same end. */
gboolean sg_turn_has_another_way (SgTurn *self);
void sg_turn_another_way (SgTurn *self);

/* Chooses a whole legal move at once, without playing it. */
void sg_turn_choose (SgTurn *self, SgMove move);

gboolean sg_turn_can_cancel (SgTurn *self);
void sg_turn_cancel (SgTurn *self);

/* Plays the chosen route. Without assistance it can also be tried with only the tile laid, to
 * learn why that turn of it gives no move. */
gboolean sg_turn_can_play (SgTurn *self);
void sg_turn_play (SgTurn *self);

void sg_turn_pass (SgTurn *self);
