/* The board's materials away from the board: a table, a road over tiles, and stars. Apart from the
 * star, each is drawn in the board's units, around the origin. */
#pragma once

#include "paint/sg-geometry.h"
#include "paint/sg-theme.h"

/* One that is not gold is an outline in the context's colour, with a tick if its task is done. */
void sg_paint_star (cairo_t *cr, SgVec centre, double radius, gboolean done, gboolean gold);

/* A gold one that is struck out. */
void sg_paint_lost_star (cairo_t *cr, SgVec centre, double radius);

/* A square of the field's wood, from the origin. */
void sg_paint_table (cairo_t *cr, const SgTheme *theme, double width);

enum
{
  SG_N_ROAD_TILES = 2
};

/* One of a few tiles that the road crosses from side to side. */
void sg_paint_road_tile (cairo_t *cr, const SgTheme *theme, guint index, gboolean lit);

/* The road off the tiles, along the context's path. */
void sg_paint_road (cairo_t *cr, const SgTheme *theme, gboolean lit);

/* A tile of a colour with a symbol of data/art, which may be NULL. The `next` has a golden rim. */
void sg_paint_station (cairo_t *cr, const SgTheme *theme, SgRgb rgb, const char *art,
                       gboolean next);

/* A stone with a player's picture. */
void sg_paint_walker (cairo_t *cr, const SgTheme *theme, const char *art);
