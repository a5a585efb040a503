/* A copy of a board, on which pieces move with no rules. It is a plain value, and is made from what
 * the players can see: the tiles that it has face down are not those of the game's deal. */
#pragma once

#include "paint/sg-scene.h"
#include "paint/sg-sprite.h"

typedef struct
{
  /* The chosen stone or tile, or SG_NOWHERE. */
  SgSpot selected;

  /* The rest is private. */
  SgPosition position;
  SgColour colours[SG_N_SIDES];
  SgSide active;
  gboolean strict;
  /* For each place, and last for the circle: its tile, and whether that is face down. */
  SgFace faces[SG_N_PLACES + 1];
  gboolean down[SG_N_PLACES + 1];
} SgScratch;

/* A tile that the scene only previews is laid. `rand` shuffles the unseen ones. */
void sg_scratch_init (SgScratch *self, const SgScene *scene, GRand *rand);

void sg_scratch_make_scene (const SgScratch *self, SgScene *scene);

/* Appends the SgArcs of a dashed frame, which says that the board is only a copy. */
void sg_scratch_add_frame (GArray *ink);

/* Whether there is a stone or a tile on the spot. */
gboolean sg_scratch_has_piece (const SgScratch *self, SgSpot spot);

/* Takes a piece out of a copy of the scene, and highlights where it would land. */
SgSprite sg_scratch_lift (const SgScratch *self, SgSpot piece, SgVec at, SgScene *scene);

/* Where a piece that is let go at a point comes to lie, or SG_NOWHERE. */
SgSpot sg_scratch_find_landing (const SgScratch *self, SgSpot piece, SgVec at);

/* Each of these returns whether a piece has changed. */

/* Exchanges what is on two stops, or two tiles. The one that comes from `from` stays chosen if it
 * is on a place, and one that reaches the circle is turned up. */
gboolean sg_scratch_move (SgScratch *self, SgSpot from, SgSpot to);

/* Chooses a piece. Then a tap on a stop takes a stone there, and one on the same tile turns it up
 * or round. The swap tile changes places with the tile that is tapped before or after it. */
gboolean sg_scratch_tap (SgScratch *self, SgSpot spot);

/* Both are for the chosen tile. A negative turn is anticlockwise. */
gboolean sg_scratch_rotate (SgScratch *self, int eighths);
gboolean sg_scratch_flip (SgScratch *self);

gboolean sg_scratch_can_rotate (const SgScratch *self);
gboolean sg_scratch_can_flip (const SgScratch *self);
