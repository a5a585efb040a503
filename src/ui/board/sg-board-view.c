/* The board widget: its children, its input and its animation. */
#include "ui/board/sg-board-view.h"

#include <math.h>

#include "paint/sg-motion.h"
#include "ui/board/sg-board-spot.h"
#include "ui/board/sg-canvas.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

/* The smallest is so small that no button which appears in the panel makes the window grow. */
enum
{
  SMALLEST_SIZE = 64,
  NATURAL_SIZE = 640
};

/* In tile widths. A finger wanders, above all on a wall board, and that is still a tap. */
#define DRAG_THRESHOLD 0.3

struct _SgBoardView
{
  GtkWidget parent_instance;

  SgBoardSpot *spots[SG_N_SPOTS];
  SgScene scene;
  SgCanvas canvas;
  gboolean coordinates;
  double angle;

  AdwAnimation *animation;
  gboolean in_motion;
  SgMotion motion;
  SgPosition after_move;

  gboolean draggable;
  gboolean dragging;
  SgSpot pressed;
  SgVec pointer;
};

G_DEFINE_FINAL_TYPE (SgBoardView, sg_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_COORDINATES = 1,
  PROP_BOTTOM
};
enum
{
  ACTIVATED,
  DROPPED,
  SETTLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The square that the board fills, centred in the widget. */
static GdkRectangle
get_square (SgBoardView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int size = MAX (MIN (width, height), 1);

  return (GdkRectangle){ (width - size) / 2, (height - size) / 2, size, size };
}

static SgVec
to_board (SgBoardView *self, double x, double y)
{
  GdkRectangle square = get_square (self);
  SgFit fit = sg_fit (square.width);
  SgVec seen = { (x - square.x - fit.centre) / fit.unit, (y - square.y - fit.centre) / fit.unit };

  return sg_vec_rotate (seen, -self->angle);
}

static void
repaint (SgBoardView *self)
{
  sg_canvas_invalidate (&self->canvas);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_frame (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
on_animation_done (SgBoardView *self)
{
  gboolean was_moving = sg_board_view_is_moving (self);

  if (self->in_motion && self->motion.kind != SG_MOTION_PULSE)
    repaint (self);
  self->in_motion = FALSE;
  if (!was_moving)
    return;
  if (sg_position_winner (&self->after_move) != SG_SIDE_NONE)
    sg_board_view_pulse (self, self->after_move.stones[sg_position_winner (&self->after_move)],
                         SG_RGB_WHITE);
  g_signal_emit (self, signals[SETTLED], 0);
}

/* With the desktop's animations off, libadwaita ends it at once. */
static void
start_motion (SgBoardView *self)
{
  self->in_motion = TRUE;
  repaint (self);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    (guint) (1000 * self->motion.seconds));
  adw_animation_play (self->animation);
}

static void
finish_motion (SgBoardView *self)
{
  if (self->in_motion)
    adw_animation_skip (self->animation);
}

static void
activate (SgBoardView *self, SgSpot spot)
{
  finish_motion (self);
  g_signal_emit (self, signals[ACTIVATED], 0, (guint) spot);
}

static void
on_spot_activated (SgBoardView *self, SgBoardSpot *spot)
{
  activate (self, sg_board_spot_get_spot (spot));
}

/* Where the swap tile is now: in its circle, or on a place as a preview. */
static SgSpot
get_tile_spot (SgBoardView *self)
{
  return self->scene.preview != SG_NOWHERE ? sg_place_to_spot (self->scene.preview)
                                           : SG_SPOT_SWAP_TILE;
}

static void
on_press (SgBoardView *self, double x, double y)
{
  finish_motion (self);
  self->pressed = sg_spot_at (to_board (self, x, y), self->scene.active);
}

static void
on_drag (SgBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = to_board (self, x + dx, y + dy);
  if (!self->dragging && self->draggable && self->pressed == get_tile_spot (self)
      && sg_vec_distance (self->pointer, to_board (self, x, y)) > DRAG_THRESHOLD)
    {
      self->dragging = TRUE;
      repaint (self);
    }
  if (self->dragging)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_cancel (SgBoardView *self)
{
  if (self->dragging)
    repaint (self);
  self->dragging = FALSE;
  self->pressed = SG_NOWHERE;
}

static void
on_release (SgBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  SgSpot pressed = self->pressed;
  gboolean dragged;
  SgSpot released;

  on_drag (self, dx, dy, gesture);
  dragged = self->dragging;
  released = sg_spot_at (self->pointer, self->scene.active);
  on_cancel (self);

  if (dragged && sg_place_at (self->pointer) != SG_NOWHERE)
    g_signal_emit (self, signals[DROPPED], 0, (guint) sg_place_at (self->pointer));
  else if (dragged)
    activate (self, SG_SPOT_SWAP_TILE);
  else if (pressed != SG_NOWHERE
           && (released == pressed
               || hypot (dx, dy) < DRAG_THRESHOLD * sg_fit (get_square (self).width).unit))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->spots[pressed]));
      activate (self, pressed);
    }
}

static gboolean
sg_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  static const double headings[] = {
    [GTK_DIR_UP] = -G_PI_2, [GTK_DIR_DOWN] = G_PI_2, [GTK_DIR_LEFT] = G_PI, [GTK_DIR_RIGHT] = 0
  };
  SgBoardView *self = SG_BOARD_VIEW (widget);
  GtkWidget *focused = gtk_widget_get_focus_child (widget);
  GtkWidget *next;

  if (direction == GTK_DIR_TAB_FORWARD)
    next = focused != NULL ? gtk_widget_get_next_sibling (focused)
                           : gtk_widget_get_first_child (widget);
  else if (direction == GTK_DIR_TAB_BACKWARD)
    next = focused != NULL ? gtk_widget_get_prev_sibling (focused)
                           : gtk_widget_get_last_child (widget);
  else if (focused == NULL)
    return gtk_widget_grab_focus (widget);
  else
    {
      SgSpot spot = sg_spot_neighbour (sg_board_spot_get_spot (SG_BOARD_SPOT (focused)),
                                       headings[direction] - self->angle, self->scene.active);

      next = spot != SG_NOWHERE ? GTK_WIDGET (self->spots[spot]) : NULL;
    }
  return next != NULL && gtk_widget_grab_focus (next);
}

/* The focus goes to where the player is likely to act first. */
static gboolean
sg_board_view_grab_focus (GtkWidget *widget)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);
  SgSpot spot =
      self->scene.arrow != SG_NOWHERE ? self->scene.arrow : sg_spots_first (self->scene.offers);

  return gtk_widget_grab_focus (
      GTK_WIDGET (self->spots[spot != SG_NOWHERE ? spot : get_tile_spot (self)]));
}

static void
sg_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = SMALLEST_SIZE;
  *natural = NATURAL_SIZE;
}

static void
sg_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);
  GdkRectangle square = get_square (self);
  SgFit fit = sg_fit (square.width);

  for (guint spot = 0; spot < SG_N_SPOTS; spot++)
    {
      SgVec centre = sg_vec_rotate (sg_spot_centre (spot, self->scene.active), self->angle);
      double radius = sg_spot_radius (spot);
      GtkAllocation box = {
        square.x + fit.centre + (int) round ((centre.x - radius) * fit.unit),
        square.y + fit.centre + (int) round ((centre.y - radius) * fit.unit),
        (int) round (2 * radius * fit.unit),
        (int) round (2 * radius * fit.unit),
      };

      /* GTK wants every child measured before it is placed. */
      gtk_widget_get_preferred_size (GTK_WIDGET (self->spots[spot]), NULL, NULL);
      gtk_widget_size_allocate (GTK_WIDGET (self->spots[spot]), &box, -1);
    }
}

/* Takes the dragged tile out of the scene, and returns it as a sprite. */
static SgSprite
pick_up_tile (SgBoardView *self, SgScene *scene)
{
  SgSprite tile = { SG_SPRITE_TILE, self->pointer, 1, sg_face (scene->position.swap_tile, 0) };

  scene->hidden |= sg_spots_of (get_tile_spot (self));
  if (scene->preview != SG_NOWHERE)
    {
      tile.face = scene->position.faces[scene->preview];
      scene->n_trails = 0;
      scene->ends = scene->selected = 0;
    }
  return tile;
}

static void
sg_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);
  GdkRectangle square = get_square (self);
  SgScene scene = self->in_motion ? self->motion.backdrop : self->scene;
  SgSprite sprites[SG_MAX_SPRITES];
  guint n_sprites = 0;

  scene.coordinates = self->coordinates;
  if (self->in_motion)
    n_sprites = sg_motion_get_sprites (
        &self->motion, adw_animation_get_value (self->animation) * self->motion.seconds, sprites);
  else if (self->dragging)
    sprites[n_sprites++] = pick_up_tile (self, &scene);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) square.x, (float) square.y));
  sg_canvas_snapshot_scene (&self->canvas, snapshot, &scene, square.width,
                            gtk_widget_get_scale_factor (widget), self->angle);
  sg_canvas_snapshot_sprites (&self->canvas, snapshot, sprites, n_sprites);
  gtk_snapshot_restore (snapshot);
  GTK_WIDGET_CLASS (sg_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
sg_board_view_dispose (GObject *object)
{
  SgBoardView *self = SG_BOARD_VIEW (object);

  self->in_motion = FALSE;
  g_clear_object (&self->animation);
  sg_widget_remove_children (GTK_WIDGET (self));
  sg_canvas_invalidate (&self->canvas);
  G_OBJECT_CLASS (sg_board_view_parent_class)->dispose (object);
}

static void
sg_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SgBoardView *self = SG_BOARD_VIEW (object);

  if (id == PROP_COORDINATES)
    self->coordinates = g_value_get_boolean (value);
  else
    self->angle = sg_side_view_angle (g_value_get_uint (value));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  repaint (self);
}

static void
sg_board_view_class_init (SgBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sg_board_view_dispose;
  object_class->set_property = sg_board_view_set_property;
  widget_class->focus = sg_board_view_focus;
  widget_class->grab_focus = sg_board_view_grab_focus;
  widget_class->measure = sg_board_view_measure;
  widget_class->size_allocate = sg_board_view_size_allocate;
  widget_class->snapshot = sg_board_view_snapshot;

  g_object_class_install_property (
      object_class, PROP_COORDINATES,
      g_param_spec_boolean ("coordinates", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_BOTTOM,
                                   g_param_spec_uint ("bottom", NULL, NULL, 0, SG_SIDE_EAST, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  signals[ACTIVATED] = sg_signal_new ("activated", SG_TYPE_BOARD_VIEW, G_TYPE_UINT);
  signals[DROPPED] = sg_signal_new ("dropped", SG_TYPE_BOARD_VIEW, G_TYPE_UINT);
  signals[SETTLED] = sg_signal_new ("settled", SG_TYPE_BOARD_VIEW, G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* Rows from the top, each from the left; the swap tile, which moves about, comes last. */
static int
compare_reading_order (gconstpointer a, gconstpointer b)
{
  SgVec first = sg_spot_centre (*(const SgSpot *) a, SG_SIDE_SOUTH);
  SgVec second = sg_spot_centre (*(const SgSpot *) b, SG_SIDE_SOUTH);

  return (int) (100 * (round (2 * first.y) - round (2 * second.y))
                + round (4 * (first.x - second.x)));
}

static void
add_spots (SgBoardView *self)
{
  SgSpot order[SG_N_SPOTS];

  for (guint spot = 0; spot < SG_N_SPOTS; spot++)
    order[spot] = spot;
  qsort (order, SG_SPOT_SWAP_TILE, sizeof *order, compare_reading_order);
  for (guint i = 0; i < SG_N_SPOTS; i++)
    {
      SgBoardSpot *child = sg_board_spot_new (order[i]);

      self->spots[order[i]] = child;
      gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
      sg_signal_follow (child, "activate", on_spot_activated, self);
    }
}

static void
sg_board_view_init (SgBoardView *self)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();

  self->pressed = SG_NOWHERE;
  add_spots (self);
  sg_widget_set_label (GTK_WIDGET (self), _("Board"));

  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  sg_signal_follow (self->animation, "done", on_animation_done, self);

  sg_signal_follow (gesture, "drag-begin", on_press, self);
  sg_signal_follow (gesture, "drag-update", on_drag, self);
  sg_signal_follow (gesture, "drag-end", on_release, self);
  sg_signal_follow (gesture, "cancel", on_cancel, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (gesture));

  sg_signal_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}

void
sg_board_view_set_scene (SgBoardView *self, const SgScene *scene)
{
  if (scene->active != self->scene.active)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->scene = *scene;
  for (guint spot = 0; spot < SG_N_SPOTS; spot++)
    {
      g_autofree char *label = sg_words_spot (&scene->position, scene->colours, spot);

      sg_board_spot_set_label (self->spots[spot], label);
    }

  if (sg_board_view_is_moving (self) && sg_position_equal (&scene->position, &self->after_move))
    return;
  self->in_motion = FALSE;
  adw_animation_reset (self->animation);
  repaint (self);
}

const SgScene *
sg_board_view_get_scene (SgBoardView *self)
{
  return &self->scene;
}

static SgBoardSpot *
get_focused (SgBoardView *self)
{
  return sg_widget_holds_focus (GTK_WIDGET (self))
             ? SG_BOARD_SPOT (gtk_widget_get_focus_child (GTK_WIDGET (self)))
             : NULL;
}

void
sg_board_view_step (SgBoardView *self, gboolean forward)
{
  const SgScene *scene = &self->scene;
  SgSpotSet useful =
      scene->useful | scene->offers | scene->ends | scene->ringed | sg_spots_of (scene->arrow);
  SgSpot spot =
      get_focused (self) != NULL ? sg_board_spot_get_spot (get_focused (self)) : SG_SPOT_SWAP_TILE;

  do
    spot = (spot + (forward ? 1 : SG_N_SPOTS - 1)) % SG_N_SPOTS;
  while (useful != 0 && !sg_spots_has (useful, spot));
  sg_board_spot_focus_visibly (self->spots[spot]);
}

void
sg_board_view_choose (SgBoardView *self)
{
  if (get_focused (self) != NULL)
    gtk_widget_activate (GTK_WIDGET (get_focused (self)));
  else
    sg_board_view_step (self, TRUE);
}

void
sg_board_view_set_draggable (SgBoardView *self, gboolean draggable)
{
  self->draggable = draggable;
  if (!draggable && self->dragging)
    on_cancel (self);
}

void
sg_board_view_play_move (SgBoardView *self, const SgPosition *before, SgMove move,
                         const SgPosition *after)
{
  sg_motion_init_move (&self->motion, &self->scene, before, move, after);
  self->after_move = *after;
  start_motion (self);
}

gboolean
sg_board_view_is_moving (SgBoardView *self)
{
  return self->in_motion && self->motion.kind == SG_MOTION_MOVE;
}

double
sg_board_view_get_departure (SgBoardView *self)
{
  return sg_board_view_is_moving (self) ? sg_motion_get_departure (&self->motion) : 0;
}

double
sg_board_view_get_arrival (SgBoardView *self)
{
  return sg_board_view_is_moving (self) ? sg_motion_get_arrival (&self->motion) : 0;
}

void
sg_board_view_spin (SgBoardView *self, int eighths)
{
  if (sg_board_view_is_moving (self) || self->scene.preview == SG_NOWHERE)
    return;
  sg_motion_init_spin (&self->motion, &self->scene, eighths);
  start_motion (self);
}

void
sg_board_view_pulse (SgBoardView *self, SgSpotSet spots, SgRgb rgb)
{
  if (sg_board_view_is_moving (self) || spots == 0)
    return;
  sg_motion_init_pulse (&self->motion, &self->scene, spots, rgb);
  start_motion (self);
}
