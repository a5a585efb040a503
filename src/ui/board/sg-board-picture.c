/* A small picture of a position. */
#include "ui/board/sg-board-picture.h"

#include <string.h>

#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"

struct _SgBoardPicture
{
  GtkWidget parent_instance;

  SgPosition position;
  SgColour colours[SG_N_SIDES];
};

G_DEFINE_FINAL_TYPE (SgBoardPicture, sg_board_picture, GTK_TYPE_WIDGET)

/* GTK keeps the result until the widget or its style changes. */
static void
sg_board_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgBoardPicture *self = SG_BOARD_PICTURE (widget);
  int size = (int) (gtk_widget_get_width (widget) * sg_widget_get_scale (widget));
  const GdkRectangle box = { 0, 0, MAX (size, 1), MAX (size, 1) };
  cairo_t *cr = sg_bitmap_begin (&box);
  SgScene scene;

  sg_scene_init (&scene, &self->position, self->colours);
  sg_paint_fit (cr, size);
  sg_paint_scene (cr, sg_canvas_get_theme (), &scene);
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, 0);
}

static void
sg_board_picture_class_init (SgBoardPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

  self->position = *position;
  memcpy (self->colours, colours, sizeof self->colours);
  return GTK_WIDGET (self);
}
