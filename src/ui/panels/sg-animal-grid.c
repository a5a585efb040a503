/* The animals' portraits, names and strengths. */
#include "ui/panels/sg-animal-grid.h"

#include "ui/board/sg-portrait.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  N_COLUMNS = 4
};

/* The accessible name says the same. */
static GtkWidget *
make_strength (guint rung)
{
  return g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) rung / SG_N_RUNGS,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
add_animal (GtkGrid *grid, const char *action, SgStanding *standing, guint rung)
{
  gboolean beaten = standing != NULL && sg_standing_has_beaten (standing, rung);
  GtkWidget *portrait = sg_portrait_new (rung);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  /* Translators: an animal's name, and its place among the twelve from the gentlest. The second is
   * for one that the player has won against. */
  g_autofree char *label = g_strdup_printf (
      beaten ? _("%s, %u of 12, beaten") : _("%s, %u of 12"), sg_rung_label (rung), rung);
  GtkWidget *button = sg_picture_button_new (action, g_variant_new_uint32 (rung), box, label);

  sg_portrait_set_starred (SG_PORTRAIT (portrait), beaten);
  gtk_box_append (GTK_BOX (box), portrait);
  gtk_box_append (GTK_BOX (box), gtk_label_new (sg_rung_label (rung)));
  gtk_box_append (GTK_BOX (box), make_strength (rung));
  gtk_widget_add_css_class (button, "flat");
  gtk_grid_attach (grid, button, (int) (rung - 1) % N_COLUMNS, (int) (rung - 1) / N_COLUMNS, 1, 1);
}

GtkWidget *
sg_animal_grid_new (const char *action, SgStanding *standing)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    add_animal (grid, action, standing, rung);
  return GTK_WIDGET (grid);
}

GtkWidget *
sg_animal_grid_get_button (GtkWidget *grid, guint rung)
{
  return gtk_grid_get_child_at (GTK_GRID (grid), (int) (rung - 1) % N_COLUMNS,
                                (int) (rung - 1) / N_COLUMNS);
}
