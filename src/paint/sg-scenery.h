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

/* A blank tile, and one of a few sets of paths for it, with the road from side to side. What is
 * slow to paint and always alike is apart, here and for a station, so that it can be kept. */
void sg_paint_road_tile (cairo_t *cr, const SgTheme *theme);
void sg_paint_road_paths (cairo_t *cr, const SgTheme *theme, guint index, gboolean lit);

/* The road off the tiles, along the context's path. */
void sg_paint_road (cairo_t *cr, const SgTheme *theme, gboolean lit);

/* A tile of a colour with a symbol of data/art, which may be NULL. The `next` has a golden rim. */
void sg_paint_station (cairo_t *cr, const SgTheme *theme, SgRgb rgb, const char *art,
                       gboolean next);
void sg_paint_station_rim (cairo_t *cr, const SgTheme *theme);

/* A stone with a player's picture. */
void sg_paint_walker (cairo_t *cr, const SgTheme *theme, const char *art);
