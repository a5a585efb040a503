/* A row of stars. */
#include "ui/panels/sg-stars.h"

#include "paint/sg-scenery.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"

struct _SgStars
{
  GtkBox parent_instance;

  SgStarRow row;
  guint current;
};

G_DEFINE_FINAL_TYPE (SgStars, sg_stars, GTK_TYPE_BOX)

static void
draw_star (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SgStarRow *row = &SG_STARS (gtk_widget_get_parent (GTK_WIDGET (area)))->row;
  guint bit = 1U << GPOINTER_TO_UINT (data);
  GdkRGBA ink;

  sg_widget_get_ink (GTK_WIDGET (area), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  sg_paint_star (cr, (SgVec){ width / 2.0, height / 2.0 }, width / 2.0, (row->done & bit) != 0,
                 (row->gold & bit) != 0);
}

static void
update (SgStars *self)
{
  g_autofree char *words = self->row.n > 0 ? sg_star_row_dup_words (self->row) : g_strdup ("");

  sg_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; i < self->row.n; i++)
    {
      GtkWidget *star = g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (star), draw_star, GUINT_TO_POINTER (i),
                                      NULL);
      sg_widget_set_css_class (star, "current", i + 1 == self->current);
      gtk_box_append (GTK_BOX (self), star);
    }
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (self)) == GTK_ACCESSIBLE_ROLE_GROUP)
    sg_widget_set_label (GTK_WIDGET (self), words);
}

#define DEFINE_SETTER(name, field)              \
  static void name (SgStars *self, guint value) \
  {                                             \
    self->field = value;                        \
    update (self);                              \
  }

DEFINE_SETTER (set_n_stars, row.n)
DEFINE_SETTER (set_done, row.done)
DEFINE_SETTER (set_gold, row.gold)
DEFINE_SETTER (set_current, current)

static void
sg_stars_class_init (SgStarsClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("n-stars", SgStars, row.n, set_n_stars),
    SG_FIELD ("done", SgStars, row.done, set_done),
    SG_FIELD ("gold", SgStars, row.gold, set_gold),
    SG_FIELD ("current", SgStars, current, set_current),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_stars_init (SgStars *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sg_stars_new (SgStarRow row)
{
  SgStars *self =
      g_object_new (SG_TYPE_STARS, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->row = row;
  update (self);
  return GTK_WIDGET (self);
}

void
sg_stars_follow (SgStars *self, gpointer source)
{
  static const char *const names[] = { "done", "gold", "n-stars" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_object_bind_property (source, names[i], self, names[i], G_BINDING_SYNC_CREATE);
}
