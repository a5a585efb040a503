/* Where things are on the drawn board. The unit is a tile's width, the origin is the board's
 * centre, and y grows downwards. */
#pragma once

#include <cairo.h>

#include "engine/sg-route.h"

#define SG_BOARD_SIZE 6.64
#define SG_STONE_RADIUS 0.225
#define SG_POINT_RADIUS 0.225
/* From a stop's centre to where its paths come out from under a stone. */
#define SG_RIM 0.2071
#define SG_HANDLE_RADIUS 0.125
#define SG_CIRCLE_RADIUS 0.585
/* From the centre of a square to its corners. */
#define SG_SQUARE_RADIUS 0.2929

typedef struct
{
  double x;
  double y;
} SgVec;

#define SG_ORIGIN ((SgVec){ 0, 0 })

/* A circular arc, or a straight line if it has no curvature. */
typedef struct
{
  SgVec start;
  double heading;
  double curvature;
  double length;
} SgArc;

/* Arcs that run on from one another: for each crossing one over the tile and one beyond it. */
typedef struct
{
  guint n;
  SgArc arcs[1 + 2 * SG_N_PLACES * SG_PATHS_PER_TILE];
} SgCurve;

SgVec sg_vec_towards (SgVec from, double heading, double distance);
SgVec sg_vec_mix (SgVec a, SgVec b, double share);
double sg_vec_distance (SgVec a, SgVec b);
double sg_vec_distance_to_segment (SgVec at, SgVec from, SgVec to);
SgVec sg_vec_rotate (SgVec vec, double angle);

/* The angle by which to turn the board so that `side` is at the bottom. */
double sg_side_view_angle (SgSide side);

/* The heading from a place's centre to one of its edges. */
double sg_edge_heading (guint edge);

SgVec sg_place_centre (SgPlace place);
SgVec sg_stop_centre (SgStop stop);

/* The circle at a side's right-hand corner, where the swap tile waits. */
SgVec sg_circle_centre (SgSide side);

/* One of the two handles that turn the tile on `place`. They lie on the corners that are at its
 * left and right when `bottom` is nearest: no path passes a corner. */
SgVec sg_handle_centre (SgPlace place, gboolean clockwise, SgSide bottom);

/* Which of two woods the tile at `at` is made of: 0 or 1, as on a chessboard. */
guint sg_tone_at (SgVec at);

/* `circle` says which circle counts as the swap tile's spot. */
SgVec sg_spot_centre (SgSpot spot, SgSide circle);

/* Half the width of the spot's bounding square. */
double sg_spot_radius (SgSpot spot);

/* The spot that a tap at `at` most likely means, or SG_NOWHERE if none is near. */
SgSpot sg_spot_at (SgVec at, SgSide circle);

/* The one whose centre is nearest to `at`, if that is within `reach`; or else SG_NOWHERE. */
SgSpot sg_spots_find_nearest (SgSpotSet spots, SgVec at, double reach, SgSide circle);

/* The place that holds `at` or lies just beside it, or SG_NOWHERE. */
SgPlace sg_place_at (SgVec at);

/* The next spot from `spot` in the direction of `heading`, or SG_NOWHERE at the board's edge. */
SgSpot sg_spot_neighbour (SgSpot spot, double heading, SgSide circle);

/* The straight line between two points. */
SgArc sg_line_arc (SgVec from, SgVec to);

/* The path between two edges of a tile at `centre`. */
SgArc sg_tile_arc (SgVec centre, guint from_edge, guint to_edge);

/* From an edge to what lies beyond: a stop's centre, or another edge, which may be no way at all.
 */
SgArc sg_link_arc (SgPort port);

SgVec sg_arc_point (const SgArc *self, double distance);
double sg_arc_heading (const SgArc *self, double distance);

/* Adds the arc to the path, longer by `overlap` at each end. */
void sg_arc_trace (const SgArc *self, cairo_t *cr, double overlap);

void sg_curve_init (SgCurve *self, const SgRoute *route);
double sg_curve_length (const SgCurve *self);

/* The point at `distance` along the curve. `heading` may be NULL. */
SgVec sg_curve_point (const SgCurve *self, double distance, double *heading);

/* Keeps only the part between two distances. */
void sg_curve_trim (SgCurve *self, double from, double to);

/* The distance along the curve, between `from` and `to`, of its point that is nearest to `at`. */
double sg_curve_project (const SgCurve *self, SgVec at, double from, double to);
