/* The board widget: its children, its focus and its picture. */
#include "ui/board/sg-board-view.h"

#include <math.h>

#include "play/sg-scene-words.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-board-input.h"
#include "ui/board/sg-board-spot.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

/* The smallest is so small that no button which appears in the panel makes the window grow. */
enum
{
  SMALLEST_SIZE = 64,
  NATURAL_SIZE = 640
};

typedef struct
{
  const SgDragHandler *calls;
  gpointer data;
} Handler;

struct _SgBoardView
{
  GtkWidget parent_instance;

  SgBoardSpot *spots[SG_N_SPOTS];
  /* What is shown: its own scene, unless that is covered. */
  SgScene scene;
  SgScene own_scene;
  gboolean covered;
  gboolean is_preview;
  SgCanvas *canvas;
  SgBoardMotion *motion;
  SgBoardInput input;
  /* `used` is one of these two. If it has no calls, the game's gestures have the fingers. */
  Handler page;
  Handler overlay;
  const Handler *used;
};

G_DEFINE_FINAL_TYPE (SgBoardView, sg_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_COORDINATES = 1,
  PROP_BOTTOM
};

/* The square that the board fills, centred in the widget. */
typedef struct
{
  SgVec corner;
  SgVec centre;
  /* A tile's width. */
  double unit;
  /* Its side, in the screen's pixels. The rest are in the widget's. */
  int pixels;
} Square;

static Square
get_square (SgBoardView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int size = MAX (MIN (width, height), SMALLEST_SIZE / 2);
  double scale = sg_widget_get_scale (GTK_WIDGET (self));
  SgVec corner = { floor ((width - size) / 2.0), floor ((height - size) / 2.0) };
  int pixels = (int) (size * scale);
  SgFit fit = sg_fit (pixels);

  return (Square){ corner,
                   { corner.x + fit.centre / scale, corner.y + fit.centre / scale },
                   fit.unit / scale,
                   pixels };
}

static double
get_angle (SgBoardView *self)
{
  return sg_side_view_angle (self->scene.bottom);
}

static SgVec
locate (GtkWidget *widget, SgVec pixel)
{
  Square square = get_square (SG_BOARD_VIEW (widget));
  SgVec seen = { (pixel.x - square.centre.x) / square.unit,
                 (pixel.y - square.centre.y) / square.unit };

  return sg_vec_rotate (seen, -get_angle (SG_BOARD_VIEW (widget)));
}

/* The ripple is left only if nothing else answers. */
static void
activate (SgBoardView *self, SgSpot spot)
{
  sg_board_motion_finish (self->motion);
  sg_board_motion_ripple (self->motion, sg_spot_centre (spot, self->scene.active));
  g_signal_emit_by_name (self, "activated", (guint) spot);
}

static void
on_tap (gpointer self, SgSpot spot)
{
  gtk_widget_grab_focus (GTK_WIDGET (SG_BOARD_VIEW (self)->spots[spot]));
  activate (self, spot);
}

static void
on_spot_activated (SgBoardView *self, SgBoardSpot *child)
{
  SgSpot spot = sg_board_spot_get_spot (child);

  if (self->used->calls == NULL
      || !self->used->calls->tap (self->used->data, sg_spot_centre (spot, self->scene.active),
                                  spot))
    activate (self, spot);
  gtk_widget_queue_draw (GTK_WIDGET (self));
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

  if (self->is_preview && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return focused == NULL && gtk_widget_grab_focus (widget);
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
                                       headings[direction] - get_angle (self), self->scene.active);

      next = spot != SG_NOWHERE ? GTK_WIDGET (self->spots[spot]) : NULL;
    }
  return next != NULL && gtk_widget_grab_focus (next);
}

/* The focus goes to where the player is likely to act first. */
static gboolean
sg_board_view_grab_focus (GtkWidget *widget)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);
  SgSpot spot = self->scene.arrow;

  if (spot == SG_NOWHERE)
    spot = sg_spots_first (self->scene.offers & sg_board_places ());
  if (spot == SG_NOWHERE)
    spot = sg_spots_first (self->scene.offers != 0 ? self->scene.offers : self->scene.ringed);
  return gtk_widget_grab_focus (
      GTK_WIDGET (self->spots[spot != SG_NOWHERE ? spot : sg_scene_get_tile_spot (&self->scene)]));
}

static void
sg_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = SMALLEST_SIZE;
  *natural = NATURAL_SIZE;
}

static void
prepare_canvas (SgBoardView *self)
{
  if (self->canvas != NULL && gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    sg_canvas_prepare (self->canvas, get_square (self).pixels, &self->scene);
}

static void
sg_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);
  Square square = get_square (self);

  prepare_canvas (self);
  for (guint spot = 0; spot < SG_N_SPOTS; spot++)
    {
      SgVec centre = sg_vec_rotate (sg_spot_centre (spot, self->scene.active), get_angle (self));
      double radius = sg_spot_radius (spot);
      GtkAllocation box = {
        (int) round (square.centre.x + (centre.x - radius) * square.unit),
        (int) round (square.centre.y + (centre.y - radius) * square.unit),
        (int) round (2 * radius * square.unit),
        (int) round (2 * radius * square.unit),
      };

      /* GTK wants every child measured before it is placed. */
      gtk_widget_get_preferred_size (GTK_WIDGET (self->spots[spot]), NULL, NULL);
      gtk_widget_size_allocate (GTK_WIDGET (self->spots[spot]), &box, -1);
    }
}

static gboolean
show_handler (const Handler *handler, SgScene *scene, SgSprite *carried)
{
  return handler->calls != NULL && handler->calls->show (handler->data, scene, carried);
}

static void
sg_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgBoardView *self = SG_BOARD_VIEW (widget);
  Square square = get_square (self);
  SgSprite sprites[SG_CANVAS_SPRITES];
  SgScene scene = self->scene;
  guint n = sg_board_motion_show (self->motion, &scene, sprites);

  if (show_handler (&self->overlay, &scene, sprites + n)
      || sg_gesture_reader_show (self->input.gestures, &scene, sprites + n)
      || (self->used == &self->page && show_handler (&self->page, &scene, sprites + n)))
    n++;
  else
    n += sg_board_motion_show_ghost (self->motion, &scene, sprites + n);
  sg_snapshot_enter_pixels (snapshot, widget, square.corner.x, square.corner.y);
  sg_canvas_snapshot (self->canvas, snapshot, square.pixels, &scene, sprites, n);
  gtk_snapshot_restore (snapshot);
  GTK_WIDGET_CLASS (sg_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
sg_board_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sg_board_view_parent_class)->realize (widget);
  SG_BOARD_VIEW (widget)->canvas = sg_canvas_new (widget);
  sg_widget_follow_scale (widget);
  /* A new window is laid out before it is realized. */
  prepare_canvas (SG_BOARD_VIEW (widget));
}

static void
sg_board_view_unrealize (GtkWidget *widget)
{
  g_clear_pointer (&SG_BOARD_VIEW (widget)->canvas, sg_canvas_free);
  GTK_WIDGET_CLASS (sg_board_view_parent_class)->unrealize (widget);
}

static void
sg_board_view_finalize (GObject *object)
{
  SgBoardView *self = SG_BOARD_VIEW (object);

  sg_gesture_reader_free (self->input.gestures);
  sg_board_motion_free (self->motion);
  G_OBJECT_CLASS (sg_board_view_parent_class)->finalize (object);
}

static void
sg_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SgBoardView *self = SG_BOARD_VIEW (object);

  if (id == PROP_COORDINATES)
    self->scene.coordinates = g_value_get_boolean (value);
  else
    self->scene.bottom = g_value_get_uint (value);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sg_board_view_class_init (SgBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sg_widget_dispose_with_children;
  object_class->finalize = sg_board_view_finalize;
  object_class->set_property = sg_board_view_set_property;
  widget_class->focus = sg_board_view_focus;
  widget_class->grab_focus = sg_board_view_grab_focus;
  widget_class->measure = sg_board_view_measure;
  widget_class->realize = sg_board_view_realize;
  widget_class->unrealize = sg_board_view_unrealize;
  widget_class->size_allocate = sg_board_view_size_allocate;
  widget_class->snapshot = sg_board_view_snapshot;

  g_object_class_install_property (
      object_class, PROP_COORDINATES,
      g_param_spec_boolean ("coordinates", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_BOTTOM,
                                   g_param_spec_uint ("bottom", NULL, NULL, 0, SG_SIDE_EAST, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  sg_signal_new ("activated", SG_TYPE_BOARD_VIEW, G_TYPE_UINT);
  sg_signal_new ("settled", SG_TYPE_BOARD_VIEW, G_TYPE_NONE);
  sg_signal_new ("scene-set", SG_TYPE_BOARD_VIEW, G_TYPE_NONE);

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
  add_spots (self);
  sg_widget_set_label (GTK_WIDGET (self), _("Board"));
  self->motion = sg_board_motion_new (GTK_WIDGET (self), &self->scene);
  self->input = (SgBoardInput){ GTK_WIDGET (self), &self->scene, self->motion, locate, on_tap };
  sg_board_input_init (&self->input);
  self->used = &self->page;
  sg_signal_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}

static void
show_scene (SgBoardView *self, const SgScene *scene)
{
  gboolean coordinates = self->scene.coordinates;
  SgSide bottom = self->scene.bottom;

  if (scene->active != self->scene.active)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->scene = *scene;
  self->scene.coordinates = coordinates;
  self->scene.bottom = bottom;
  for (guint spot = 0; spot < SG_N_SPOTS; spot++)
    {
      g_autofree char *label = sg_scene_name_spot (scene, spot);

      sg_board_spot_set_label (self->spots[spot], label);
    }

  sg_gesture_reader_follow_scene (self->input.gestures);
  sg_board_motion_follow_scene (self->motion);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sg_board_view_set_scene (SgBoardView *self, const SgScene *scene)
{
  self->own_scene = *scene;
  g_signal_emit_by_name (self, "scene-set");
  if (!self->covered)
    show_scene (self, scene);
}

void
sg_board_view_use_as_preview (SgBoardView *self)
{
  self->is_preview = TRUE;
}

void
sg_board_view_set_cover (SgBoardView *self, const SgScene *cover)
{
  if (cover == NULL && !self->covered)
    return;
  if (!self->covered)
    sg_board_motion_finish (self->motion);
  self->covered = cover != NULL;
  show_scene (self, cover != NULL ? cover : &self->own_scene);
}

const SgScene *
sg_board_view_get_own_scene (SgBoardView *self)
{
  return &self->own_scene;
}

void
sg_board_view_make_picture (SgBoardView *self, SgScene *scene)
{
  SgSprite carried;

  *scene = self->scene;
  show_handler (&self->overlay, scene, &carried);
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
sg_board_view_trace (SgBoardView *self)
{
  if (get_focused (self) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (get_focused (self) != NULL)
    sg_board_input_trace (&self->input, sg_board_spot_get_spot (get_focused (self)));
}

void
sg_board_view_set_drag_handler (SgBoardView *self, const SgDragHandler *handler, gpointer data)
{
  g_return_if_fail (self->page.calls == NULL);

  self->page = (Handler){ handler, sg_object_own (self, g_object_ref (data)) };
  sg_board_view_use_overlay (self, self->used == &self->overlay);
}

void
sg_board_view_set_overlay (SgBoardView *self, const SgDragHandler *handler, gpointer data)
{
  g_return_if_fail (self->overlay.calls == NULL);

  self->overlay = (Handler){ handler, sg_object_own (self, g_object_ref (data)) };
}

void
sg_board_view_use_overlay (SgBoardView *self, gboolean used)
{
  self->used = used ? &self->overlay : &self->page;
  sg_gesture_reader_set_handler (self->input.gestures, self->used->calls, self->used->data);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

SgBoardMotion *
sg_board_view_get_motion (SgBoardView *self)
{
  return self->motion;
}

SgGestureReader *
sg_board_view_get_gestures (SgBoardView *self)
{
  return self->input.gestures;
}
