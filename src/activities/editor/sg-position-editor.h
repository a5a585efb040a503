/* A position that is being edited, with undo. No tile is ever in it twice and no stone is ever on
 * another side's points, but it may be invalid in other ways.
 *
 * Signals: "changed"; "worksheet-ready", once for each worksheet that was asked for.
 * Properties: what a page shows, listed in sg_position_editor_class_init(). */
#pragma once

#include "activities/editor/sg-sketch.h"
#include "game/sg-setup.h"
#include "paint/sg-scene.h"

#define SG_TYPE_POSITION_EDITOR (sg_position_editor_get_type ())
G_DECLARE_FINAL_TYPE (SgPositionEditor, sg_position_editor, SG, POSITION_EDITOR, GObject)

/* It starts as the position in `text`, or as the usual opening if that is none. */
SgPositionEditor *sg_position_editor_new (const char *text);

const SgPosition *sg_position_editor_get_position (SgPositionEditor *self);
void sg_position_editor_make_scene (SgPositionEditor *self, SgScene *scene);

/* Takes another board's position, as an edit that can be undone, and its players for the seats. */
void sg_position_editor_bring (SgPositionEditor *self, const SgPosition *position,
                               const SgPlayers *players);

/* Who would play from here. The position is shown in their colours. */
SgSetup *sg_position_editor_get_seats (SgPositionEditor *self);
const SgColour *sg_position_editor_get_colours (SgPositionEditor *self);

/* From a valid position: with those players if `seated`, or else with people in their colours. */
SgGame *sg_position_editor_new_game (SgPositionEditor *self, gboolean seated, GRand *rand);

/* The position of a timed game that is being played, or NULL. While the editor has its tiles, the
 * computer gives no help. */
void sg_position_editor_seal (SgPositionEditor *self, const SgPosition *position);

/* Why the position is invalid, or NULL if it is valid. */
char *sg_position_editor_dup_fault (SgPositionEditor *self);
gboolean sg_position_editor_is_valid (SgPositionEditor *self);

/* Whether the position is valid and its game is not over. */
gboolean sg_position_editor_is_playable (SgPositionEditor *self);

/* Whether it is playable, and not sealed. */
gboolean sg_position_editor_is_open (SgPositionEditor *self);

/* Selects a tile, or rotates it if it is selected. On a stop it takes a stone away or puts one
 * down, or says why the stone may not stand there. The next stone has the colour of the last that
 * was taken, so two taps move one. */
void sg_position_editor_tap (SgPositionEditor *self, SgSpot spot);

/* `to` may be SG_NOWHERE. Where the stone may not stand, it stays, and the editor says why. */
void sg_position_editor_move_stone (SgPositionEditor *self, SgStop from, SgStop to);

/* A place or the swap tile; what lies there; and the edges that have been joined for it so far. */
SgSpot sg_position_editor_get_selected (SgPositionEditor *self);
SgFace sg_position_editor_get_face (SgPositionEditor *self);
const SgSketch *sg_position_editor_get_sketch (SgPositionEditor *self);

/* These add to the sketch, and lay it once it is a face. A stroke first selects its `tile`, whose
 * `centre` is in the stroke's own frame. `tile` is SG_NOWHERE for a stroke that is on none. */
void sg_position_editor_touch_edge (SgPositionEditor *self, guint edge);
void sg_position_editor_draw (SgPositionEditor *self, SgSpot tile, const SgStroke *stroke,
                              SgVec centre);

/* Forgets the sketch, as any edit does. Undo does only that while there is one. */
void sg_position_editor_cancel (SgPositionEditor *self);

/* Lays a face on the selected spot, which may be SG_FACE_DOWN on a place. A tile that lies
 * elsewhere changes places with what was there. */
void sg_position_editor_lay (SgPositionEditor *self, SgFace face);
void sg_position_editor_rotate (SgPositionEditor *self, int direction);

/* Whose stones a tap puts down. */
void sg_position_editor_set_brush (SgPositionEditor *self, SgSide side);
void sg_position_editor_set_mover (SgPositionEditor *self, SgSide side);
void sg_position_editor_set_leave_room (SgPositionEditor *self, gboolean leave_room);

/* Goes to the usual opening for so many players, as an edit that can be undone. */
void sg_position_editor_start_over (SgPositionEditor *self, guint n_players);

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

/* These look for the best move of an open position, in the background; the later call decides
 * what becomes of it. The second does not show it. Any edit forgets it. */
void sg_position_editor_show_best (SgPositionEditor *self);
void sg_position_editor_prepare_worksheet (SgPositionEditor *self);

/* The worksheet's answer, once that is ready. */
SgMove sg_position_editor_get_best (SgPositionEditor *self);
