/* The picture of an opponent or a player. */
#include "ui/board/sg-portrait.h"

#include <math.h>

#include "ai/sg-ladder.h"
#include "paint/sg-brush.h"
#include "ui/board/sg-bitmap.h"
#include "ui/compat/sg-compat.h"
#include "util/sg-properties.h"

struct _SgPortrait
{
  GtkWidget parent_instance;

  guint rung;
  const char *art;
  gboolean starred;
  guint mood;
};

G_DEFINE_FINAL_TYPE (SgPortrait, sg_portrait, GTK_TYPE_WIDGET)

/* In the order of sg_rung_label(). */
static const char *const pictures[SG_N_RUNGS] = {
  "animal-snail",    "animal-chick", "animal-frog",  "animal-hedgehog",
  "animal-rabbit",   "animal-cat",   "animal-fox",   "animal-bear",
  "animal-elephant", "animal-lion",  "animal-eagle", "animal-owl",
};

static void
sg_portrait_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgPortrait *self = SG_PORTRAIT (widget);
  double half = gtk_widget_get_width (widget) / 2.0;
  double radius = half * sg_widget_get_scale (widget);
  /* The star reaches beyond the widget. */
  int reach = (int) ceil (1.3 * radius);
  const GdkRectangle box = { -reach, -reach, 2 * reach, 2 * reach };
  cairo_t *cr;

  if (self->art == NULL || reach == 0)
    return;
  cr = sg_bitmap_begin (&box);
  cairo_scale (cr, radius, radius);
  sg_brush_art_in_mood (cr, self->art, self->mood, SG_RGB_INK, SG_ORIGIN, 1);
  if (self->starred)
    {
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      sg_brush_star (cr, (SgVec){ 0.82, 0.66 }, 5, -G_PI_2, 0.21, 0.42);
      sg_brush_fill (cr, SG_RGB_GOLD, 1);
      sg_brush_stroke (cr, SG_RGB_INK, 1, 0.06);
    }
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, half);
}

static void
sg_portrait_class_init (SgPortraitClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("rung", SgPortrait, rung, sg_portrait_set_rung),
    SG_FIELD ("starred", SgPortrait, starred, sg_portrait_set_starred),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  widget_class->snapshot = sg_portrait_snapshot;
  gtk_widget_class_set_css_name (widget_class, "portrait");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sg_portrait_init (SgPortrait *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "visible", FALSE,
                NULL);
}

GtkWidget *
sg_portrait_new (guint rung)
{
  return g_object_new (SG_TYPE_PORTRAIT, "rung", rung, NULL);
}

const char *
sg_portrait_get_animal_art (guint rung)
{
  return pictures[rung - 1];
}

void
sg_portrait_set_rung (SgPortrait *self, guint rung)
{
  g_return_if_fail (rung <= SG_N_RUNGS);

  if (self->rung == rung)
    return;
  self->rung = rung;
  sg_portrait_set_art (self, rung > 0 ? sg_portrait_get_animal_art (rung) : NULL);
  sg_object_refresh (self);
}

void
sg_portrait_set_art (SgPortrait *self, const char *art)
{
  self->art = art;
  gtk_widget_set_visible (GTK_WIDGET (self), art != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sg_portrait_set_starred (SgPortrait *self, gboolean starred)
{
  if (self->starred == (starred != FALSE))
    return;
  self->starred = starred != FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  sg_object_refresh (self);
}

void
sg_portrait_set_mood (SgPortrait *self, SgMood mood)
{
  g_return_if_fail (mood < SG_N_MOODS);

  if (self->mood == mood)
    return;
  self->mood = mood;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
