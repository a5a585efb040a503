/* The board and its pieces, for a printer without colour. */
#include "paper/sg-ink.h"

#include <math.h>

#include "engine/sg-notation.h"
#include "paint/sg-brush.h"
#include "paint/sg-painter.h"
#include "paper/sg-type.h"

#define HAIRLINE 0.012
#define PATH_WIDTH 0.06
#define ROUTE_WIDTH 0.13

enum
{
  BLACK = SG_RGB_BLACK,
  WHITE = SG_RGB_WHITE,
  GREY = 0xe2e2e2
};

/* For the items that the painter can already draw in two tones. */
static const SgTheme theme = {
  .field = WHITE,
  .groove = BLACK,
  .tile_faces = { WHITE, WHITE },
  .path = BLACK,
  .ink = TRUE,
};

void
sg_diagram_init (SgDiagram *self, const SgPosition *position)
{
  *self = (SgDiagram){ .blank = 0 };
  sg_scene_init (&self->scene, position, NULL);
}

gboolean
sg_diagram_parse (SgDiagram *self, const char *position_text, const char *move_text)
{
  SgPosition position;
  SgMove move = SG_PASS;

  if (!sg_position_parse (position_text, &position, NULL)
      || (move_text != NULL && !sg_move_parse (move_text, &move, NULL)))
    return FALSE;
  sg_diagram_init (self, &position);
  if (move_text != NULL)
    sg_scene_show_verdict (&self->scene, move);
  return TRUE;
}

static void
outline (cairo_t *cr, SgRgb fill, double width)
{
  sg_brush_fill (cr, fill, 1);
  sg_brush_stroke (cr, BLACK, 1, width);
}

/* A line that stands clear of whatever it crosses. */
static void
stroke_clear (cairo_t *cr, double width)
{
  sg_brush_stroke (cr, WHITE, 1, width + 0.05);
  sg_brush_stroke (cr, BLACK, 1, width);
}

/* Beside a route, the other paths are thin. */
static double
get_path_width (gboolean quiet)
{
  return quiet ? 0.026 : PATH_WIDTH;
}

/* Each is a bridge over those before it. */
static void
ink_paths (cairo_t *cr, SgVec centre, SgFace face, double width)
{
  for (guint path = 0; face != SG_FACE_DOWN && path < SG_PATHS_PER_TILE; path++)
    {
      guint ends[2] = { 0 };
      SgArc arc;

      sg_face_get_path (face, path, &ends[0], &ends[1]);
      arc = sg_tile_arc (centre, ends[0], ends[1]);
      sg_brush_along (cr, &arc, -0.08, WHITE, width + 0.06);
      sg_brush_along (cr, &arc, HAIRLINE / 2, BLACK, width);
    }
}

static void
ink_tile (cairo_t *cr, SgVec centre, SgFace face)
{
  sg_brush_octagon (cr, centre, 0);
  outline (cr, face == SG_FACE_DOWN ? GREY : WHITE, HAIRLINE);
  ink_paths (cr, centre, face, PATH_WIDTH);
}

void
sg_ink_stone (cairo_t *cr, SgVec centre, SgColour colour)
{
  gboolean black = colour == SG_COLOUR_BLUE || colour == SG_COLOUR_GREEN;
  gboolean ringed = colour == SG_COLOUR_YELLOW || colour == SG_COLOUR_GREEN;
  SgRgb contrast = black ? WHITE : BLACK;

  sg_brush_circle (cr, centre, SG_STONE_RADIUS + 0.014);
  sg_brush_fill (cr, WHITE, 1);
  sg_brush_circle (cr, centre, SG_STONE_RADIUS - 0.015);
  outline (cr, black ? BLACK : WHITE, 0.03);
  if (ringed)
    {
      sg_brush_circle (cr, centre, 0.168);
      sg_brush_stroke (cr, contrast, 1, 0.013);
    }
  sg_brush_emblem (cr, colour, contrast, centre, 0.13);
}

static void
ink_flag (cairo_t *cr, SgVec centre)
{
  static const SgVec flag[] = {
    { -0.06, 0.125 }, { -0.06, -0.125 }, { 0.125, -0.05 }, { -0.06, 0.025 }
  };

  sg_brush_points (cr, centre, 0, flag, G_N_ELEMENTS (flag));
  outline (cr, BLACK, 0.026);
}

static void
ink_cross (cairo_t *cr, SgVec centre)
{
  static const SgVec bar[] = { { -0.2, 0 }, { 0.2, 0 } };

  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int way = -1; way <= 1; way += 2)
    sg_brush_points (cr, centre, way * G_PI_4, bar, G_N_ELEMENTS (bar));
  stroke_clear (cr, 0.075);
}

/* It is broken, so that it cannot be taken for a path. */
static void
ink_ring (cairo_t *cr, const SgItem *item)
{
  const double dashes[] = { 0.14, 0.048 };

  if (item->variant != SG_RING_GUIDE)
    return;
  if (sg_spot_is_place (item->spot))
    sg_brush_octagon (cr, item->centre, -0.02);
  else
    sg_brush_circle (cr, item->centre, sg_spot_is_stop (item->spot) ? 0.3 : 0.55);
  sg_brush_stroke (cr, WHITE, 1, 0.17);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  sg_brush_stroke (cr, BLACK, 1, 0.1);
}

static void
ink_item (cairo_t *cr, const SgDiagram *diagram, const SgItem *item)
{
  switch (item->kind)
    {
    case SG_ITEM_HOME:
    case SG_ITEM_EMBLEM:
      sg_paint_item (cr, &theme, item);
      break;
    case SG_ITEM_LINK:
      sg_brush_along (cr, &item->arc, 0, BLACK, get_path_width (item->quiet));
      break;
    case SG_ITEM_TILE:
      sg_brush_octagon (cr, item->centre, 0);
      outline (cr,
               item->variant
                       && !sg_spots_has (diagram->blank, sg_spot_at (item->centre, SG_SIDE_SOUTH))
                   ? GREY
                   : WHITE,
               HAIRLINE);
      break;
    case SG_ITEM_PATHS:
      ink_paths (cr, item->centre, item->variant, get_path_width (item->quiet));
      break;
    case SG_ITEM_SQUARE:
      sg_brush_square (cr, item->centre, 0);
      outline (cr, WHITE, HAIRLINE);
      sg_brush_square (cr, item->centre, -0.04);
      sg_brush_stroke (cr, BLACK, 1, HAIRLINE);
      break;
    case SG_ITEM_POINT:
      sg_brush_circle (cr, item->centre, item->variant ? SG_RIM - 0.01 : 0.11);
      outline (cr, WHITE, HAIRLINE);
      break;
    case SG_ITEM_SWAP_TILE:
      sg_brush_circle (cr, item->centre, SG_CIRCLE_RADIUS);
      outline (cr, WHITE, HAIRLINE);
      ink_tile (cr, item->centre, item->variant);
      break;
    case SG_ITEM_PREVIEW:
      sg_brush_octagon (cr, item->centre, 0);
      outline (cr, WHITE, 0.07);
      ink_paths (cr, item->centre, item->variant, get_path_width (diagram->scene.quiet));
      break;
    case SG_ITEM_STONE:
      sg_ink_stone (cr, item->centre, item->colour);
      break;
    case SG_ITEM_FLAG:
      if (!item->variant)
        ink_flag (cr, item->centre);
      break;
    case SG_ITEM_RING:
      ink_ring (cr, item);
      break;
    default:
      break;
    }
}

/* A route up to a length, as a thick arrow. */
static void
ink_arrow (cairo_t *cr, const SgRoute *route, double length, gboolean headed)
{
  static const SgVec head[] = { { -0.05, -0.145 }, { 0.22, 0 }, { -0.05, 0.145 } };
  double heading;
  SgCurve curve;
  SgVec aim;
  SgVec tip;

  sg_curve_init (&curve, route);
  /* In a tight bend, the head still points at where the path goes. */
  aim = sg_curve_point (&curve, length + head[1].x, NULL);
  sg_curve_trim (&curve, 0, length);
  if (curve.n == 0)
    return;
  tip = sg_curve_point (&curve, sg_curve_length (&curve), NULL);
  heading = atan2 (aim.y - tip.y, aim.x - tip.x);
  cairo_new_path (cr);
  if (headed)
    sg_brush_points (cr, tip, heading, head, G_N_ELEMENTS (head));
  cairo_close_path (cr);
  sg_brush_stroke (cr, WHITE, 1, 0.07);
  for (guint i = 0; i < curve.n; i++)
    {
      sg_brush_along (cr, &curve.arcs[i], 0, WHITE, ROUTE_WIDTH + 0.07);
      sg_brush_along (cr, &curve.arcs[i], 0.01, BLACK, ROUTE_WIDTH);
    }
  cairo_new_path (cr);
  if (headed)
    sg_brush_points (cr, tip, heading, head, G_N_ELEMENTS (head));
  sg_brush_fill (cr, BLACK, 1);
}

static void
ink_routes (cairo_t *cr, const SgDiagram *diagram)
{
  const SgScene *scene = &diagram->scene;
  SgSpotSet stones = sg_position_occupied (&scene->position);

  for (const SgTrail *trail = scene->trails; trail < scene->trails + scene->n_trails; trail++)
    {
      SgStop end = trail->route.to;
      SgCurve curve;
      double length;

      /* An arrow stops short of a stone, and a refused one of any stop. */
      sg_curve_init (&curve, &trail->route);
      length = sg_curve_length (&curve);
      if (trail->style != SG_TRAIL_REFUSED)
        ink_arrow (cr, &trail->route, length - (sg_spots_has (stones, end) ? 0.43 : 0.1), TRUE);
      else
        {
          length -= end != SG_NOWHERE ? 0.42 : -0.1;
          ink_arrow (cr, &trail->route, length, FALSE);
          ink_cross (cr, sg_curve_point (&curve, length, NULL));
        }
    }
  if (diagram->is_asking)
    ink_arrow (cr, &diagram->asked,
               sg_stop_side (diagram->asked.from) == SG_SIDE_NONE ? 0.45 : 0.52, TRUE);
}

/* The corner of a tile that is farthest from the stones, the rings and the arrow. */
static SgVec
find_free_corner (const SgDiagram *diagram, SgVec centre)
{
  SgSpotSet busy = sg_position_occupied (&diagram->scene.position) | diagram->scene.ringed
                   | (diagram->is_asking ? sg_spots_of (diagram->asked.from) : 0);
  SgVec best = centre;
  double most_room = -1;

  for (guint corner = 0; corner < SG_N_EDGES; corner++)
    {
      SgVec at = sg_vec_towards (centre, sg_edge_heading (corner) - G_PI / 8, 0.42);
      double room = 1;

      SG_FOREACH_SPOT (stop, busy & sg_board_stops ())
        room = fmin (room, sg_vec_distance (at, sg_stop_centre (stop)));
      if (room > most_room)
        {
          most_room = room;
          best = at;
        }
    }
  return best;
}

/* A place's number is in a corner, which no path passes. So is the name of a square that is taken,
 * and a point's is on the side away from the tiles. */
static void
ink_name (cairo_t *cr, const SgDiagram *diagram, SgSpot spot)
{
  const SgScene *scene = &diagram->scene;
  const SgType type = { 18, TRUE, PANGO_ALIGN_CENTER };
  const char *name = sg_spot_name (spot);
  double width = sg_type_get_width (type, name) + 2;
  SgSpotSet taken =
      sg_position_occupied (&scene->position) | scene->ends | sg_side_finish (scene->flagged);
  SgVec at = sg_spot_centre (spot, scene->active);

  if (sg_spot_is_place (spot))
    at = find_free_corner (diagram, at);
  else if (sg_spots_has (taken, spot))
    at = sg_vec_towards (at, spot < SG_N_SQUARES ? G_PI_2 : atan2 (at.y, at.x),
                         spot < SG_N_SQUARES ? 0.28 : 0.22);
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, 0.01, 0.01);
  cairo_rectangle (cr, -width / 2, -8, width, 16);
  sg_brush_fill (cr, WHITE, 1);
  sg_type_show (cr, type, name, -width, -sg_type_get_height (type, name, 2 * width) / 2, 2 * width);
  cairo_restore (cr);
}

static void
ink_items (cairo_t *cr, const SgDiagram *diagram, const GArray *items, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      cairo_save (cr);
      cairo_new_path (cr);
      ink_item (cr, diagram, &g_array_index (items, SgItem, i));
      cairo_restore (cr);
    }
  cairo_new_path (cr);
}

/* Routes are drawn whole, above the tiles and below the rest of the pieces. */
static void
ink_pieces (cairo_t *cr, const SgDiagram *diagram)
{
  g_autoptr (GArray) items = sg_scene_list_items (&diagram->scene, SG_LAYER_PIECES);
  guint n_tiles = 0;

  while (n_tiles < items->len && g_array_index (items, SgItem, n_tiles).kind <= SG_ITEM_PREVIEW)
    n_tiles++;
  ink_items (cr, diagram, items, 0, n_tiles);
  SG_FOREACH_SPOT (spot, diagram->blank)
    {
      sg_brush_octagon (cr, sg_spot_centre (spot, SG_SIDE_SOUTH), 0.012);
      outline (cr, WHITE, 0.07);
    }
  ink_routes (cr, diagram);
  ink_items (cr, diagram, items, n_tiles, items->len);
  SG_FOREACH_SPOT (spot, diagram->named)
    ink_name (cr, diagram, spot);
}

static void
ink_board (cairo_t *cr, const SgDiagram *diagram)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (SgLayer layer = SG_LAYER_GROUND; layer < SG_LAYER_PIECES; layer++)
    {
      g_autoptr (GArray) items = sg_scene_list_items (&diagram->scene, layer);

      ink_items (cr, diagram, items, 0, items->len);
    }
}

void
sg_ink_diagram (cairo_t *cr, const SgDiagram *diagram)
{
  ink_board (cr, diagram);
  ink_pieces (cr, diagram);
}

void
sg_ink_tile (cairo_t *cr, SgFace face)
{
  ink_tile (cr, SG_ORIGIN, face);
  cairo_new_path (cr);
}

void
sg_ink_bare_board (cairo_t *cr)
{
  SgPosition position = { .swap_tile = SG_NO_TILE };
  SgDiagram diagram;

  memset (position.faces, SG_FACE_DOWN, sizeof position.faces);
  SG_FOREACH_SIDE (side)
    position.stones[side] = sg_side_start (side);
  sg_diagram_init (&diagram, &position);
  diagram.blank = sg_board_places ();
  ink_board (cr, &diagram);
  SG_FOREACH_SIDE (side)
    {
      sg_brush_circle (cr, sg_circle_centre (side), SG_CIRCLE_RADIUS);
      outline (cr, WHITE, HAIRLINE);
    }
  cairo_new_path (cr);
}
