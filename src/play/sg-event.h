/* What a controller tells its listeners. */
#pragma once

#include <glib-object.h>

#include "engine/sg-judge.h"

typedef enum
{
  /* Each action gives exactly one of these. */

  /* Another game, or another attempt at a lesson's step, is on the board. */
  SG_EVENT_BEGAN,
  /* Undo, redo or the list of moves led to another position, the table changed, or the
   * players ended the game. */
  SG_EVENT_JUMPED,
  SG_EVENT_TILE_LAID,
  SG_EVENT_TILE_ROTATED,
  SG_EVENT_REFUSED,
  SG_EVENT_STONE_RAN,
  SG_EVENT_PASSED,
  /* Anything else: a stone was picked, a choice cancelled, a hint given, the computer paused. */
  SG_EVENT_CHANGED,
  SG_EVENT_COMMENTED,
  /* The action would have taken the game past what a file can hold. */
  SG_EVENT_FULL,

  /* A move may be followed by these, in this order, and the players' own ending by the last. */
  SG_EVENT_STONE_HOME,
  SG_EVENT_ENDED,
} SgEventKind;

typedef struct
{
  SgEventKind kind;
  /* TILE_ROTATED: by how many eighths; negative is anticlockwise. */
  int eighths;
  /* REFUSED */
  SgReason reason;
  /* A move, and what follows it: the move, the positions around it, and the game's status. */
  SgMove move;
  SgPosition before;
  SgPosition after;
  SgStatus status;
  /* Whether the player has taken the stone to its end by hand. */
  gboolean carried;
  /* JUMPED: by a change at the table. */
  gboolean reseats;
} SgEvent;

#define SG_TYPE_EVENT (sg_event_get_type ())
GType sg_event_get_type (void);

static inline gboolean
sg_event_is_move (const SgEvent *self)
{
  return self->kind == SG_EVENT_STONE_RAN || self->kind == SG_EVENT_PASSED;
}

static inline gboolean
sg_event_is_new_position (const SgEvent *self)
{
  return self->kind == SG_EVENT_BEGAN || self->kind == SG_EVENT_JUMPED || sg_event_is_move (self);
}

/* Whether it only follows a move. A listener that shows the state has seen that already. */
static inline gboolean
sg_event_is_consequence (const SgEvent *self)
{
  return self->kind >= SG_EVENT_STONE_HOME;
}
