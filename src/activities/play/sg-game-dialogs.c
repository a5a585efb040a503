/* A title, a comment, an ending, and deleting a variation. */
#include "activities/play/sg-game-dialogs.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

#define ANSWER_KEY "sg-answer"

GObject *
sg_ask_for_text (GtkWindow *parent, const char *heading, const char *body, const char *text,
                 int longest)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "max-length",
                                   longest, "activates-default", TRUE, NULL);

  sg_widget_set_label (entry, heading);
  return sg_ask_with_form (parent, heading, body, entry, _("_Save"));
}

const char *
sg_dialog_get_text (GObject *dialog)
{
  g_autoptr (GtkEditable) entry = NULL;

  g_object_get (dialog, "extra-child", &entry, NULL);
  return gtk_editable_get_text (entry);
}

static void
on_renamed (SgSession *session, const char *response, GObject *dialog)
{
  sg_session_rename_kept (session, GPOINTER_TO_UINT (g_object_get_data (dialog, ANSWER_KEY)),
                          sg_dialog_get_text (dialog));
}

void
sg_show_rename (GtkWindow *parent, SgSession *session, guint number)
{
  g_autoptr (SgKeptGame) game = sg_library_describe (sg_session_get_library (session), number);
  GObject *dialog;

  if (game == NULL || sg_window_has_dialog (parent))
    return;
  dialog =
      sg_ask_for_text (parent, _("Rename Game"), "", sg_kept_game_get_summary (game)->title, 0);
  g_object_set_data (dialog, ANSWER_KEY, GUINT_TO_POINTER (number));
  sg_signal_follow (dialog, "response::confirm", on_renamed, session);
}

static void
withdraw (GObject *dialog, const SgEvent *event, SgController *controller)
{
  if (!sg_event_is_new_position (event))
    return;
  g_signal_handlers_disconnect_by_data (dialog, controller);
  g_signal_handlers_disconnect_by_data (controller, dialog);
  sg_close_dialog (dialog);
}

static void
stop_following (SgController *controller, const char *response, GObject *dialog)
{
  g_signal_handlers_disconnect_by_func (controller, withdraw, dialog);
}

/* `confirmed` is called with the controller, the response and the dialog. */
static void
tie (GObject *dialog, SgController *controller, GCallback confirmed)
{
  sg_signal_follow (controller, "event", withdraw, dialog);
  sg_signal_follow (dialog, "response", stop_following, controller);
  if (confirmed != NULL)
    sg_signal_follow (dialog, "response::confirm", confirmed, controller);
}

static void
on_commented (SgController *controller, const char *response, GObject *dialog)
{
  sg_controller_set_comment (controller, sg_dialog_get_text (dialog));
}

void
sg_show_comment (GtkWindow *parent, SgController *controller)
{
  SgGame *game = sg_controller_get_game (controller);
  guint cursor = sg_game_get_cursor (game);
  g_autofree char *move =
      cursor > 0 ? sg_words_move (game, cursor - 1) : g_strdup (_("Start of the game"));

  if (!sg_window_has_dialog (parent))
    tie (
        sg_ask_for_text (parent, _("Comment"), move, sg_ply (sg_game_get_node (game))->comment, 0),
        controller, G_CALLBACK (on_commented));
}

/* The ending's event withdraws the dialog. */
static void
on_ending_chosen (SgController *controller, GObject *button)
{
  guint answer = GPOINTER_TO_UINT (g_object_get_data (button, ANSWER_KEY));

  sg_controller_end (controller, answer / SG_N_SIDES, answer % SG_N_SIDES);
}

static void
add_ending (GtkWidget *box, SgController *controller, const char *label, SgStatus ending,
            SgSide side)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_MIDDLE);
  g_object_set_data (G_OBJECT (button), ANSWER_KEY, GUINT_TO_POINTER (ending * SG_N_SIDES + side));
  sg_signal_follow (button, "clicked", on_ending_chosen, controller);
  gtk_box_append (GTK_BOX (box), button);
}

void
sg_show_endings (GtkWindow *parent, SgController *controller)
{
  SgGame *game = sg_controller_get_game (controller);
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

        add_ending (box, controller, label, SG_STATUS_RESIGNED, side);
      }
  add_ending (box, controller, _("Agree on a Draw"), SG_STATUS_DRAWN_AGREED, 0);
  add_ending (box, controller, _("Time Is Up"), SG_STATUS_TIME_CALLED, 0);
  tie (sg_ask_with_form (parent, _("End the Game?"), "", box, NULL), controller, NULL);
}

void
sg_show_delete_variation (GtkWindow *parent, SgController *controller)
{
  GNode *first = sg_tree_find_variation (sg_game_get_node (sg_controller_get_game (controller)));
  guint n = g_node_n_nodes (first, G_TRAVERSE_ALL);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u move will be gone for good.", "%u moves will be gone for good.", n), n);

  if (!sg_window_has_dialog (parent))
    tie (sg_ask_to_confirm (parent, _("Delete the Variation?"), body, _("_Delete")), controller,
         G_CALLBACK (sg_controller_delete_variation));
}
