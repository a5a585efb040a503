/* A tile that is being entered by joining its edges in pairs, and the strokes that join them.
 * Three pairs leave only one way for the fourth, and so fix the tile and its rotation. */
#pragma once

#include "paint/sg-geometry.h"

enum
{
  SG_NO_EDGE = SG_N_EDGES,
  SG_STROKE_MOST_POINTS = 400
};

/* Where a finger has been, in tile widths. Start with it zeroed. */
typedef struct
{
  guint n;
  SgVec points[SG_STROKE_MOST_POINTS];
} SgStroke;

void sg_stroke_add (SgStroke *self, SgVec at);

/* The mean of its points, of which there must be some. It lies in the tile that is drawn on, even
 * if the stroke begins on the border with another. */
SgVec sg_stroke_find_middle (const SgStroke *self);

/* Lists the edges of the tile at `centre` at which the stroke begins, turns or ends, each once, and
 * returns their number. An edge that it only passes is not among them. */
guint sg_stroke_list_edges (const SgStroke *self, SgVec centre, guint8 edges[SG_N_EDGES]);

typedef struct
{
  /* For each edge, the one that it is joined to, or SG_NO_EDGE. */
  guint8 mates[SG_N_EDGES];
  /* The first edge of a pair that lacks its second, or SG_NO_EDGE. */
  guint8 open;
} SgSketch;

void sg_sketch_clear (SgSketch *self);
gboolean sg_sketch_is_empty (const SgSketch *self);

/* Opens a pair at an edge, which leaves any pair that it was in; or closes the open pair there.
 * The open edge itself takes that back. */
void sg_sketch_touch (SgSketch *self, guint edge);

/* Takes a stroke's edges two by two, until the face is fixed. One with three pairs starts afresh.
 */
void sg_sketch_draw (SgSketch *self, const SgStroke *stroke, SgVec centre);

/* SG_FACE_DOWN until three pairs are joined. */
SgFace sg_sketch_find_face (const SgSketch *self);

/* Lists its paths on the tile at `centre`, and then a line from the open edge to `finger` unless
 * that is NULL. Returns their number. */
guint sg_sketch_list_arcs (const SgSketch *self, SgVec centre, const SgVec *finger,
                           SgArc arcs[SG_PATHS_PER_TILE]);
