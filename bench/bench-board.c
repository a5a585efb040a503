/* Measures inside the real window what a tap, a drag, a trace and a stone's run cost, against
 * painting the whole board afresh. bench/window.py runs it on a private desktop. */
#include <stdlib.h>

#include "engine/sg-notation.h"
#include "session/sg-shared-pen.h"
#include "sg-stage.h"
#include "ui/board/sg-board-view.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

#define POSITION \
  "B0,C0,R1,T1,G0,.,J1,E0,A1,K6,.,.,S2,L0,U0,N0,D1 F b2,c4,n2,n4,d1/-/s1,s2,c2,a3,s5/- s standard"

enum
{
  ROUNDS = 9,
  STEPS = 40
};

/* One turn, with a change of mind. The last tap plays the move. */
static const struct
{
  const char *spot;
  const char *meaning;
} taps[] = {
  { "b2", "pick a stone" }, { "c3", "choose its end" }, { "swap", "take it back" },
  { "14", "lay the tile" }, { "9", "move the tile" },   { "9", "turn the tile" },
  { "b2", "pick a stone" }, { NULL, "choose an end" },  { NULL, "play the move" },
};

typedef struct
{
  SgBoardView *board;
  SgController *controller;
  SgGestureReader *gestures;
  double whole;
  gint64 frame_start;
  gint64 frame_end;
} Bench;

static GArray *
new_times (void)
{
  return g_array_new (FALSE, FALSE, sizeof (gint64));
}

static void
add_time (GArray *times, gint64 time)
{
  g_array_append_val (times, time);
}

static void
note_time (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

static void
await_frame (Bench *self)
{
  for (self->frame_end = 0; self->frame_end == 0;)
    g_main_context_iteration (NULL, TRUE);
}

static void
report (const Bench *self, const char *name, GArray *times)
{
  double median = sg_median_ms (times);
  gint64 slow = g_array_index (times, gint64, times->len * 9 / 10);

  g_print ("%-18s %6.2f ms, ratio %.3f; ninth decile %.2f ms, of %u\n", name, median,
           median / self->whole, (double) slow / 1000, times->len);
}

/* By the plain painter, on one thread. For comparison, also as the window does it: with a new
 * canvas, which has two threads and copies what repeats. */
static void
time_whole_board (Bench *self)
{
  const SgScene *scene = sg_board_view_get_scene (self->board);
  g_autoptr (GArray) by_canvas = new_times ();
  GtkWidget *widget = GTK_WIDGET (self->board);
  int size = (int) (MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget))
                    * sg_widget_get_scale (widget));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr (GArray) times = new_times ();

  for (guint i = 0; i < ROUNDS; i++)
    {
      g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
      SgCanvas *canvas = sg_canvas_new (widget);
      cairo_t *cr = cairo_create (surface);
      gint64 start = g_get_monotonic_time ();

      sg_paint_fit (cr, size);
      sg_paint_scene (cr, sg_canvas_get_theme (), scene);
      add_time (times, g_get_monotonic_time () - start);
      cairo_destroy (cr);

      start = g_get_monotonic_time ();
      sg_canvas_snapshot (canvas, snapshot, size, scene, NULL, 0);
      add_time (by_canvas, g_get_monotonic_time () - start);
      sg_canvas_free (canvas);
    }
  cairo_surface_destroy (surface);
  self->whole = sg_median_ms (times);
  g_print ("A board of %d px at scale %.2f, painted afresh: %.1f ms; by a new canvas: %.1f ms\n",
           size, sg_widget_get_scale (widget), self->whole, sg_median_ms (by_canvas));
}

static SgSpot
find_spot (const char *name)
{
  SgSpotSet spots = 0;

  sg_spots_parse (name, &spots);
  return sg_spots_first (spots);
}

static SgVec
find_centre (SgSpot spot)
{
  return sg_spot_centre (spot, SG_SIDE_SOUTH);
}

/* One of the moves that are lit. */
static SgMove
find_lit (Bench *self)
{
  SgMoveList lit;

  sg_turn_list_lit (sg_controller_get_turn (self->controller), &lit);
  g_assert_cmpuint (lit.n, >, 0);
  return lit.moves[0];
}

/* From the finger's lifting to the end of the frame that shows the result. */
static gint64
tap (Bench *self, SgSpot spot)
{
  gint64 start;

  sg_gesture_reader_press (self->gestures, self, find_centre (spot), 0);
  start = g_get_monotonic_time ();
  sg_gesture_reader_release (self->gestures, self, find_centre (spot), 0);
  await_frame (self);
  return self->frame_end - start;
}

static void
measure_taps (Bench *self)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) all = new_times ();
  g_autoptr (GArray) run = new_times ();

  for (guint i = 0; i < G_N_ELEMENTS (taps); i++)
    g_ptr_array_add (kinds, new_times ());
  for (guint round = 0; round < ROUNDS; round++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (taps); i++)
        {
          gint64 taken;

          sg_stage_run (400);
          taken = tap (self, taps[i].spot != NULL ? find_spot (taps[i].spot) : find_lit (self).to);
          add_time (kinds->pdata[i], taken);
          add_time (all, taken);
        }
      g_assert_true (sg_board_motion_is_moving (sg_board_view_get_motion (self->board)));
      while (sg_board_motion_is_moving (sg_board_view_get_motion (self->board)))
        {
          await_frame (self);
          add_time (run, self->frame_end - self->frame_start);
        }
      g_action_group_activate_action (
          G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self->board))), "undo", NULL);
    }
  for (guint i = 0; i < G_N_ELEMENTS (taps); i++)
    report (self, taps[i].meaning, kinds->pdata[i]);
  report (self, "ANY TAP", all);
  report (self, "A MOVE'S FRAME", run);
}

/* The handling of one motion of the finger, and the frame after it; not the wait between them. */
static void
slide_to (Bench *self, SgVec at, GArray *times)
{
  gint64 start = g_get_monotonic_time ();
  gint64 handling;

  sg_gesture_reader_move (self->gestures, self, at, 0);
  handling = g_get_monotonic_time () - start;
  self->frame_end = 0;
  sg_stage_run (25);
  if (self->frame_end != 0)
    add_time (times, handling + self->frame_end - self->frame_start);
}

/* Along a route, or else in a straight line. Motions that need no frame are not counted. */
static void
measure_stroke (Bench *self, const char *name, const SgRoute *route, SgVec from, SgVec to)
{
  g_autoptr (GArray) times = new_times ();
  SgCurve curve;

  if (route != NULL)
    sg_curve_init (&curve, route);
  for (guint round = 0; round < 3; round++)
    {
      sg_stage_run (400);
      sg_gesture_reader_press (self->gestures, self, from, 0);
      for (guint step = 1; step <= STEPS; step++)
        slide_to (self,
                  route != NULL
                      ? sg_curve_point (&curve, sg_curve_length (&curve) * step / STEPS, NULL)
                      : sg_vec_mix (from, to, (double) step / STEPS),
                  times);
      sg_gesture_reader_cancel (self->gestures, self);
    }
  report (self, name, times);
}

static void
measure_strokes (Bench *self)
{
  const SgPosition *position = sg_game_get_position (sg_controller_get_game (self->controller));
  SgStop end = find_spot ("s4");
  SgRoute route = sg_position_follow (position, end, sg_stop_exits (end)->ports[0]);

  measure_stroke (self, "TRACE, across", NULL, (SgVec){ -1.3, -0.8 }, (SgVec){ 1.3, 1.2 });
  sg_controller_set_assist (self->controller, FALSE);
  measure_stroke (self, "TRACE, unaided", &route, find_centre (end), SG_ORIGIN);
  sg_controller_set_assist (self->controller, TRUE);
  measure_stroke (self, "DRAG the tile", NULL, find_centre (SG_SPOT_SWAP_TILE), SG_ORIGIN);
  sg_controller_tap (self->controller, find_spot ("9"));
  sg_position_find_route (position, find_lit (self), &route);
  measure_stroke (self, "DRAG a stone", &route, find_centre (route.from), SG_ORIGIN);
}

/* A stone is carried from dot to dot with no tile laid. The step that arrives at a dot paints its
 * preview, and the others only move the stone over one. */
static void
measure_preview (Bench *self)
{
  g_autoptr (GArray) changing = new_times ();
  g_autoptr (GArray) steady = new_times ();
  SgStop stone = find_spot ("b2");

  for (guint round = 0; round < 3; round++)
    {
      sg_controller_cancel (self->controller);
      sg_stage_run (400);
      sg_gesture_reader_press (self->gestures, self, find_centre (stone), 0);
      sg_gesture_reader_move (self->gestures, self, SG_ORIGIN, 0);
      sg_stage_run (400);
      SG_FOREACH_SPOT (dot, sg_board_view_get_scene (self->board)->ends & ~sg_spots_of (stone))
        for (guint step = 0; step < 6; step++)
          slide_to (self, sg_vec_towards (find_centre (dot), step, 0.05 * step),
                    step == 0 ? changing : steady);
      sg_gesture_reader_cancel (self->gestures, self);
    }
  report (self, "PREVIEW, steady", steady);
  report (self, "PREVIEW, a new dot", changing);
}

/* Ten lines of loops, as of handwriting, each over those before. */
static void
measure_pen (Bench *self, SgPen *pen)
{
  g_autoptr (GArray) times = new_times ();

  sg_pen_set_tool (pen, SG_TOOL_PEN);
  for (guint line = 0; line < 10; line++)
    {
      SgVec at = { -2.5, 0.3 * line - 1.5 };

      sg_gesture_reader_press (self->gestures, self, at, 0);
      for (guint step = 1; step <= 2 * STEPS; step++)
        {
          at = sg_vec_towards ((SgVec){ 0.06 * step - 2.5, 0.3 * line - 1.5 }, 0.5 * step, 0.25);
          slide_to (self, at, times);
        }
      sg_gesture_reader_release (self->gestures, self, at, 0);
    }
  report (self, "THE PEN", times);
}

int
main (int argc, char **argv)
{
  SgWindow *window = sg_stage_open (POSITION);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  Bench self = { SG_BOARD_VIEW (sg_widget_find (GTK_WIDGET (window), SG_TYPE_BOARD_VIEW)),
                 sg_activity_get_controller (sg_get_shown (sg_window_get_session (window))) };

  self.gestures = sg_board_view_get_gestures (self.board);
  g_settings_set_boolean (sg_session_get_settings (sg_window_get_session (window)), "sound", FALSE);
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time), &self.frame_start);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (note_time), &self.frame_end, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  time_whole_board (&self);
  measure_taps (&self);
  measure_strokes (&self);
  measure_preview (&self);
  measure_pen (&self, sg_shared_pen_get (sg_window_get_session (window)));
  return EXIT_SUCCESS;
}
