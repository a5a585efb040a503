/* Positions and moves as text, the same in every locale. Input may have either letter case. */
#pragma once

#include "engine/sg-moves.h"
#include "util/sg-error.h"
#include "util/sg-text.h"

/* "b2", "s1", "16", or "swap" for the swap tile. */
const char *sg_spot_name (SgSpot spot);

/* SG_NOWHERE if no spot has the name. */
SgSpot sg_spot_from_name (const char *name);

/* The names in byte order. */
char *sg_spots_to_string (SgSpotSet spots, const char *separator);

/* Reads names between commas. */
gboolean sg_spots_parse (const char *text, SgSpotSet *spots);

/* "south", and 's'. */
const char *sg_side_name (SgSide side);
char sg_side_letter (SgSide side);

/* SG_SIDE_NONE if no side has the name. */
SgSide sg_side_from_name (const char *name);

const char *sg_colour_name (SgColour colour);
gboolean sg_colour_parse (const char *name, SgColour *colour);

/* SG_NO_TILE unless `name` is one tile's letter. */
SgTile sg_tile_from_name (const char *name);

/* Reads a letter and a rotation, such as "K3". */
gboolean sg_face_parse (const char *text, SgFace *face);

char *sg_move_to_string (SgMove move);

/* Reads the text alone: whether the move is legal is for the judge. */
gboolean sg_move_parse (const char *text, SgMove *move, GError **error);

/* The moves in byte order, between spaces. */
char *sg_move_list_to_string (const SgMoveList *list);

/* "playing", "won s" or "drawn". An end without a `winner` is a draw. */
char *sg_status_to_string (SgStatus status, SgSide winner);

char *sg_position_to_string (const SgPosition *self);

/* Accepts only a valid position. */
gboolean sg_position_parse (const char *text, SgPosition *position, GError **error);
