/* A hint in three presses: which stone, then which place, then the whole move and why.
 * Any change of the game clears it. Each part arrives as a change of the turn. */
#pragma once

#include "play/sg-turn.h"

#define SG_TYPE_HINT (sg_hint_get_type ())
G_DECLARE_FINAL_TYPE (SgHint, sg_hint, SG, HINT, GObject)

SgHint *sg_hint_new (SgTurn *turn, guint64 seed);

gboolean sg_hint_can_ask (SgHint *self);

/* Gives the next part. The last one chooses the move on the turn, but does not play it. */
void sg_hint_ask (SgHint *self);

/* The same, for a move that is already known. */
void sg_hint_give (SgHint *self, SgMove move);

/* The stone and the place that have been given away so far. */
SgSpotSet sg_hint_get_rings (SgHint *self);

/* What the hint says now, translated; NULL if none was asked for. */
char *sg_hint_dup_text (SgHint *self);
