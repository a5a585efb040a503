/* From a finger's stroke to pairs of edges, and from those to a face. */
#include "activities/editor/sg-sketch.h"

#include <math.h>
#include <string.h>

/* Points that are closer than this tell nothing new. */
#define SPACING 0.03
/* A point that lies this far off the line between its neighbours is a corner, and no tremor. */
#define LEAST_BEND 0.075
/* A path between two neighbouring edges bends at 0.33 from the centre, and the edges lie at 0.5. */
#define RIM_FROM 0.35
#define RIM_TO 0.85

void
sg_stroke_add (SgStroke *self, SgVec at)
{
  if (self->n == 0 || sg_vec_distance (at, self->points[self->n - 1]) >= SPACING)
    {
      self->n = MIN (self->n + 1, SG_STROKE_MOST_POINTS);
      self->points[self->n - 1] = at;
    }
}

/* Each stretch counts by its length, however fast it was drawn. */
SgVec
sg_stroke_find_middle (const SgStroke *self)
{
  SgVec middle = self->points[0];
  double length = 0;

  for (const SgVec *point = self->points + 1; point < self->points + self->n; point++)
    {
      double step = sg_vec_distance (point[-1], *point);

      length += step;
      if (step > 0)
        middle = sg_vec_mix (middle, sg_vec_mix (point[-1], *point, 0.5), step / length);
    }
  return middle;
}

/* Drops the flattest point, for as long as any is no corner. */
static void
keep_corners (SgStroke *self)
{
  while (self->n > 2)
    {
      double least = LEAST_BEND;
      guint flattest = 0;

      for (guint i = 1; i + 1 < self->n; i++)
        {
          double bend = sg_vec_distance_to_segment (self->points[i], self->points[i - 1],
                                                    self->points[i + 1]);

          if (bend < least)
            {
              least = bend;
              flattest = i;
            }
        }
      if (flattest == 0)
        return;
      self->n--;
      memmove (self->points + flattest, self->points + flattest + 1,
               (self->n - flattest) * sizeof (SgVec));
    }
}

static guint
find_edge (SgVec at, SgVec centre)
{
  double distance = sg_vec_distance (at, centre);
  double heading = atan2 (at.y - centre.y, at.x - centre.x) - sg_edge_heading (0);

  if (distance < RIM_FROM || distance > RIM_TO)
    return SG_NO_EDGE;
  return (guint) (lround (heading / G_PI_4) + SG_N_EDGES) % SG_N_EDGES;
}

guint
sg_stroke_list_edges (const SgStroke *self, SgVec centre, guint8 edges[SG_N_EDGES])
{
  SgStroke corners = *self;
  guint n = 0;

  keep_corners (&corners);
  for (guint i = 0; i < corners.n; i++)
    {
      guint edge = find_edge (corners.points[i], centre);

      if (edge != SG_NO_EDGE && memchr (edges, (int) edge, n) == NULL)
        edges[n++] = edge;
    }
  return n;
}

void
sg_sketch_clear (SgSketch *self)
{
  memset (self, SG_NO_EDGE, sizeof *self);
}

static guint
count_pairs (const SgSketch *self)
{
  guint n = 0;

  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    n += self->mates[edge] < edge;
  return n;
}

gboolean
sg_sketch_is_empty (const SgSketch *self)
{
  return self->open == SG_NO_EDGE && count_pairs (self) == 0;
}

void
sg_sketch_touch (SgSketch *self, guint edge)
{
  guint open = self->open;

  if (self->mates[edge] != SG_NO_EDGE)
    self->mates[self->mates[edge]] = SG_NO_EDGE;
  self->mates[edge] = SG_NO_EDGE;
  self->open = open == SG_NO_EDGE ? edge : SG_NO_EDGE;
  if (open != SG_NO_EDGE && open != edge)
    {
      self->mates[edge] = open;
      self->mates[open] = edge;
    }
}

static gboolean
is_fixed (const SgSketch *self)
{
  return count_pairs (self) >= SG_PATHS_PER_TILE - 1;
}

void
sg_sketch_draw (SgSketch *self, const SgStroke *stroke, SgVec centre)
{
  guint8 edges[SG_N_EDGES];
  guint n = sg_stroke_list_edges (stroke, centre, edges);

  if (n >= SG_N_EDGES - 2)
    sg_sketch_clear (self);
  /* A stroke that reaches only one edge is a tap that has slipped. */
  if (n > 1)
    self->open = SG_NO_EDGE;
  for (guint i = 0; i < n && !is_fixed (self); i++)
    sg_sketch_touch (self, edges[i]);
}

static gboolean
fits (const SgSketch *self, SgFace face)
{
  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    if (self->mates[edge] != SG_NO_EDGE && self->mates[edge] != sg_face_exit (face, edge))
      return FALSE;
  return TRUE;
}

SgFace
sg_sketch_find_face (const SgSketch *self)
{
  for (guint tile = 0; tile < SG_N_TILES && is_fixed (self); tile++)
    for (guint rotation = 0; rotation < sg_tile_n_rotations (tile); rotation++)
      if (fits (self, sg_face (tile, rotation)))
        return sg_face (tile, rotation);
  return SG_FACE_DOWN;
}

guint
sg_sketch_list_arcs (const SgSketch *self, SgVec centre, const SgVec *finger,
                     SgArc arcs[SG_PATHS_PER_TILE])
{
  guint n = 0;

  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    if (self->mates[edge] < edge)
      arcs[n++] = sg_tile_arc (centre, self->mates[edge], edge);
  if (self->open != SG_NO_EDGE && finger != NULL)
    arcs[n++] = sg_line_arc (sg_vec_towards (centre, sg_edge_heading (self->open), 0.5), *finger);
  return n;
}
