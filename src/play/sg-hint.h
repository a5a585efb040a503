/* A hint in three presses: which stone, then where and how the tile goes, then the whole move and
 * why. It passes over what the player has done right, and only the last part changes their work. */
#pragma once

#include <gio/gio.h>

#include "ai/sg-why.h"
#include "paint/sg-scene.h"
#include "play/sg-turn.h"

typedef enum
{
  SG_HINT_NONE,
  SG_HINT_STONE,
  SG_HINT_PLACE,
  SG_HINT_MOVE
} SgHintPart;

/* Start with it zeroed. It is good for one turn. */
typedef struct
{
  SgHintPart part;
  gboolean has_move;
  SgMove move;
  SgWhy why;
  GCancellable *search;
} SgHint;

/* Forgets the hint, and cancels its search. */
void sg_hint_clear (SgHint *self);

/* Starts to look for the move, unless it has. `found` should pass it to sg_hint_set_move(). */
void sg_hint_search (SgHint *self, SgGame *game, guint64 seed,
                     void (*found) (gpointer data, SgMove move), gpointer data);

/* Once the last part has been asked for, this chooses the move on the turn without playing it. */
void sg_hint_set_move (SgHint *self, SgTurn *turn, SgMove move);

/* The move with the tile as the player has laid it, if that takes the same stone to the same end,
 * or to any flag for one, and gives the next player no new chance to finish; otherwise `move`
 * itself. */
SgMove sg_hint_keep_work (SgTurn *turn, SgMove move);

/* Gives the next part. */
void sg_hint_advance (SgHint *self, SgTurn *turn);

/* The place while the tile is to go there or to be turned, and otherwise the stone. The second adds
 * that ring, and a hand that carries or taps the tile. */
SgSpotSet sg_hint_get_rings (const SgHint *self, SgTurn *turn);
void sg_hint_add_highlights (const SgHint *self, SgTurn *turn, SgScene *scene);

/* What the hint says now, translated; NULL if none was asked for. */
char *sg_hint_dup_text (const SgHint *self, SgTurn *turn);
