/* The 18 ways to join eight edges in pairs. */
#include "engine/sg-tile.h"

static const struct
{
  char letter;
  guint8 n_rotations;
  guint8 paths[SG_PATHS_PER_TILE][2];
} tiles[SG_N_TILES] = {
  { 'A', 2, { { 0, 1 }, { 2, 3 }, { 4, 5 }, { 6, 7 } } },
  { 'B', 8, { { 0, 1 }, { 2, 3 }, { 4, 6 }, { 5, 7 } } },
  { 'C', 8, { { 0, 1 }, { 2, 3 }, { 4, 7 }, { 5, 6 } } },
  { 'D', 8, { { 0, 1 }, { 2, 4 }, { 3, 6 }, { 5, 7 } } },
  { 'E', 8, { { 0, 1 }, { 2, 4 }, { 3, 7 }, { 5, 6 } } },
  { 'F', 8, { { 0, 1 }, { 2, 5 }, { 3, 6 }, { 4, 7 } } },
  { 'G', 8, { { 0, 1 }, { 2, 5 }, { 3, 7 }, { 4, 6 } } },
  { 'H', 8, { { 0, 1 }, { 2, 6 }, { 3, 5 }, { 4, 7 } } },
  { 'J', 4, { { 0, 1 }, { 2, 6 }, { 3, 7 }, { 4, 5 } } },
  { 'K', 8, { { 0, 1 }, { 2, 7 }, { 3, 5 }, { 4, 6 } } },
  { 'L', 4, { { 0, 1 }, { 2, 7 }, { 3, 6 }, { 4, 5 } } },
  { 'M', 4, { { 0, 2 }, { 1, 3 }, { 4, 6 }, { 5, 7 } } },
  { 'N', 8, { { 0, 2 }, { 1, 4 }, { 3, 6 }, { 5, 7 } } },
  { 'P', 8, { { 0, 2 }, { 1, 5 }, { 3, 6 }, { 4, 7 } } },
  { 'R', 4, { { 0, 2 }, { 1, 5 }, { 3, 7 }, { 4, 6 } } },
  { 'S', 4, { { 0, 3 }, { 1, 5 }, { 2, 6 }, { 4, 7 } } },
  { 'T', 2, { { 0, 3 }, { 1, 6 }, { 2, 5 }, { 4, 7 } } },
  { 'U', 1, { { 0, 4 }, { 1, 5 }, { 2, 6 }, { 3, 7 } } },
};

guint8 sg_face_exits[SG_N_TILES * SG_N_EDGES][SG_N_EDGES];

__attribute__ ((constructor)) static void
turn_tiles (void)
{
  for (guint face = 0; face < G_N_ELEMENTS (sg_face_exits); face++)
    for (guint path = 0; path < SG_PATHS_PER_TILE; path++)
      {
        guint a = 0;
        guint b = 0;

        sg_face_get_path (face, path, &a, &b);
        sg_face_exits[face][a] = b;
        sg_face_exits[face][b] = a;
      }
}

char
sg_tile_letter (SgTile tile)
{
  return tiles[tile].letter;
}

SgTile
sg_tile_from_letter (char letter)
{
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    if (tiles[tile].letter == g_ascii_toupper (letter))
      return tile;
  return SG_NO_TILE;
}

guint
sg_tile_n_rotations (SgTile tile)
{
  return tiles[tile].n_rotations;
}

SgFace
sg_face (SgTile tile, guint rotation)
{
  return tile * SG_N_EDGES + rotation % tiles[tile].n_rotations;
}

void
sg_face_get_path (SgFace face, guint path, guint *a, guint *b)
{
  const guint8 *ends = tiles[sg_face_tile (face)].paths[path];

  *a = (ends[0] + sg_face_rotation (face)) % SG_N_EDGES;
  *b = (ends[1] + sg_face_rotation (face)) % SG_N_EDGES;
}
