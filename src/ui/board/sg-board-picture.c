/* A small picture of a position. */
#include "ui/board/sg-board-picture.h"

#include <math.h>

#include "paint/sg-brush.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"

/* A page may have dozens. Those that a frame has no time for follow in the next ones. */
enum
{
  MICROSECONDS_A_FRAME = 8000
};

struct _SgBoardPicture
{
  GtkWidget parent_instance;

  SgScene scene;
  /* The width of a close-up, in tiles, and its middle. The whole board has none. */
  double span;
  SgVec middle;
  guint redraw_source;
};

G_DEFINE_FINAL_TYPE (SgBoardPicture, sg_board_picture, GTK_TYPE_WIDGET)

static void
paint_close_up (SgBoardPicture *self, cairo_t *cr, int size)
{
  const SgTheme *theme = sg_canvas_get_theme ();
  const double rim = 0.035;

  cairo_translate (cr, size / 2.0, size / 2.0);
  cairo_scale (cr, size, size);
  sg_brush_octagon (cr, SG_ORIGIN, 0);
  sg_brush_fill (cr, theme->frame, 1);
  sg_brush_octagon (cr, SG_ORIGIN, rim);
  cairo_clip (cr);
  cairo_scale (cr, 1 / self->span, 1 / self->span);
  cairo_translate (cr, -self->middle.x, -self->middle.y);
  sg_paint_scene (cr, theme, &self->scene);
}

static void
paint (SgBoardPicture *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int size = (int) (gtk_widget_get_width (widget) * sg_widget_get_scale (widget));
  const GdkRectangle box = { 0, 0, MAX (size, 1), MAX (size, 1) };
  cairo_t *cr = sg_bitmap_begin (&box);

  if (self->span > 0)
    paint_close_up (self, cr, size);
  else
    {
      sg_paint_fit (cr, size);
      sg_paint_scene (cr, sg_canvas_get_theme (), &self->scene);
    }
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, 0);
}

static void
on_redraw_due (gpointer self)
{
  SG_BOARD_PICTURE (self)->redraw_source = 0;
  gtk_widget_queue_draw (self);
}

/* GTK keeps the result until the widget or its style changes. */
static void
sg_board_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static gint64 frame;
  static gint64 deadline;
  SgBoardPicture *self = SG_BOARD_PICTURE (widget);
  gint64 this_frame = gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (widget));

  if (frame != this_frame)
    deadline = g_get_monotonic_time () + MICROSECONDS_A_FRAME;
  if (frame != this_frame || g_get_monotonic_time () < deadline)
    paint (self, snapshot);
  else if (self->redraw_source == 0)
    self->redraw_source = g_idle_add_once (on_redraw_due, self);
  frame = this_frame;
}

static void
sg_board_picture_dispose (GObject *object)
{
  g_clear_handle_id (&SG_BOARD_PICTURE (object)->redraw_source, g_source_remove);
  G_OBJECT_CLASS (sg_board_picture_parent_class)->dispose (object);
}

static void
sg_board_picture_class_init (SgBoardPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_board_picture_dispose;
  widget_class->snapshot = sg_board_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "board-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sg_board_picture_init (SgBoardPicture *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sg_board_picture_new (const SgPosition *position, const SgColour colours[SG_N_SIDES])
{
  SgBoardPicture *self = g_object_new (SG_TYPE_BOARD_PICTURE, NULL);

  sg_scene_init (&self->scene, position, colours);
  return GTK_WIDGET (self);
}

GtkWidget *
sg_board_picture_new_for_scene (const SgScene *scene)
{
  SgBoardPicture *self = g_object_new (SG_TYPE_BOARD_PICTURE, "halign", GTK_ALIGN_CENTER, NULL);

  self->scene = *scene;
  return GTK_WIDGET (self);
}

GtkWidget *
sg_board_picture_new_close_up (const SgScene *scene, SgSpotSet spots)
{
  /* Room round the spots, for the octagon's cut corners too. */
  const double margin = 1.15;
  SgBoardPicture *self = g_object_new (SG_TYPE_BOARD_PICTURE, "halign", GTK_ALIGN_CENTER, NULL);
  SgVec least = { SG_BOARD_SIZE, SG_BOARD_SIZE };
  SgVec most = { -SG_BOARD_SIZE, -SG_BOARD_SIZE };
  double leeway;

  SG_FOREACH_SPOT (spot, spots)
    {
      SgVec at = sg_spot_centre (spot, scene->active);

      least = (SgVec){ fmin (least.x, at.x), fmin (least.y, at.y) };
      most = (SgVec){ fmax (most.x, at.x), fmax (most.y, at.y) };
    }
  self->scene = *scene;
  self->middle = sg_vec_mix (least, most, 0.5);
  self->span = fmin (fmax (most.x - least.x, most.y - least.y) + margin, SG_BOARD_SIZE);
  leeway = (SG_BOARD_SIZE - self->span) / 2;
  self->middle =
      (SgVec){ CLAMP (self->middle.x, -leeway, leeway), CLAMP (self->middle.y, -leeway, leeway) };
  return GTK_WIDGET (self);
}
