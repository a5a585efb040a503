/* The small pictures from which the road is put together. Each is painted once, however often it is
 * used, which keeps the path's cost to a launch near that of a page of buttons. */
#pragma once

#include <gtk/gtk.h>

#include "learn/sg-tally.h"
#include "paint/sg-geometry.h"

/* In tiles: how far a bend reaches beyond its row, which keeps it clear of the stations' plates. */
#define SG_ROAD_BEND 0.6

#define SG_TYPE_ROAD_PIECES (sg_road_pieces_get_type ())
G_DECLARE_FINAL_TYPE (SgRoadPieces, sg_road_pieces, SG, ROAD_PIECES, GObject)

/* Call it before each frame, with a tile's width and a row's height in pixels. */
void sg_road_pieces_fit (SgRoadPieces *self, GtkWidget *road, int unit, int pitch);

/* Where a piece is drawn. */
typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  SgVec centre;
} SgPlacing;

void sg_road_pieces_add_tile (SgRoadPieces *self, SgPlacing at, guint index, gboolean lit);

/* It leads down from the tile at the end of a row. */
void sg_road_pieces_add_bend (SgRoadPieces *self, SgPlacing at, gboolean on_left, gboolean lit);

/* One that is not `reached`, and not begun, is still of the face-down tiles' wood. */
void sg_road_pieces_add_station (SgRoadPieces *self, SgPlacing at, const SgStand *stand,
                                 gboolean reached, gboolean next);

/* `art` must be a static name. */
void sg_road_pieces_add_walker (SgRoadPieces *self, SgPlacing at, const char *art);

void sg_road_pieces_add_star (SgRoadPieces *self, SgPlacing at, int width, gboolean done,
                              gboolean gold);
