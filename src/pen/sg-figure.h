/* One of the pen's annotations: a line, an arrow or a ring. It is in the board's units, and so
 * keeps its place however large the board is, and whichever way it is turned. */
#pragma once

#include "paint/sg-geometry.h"

/* Points lie on a grid of this many to a tile's width, or else on a spot's centre. */
#define SG_FIGURE_GRID 100.0

typedef enum
{
  /* Through one point or more. */
  SG_FIGURE_LINE,
  /* From the first of two points to the second. */
  SG_FIGURE_ARROW,
  /* Around its first point: through its second, or else as large as the spot that is there. */
  SG_FIGURE_RING,
  SG_N_FIGURE_KINDS
} SgFigureKind;

typedef struct
{
  SgFigureKind kind;
  /* SgVec */
  GArray *points;
} SgFigure;

/* It has no points yet. */
SgFigure *sg_figure_new (SgFigureKind kind);
void sg_figure_free (SgFigure *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgFigure, sg_figure_free)

/* Adds the nearest point that is on the board, and on the grid or a spot's centre. */
void sg_figure_add_point (SgFigure *self, SgVec at);

static inline SgVec
sg_figure_get_point (const SgFigure *self, guint index)
{
  return g_array_index (self->points, SgVec, index);
}

/* The stop or place whose centre is at a point, or SG_NOWHERE. */
SgSpot sg_figure_get_spot (const SgFigure *self, guint index);

/* Whether it has the points that its kind needs. */
gboolean sg_figure_is_whole (const SgFigure *self);

gboolean sg_figure_equal (const SgFigure *a, const SgFigure *b);

/* Drops the points that a line looks the same without. */
void sg_figure_simplify (SgFigure *self);

/* Appends the SgArcs that draw it. */
void sg_figure_add_ink (const SgFigure *self, GArray *ink);

/* From a point to its nearest ink. */
double sg_figure_measure_distance (const SgFigure *self, SgVec at);
