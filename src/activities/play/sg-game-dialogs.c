/* A comment, an ending, and deleting a variation. */
#include "activities/play/sg-game-dialogs.h"

#include "formats/sg-game-format.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

#define ANSWER_KEY "sg-answer"
#define HISTORY_KEY "sg-history"

static void
stop_following (SgGameHistory *history, const char *response, GObject *dialog)
{
  g_signal_handlers_disconnect_by_data (sg_game_history_get_controller (history), dialog);
  g_signal_handlers_disconnect_by_data (history, dialog);
}

static void
withdraw (GObject *dialog)
{
  stop_following (g_object_get_data (dialog, HISTORY_KEY), NULL, dialog);
  sg_close_dialog (dialog);
}

static void
on_event (GObject *dialog, const SgEvent *event)
{
  if (sg_event_is_new_position (event))
    withdraw (dialog);
}

void
sg_dialog_tie_to_position (GObject *dialog, SgGameHistory *history)
{
  g_object_set_data_full (dialog, HISTORY_KEY, g_object_ref (history), g_object_unref);
  sg_signal_follow (sg_game_history_get_controller (history), "event", on_event, dialog);
  sg_signal_follow (history, "deferred", withdraw, dialog);
  sg_signal_follow (dialog, "response", stop_following, history);
}

/* `confirmed` is called with the history, the response and the dialog. */
static void
tie (GObject *dialog, SgGameHistory *history, GCallback confirmed)
{
  sg_dialog_tie_to_position (dialog, history);
  sg_signal_follow (dialog, "response::confirm", confirmed, history);
}

static void
on_commented (SgGameHistory *history, const char *response, GObject *dialog)
{
  sg_game_history_set_comment (history, sg_dialog_get_text (dialog));
}

void
sg_show_comment (GtkWindow *parent, SgGameHistory *history)
{
  SgGame *game = sg_game_history_get_game (history);
  guint cursor = sg_game_get_cursor (game);
  g_autofree char *move =
      cursor > 0 ? sg_words_move (game, cursor - 1) : g_strdup (_("Start of the game"));

  if (!sg_window_has_dialog (parent))
    tie (sg_ask_for_text (parent, _("Comment"), move, sg_ply (sg_game_get_node (game))->comment,
                          SG_LONGEST_COMMENT),
         history, G_CALLBACK (on_commented));
}

/* The ending's event withdraws the dialog. */
static void
on_ending_chosen (SgGameHistory *history, GObject *button)
{
  guint answer = GPOINTER_TO_UINT (g_object_get_data (button, ANSWER_KEY));

  sg_game_history_end (history, answer / SG_N_SIDES, answer % SG_N_SIDES);
}

static void
add_ending (GtkWidget *box, SgGameHistory *history, const char *label, SgStatus ending, SgSide side)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  /* An ellipsis could hide what tells two namesakes apart. */
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set_data (G_OBJECT (button), ANSWER_KEY, GUINT_TO_POINTER (ending * SG_N_SIDES + side));
  sg_signal_follow (button, "clicked", on_ending_chosen, history);
  gtk_box_append (GTK_BOX (box), button);
}

void
sg_show_endings (GtkWindow *parent, SgGameHistory *history)
{
  SgGame *game = sg_game_history_get_game (history);
  const SgPlayers *players = sg_game_get_players (game);
  GtkWidget *box;

  if (sg_window_has_dialog (parent))
    return;
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class (box, "choices");
  SG_FOREACH_SIDE (side)
    if (players->rungs[side] == 0 && sg_result_may_resign (sg_game_get_position (game), side))
      {
        g_autofree char *name = sg_players_dup_label (players, side);
        /* Translators: %s is a player's name or colour. Attach no suffix to it. */
        g_autofree char *label = g_strdup_printf (_("%s Resigns"), name);

        add_ending (box, history, label, SG_STATUS_RESIGNED, side);
      }
  add_ending (box, history, _("Agree on a Draw"), SG_STATUS_DRAWN_AGREED, 0);
  add_ending (box, history, _("Time Is Up"), SG_STATUS_TIME_CALLED, 0);
  sg_dialog_tie_to_position (sg_ask_with_form (parent, _("End the Game?"), "", box, NULL),
                             history);
}

void
sg_show_delete_variation (GtkWindow *parent, SgGameHistory *history)
{
  GNode *first = sg_tree_find_variation (sg_game_get_node (sg_game_history_get_game (history)));
  guint n = g_node_n_nodes (first, G_TRAVERSE_ALL);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u move will be gone for good.", "%u moves will be gone for good.", n), n);

  if (!sg_window_has_dialog (parent))
    tie (sg_ask_to_confirm (parent, _("Delete the Variation?"), body, _("_Delete")), history,
         G_CALLBACK (sg_game_history_delete_variation));
}
