/* A picture of a paper's first page. */
#include "activities/print/sg-paper-picture.h"

#include "ui/board/sg-bitmap.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-zoom.h"

struct _SgPaperPicture
{
  GtkWidget parent_instance;

  SgPaper *paper;
};

G_DEFINE_FINAL_TYPE (SgPaperPicture, sg_paper_picture, GTK_TYPE_WIDGET)

/* A picture that only fills spare room shows nothing in less than this. */
#define LEAST_HEIGHT 200

/* The sheet is as large as fits, at the top. GTK keeps the result until the widget changes. */
static void
sg_paper_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgPaperPicture *self = SG_PAPER_PICTURE (widget);
  const SgArea sheet = SG_SHEET_A4;
  double fit = MIN (gtk_widget_get_width (widget) / sheet.width,
                    gtk_widget_get_height (widget) / sheet.height);
  double scale = fit * sg_widget_get_scale (widget);
  double left = (gtk_widget_get_width (widget) / fit - sheet.width) / 2;
  GdkRectangle box;
  cairo_t *cr;

  if (self->paper == NULL
      || (gtk_widget_get_vexpand (widget) && fit * sheet.height < LEAST_HEIGHT * sg_zoom_get ()))
    return;
  box = (GdkRectangle){ (int) (left * scale), 0, (int) (sheet.width * scale),
                        (int) (sheet.height * scale) };
  cr = sg_bitmap_begin (&box);
  cairo_set_source_rgb (cr, 0.75, 0.75, 0.75);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, box.x + 1, 1, box.width - 2, box.height - 2);
  cairo_fill (cr);
  cairo_translate (cr, box.x, 0);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, SG_PAPER_MARGIN, SG_PAPER_MARGIN);
  sg_paper_paint (self->paper, cr, 0);
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, 0);
}

static void
sg_paper_picture_finalize (GObject *object)
{
  g_clear_pointer (&SG_PAPER_PICTURE (object)->paper, sg_paper_free);
  G_OBJECT_CLASS (sg_paper_picture_parent_class)->finalize (object);
}

static void
sg_paper_picture_class_init (SgPaperPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_paper_picture_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sg_paper_picture_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "paper-picture");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sg_paper_picture_init (SgPaperPicture *self)
{
}

void
sg_paper_picture_set_paper (SgPaperPicture *self, SgPaper *paper)
{
  g_clear_pointer (&self->paper, sg_paper_free);
  self->paper = paper;
  if (paper != NULL)
    sg_paper_count_pages (paper, sg_sheet_get_area (SG_SHEET_A4));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
