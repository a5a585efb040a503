/* A position that is being edited, with undo. No tile is ever in it twice and no stone is ever on
 * another side's points, but it may be invalid in other ways.
 *
 * Signals: "changed"; "worksheet-ready", once for each worksheet that was asked for.
 * Properties: what a page shows, listed in sg-position-editor-state.c. */
#pragma once

#include "game/sg-game.h"
#include "paint/sg-scene.h"

#define SG_TYPE_POSITION_EDITOR (sg_position_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgPositionEditor, sg_position_editor, SG, POSITION_EDITOR, GObject)

/* It starts as the position in `text`, or as the usual opening if that is none. */
SgPositionEditor *sg_position_editor_new (const char *text);

const SgPosition *sg_position_editor_get_position (SgPositionEditor *self);
void sg_position_editor_make_scene (SgPositionEditor *self, SgScene *scene);

/* Why the position is invalid, or NULL if it is valid. */
char *sg_position_editor_dup_fault (SgPositionEditor *self);
gboolean sg_position_editor_is_valid (SgPositionEditor *self);

/* Whether the position is valid and its game is not over. */
gboolean sg_position_editor_is_playable (SgPositionEditor *self);

/* Selects a tile, or rotates it if it is selected. On a stop it takes a stone away or puts one
 * down, or says why the stone may not stand there. */
void sg_position_editor_tap (SgPositionEditor *self, SgSpot spot);

/* Lays a tile on the selected spot, or turns it face down for SG_NO_TILE. A tile that lies
 * elsewhere changes places with what was there. */
void sg_position_editor_lay (SgPositionEditor *self, SgTile tile);
void sg_position_editor_rotate (SgPositionEditor *self, int direction);

/* Whose stones a tap puts down. */
void sg_position_editor_set_brush (SgPositionEditor *self, SgSide side);
void sg_position_editor_set_mover (SgPositionEditor *self, SgSide side);
void sg_position_editor_set_leave_room (SgPositionEditor *self, gboolean leave_room);

/* Goes back to the usual opening, as an edit that can be undone. */
void sg_position_editor_start_over (SgPositionEditor *self);

/* Gives the position's text, and says so. */
char *sg_position_editor_copy (SgPositionEditor *self);

/* Takes a position's text, or names its fault and changes nothing. */
void sg_position_editor_paste (SgPositionEditor *self, const char *text);

/* Forgets what it said about the last action. */
void sg_position_editor_dismiss_remark (SgPositionEditor *self);

gboolean sg_position_editor_can_undo (SgPositionEditor *self);
gboolean sg_position_editor_can_redo (SgPositionEditor *self);
void sg_position_editor_undo (SgPositionEditor *self);
void sg_position_editor_redo (SgPositionEditor *self);

/* These look for the best move of a playable position, in the background; the later call decides
 * what becomes of it. The second does not show it. Any edit forgets it. */
void sg_position_editor_show_best (SgPositionEditor *self);
void sg_position_editor_prepare_worksheet (SgPositionEditor *self);

/* The worksheet's answer, once that is ready. */
SgMove sg_position_editor_get_best (SgPositionEditor *self);
