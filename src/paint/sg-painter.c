/* Fitting the board to a picture, and handing each item to its painter. */
#include "paint/sg-painter.h"

#include "paint/sg-parts.h"

static SgItemPainter *const painters[SG_N_ITEM_KINDS] = {
  [SG_ITEM_WOOD] = sg_paint_wood,
  [SG_ITEM_HOME] = sg_paint_home,
  [SG_ITEM_GRAIN] = sg_paint_grain,
  [SG_ITEM_EMBLEM] = sg_paint_emblem,
  [SG_ITEM_LINK] = sg_paint_link,
  [SG_ITEM_SOCKET] = sg_paint_socket,
  [SG_ITEM_TILE] = sg_paint_tile,
  [SG_ITEM_PATHS] = sg_paint_paths,
  [SG_ITEM_SQUARE] = sg_paint_square,
  [SG_ITEM_POINT] = sg_paint_point,
  [SG_ITEM_CIRCLE] = sg_paint_circle,
  [SG_ITEM_SWAP_TILE] = sg_paint_swap_tile,
  [SG_ITEM_PREVIEW] = sg_paint_preview,
  [SG_ITEM_STONE] = sg_paint_stone,
  [SG_ITEM_TRAIL] = sg_paint_trail,
  [SG_ITEM_KNOB] = sg_paint_knob,
  [SG_ITEM_OFFERED_PLACE] = sg_paint_offered_place,
  [SG_ITEM_RING] = sg_paint_ring,
  [SG_ITEM_FLAG] = sg_paint_flag,
  [SG_ITEM_DOT] = sg_paint_dot,
  [SG_ITEM_RAYS] = sg_paint_rays,
  [SG_ITEM_CROSS] = sg_paint_cross,
  [SG_ITEM_LOOP_BADGE] = sg_paint_loop_badge,
  [SG_ITEM_LOCK_BADGE] = sg_paint_lock_badge,
  [SG_ITEM_HANDLE] = sg_paint_handle,
  [SG_ITEM_COORDINATE] = sg_paint_coordinate,
  [SG_ITEM_ARROW] = sg_paint_arrow,
  [SG_ITEM_INK] = sg_paint_ink,
};

SgFit
sg_fit (int size)
{
  return (SgFit){ size / 2, MAX (2, (int) (size / SG_BOARD_SIZE) / 2 * 2) };
}

void
sg_paint_fit (cairo_t *cr, int size)
{
  SgFit fit = sg_fit (size);

  cairo_translate (cr, fit.centre, fit.centre);
  cairo_scale (cr, fit.unit, fit.unit);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
sg_paint_item (cairo_t *cr, const SgTheme *theme, const SgItem *item)
{
  cairo_save (cr);
  cairo_new_path (cr);
  painters[item->kind](cr, theme, item);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
sg_paint_scene (cairo_t *cr, const SgTheme *theme, const SgScene *scene)
{
  for (SgLayer layer = SG_LAYER_GROUND; layer < SG_N_LAYERS; layer++)
    {
      g_autoptr (GArray) items = sg_scene_list_items (scene, layer);

      for (guint i = 0; i < items->len; i++)
        sg_paint_item (cr, theme, &g_array_index (items, SgItem, i));
    }
}

void
sg_paint_focus (cairo_t *cr, SgSpot spot, SgSide circle)
{
  SgVec centre = sg_spot_centre (spot, circle);

  if (sg_spot_is_place (spot))
    sg_brush_octagon (cr, centre, -0.02);
  else
    sg_brush_circle (cr, centre, sg_spot_is_stop (spot) ? 0.31 : SG_CIRCLE_RADIUS + 0.02);
  sg_brush_stroke (cr, SG_RGB_WHITE, 1, 0.085);
  sg_brush_stroke (cr, SG_RGB_BLACK, 1, 0.04);
  cairo_new_path (cr);
}
