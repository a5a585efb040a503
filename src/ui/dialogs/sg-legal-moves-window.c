/* The legal moves as a list of sentences. */
#include "ui/dialogs/sg-legal-moves-window.h"

#include <stdlib.h>

#include "ui/widgets/sg-side-window.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"
#include "words/sg-words.h"

static void
on_row_activated (SgController *controller, GObject *row)
{
  sg_controller_play (controller, *(SgMove *) g_object_get_data (row, "move"));
}

/* Each stone's moves stay together, and within them the ways to each end. */
static int
compare_moves (const void *a, const void *b)
{
  const SgMove *first = a;
  const SgMove *second = b;

  if (first->from != second->from)
    return first->from - second->from;
  if (first->to != second->to)
    return first->to - second->to;
  return first->place != second->place ? first->place - second->place : first->face - second->face;
}

static GtkWidget *
make_row (const SgPosition *position, SgMove move)
{
  g_autofree char *sentence = sg_words_option (position, move);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", sentence, "wrap", TRUE, "xalign", 0.0, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  gtk_widget_add_css_class (label, "panel-content");
  sg_widget_set_label (row, sentence);
  g_object_set_data_full (G_OBJECT (row), "move", g_memdup2 (&move, sizeof move), g_free);
  return row;
}

void
sg_show_legal_moves (GtkWidget *page, SgController *controller)
{
  SG_IN_LANGUAGE (sg_controller_get_language (controller));
  const SgPosition *position = sg_game_get_position (sg_controller_get_game (controller));
  GtkWindow *window = sg_side_window_new (GTK_WINDOW (gtk_widget_get_root (page)), 480, 520);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "show-separators", TRUE, NULL);
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  qsort (legal.moves, legal.n, sizeof *legal.moves, compare_moves);
  for (guint i = 0; i < legal.n; i++)
    gtk_list_box_append (list, make_row (position, legal.moves[i]));
  sg_widget_set_label (GTK_WIDGET (list), _("Legal Moves"));

  sg_signal_follow (list, "row-activated", on_row_activated, controller);
  sg_signal_follow (controller, "event", gtk_window_destroy, window);
  sg_signal_follow (page, "unmap", gtk_window_destroy, window);

  gtk_window_set_modal (window, TRUE);
  sg_side_window_fill (window, _("Legal Moves"), sg_scroller_new (GTK_WIDGET (list)));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
  gtk_window_present (window);
}
