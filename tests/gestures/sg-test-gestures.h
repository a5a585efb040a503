/* A gesture reader and a controller, joined as the window joins them, and fingers to move. */
#pragma once

#include "gestures/sg-gesture-reader.h"
#include "sg-test-taps.h"

/* Finger 0 is the pointer. */
#define FINGER(n) GINT_TO_POINTER (n)

typedef struct
{
  SgController *controller;
  SgGestureReader *gestures;
  SgScene scene;
  gulong handler;
  guint32 clock;
  /* What the listener has heard. */
  guint n_events;
  guint n_misses;
  guint n_traced;
  SgSpot slid_to;
  SgEvent last_move;
} Table;

static inline void
on_event (Table *table, const SgEvent *event)
{
  table->n_events++;
  if (sg_event_is_move (event))
    table->last_move = *event;
  sg_controller_make_scene (table->controller, &table->scene);
  sg_gesture_reader_follow_scene (table->gestures);
}

static inline void
on_tap (gpointer table, SgSpot spot)
{
  sg_controller_tap (((Table *) table)->controller, spot);
}

static inline void
on_miss (gpointer table, SgVec at)
{
  ((Table *) table)->n_misses++;
}

static inline void
on_slide (gpointer table, const SgSprite *piece, SgSpot home)
{
  ((Table *) table)->slid_to = home;
}

static inline void
on_traced (gpointer table, const SgRoute *route)
{
  ((Table *) table)->n_traced++;
}

static inline Table *
table_new_for (SgController *controller)
{
  static const SgGestureListener listener = { on_tap, NULL, on_miss, on_slide, on_traced };
  Table *table = g_new0 (Table, 1);

  table->controller = g_object_ref (controller);
  table->gestures = sg_gesture_reader_new (&table->scene, &listener, table);
  table->slid_to = SG_NOWHERE;
  sg_gesture_reader_set_controller (table->gestures, controller);
  sg_controller_make_scene (controller, &table->scene);
  table->handler = g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), table);
  return table;
}

static inline Table *
table_new_at (const SgPosition *start, gboolean assist)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (SgGame) game = sg_game_new_shuffled (start, NULL, rand);
  g_autoptr (SgController) controller = g_object_new (SG_TYPE_CONTROLLER, NULL);

  sg_controller_set_assist (controller, assist);
  sg_controller_begin (controller, game);
  return table_new_for (controller);
}

static inline Table *
table_new (const char *position, gboolean assist)
{
  SgPosition start = sg_test_position (position);

  return table_new_at (&start, assist);
}

static inline void
table_free (Table *table)
{
  g_signal_handler_disconnect (table->controller, table->handler);
  sg_gesture_reader_free (table->gestures);
  g_object_unref (table->controller);
  g_free (table);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

static inline SgVec
centre_of (const Table *table, const char *name)
{
  return sg_spot_centre (sg_test_spot (name), table->scene.active);
}

static inline SgMove
choice_of (const Table *table)
{
  return sg_turn_get_choice (sg_controller_get_turn (table->controller));
}

static inline SgGame *
game_of (const Table *table)
{
  return sg_controller_get_game (table->controller);
}

/* The scene as it would be drawn now. Returns whether a piece is carried. */
static inline gboolean
show (Table *table, SgScene *scene, SgSprite *carried)
{
  SgSprite unused;

  *scene = table->scene;
  return sg_gesture_reader_show (table->gestures, scene, carried != NULL ? carried : &unused);
}

static inline void
down (Table *table, int finger, SgVec at)
{
  sg_gesture_reader_press (table->gestures, FINGER (finger), at, table->clock += 20);
}

static inline void
move_to (Table *table, int finger, SgVec at)
{
  sg_gesture_reader_move (table->gestures, FINGER (finger), at, table->clock);
}

static inline void
up (Table *table, int finger, SgVec at)
{
  sg_gesture_reader_release (table->gestures, FINGER (finger), at, table->clock += 80);
}

static inline void
touch (Table *table, SgVec at)
{
  down (table, 1, at);
  up (table, 1, at);
  table->clock += 600;
}

static inline void
slide (Table *table, int finger, SgVec from, SgVec to)
{
  for (guint step = 1; step <= 8; step++)
    move_to (table, finger, sg_vec_mix (from, to, step / 8.0));
}

static inline void
drag (Table *table, SgVec from, SgVec to)
{
  down (table, 1, from);
  slide (table, 1, from, to);
  up (table, 1, to);
}

static inline void
drag_between (Table *table, const char *from, const char *to)
{
  drag (table, centre_of (table, from), centre_of (table, to));
}

/* A finger that keeps a little to one side of the curve, as far as `distance`. Returns where it is.
 */
static inline SgVec
follow_curve (Table *table, const SgCurve *curve, double distance)
{
  SgVec at = SG_ORIGIN;

  for (guint step = 1; step * 0.15 < distance + 0.15; step++)
    {
      double heading = 0;

      at = sg_curve_point (curve, MIN (step * 0.15, distance), &heading);
      at = sg_vec_towards (at, heading + G_PI_2, 0.04);
      move_to (table, 1, at);
    }
  return at;
}

static inline void
drag_along (Table *table, const SgRoute *route)
{
  SgCurve curve;

  sg_curve_init (&curve, route);
  down (table, 1, sg_stop_centre (route->from));
  up (table, 1, follow_curve (table, &curve, sg_curve_length (&curve)));
}

/* Drags the right handle round by an eighth. */
static inline void
drag_handle (Table *table)
{
  SgVec centre = sg_place_centre (table->scene.preview);
  SgVec handle = sg_handle_centre (table->scene.preview, TRUE, table->scene.bottom);
  SgVec arm = sg_vec_rotate ((SgVec){ handle.x - centre.x, handle.y - centre.y }, G_PI_4);

  drag (table, handle, (SgVec){ centre.x + arm.x, centre.y + arm.y });
}

/* Lays the tile, and turns it towards the move's face for as long as it has handles. */
static inline void
drag_tile (Table *table, SgMove move)
{
  if (table->scene.preview != move.place)
    drag (table, sg_spot_centre (sg_scene_get_tile_spot (&table->scene), table->scene.active),
          sg_place_centre (move.place));
  for (guint i = 0; i < SG_N_EDGES && table->scene.turnable && choice_of (table).face != move.face;
       i++)
    drag_handle (table);
}

/* With no tap at all. */
static inline void
play_by_dragging (Table *table, SgMove move, gboolean straight)
{
  guint cursor = sg_game_get_cursor (game_of (table));
  SgRoute route;

  g_assert_true (sg_position_find_route (sg_game_get_position (game_of (table)), move, &route));
  drag_tile (table, move);
  if (straight && move.from != move.to)
    drag (table, sg_stop_centre (move.from), sg_stop_centre (move.to));
  else
    drag_along (table, &route);
  g_assert_cmpuint (sg_game_get_cursor (game_of (table)), >, cursor);
  g_assert_true (sg_move_equal (sg_game_get_move (game_of (table), cursor), move));
}
