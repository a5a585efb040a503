/* Each dialog acts on the wall, if that is still there. */
#include "activities/tournament/sg-tournament-dialogs.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/widgets/sg-widgets.h"

#define TABLE_KEY "sg-table"
#define RESULT_KEY "sg-result"
#define DIALOG_KEY "sg-dialog"

/* In place of a result. */
enum
{
  PLAY = SG_N_PAIR_RESULTS
};

static void
on_table_choice (SgWall *wall, GObject *button)
{
  guint table = GPOINTER_TO_UINT (g_object_get_data (button, TABLE_KEY));
  guint choice = GPOINTER_TO_UINT (g_object_get_data (button, RESULT_KEY));

  sg_close_dialog (g_object_get_data (button, DIALOG_KEY));
  if (choice == PLAY)
    sg_wall_play (wall, table);
  else
    sg_wall_set_result (wall, table, choice);
}

static void
add_choice (GtkBox *form, guint choice, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 28, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);

  gtk_widget_add_css_class (button, "tall");
  sg_widget_set_css_class (button, "suggested-action", choice == PLAY);
  sg_widget_set_label (button, text);
  g_object_set_data (G_OBJECT (button), RESULT_KEY, GUINT_TO_POINTER (choice));
  gtk_box_append (form, button);
}

static void
add_absence (GtkBox *form, SgWall *wall, guint entrant, SgPairResult result)
{
  g_autofree char *name = sg_open_tournament_dup_name (sg_wall_get_tournament (wall), entrant);
  /* Translators: a button. %s is a player, who then loses by forfeit. */
  g_autofree char *text = g_strdup_printf (_("%s Is Absent"), name);

  add_choice (form, result, text);
}

void
sg_ask_about_table (GtkWindow *parent, SgWall *wall, guint table)
{
  const SgPair *pair = &sg_wall_get_pairing (wall)->pairs[table];
  g_autofree char *heading = g_strdup_printf (_("Table %u"), table + 1);
  GtkBox *form;
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    return;
  form = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  if (sg_wall_can_play (wall, table))
    add_choice (form, PLAY, pair->game != 0 ? _("Go On with the Game") : _("Play on the Screen"));
  if (pair->result != SG_PAIR_FIRST_ABSENT && pair->result != SG_PAIR_BOTH_ABSENT)
    add_absence (form, wall, pair->first,
                 pair->result == SG_PAIR_SECOND_ABSENT ? SG_PAIR_BOTH_ABSENT
                                                       : SG_PAIR_FIRST_ABSENT);
  if (pair->result != SG_PAIR_SECOND_ABSENT && pair->result != SG_PAIR_BOTH_ABSENT)
    add_absence (form, wall, pair->second,
                 pair->result == SG_PAIR_FIRST_ABSENT ? SG_PAIR_BOTH_ABSENT
                                                      : SG_PAIR_SECOND_ABSENT);
  if (pair->result != SG_PAIR_OPEN && sg_wall_shows_last (wall))
    add_choice (form, SG_PAIR_OPEN, _("Clear the Result"));
  else if (pair->result == SG_PAIR_OPEN && pair->game != 0)
    add_choice (form, SG_PAIR_OPEN, _("Play on a Wooden Set"));
  dialog = sg_ask_with_form (parent, heading, "", GTK_WIDGET (form), NULL);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (form)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      g_object_set_data (G_OBJECT (button), TABLE_KEY, GUINT_TO_POINTER (table));
      g_object_set_data (G_OBJECT (button), DIALOG_KEY, dialog);
      sg_signal_follow (button, "clicked", on_table_choice, wall);
    }
}

static void
on_renamed (SgWall *wall, const char *response, GObject *dialog)
{
  sg_wall_rename (wall, sg_dialog_get_text (dialog));
}

void
sg_ask_to_rename_tournament (GtkWindow *parent, SgWall *wall)
{
  if (!sg_window_has_dialog (parent))
    sg_signal_follow (
        sg_ask_for_text (parent, _("Rename Tournament"),
                         _("The name is printed on the certificates."),
                         sg_open_tournament_get (sg_wall_get_tournament (wall))->title,
                         SG_LONGEST_TOURNAMENT_TITLE),
        "response::confirm", on_renamed, wall);
}

void
sg_ask_to_delete_tournament (GtkWindow *parent, SgWall *wall)
{
  if (!sg_window_has_dialog (parent))
    sg_signal_follow (
        sg_ask_to_confirm (parent, _("Delete the Tournament?"),
                           _("It waits in the bin for 30 days, with all its results."),
                           _("_Delete")),
        "response::confirm", sg_wall_delete, wall);
}
