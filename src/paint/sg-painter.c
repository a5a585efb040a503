/* The board and its pieces. */
#include "paint/sg-painter.h"

#include <math.h>

#include "paint/sg-marks.h"

#define FRAME_WIDTH 0.13
#define TILE_GAP 0.011
#define PREVIEW_LIFT 0.5
#define N_GRAINS 2

SgFit
sg_fit (int size)
{
  return (SgFit){ size / 2, MAX (1, (int) (size / SG_BOARD_SIZE)) };
}

void
sg_paint_fit (cairo_t *cr, int size)
{
  SgFit fit = sg_fit (size);

  cairo_translate (cr, fit.centre, fit.centre);
  cairo_scale (cr, fit.unit, fit.unit);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
paint_wood (cairo_t *cr, const SgTheme *theme)
{
  const double outer = SG_BOARD_SIZE / 2 - 0.02;
  const double inner = outer - FRAME_WIDTH;

  sg_brush_rounded_square (cr, SG_ORIGIN, outer, 0.42);
  sg_brush_fill (cr, theme->frame, 1);
  sg_brush_rounded_square (cr, SG_ORIGIN, inner, 0.42 - FRAME_WIDTH);
  sg_brush_fill (cr, theme->field, 1);
  sg_brush_rounded_square (cr, SG_ORIGIN, outer, 0.42);
  sg_brush_grain (cr, SG_ORIGIN, outer, 0, 8, theme->texture);
  sg_brush_stroke (cr, theme->groove, 1, 0.012);

  sg_brush_rounded_square (cr, SG_ORIGIN, outer - 0.02, 0.4);
  sg_brush_bevel (cr, SG_ORIGIN, outer, 0.028, 0.6 * theme->texture);
  sg_brush_rounded_square (cr, SG_ORIGIN, inner, 0.42 - FRAME_WIDTH);
  sg_brush_bevel (cr, SG_ORIGIN, inner, 0.045, -0.7 * theme->texture);
  sg_brush_stroke (cr, theme->groove, 0.8, 0.012);
  sg_brush_rounded_square (cr, SG_ORIGIN, inner + FRAME_WIDTH / 2, 0.42 - FRAME_WIDTH / 2);
  sg_brush_stroke (cr, theme->inlay, 0.55, 0.012);
}

static void
paint_circle (cairo_t *cr, const SgTheme *theme, SgSide side)
{
  SgVec centre = sg_circle_centre (side);

  sg_brush_circle (cr, centre, SG_CIRCLE_RADIUS);
  sg_brush_fill (cr, theme->groove, 0.1);
  sg_brush_bevel (cr, centre, SG_CIRCLE_RADIUS, 0.035, -0.6 * theme->texture);
  sg_brush_stroke (cr, theme->groove, 1 - 0.7 * theme->texture, 0.01);
}

void
sg_paint_ground (cairo_t *cr, const SgTheme *theme)
{
  paint_wood (cr, theme);
  SG_FOREACH_SIDE (side)
    paint_circle (cr, theme, side);

  for (guint spot = 0; spot < SG_SPOT_SWAP_TILE; spot++)
    if (spot < SG_N_SQUARES || sg_spot_is_place (spot))
      {
        sg_brush_spot (cr, spot, SG_SIDE_SOUTH, 0.018);
        sg_brush_fill (cr, theme->groove, 1);
      }

  /* The bends, and the short ways out to the points. */
  for (guint port = 0; port < SG_N_PORTS; port++)
    {
      SgLink link = sg_board_link (port);
      SgArc arc = sg_link_arc (port);

      if (sg_link_is_stop (link) ? sg_link_to_stop (link) >= SG_N_SQUARES
                                 : link > port && arc.curvature != 0)
        sg_brush_path (cr, theme, &arc);
    }
  cairo_new_path (cr);
}

/* `seed` picks the grain. It never depends on a face-down tile, which it would give away. */
static void
paint_tile_body (cairo_t *cr, const SgTheme *theme, SgVec centre, SgFace face, guint seed)
{
  gboolean down = face == SG_FACE_DOWN;

  sg_brush_octagon (cr, centre, TILE_GAP);
  sg_brush_fill (cr, down ? theme->tile_back : theme->tile_face, 1);
  sg_brush_grain (cr, centre, 0.55, seed * G_PI_2, seed, theme->texture * (down ? 1.3 : 0.35));
  sg_brush_octagon (cr, centre, TILE_GAP + 0.011);
  sg_brush_bevel (cr, centre, 0.5, 0.022, 0.7 * theme->texture);
  if (down)
    sg_brush_art (cr, "tile-back", theme->inlay, centre, 0.5);
}

static void
paint_tile_paths (cairo_t *cr, const SgTheme *theme, SgVec centre, SgFace face)
{
  for (guint path = 0; face != SG_FACE_DOWN && path < SG_PATHS_PER_TILE; path++)
    {
      guint a = 0;
      guint b = 0;
      SgArc arc;

      sg_face_get_path (face, path, &a, &b);
      arc = sg_tile_arc (centre, a, b);
      sg_brush_path (cr, theme, &arc);
    }
}

static void
paint_tile_shadow (cairo_t *cr, const SgTheme *theme, SgVec centre, double lift)
{
  sg_brush_shadow (cr, (SgVec){ centre.x, centre.y + 0.02 + 0.06 * lift }, 0.53 + 0.04 * lift,
                   0.03 + 0.06 * lift, 0.5 * theme->texture);
}

/* A tile on its own, off the board's grid. */
static void
paint_loose_tile (cairo_t *cr, const SgTheme *theme, const SgSprite *tile)
{
  double scale = 1 + 0.08 * tile->lift;

  cairo_save (cr);
  cairo_translate (cr, tile->centre.x, tile->centre.y);
  cairo_scale (cr, scale * MAX (cos (tile->tilt * G_PI_2), 0.02), scale);
  paint_tile_shadow (cr, theme, SG_ORIGIN, tile->lift);
  cairo_rotate (cr, tile->angle);
  paint_tile_body (cr, theme, SG_ORIGIN, tile->face, 0);
  sg_brush_octagon (cr, SG_ORIGIN, TILE_GAP);
  cairo_save (cr);
  cairo_clip (cr);
  paint_tile_paths (cr, theme, SG_ORIGIN, tile->face);
  cairo_restore (cr);
  sg_brush_octagon (cr, SG_ORIGIN, TILE_GAP);
  sg_brush_stroke (cr, theme->groove, 1, 0.014);
  cairo_restore (cr);
}

/* Each piece of wood is painted once, and then copied to the places that have it. */
static void
paint_tile_bodies (cairo_t *cr, const SgTheme *theme, const SgScene *scene)
{
  cairo_pattern_t *stamps[2][N_GRAINS] = { { NULL } };

  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgFace face = scene->position.faces[place];
      cairo_pattern_t **stamp = &stamps[face == SG_FACE_DOWN][place % N_GRAINS];
      SgVec centre = sg_place_centre (place);

      if (place == scene->preview || sg_spots_has (scene->hidden, sg_place_to_spot (place)))
        continue;
      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      cairo_new_path (cr);
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
      cairo_rectangle (cr, -0.52, -0.52, 1.04, 1.04);
      cairo_clip (cr);
      if (*stamp == NULL)
        {
          cairo_push_group (cr);
          cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
          paint_tile_body (cr, theme, SG_ORIGIN, face, place % N_GRAINS);
          *stamp = cairo_pop_group (cr);
        }
      cairo_set_source (cr, *stamp);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  for (guint i = 0; i < 2 * N_GRAINS; i++)
    cairo_pattern_destroy (stamps[i / N_GRAINS][i % N_GRAINS]);
}

static void
paint_tiles (cairo_t *cr, const SgTheme *theme, const SgScene *scene)
{
  const SgFace *faces = scene->position.faces;

  /* Every body comes before any path, so that paths run on across the joints. */
  paint_tile_bodies (cr, theme, scene);
  if (scene->preview != SG_NOWHERE
      && !sg_spots_has (scene->hidden, sg_place_to_spot (scene->preview)))
    {
      const SgPalette *palette = sg_palette_get (scene->colours[scene->active]);
      SgVec centre = sg_place_centre (scene->preview);

      paint_tile_shadow (cr, theme, centre, PREVIEW_LIFT);
      paint_tile_body (cr, theme, centre, faces[scene->preview], 0);
      sg_brush_octagon (cr, centre, TILE_GAP);
      sg_brush_fill (cr, SG_RGB_WHITE, 0.6);
      sg_brush_stroke_edged (cr, palette->main, SG_RGB_WHITE, 0.045);
    }
  sg_paint_offered_places (cr, scene);
  for (guint place = 0; place < SG_N_PLACES; place++)
    if (!sg_spots_has (scene->hidden, sg_place_to_spot (place)))
      paint_tile_paths (cr, theme, sg_place_centre (place), faces[place]);
}

static void
paint_square (cairo_t *cr, const SgTheme *theme, SgStop square)
{
  sg_brush_spot (cr, square, SG_SIDE_SOUTH, -0.004);
  sg_brush_fill (cr, theme->square, 1);
  sg_brush_stroke (cr, theme->groove, 1, 0.012);
  sg_brush_spot (cr, square, SG_SIDE_SOUTH, -0.04);
  sg_brush_stroke (cr, theme->inlay, 0.85, 0.013);
}

/* The rim has the colour of the player who starts here, and the emblem is of the one heading here.
 */
static void
paint_point (cairo_t *cr, const SgTheme *theme, const SgScene *scene, SgStop point)
{
  SgSide home = sg_stop_side (point);
  SgSide heading = sg_side_opposite (home);
  gboolean is_start = scene->position.stones[home] != 0;
  gboolean is_finish = scene->position.stones[heading] != 0;
  const SgPalette *visitor = sg_palette_get (scene->colours[heading]);
  SgVec centre = sg_stop_centre (point);

  if (heading == scene->active)
    {
      /* Short rays all round, but for where the path comes in. */
      double inwards = sg_edge_heading (sg_port_edge (sg_stop_exits (point)->ports[0])) + G_PI;

      cairo_new_path (cr);
      for (guint ray = 2; ray < 15; ray++)
        {
          SgVec foot = sg_vec_towards (centre, inwards + ray * G_PI / 8, SG_POINT_RADIUS + 0.025);
          SgVec tip = sg_vec_towards (centre, inwards + ray * G_PI / 8, SG_POINT_RADIUS + 0.06);

          cairo_move_to (cr, foot.x, foot.y);
          cairo_line_to (cr, tip.x, tip.y);
        }
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      sg_brush_stroke (cr, theme->dark_field ? visitor->light : visitor->dark, 1, 0.026);
    }

  /* A hollow, so that an empty point is never taken for a stone. */
  sg_brush_circle (cr, centre, is_start || is_finish ? SG_POINT_RADIUS - 0.015 : 0.14);
  sg_brush_fill (cr, is_start || is_finish ? theme->point : theme->path, 1);
  if (heading == scene->active)
    sg_brush_fill (cr, visitor->light, 0.6);
  sg_brush_stroke (cr, is_start ? sg_palette_get (scene->colours[home])->dark : theme->path_edge, 1,
                   0.018);
  if (is_start || is_finish)
    {
      sg_brush_circle (cr, centre, SG_POINT_RADIUS - 0.044);
      sg_brush_bevel (cr, centre, SG_POINT_RADIUS, 0.04, -0.8 * theme->texture);
    }
  if (is_finish)
    sg_brush_emblem (cr, scene->colours[heading], visitor->dark, centre, 0.1);
}

static void
paint_stone (cairo_t *cr, const SgTheme *theme, SgVec centre, SgColour colour, double lift)
{
  const SgPalette *palette = sg_palette_get (colour);
  double radius = SG_STONE_RADIUS * (1 + 0.15 * lift);

  sg_brush_stand_upright (cr, centre);
  sg_brush_shadow (cr, (SgVec){ 0.008, 0.028 + 0.04 * lift }, radius, 0.028 + 0.02 * lift,
                   0.6 * theme->texture);
  sg_brush_art (cr, "stone", palette->main, SG_ORIGIN, radius);
  sg_brush_emblem (cr, colour, palette->emblem, SG_ORIGIN, radius * 0.52);
  cairo_restore (cr);
}

static void
paint_swap_tile (cairo_t *cr, const SgTheme *theme, const SgScene *scene)
{
  const SgPalette *palette = sg_palette_get (scene->colours[scene->active]);
  SgSprite tile = { .centre = sg_circle_centre (scene->active), .face = SG_FACE_DOWN };

  sg_brush_circle (cr, tile.centre, SG_CIRCLE_RADIUS - 0.01);
  sg_brush_stroke (cr, theme->dark_field ? palette->light : palette->main, 1, 0.04);
  if (sg_spots_has (scene->hidden, SG_SPOT_SWAP_TILE))
    return;
  if (scene->position.swap_tile != SG_NO_TILE)
    tile.face = sg_face (scene->position.swap_tile, 0);
  paint_loose_tile (cr, theme, &tile);
}

void
sg_paint_pieces (cairo_t *cr, const SgTheme *theme, const SgScene *scene)
{
  paint_tiles (cr, theme, scene);
  paint_swap_tile (cr, theme, scene);
  for (guint stop = 0; stop < SG_N_STOPS; stop++)
    if (stop < SG_N_SQUARES)
      paint_square (cr, theme, stop);
    else
      paint_point (cr, theme, scene, stop);

  sg_paint_low_marks (cr, scene);
  SG_FOREACH_SIDE (side)
    SG_FOREACH_SPOT (stone, scene->position.stones[side] & ~scene->hidden)
      paint_stone (cr, theme, sg_stop_centre (stone), scene->colours[side], 0);
  sg_paint_high_marks (cr, scene);
  cairo_new_path (cr);
}

void
sg_paint_scene (cairo_t *cr, const SgTheme *theme, const SgScene *scene)
{
  sg_paint_ground (cr, theme);
  sg_paint_pieces (cr, theme, scene);
}

void
sg_paint_sprite (cairo_t *cr, const SgTheme *theme, const SgSprite *sprite)
{
  if (sprite->kind == SG_SPRITE_TILE)
    paint_loose_tile (cr, theme, sprite);
  else if (sprite->kind == SG_SPRITE_STONE)
    paint_stone (cr, theme, sprite->centre, sprite->colour, sprite->lift);
  else
    {
      sg_brush_circle (cr, sprite->centre, sprite->radius + 0.22 * sprite->lift);
      sg_brush_stroke (cr, sprite->rgb, 1 - sprite->lift, 0.07);
    }
  cairo_new_path (cr);
}

double
sg_sprite_get_extent (const SgSprite *sprite)
{
  if (sprite->kind == SG_SPRITE_PULSE)
    return sprite->radius + 0.28;
  return sprite->kind == SG_SPRITE_TILE ? 0.82 : 0.38;
}

void
sg_paint_focus (cairo_t *cr, SgSpot spot, SgSide circle)
{
  if (sg_spot_is_stop (spot))
    sg_brush_circle (cr, sg_stop_centre (spot), 0.31);
  else
    sg_brush_spot (cr, spot, circle, 0.02);
  sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.085);
  sg_brush_stroke (cr, SG_RGB_BLACK, 1, 0.04);
  cairo_new_path (cr);
}
