/* A lesson's stars. */
#include "activities/lessons/sg-stars.h"

#include "learn/sg-lesson-item.h"
#include "paint/sg-brush.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

struct _SgStars
{
  GtkBox parent_instance;

  SgLessonItem *lesson;
};

G_DEFINE_FINAL_TYPE (SgStars, sg_stars, GTK_TYPE_BOX)

/* A step that was done with help has an empty star with a dot in it. */
static void
draw_star (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer step)
{
  double line = 0.09;
  gboolean done = FALSE;
  gboolean star = FALSE;
  GdkRGBA ink;

  g_object_get (step, "done", &done, "star", &star, NULL);
  sg_widget_get_ink (GTK_WIDGET (area), &ink);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width / 2.0, width / 2.0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sg_brush_star (cr, (SgVec){ 0, 0.06 }, 5, -G_PI_2, 0.46, 1 - line);
  if (star)
    {
      sg_brush_fill (cr, SG_RGB_GOLD, 1);
      sg_brush_stroke (cr, 0x8a5a00, 1, line);
      return;
    }
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0.06, done ? 0.24 : 0, 0, 2 * G_PI);
  cairo_fill (cr);
}

static GtkWidget *
make_star (SgStepItem *step)
{
  GtkWidget *star = g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (star), draw_star, g_object_ref (step),
                                  g_object_unref);
  sg_widget_bind_css_class (star, "current", step, "current");
  sg_signal_follow (step, "notify", gtk_widget_queue_draw, star);
  return star;
}

static void
set_lesson (SgStars *self, SgLessonItem *lesson)
{
  if (self->lesson != NULL)
    g_signal_handlers_disconnect_by_data (self->lesson, self);
  g_set_object (&self->lesson, lesson);
  sg_widget_remove_children (GTK_WIDGET (self));
  if (lesson == NULL)
    return;
  for (guint i = 0; i < g_list_model_get_n_items (sg_lesson_item_get_steps (lesson)); i++)
    {
      g_autoptr (SgStepItem) step = g_list_model_get_item (sg_lesson_item_get_steps (lesson), i);

      gtk_box_append (GTK_BOX (self), make_star (step));
    }
  sg_widget_bind_label (self, lesson, "stars");
  sg_object_refresh (self);
}

static void
sg_stars_finalize (GObject *object)
{
  g_clear_object (&SG_STARS (object)->lesson);
  G_OBJECT_CLASS (sg_stars_parent_class)->finalize (object);
}

static void
sg_stars_class_init (SgStarsClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT_FIELD ("lesson", sg_lesson_item, SgStars,
                                                            lesson, set_lesson) };

  G_OBJECT_CLASS (klass)->finalize = sg_stars_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_stars_init (SgStars *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
