/* A position that is being edited, with undo. No tile is ever in it twice and no stone is ever on
 * another side's points, but it may be invalid in other ways. Signal: "changed". */
#pragma once

#include "game/sg-game.h"

#define SG_TYPE_DRAFT (sg_draft_get_type ())
G_DECLARE_FINAL_TYPE (SgDraft, sg_draft, SG, DRAFT, GObject)

/* It starts as the position in `text`, or as the usual opening if that is none. */
SgDraft *sg_draft_new (const char *text);

const SgPosition *sg_draft_get_position (SgDraft *self);

/* Goes back to the usual opening, as an edit that can be undone. */
void sg_draft_start_over (SgDraft *self);

/* Takes a position's text, or fails with its fault and changes nothing. */
gboolean sg_draft_paste (SgDraft *self, const char *text, GError **error);

/* Why the position is invalid, or NULL if it is valid. */
char *sg_draft_dup_fault (SgDraft *self);

/* The place, or the swap tile, that the tile commands act on. */
SgSpot sg_draft_get_selected (SgDraft *self);

/* Whose stones a tap puts down. */
SgSide sg_draft_get_brush (SgDraft *self);
void sg_draft_set_brush (SgDraft *self, SgSide side);

/* Selects a tile, or turns it if it is selected. On a stop it takes a stone away or puts one down,
 * and gives FALSE if the stone may not stand there. */
gboolean sg_draft_tap (SgDraft *self, SgSpot spot);

/* Lays a tile on the selected spot, or turns it face down for SG_NO_TILE. A tile that lies
 * elsewhere changes places with what was there. */
void sg_draft_lay (SgDraft *self, SgTile tile);
void sg_draft_rotate (SgDraft *self, int direction);
void sg_draft_set_mover (SgDraft *self, SgSide side);
void sg_draft_set_rules (SgDraft *self, SgRules rules);

/* Undo is -1, and redo is 1. */
gboolean sg_draft_can_step (SgDraft *self, int direction);
void sg_draft_step (SgDraft *self, int direction);

/* Whether the position is valid and its game is not over. */
gboolean sg_draft_is_playable (SgDraft *self);

/* Looks for the best move of a playable position, in the background. Any edit forgets it. */
void sg_draft_ask_best (SgDraft *self);
gboolean sg_draft_is_thinking (SgDraft *self);
gboolean sg_draft_get_best (SgDraft *self, SgMove *move);
