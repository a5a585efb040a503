/* Each line joins a player's chances after their own moves, and ends in their stone. */
#include "ui/panels/sg-chance-graph.h"

#include <adwaita.h>
#include <math.h>

#include "paint/sg-brush.h"
#include "ui/board/sg-canvas.h"
#include "util/sg-signal.h"

enum
{
  MARGIN = 14,
  STONE_SIZE = 20
};

static SgVec
locate (SgReview *review, guint index, double chance, SgVec size)
{
  guint last = MAX (sg_game_get_n_moves (sg_review_get_game (review)), 2) - 1;

  return (SgVec){ MARGIN + (size.x - 2 * MARGIN) * index / last,
                  MARGIN + (size.y - 2 * MARGIN) * (1 - chance) };
}

static void
draw_player (cairo_t *cr, SgReview *review, SgSide side, SgVec size, gboolean dark)
{
  /* Lines differ in greyscale too. */
  static const double dashes[SG_N_SIDES][2] = { { 1, 0 }, { 0.1, 5 }, { 6, 5 }, { 14, 6 } };
  SgGame *game = sg_review_get_game (review);
  SgSprite stone = { SG_SPRITE_STONE, .colour = sg_game_get_players (game)->colours[side] };
  SgVec end = { -1, -1 };

  for (guint index = 0; index < sg_review_count_judged (review); index++)
    if (sg_game_get_position_at (game, index)->mover == side)
      {
        end = locate (review, index, sg_review_get_judgement (review, index)->played_chance, size);
        cairo_line_to (cr, end.x, end.y);
      }
  if (end.x < 0)
    return;

  cairo_save (cr);
  sg_brush_dip (
      cr, dark ? sg_palette_get (stone.colour)->light : sg_palette_get (stone.colour)->dark, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes[side], 2, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_translate (cr, end.x, end.y);
  cairo_scale (cr, STONE_SIZE / (2 * SG_STONE_RADIUS), STONE_SIZE / (2 * SG_STONE_RADIUS));
  sg_paint_sprite (cr, sg_canvas_get_theme (), &stone);
  cairo_restore (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer review)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  guint selected = sg_review_get_selected (review);
  SgVec size = { width, height };

  sg_brush_dip (cr, dark ? SG_RGB_WHITE : SG_RGB_BLACK, 0.2);
  for (guint half = 0; half <= 2; half++)
    cairo_rectangle (cr, MARGIN, (int) locate (review, 0, half / 2.0, size).y, width - 2 * MARGIN,
                     1);
  if (selected != SG_REVIEW_NO_MOVE)
    cairo_rectangle (cr, locate (review, selected, 1, size).x - 3, MARGIN, 6, height - 2 * MARGIN);
  cairo_fill (cr);
  SG_FOREACH_SIDE (side)
    draw_player (cr, review, side, size, dark);
}

static void
on_tapped (SgReview *review, int n_presses, double x, double y, GtkEventController *gesture)
{
  SgVec size = { gtk_widget_get_width (gtk_event_controller_get_widget (gesture)), 0 };
  double index = round ((x - MARGIN) / (locate (review, 1, 0, size).x - MARGIN));

  if (sg_review_count_judged (review) > 0)
    sg_review_select (review, (guint) CLAMP (index, 0, sg_review_count_judged (review) - 1));
}

void
sg_chance_graph_attach (GtkDrawingArea *area, SgReview *review)
{
  GtkGesture *tap = gtk_gesture_click_new ();

  sg_signal_follow (tap, "released", on_tapped, review);
  gtk_widget_add_controller (GTK_WIDGET (area), GTK_EVENT_CONTROLLER (tap));
  gtk_drawing_area_set_draw_func (area, draw, g_object_ref (review), g_object_unref);
  sg_signal_follow (review, "changed", gtk_widget_queue_draw, area);
  sg_signal_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, area);
}
