/* What is painted for a scene, and in which order. */
#include "paint/sg-item.h"

#include "paint/sg-arrow.h"

#include <math.h>

#define STOP_REACH 0.34
#define TRAIL_REACH 0.11
#define INK_REACH 0.1

typedef struct
{
  GArray *items;
  const SgScene *scene;
  /* The colour of whoever is to move. */
  SgColour colour;
} List;

/* The result is good until the next is added. */
static SgItem *
add (List *list, SgItemKind kind, guint variant, SgVec centre, double reach)
{
  SgItem item = { kind, variant, .centre = centre, .reach = { reach, reach } };

  g_array_append_val (list->items, item);
  return &g_array_index (list->items, SgItem, list->items->len - 1);
}

static void
add_on_stops (List *list, SgItemKind kind, SgSpotSet stops, SgColour colour)
{
  SG_FOREACH_SPOT (stop, stops)
    add (list, kind, 0, sg_stop_centre (stop), kind >= SG_ITEM_RAYS ? 0.38 : STOP_REACH)->colour =
        colour;
}

/* The box around an arc whose ends are cut square. */
static SgItem *
add_along (List *list, SgItemKind kind, guint variant, const SgArc *arc)
{
  const guint n_steps = 8;
  SgVec least = arc->start;
  SgVec most = arc->start;
  SgItem *item;

  for (guint i = 0; i < 2 * (n_steps + 1); i++)
    {
      double distance = arc->length * (i % (n_steps + 1)) / n_steps;
      SgVec at =
          sg_vec_towards (sg_arc_point (arc, distance), sg_arc_heading (arc, distance) + G_PI_2,
                          i > n_steps ? TRAIL_REACH : -TRAIL_REACH);

      least = (SgVec){ MIN (least.x, at.x), MIN (least.y, at.y) };
      most = (SgVec){ MAX (most.x, at.x), MAX (most.y, at.y) };
    }
  item = add (list, kind, variant, sg_vec_mix (least, most, 0.5), 0);
  item->reach = (SgVec){ (most.x - least.x) / 2, (most.y - least.y) / 2 };
  item->arc = *arc;
  return item;
}

static void
add_tile (List *list, SgFace face, SgVec centre)
{
  SgItem *paths;

  add (list, SG_ITEM_TILE, face == SG_FACE_DOWN, centre, 0.5)->tone = sg_tone_at (centre);
  if (face == SG_FACE_DOWN)
    return;
  paths = add (list, SG_ITEM_PATHS, face, centre, 0.5);
  paths->tone = sg_tone_at (centre);
  paths->quiet = list->scene->quiet;
}

static void
add_point (List *list, SgStop point)
{
  SgPosition seen = sg_scene_get_seen (list->scene);
  SgSide home = sg_stop_side (point);

  add (list, SG_ITEM_POINT, (seen.stones[home] | seen.stones[sg_side_opposite (home)]) != 0,
       sg_stop_centre (point), 0.25);
}

static void
list_ground (List *list)
{
  const SgScene *scene = list->scene;

  add (list, SG_ITEM_WOOD, 0, SG_ORIGIN, SG_BOARD_SIZE / 2);
  SG_FOREACH_SIDE (side)
    if ((scene->position.stones[side] | scene->resting[side]) != 0)
      {
        SgItem *home =
            add (list, SG_ITEM_HOME, side, sg_vec_rotate ((SgVec){ 0.62, 2.39 }, side * G_PI_2), 0);

        home->reach = side % 2 == 0 ? (SgVec){ 1.52, 0.78 } : (SgVec){ 0.78, 1.52 };
        home->colour = scene->colours[side];
      }
  add (list, SG_ITEM_GRAIN, 0, SG_ORIGIN, SG_BOARD_SIZE / 2);
}

static void
list_board (List *list)
{
  const SgScene *scene = list->scene;

  SG_FOREACH_SIDE (side)
    if ((scene->position.stones[side] | scene->resting[side]) != 0)
      add (list, SG_ITEM_EMBLEM, 0, sg_vec_rotate ((SgVec){ 0.5, 2.81 }, side * G_PI_2), 0.14)
          ->colour = scene->colours[side];
  for (guint place = 0; place < SG_N_PLACES; place++)
    add (list, SG_ITEM_SOCKET, 0, sg_place_centre (place), 0.53);
  for (guint square = 0; square < SG_N_SQUARES; square++)
    add (list, SG_ITEM_SQUARE, 0, sg_stop_centre (square), 0.32);

  /* The bends, and the short ways out to the points. */
  for (guint port = 0; port < SG_N_PORTS; port++)
    {
      SgLink link = sg_board_link (port);
      SgArc arc = sg_link_arc (port);

      if (sg_link_is_stop (link) ? sg_link_to_stop (link) >= SG_N_SQUARES
                                 : link > port && arc.curvature != 0)
        add_along (list, SG_ITEM_LINK, 0, &arc)->quiet = scene->quiet;
    }
  for (guint place = 0; place < SG_N_PLACES; place++)
    add_tile (list, place == scene->preview ? scene->covered : scene->position.faces[place],
              sg_place_centre (place));
  SG_FOREACH_SPOT (point, sg_board_stops () & ~sg_board_squares ())
    add_point (list, point);
}

static void
add_rings (List *list, SgRingStyle style, SgSpotSet spots)
{
  SG_FOREACH_SPOT (spot, spots)
    {
      SgItem *ring = add (list, SG_ITEM_RING, style, sg_spot_centre (spot, list->scene->active),
                          sg_spot_is_stop (spot) ? STOP_REACH : 0.65);

      ring->spot = sg_spot_is_stop (spot) ? 0 : sg_spot_is_place (spot) ? SG_N_STOPS : spot;
      ring->colour = style == SG_RING_SELECTED ? list->colour : 0;
    }
}

static void
add_all_rings (List *list, SgSpotSet spots)
{
  add_rings (list, SG_RING_OFFER, list->scene->offers & spots & sg_board_stops ());
  add_rings (list, SG_RING_SELECTED, list->scene->selected & spots);
  add_rings (list, SG_RING_GUIDE, list->scene->ringed & spots);
  add_rings (list, SG_RING_CULPRIT, list->scene->culprits & spots);
}

static void
add_trail (List *list, SgTrailStyle style, SgColour colour, const SgCurve *curve)
{
  for (guint i = 0; i < curve->n; i++)
    add_along (list, SG_ITEM_TRAIL, style, &curve->arcs[i])->colour = colour;
}

static void
add_trails (List *list)
{
  const SgScene *scene = list->scene;
  SgCurve curve;

  for (guint style = 0; style < SG_N_TRAIL_STYLES; style++)
    for (const SgTrail *trail = scene->trails; trail < scene->trails + scene->n_trails; trail++)
      if (trail->style == style)
        {
          sg_curve_init (&curve, &trail->route);
          /* Four of the canvas's cells meet at a square, and under a stone a road need touch only
           * one. The stone that is aimed at its end is in hand there. */
          if (style == SG_TRAIL_CHOSEN)
            sg_curve_trim (&curve, SG_RIM, sg_curve_length (&curve) - (scene->aimed ? SG_RIM : 0));
          add_trail (list, style, trail->colour, &curve);
          if (style == SG_TRAIL_REFUSED && trail->route.to == SG_NOWHERE)
            add (list, SG_ITEM_CROSS, 0,
                 sg_curve_point (&curve, sg_curve_length (&curve) + 0.04, NULL), 0.13);
        }
}

static void
add_loose_tiles (List *list)
{
  const SgScene *scene = list->scene;
  SgTile tile = scene->position.swap_tile;

  add (list, SG_ITEM_CIRCLE, 0, sg_circle_centre (scene->active), 0.62)->colour = list->colour;
  if (!sg_spots_has (scene->hidden, SG_SPOT_SWAP_TILE))
    add (list, SG_ITEM_SWAP_TILE, tile != SG_NO_TILE ? sg_face (tile, 0) : SG_FACE_DOWN,
         sg_circle_centre (scene->active), 0.6);
  if (scene->preview == SG_NOWHERE)
    return;
  if (sg_spots_has (scene->hidden, sg_place_to_spot (scene->preview)))
    add (list, SG_ITEM_SOCKET, 0, sg_place_centre (scene->preview), 0.53);
  else
    add (list, SG_ITEM_PREVIEW, scene->position.faces[scene->preview],
         sg_place_centre (scene->preview), 0.5);
}

static void
add_labels (List *list)
{
  const SgScene *scene = list->scene;
  SgSpotSet taken = sg_position_occupied (&scene->position) | scene->ends | ~sg_board_squares ();

  for (guint spot = 0; scene->coordinates && spot < SG_SPOT_SWAP_TILE; spot++)
    add (list, SG_ITEM_COORDINATE, sg_spot_is_stop (spot) && sg_spots_has (taken, spot),
         sg_spot_centre (spot, scene->active), STOP_REACH)
        ->spot = spot;
  if (scene->arrow != SG_NOWHERE)
    add (list, SG_ITEM_ARROW, sg_scene_aim_arrow (scene),
         sg_spot_centre (scene->arrow, scene->active), 0.86)
        ->spot = scene->arrow;
}

static void
list_pieces (List *list)
{
  const SgScene *scene = list->scene;
  SgSpotSet standing = sg_position_occupied (&scene->position) & ~scene->hidden;
  SgSide winner = sg_position_winner (&scene->position);

  add_loose_tiles (list);
  SG_FOREACH_SPOT (spot, scene->offers & sg_board_places ())
    add (list, SG_ITEM_OFFERED_PLACE,
         scene->position.faces[sg_spot_to_place (spot)] == SG_FACE_DOWN,
         sg_spot_centre (spot, scene->active), 0.5);
  add_all_rings (list, ~sg_board_stops ());
  add_trails (list);

  if (winner != SG_SIDE_NONE && !scene->lost)
    add_on_stops (list, SG_ITEM_RAYS, scene->position.stones[winner], 0);
  SG_FOREACH_SIDE (side)
    add_on_stops (list, SG_ITEM_STONE,
                  (scene->position.stones[side] & standing) | scene->resting[side],
                  scene->colours[side]);
  add_on_stops (list, SG_ITEM_DOT, scene->ends & ~standing, list->colour);
  if (scene->flagged != SG_SIDE_NONE && winner == SG_SIDE_NONE)
    SG_FOREACH_SPOT (stop, sg_side_finish (scene->flagged) & ~standing)
      add (list, SG_ITEM_FLAG, sg_spots_has (scene->ends, stop), sg_stop_centre (stop), STOP_REACH)
          ->colour = scene->colours[scene->flagged];
  add_all_rings (list, sg_board_stops ());
  for (guint clockwise = 0; scene->turnable && clockwise < 2; clockwise++)
    add (list, SG_ITEM_HANDLE, clockwise,
         sg_handle_centre (scene->preview, clockwise, scene->bottom), SG_HANDLE_RADIUS + 0.03);
  add_on_stops (list, SG_ITEM_LOOP_BADGE, scene->ends & standing, list->colour);
  add_on_stops (list, SG_ITEM_LOCK_BADGE, scene->locked, 0);
  add_labels (list);
}

/* It keeps off the stops, as it lies above their stones. */
static void
add_trace (List *list, const SgTrace *trace)
{
  const double margin = SG_RIM + 0.07;
  const SgRoute *route = &trace->route;
  SgCurve curve;
  double from;
  double to;

  sg_curve_init (&curve, route);
  from = MAX (trace->from, margin * (route->from != SG_NOWHERE));
  to = MAX (from, MIN (trace->to, sg_curve_length (&curve) - margin * (route->to != SG_NOWHERE)));
  add (list, SG_ITEM_KNOB, 0, sg_curve_point (&curve, from, NULL), 0.125);
  add (list, SG_ITEM_KNOB, 0, sg_curve_point (&curve, to, NULL), 0.125);
  sg_curve_trim (&curve, from, to);
  add_trail (list, SG_TRAIL_TRACE, 0, &curve);
}

static void
list_traces (List *list)
{
  for (guint i = 0; i < list->scene->n_traces; i++)
    add_trace (list, &list->scene->traces[i]);
}

/* Each coat covers all of the one before, so that lines join as ink does. */
static void
list_ink (List *list)
{
  const SgScene *scene = list->scene;

  for (guint coat = 0; coat < 3; coat++)
    for (const SgArc *arc = scene->ink; arc != NULL && arc < scene->ink + scene->n_ink; arc++)
      {
        SgVec end = sg_arc_point (arc, arc->length);
        SgItem *item = arc->curvature != 0
                           ? add_along (list, SG_ITEM_INK, coat, arc)
                           : add (list, SG_ITEM_INK, coat, sg_vec_mix (arc->start, end, 0.5), 0);

        item->arc = *arc;
        item->reach.x = MAX (item->reach.x, fabs (end.x - arc->start.x) / 2) + INK_REACH;
        item->reach.y = MAX (item->reach.y, fabs (end.y - arc->start.y) / 2) + INK_REACH;
      }
}

GArray *
sg_scene_list_items (const SgScene *scene, SgLayer layer)
{
  static void (*const listers[SG_N_LAYERS]) (List * list) = { list_ground, list_board, list_pieces,
                                                              list_traces, list_ink };
  List list = { g_array_new (FALSE, FALSE, sizeof (SgItem)), scene, scene->colours[scene->active] };

  listers[layer](&list);
  return list.items;
}

gboolean
sg_item_equal (const SgItem *a, const SgItem *b)
{
  return a->kind == b->kind && a->variant == b->variant && a->colour == b->colour
         && a->spot == b->spot && a->tone == b->tone && a->quiet == b->quiet
         && a->centre.x == b->centre.x && a->centre.y == b->centre.y
         && a->arc.start.x == b->arc.start.x && a->arc.start.y == b->arc.start.y
         && a->arc.heading == b->arc.heading && a->arc.curvature == b->arc.curvature
         && a->arc.length == b->arc.length;
}

gboolean
sg_item_is_stamp (const SgItem *self)
{
  switch (self->kind)
    {
    case SG_ITEM_WOOD:
    case SG_ITEM_HOME:
    case SG_ITEM_GRAIN:
    case SG_ITEM_LINK:
    case SG_ITEM_PATHS:
    case SG_ITEM_PREVIEW:
    case SG_ITEM_TRAIL:
    case SG_ITEM_ARROW:
    case SG_ITEM_INK:
      return FALSE;
    default:
      return TRUE;
    }
}
