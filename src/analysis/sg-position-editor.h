/* A position that is being edited, with undo. No tile is ever in it twice and no stone is ever on
 * another side's points, but it may be invalid in other ways. Signal: "changed". */
#pragma once

#include "game/sg-game.h"

#define SG_TYPE_POSITION_EDITOR (sg_position_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgPositionEditor, sg_position_editor, SG, POSITION_EDITOR, GObject)

/* It starts as the position in `text`, or as the usual opening if that is none. */
SgPositionEditor *sg_position_editor_new (const char *text);

const SgPosition *sg_position_editor_get_position (SgPositionEditor *self);

/* Goes back to the usual opening, as an edit that can be undone. */
void sg_position_editor_start_over (SgPositionEditor *self);

/* Takes a position's text, or fails with its fault and changes nothing. */
gboolean sg_position_editor_paste (SgPositionEditor *self, const char *text, GError **error);

/* Why the position is invalid, or NULL if it is valid. */
char *sg_position_editor_dup_fault (SgPositionEditor *self);

/* The place, or the swap tile, that the tile commands act on. */
SgSpot sg_position_editor_get_selected (SgPositionEditor *self);

/* Whose stones a tap puts down. */
SgSide sg_position_editor_get_brush (SgPositionEditor *self);
void sg_position_editor_set_brush (SgPositionEditor *self, SgSide side);

/* Selects a tile, or turns it if it is selected. On a stop it takes a stone away or puts one down,
 * and gives FALSE if the stone may not stand there. */
gboolean sg_position_editor_tap (SgPositionEditor *self, SgSpot spot);

/* Lays a tile on the selected spot, or turns it face down for SG_NO_TILE. A tile that lies
 * elsewhere changes places with what was there. */
void sg_position_editor_lay (SgPositionEditor *self, SgTile tile);
void sg_position_editor_rotate (SgPositionEditor *self, int direction);
void sg_position_editor_set_mover (SgPositionEditor *self, SgSide side);
void sg_position_editor_set_rules (SgPositionEditor *self, SgRules rules);

/* Undo is -1, and redo is 1. */
gboolean sg_position_editor_can_step (SgPositionEditor *self, int direction);
void sg_position_editor_step (SgPositionEditor *self, int direction);

/* Whether the position is valid and its game is not over. */
gboolean sg_position_editor_is_playable (SgPositionEditor *self);

/* Looks for the best move of a playable position, in the background. Any edit forgets it. */
void sg_position_editor_ask_best (SgPositionEditor *self);
gboolean sg_position_editor_is_thinking (SgPositionEditor *self);
gboolean sg_position_editor_get_best (SgPositionEditor *self, SgMove *move);
