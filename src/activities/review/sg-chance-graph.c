/* Each line joins a player's chances after every move, and ends in their stone. */
#include "activities/review/sg-chance-graph.h"

#include <adwaita.h>
#include <math.h>

#include "paint/sg-brush.h"
#include "ui/board/sg-canvas.h"
#include "ui/widgets/sg-zoom.h"
#include "util/sg-signal.h"

enum
{
  MARGIN = 14,
  STONE_SIZE = 20,
  BADGE_RADIUS = 9,
  /* A tap this near to a badge means it. */
  BADGE_REACH = 16,
};

static SgGame *
get_line (SgReview *review)
{
  return sg_report_get_line (sg_review_get_report (review));
}

static SgVec
locate (SgReview *review, double n_moves, double chance, SgVec size)
{
  guint last = MAX (sg_game_get_n_moves (get_line (review)), 1);

  return (SgVec){ MARGIN + (size.x - 2 * MARGIN) * n_moves / last,
                  MARGIN + (size.y - 2 * MARGIN) * (1 - chance) };
}

/* A winner stays at the top, and those who play on for second place can reach only halfway. */
static double
find_height (SgReview *review, guint n_moves, SgSide side)
{
  const SgSeating *seating = sg_game_get_seating_at (get_line (review), n_moves);

  if (seating->resting[side] != 0)
    return 1.0 / seating->places[side];
  return sg_report_get_chances (sg_review_get_report (review), n_moves)[side]
         / sg_seating_find_free_place (seating);
}

/* Halfway along the piece of the mover's line that the move made. */
static SgVec
locate_move (SgReview *review, guint index, SgVec size)
{
  SgSide mover = sg_game_get_position_at (get_line (review), index)->mover;

  return locate (review, index + 0.5,
                 (find_height (review, index, mover) + find_height (review, index + 1, mover)) / 2,
                 size);
}

static guint
count_judged (SgReview *review)
{
  return sg_report_count_judged (sg_review_get_report (review));
}

static void
draw_player (cairo_t *cr, SgReview *review, SgSide side, SgVec size, gboolean dark)
{
  /* Lines differ in greyscale too. */
  static const double dashes[SG_N_SIDES][2] = { { 1, 0 }, { 0.1, 5 }, { 6, 5 }, { 14, 6 } };
  SgGame *line = get_line (review);
  SgSprite stone = { SG_SPRITE_STONE, .colour = sg_game_get_players (line)->colours[side] };
  SgVec end = { 0 };

  if (!sg_game_has_seat (line, side) || count_judged (review) == 0)
    return;
  /* The line of someone who leaves ends there. */
  for (guint n = 0;
       n <= count_judged (review) && !sg_seating_has_left (sg_game_get_seating_at (line, n), side);
       n++)
    {
      end = locate (review, n, find_height (review, n, side), size);
      cairo_line_to (cr, end.x, end.y);
    }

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

/* A star for a best move, and a triangle that points down for a costly one. */
static void
draw_badge (cairo_t *cr, SgReview *review, guint index, SgVec size, gboolean dark)
{
  SgSide mover = sg_game_get_position_at (get_line (review), index)->mover;
  const SgPalette *palette =
      sg_palette_get (sg_game_get_players (get_line (review))->colours[mover]);
  SgVec centre = locate_move (review, index, size);
  gboolean is_best = sg_review_get_badge (review, index) == SG_BADGE_BEST;

  if (is_best)
    sg_brush_star (cr, centre, 5, -G_PI_2, BADGE_RADIUS / 2.0, BADGE_RADIUS + 1);
  else
    sg_brush_star (cr, centre, 3, G_PI_2, BADGE_RADIUS / 2.0, BADGE_RADIUS);
  sg_brush_fill (cr, is_best ? SG_RGB_GOLD : palette->light, 1);
  sg_brush_stroke (cr, dark ? SG_RGB_WHITE : SG_RGB_BLACK, 0.8, 1.2);
  cairo_new_path (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer review)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  guint selected = sg_review_get_selected (review);
  SgVec size = { width / sg_zoom_get (), height / sg_zoom_get () };

  cairo_scale (cr, sg_zoom_get (), sg_zoom_get ());
  sg_brush_dip (cr, dark ? SG_RGB_WHITE : SG_RGB_BLACK, 0.2);
  for (guint half = 0; half <= 2; half++)
    cairo_rectangle (cr, MARGIN, (int) locate (review, 0, half / 2.0, size).y, size.x - 2 * MARGIN,
                     1);
  if (selected != SG_REVIEW_NO_MOVE)
    cairo_rectangle (cr, locate_move (review, selected, size).x - 4, MARGIN, 8,
                     size.y - 2 * MARGIN);
  cairo_fill (cr);
  SG_FOREACH_SIDE (side)
    draw_player (cr, review, side, size, dark);
  for (guint index = 0; index < count_judged (review); index++)
    if (sg_review_get_badge (review, index) != SG_BADGE_NONE)
      draw_badge (cr, review, index, size, dark);
}

static void
on_tapped (SgReview *review, int n_presses, double x, double y, GtkEventController *gesture)
{
  GtkWidget *area = gtk_event_controller_get_widget (gesture);
  double zoom = sg_zoom_get ();
  SgVec size = { gtk_widget_get_width (area) / zoom, gtk_widget_get_height (area) / zoom };
  guint nearest = SG_REVIEW_NO_MOVE;
  double least = G_MAXDOUBLE;

  for (guint index = 0; index < count_judged (review); index++)
    {
      SgVec at = locate_move (review, index, size);
      double reach = hypot (at.x - x / zoom, at.y - y / zoom);
      gboolean hits = sg_review_get_badge (review, index) != SG_BADGE_NONE && reach <= BADGE_REACH;
      double distance = hits ? reach - BADGE_REACH : fabs (at.x - x / zoom);

      if (distance < least && !sg_game_is_change (get_line (review), index))
        {
          least = distance;
          nearest = index;
        }
    }
  sg_review_select (review, nearest);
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
