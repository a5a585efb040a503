/* The tiles, and the faces that they show when turned. */
#pragma once

#include "engine/sg-board.h"

typedef guint8 SgTile;
/* A tile at one of its rotations, or SG_FACE_DOWN. */
typedef guint8 SgFace;

enum
{
  SG_N_TILES = 18,
  SG_PATHS_PER_TILE = 4,
  SG_NO_TILE = 0xff,
  SG_FACE_DOWN = 0xff,
};

char sg_tile_letter (SgTile tile);

/* Takes either case; SG_NO_TILE if no tile has the letter. */
SgTile sg_tile_from_letter (char letter);

/* How many of the eight rotations look different: 1, 2, 4 or 8. */
guint sg_tile_n_rotations (SgTile tile);

/* `tile` turned by `rotation` eighths clockwise. Rotations that look the same give the same face.
 */
SgFace sg_face (SgTile tile, guint rotation);

static inline SgTile
sg_face_tile (SgFace face)
{
  return face / SG_N_EDGES;
}

static inline guint
sg_face_rotation (SgFace face)
{
  return face % SG_N_EDGES;
}

/* The two edges that one of the face's four paths joins. */
void sg_face_get_path (SgFace face, guint path, guint *a, guint *b);

extern guint8 sg_face_exits[SG_N_TILES * SG_N_EDGES][SG_N_EDGES];

/* The edge by which a path that enters at `edge` leaves. */
static inline guint
sg_face_exit (SgFace face, guint edge)
{
  return sg_face_exits[face][edge];
}
