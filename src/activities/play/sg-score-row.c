/* A player's row of the scoreboard. */
#include "activities/play/sg-score-row.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

/* They lie just before the count, which is the row's last child. */
static GtkWidget *
get_pips (GtkWidget *row)
{
  return gtk_widget_get_prev_sibling (gtk_widget_get_last_child (row));
}

/* A finished stone is shown as a small stone. */
static void
fill_pips (GtkWidget *row, GParamSpec *pspec, GObject *score)
{
  guint n_stones = 0;
  guint n_finished = 0;
  SgColour colour = SG_COLOUR_BLUE;

  g_object_get (score, "n-stones", &n_stones, "n-finished", &n_finished, "colour", &colour, NULL);
  sg_widget_remove_children (get_pips (row));
  for (guint i = 0; i < n_stones; i++)
    {
      GtkWidget *pip = i < n_finished ? sg_stone_icon_new (colour) : sg_pip_new ();

      sg_widget_set_css_class (pip, "finished", i < n_finished);
      gtk_box_append (GTK_BOX (get_pips (row)), pip);
    }
}

GtkWidget *
sg_score_row_new (gpointer score, gpointer data)
{
  GtkWidget *row;

  g_type_ensure (SG_TYPE_STONE_ICON);
  row = sg_build_row ("activities/play/sg-score-row.ui", score);
  sg_widget_bind_label (row, score, "sentence");
  sg_widget_bind_css_class (row, "highlighted", score, "highlighted");
  sg_widget_follow_property (row, fill_pips, score, "n-finished");
  return row;
}
