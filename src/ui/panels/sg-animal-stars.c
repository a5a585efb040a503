/* What an animal's stars are for. */
#include "ui/panels/sg-animal-stars.h"

#include "ui/panels/sg-stars.h"
#include "ui/widgets/sg-widgets.h"

static GtkWidget *
make_row (const char *text, gboolean won)
{
  /* Translators: %s says what a star is for, such as "Win the game". */
  g_autofree char *sentence = g_strdup_printf (won ? _("%s: star won") : _("%s: one star"), text);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  sg_widget_set_label (label, sentence);
  gtk_box_append (row, sg_stars_new ((SgStarRow){ 1, won, won }));
  gtk_box_append (row, label);
  return GTK_WIDGET (row);
}

GtkWidget *
sg_animal_stars_new (SgAnimalStars won)
{
  const char *const tasks[SG_STARS_PER_ANIMAL] = { _("Win the game"),
                                                   _("Win without Hint or Undo"),
                                                   _("Win without dots") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_widget_add_css_class (box, "animal-stars");
  for (guint i = 0; i < SG_STARS_PER_ANIMAL; i++)
    gtk_box_append (GTK_BOX (box), make_row (tasks[i], (won >> i & 1) != 0));
  return box;
}
