/* The half-made move in one position. It takes taps in either order, tile first or stone first,
 * until they make a whole move. It changes nothing else: the controller plays that move. */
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

typedef enum
{
  SG_WAY_UNCHANGED,
  SG_WAY_OTHER_ROUTE,
  /* The route is the same, and another of its tiles is swapped. */
  SG_WAY_OTHER_PLACE
} SgWayChange;

typedef struct SgTurn SgTurn;

/* It is good until the game changes. */
SgTurn *sg_turn_new (SgGame *game, gboolean assist);
void sg_turn_free (SgTurn *self);

SgGame *sg_turn_get_game (SgTurn *self);

/* Whether possible moves are shown, the tile turns itself to give one, and a lone route is chosen.
 */
gboolean sg_turn_get_assist (SgTurn *self);

/* A literal turn guesses nothing, and judges only a whole move: the tile goes on any place, any of
 * the mover's stones can be chosen, and an end needs its stone. It has no assistance. */
void sg_turn_make_literal (SgTurn *self);

/* A timed game's turn is literal, and also strict: a refusal names its rule and marks what was
 * tried, but tells nothing of where a path leads instead. */
gboolean sg_turn_is_strict (SgTurn *self);

SgPhase sg_turn_get_phase (SgTurn *self);

/* What is chosen so far, with the rest unset as in SG_ANY_MOVE. It is whole when READY. */
SgMove sg_turn_get_choice (SgTurn *self);

/* The same, without the stone and its end. */
SgMove sg_turn_get_placing (SgTurn *self);

/* Why the last action was refused, or NULL if it was not. */
const SgVerdict *sg_turn_get_refusal (SgTurn *self);

/* The refusal's reason; but SG_REASON_MISSES_TILE for an end that a path reaches as the board
 * stands, if the tile fits nowhere on that path. */
SgReason sg_turn_get_broken_rule (SgTurn *self);

/* Whether the last tap was on something that means nothing until a stone or a place is chosen. */
gboolean sg_turn_tapped_too_early (SgTurn *self);

/* Whether the player has begun with a stone or an end, where the tile must come first. */
gboolean sg_turn_wants_tile (SgTurn *self);

/* Whether the tile is laid, and no end can be tried until a stone is chosen. */
gboolean sg_turn_wants_stone (SgTurn *self);

/* Whether the last tap was on the swap tile in its circle, as if to pick it up. */
gboolean sg_turn_took_tile (SgTurn *self);

/* Whether the chosen route's end has had its first tap, so that another plays it. */
gboolean sg_turn_is_armed (SgTurn *self);

/* The places and stones to offer. */
SgSpotSet sg_turn_get_offers (SgTurn *self);

/* The stops to highlight as within reach of the chosen stone. */
SgSpotSet sg_turn_get_reach (SgTurn *self);

/* The moves whose routes are lit. */
void sg_turn_list_lit (SgTurn *self, SgMoveList *lit);

/* Returns whether the tap confirms the choice, which is then whole. */
gboolean sg_turn_tap (SgTurn *self, SgSpot spot);

/* Takes a stone in hand, unless that is refused. Unlike a tap, it never turns a laid tile. While
 * possible moves are shown, a tile of the player's that gives the stone none goes back. */
gboolean sg_turn_pick (SgTurn *self, SgStop stone);

/* The move that letting the chosen stone go on `end` would play, or a pass if there is none. Until
 * the player has laid the tile, there is one only while possible moves are shown. */
SgMove sg_turn_find_drop (SgTurn *self, SgSpot end);

/* Lets the chosen stone go on a stop, a place or SG_NOWHERE. Returns whether that makes the choice
 * whole and confirms it. */
gboolean sg_turn_drop (SgTurn *self, SgSpot spot);

/* Whether the last action tried to turn a tile that has no other rotation to offer. */
gboolean sg_turn_could_not_turn (SgTurn *self);

/* Turns the laid tile to its next offered rotation: `direction` is 1 for clockwise, or -1. */
gboolean sg_turn_can_rotate (SgTurn *self);
void sg_turn_rotate (SgTurn *self, int direction);

/* By how many eighths the last action turned the laid tile; negative is anticlockwise. */
int sg_turn_get_spin (SgTurn *self);

/* Steps to the next placement that gives the chosen stone the same end, on another place or by
 * another route. */
gboolean sg_turn_has_another_way (SgTurn *self);
void sg_turn_another_way (SgTurn *self);

/* What the last action changed, if it was that step. */
SgWayChange sg_turn_get_way_change (SgTurn *self);

/* Chooses a whole legal move at once, without playing it. */
void sg_turn_choose (SgTurn *self, SgMove move);

/* Lays the tile for the player, whether or not that gives a move. A whole move is chosen too, if it
 * is legal. With `judged`, the judge's answer is the outcome. */
void sg_turn_stage (SgTurn *self, SgMove half, gboolean judged);

/* Wherever the turn chooses a rotation or a place itself, it takes one of these if any fits. */
void sg_turn_prefer (SgTurn *self, const SgMoveList *moves);

/* Forgets the last action's outcome, such as a refusal, and keeps what is chosen. */
void sg_turn_dismiss (SgTurn *self);

gboolean sg_turn_can_cancel (SgTurn *self);
void sg_turn_cancel (SgTurn *self);

/* Returns whether the choice is whole. Without assistance it can also be tried with only the tile
 * laid, to learn why that rotation gives no move. */
gboolean sg_turn_can_play (SgTurn *self);
gboolean sg_turn_confirm (SgTurn *self);

/* Keeps the judge's refusal of a whole move as the last action's outcome. */
void sg_turn_refuse (SgTurn *self, const SgVerdict *verdict);
