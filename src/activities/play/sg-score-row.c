/* A player's row of the scoreboard. */
#include "activities/play/sg-score-row.h"

#include "activities/play/sg-seat-dialog.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

/* A finished stone is shown as a small stone. */
static void
fill_pips (GtkWidget *pips, GParamSpec *pspec, GObject *score)
{
  guint n_stones = 0;
  guint n_finished = 0;
  SgColour colour = SG_COLOUR_BLUE;

  g_object_get (score, "n-stones", &n_stones, "n-finished", &n_finished, "colour", &colour, NULL);
  sg_widget_remove_children (pips);
  for (guint i = 0; i < n_stones; i++)
    {
      GtkWidget *pip = i < n_finished ? sg_stone_icon_new (colour) : sg_pip_new ();

      sg_widget_set_css_class (pip, "finished", i < n_finished);
      gtk_box_append (GTK_BOX (pips), pip);
    }
}

/* A namesake's tag ends the name, and must stay in view. */
static void
shorten_name (GtkWidget *label, GParamSpec *pspec, GObject *score)
{
  gboolean tagged = FALSE;

  g_object_get (score, "tagged", &tagged, NULL);
  gtk_label_set_ellipsize (GTK_LABEL (label),
                           tagged ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
}

static void
on_clicked (GtkWidget *row, SgGameHistory *history)
{
  sg_show_seat_choices (GTK_WINDOW (gtk_widget_get_root (row)), history,
                        GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "sg-side")));
}

GtkWidget *
sg_score_row_new (gpointer score, gpointer history)
{
  g_autoptr (GtkBuilder) builder = sg_build ("activities/play/sg-score-row.ui", score);
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  guint side = 0;

  g_object_get (score, "side", &side, NULL);
  g_object_set_data (G_OBJECT (row), "sg-side", GUINT_TO_POINTER (side));
  g_signal_connect_object (row, "clicked", G_CALLBACK (on_clicked), history, 0);
  sg_widget_bind_label (row, score, "sentence");
  sg_widget_bind_css_class (row, "highlighted", score, "highlighted");
  sg_widget_follow_property (gtk_builder_get_object (builder, "pips"), fill_pips, score,
                             "n-finished");
  sg_widget_follow_property (gtk_builder_get_object (builder, "name"), shorten_name, score,
                             "tagged");
  return g_object_ref (row);
}
