/* The window's actions. */
#include "app/sg-window-actions.h"

#include "activities/exercises/sg-authoring.h"
#include "activities/exercises/sg-set-dialogs.h"
#include "activities/games/sg-games.h"
#include "activities/play/sg-play.h"
#include "app/sg-opener.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "ui/dialogs/sg-file-dialogs.h"

#define SESSION_KEY "sg-session"

static void
on_page (GSimpleAction *action, GVariant *name, gpointer session)
{
  sg_open (session, g_variant_get_string (name, NULL), NULL);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  sg_navigator_go_back (sg_session_get_navigator (session));
}

static void
on_take_up (GSimpleAction *action, GVariant *number, gpointer session)
{
  sg_play_take_up (session, g_variant_get_uint32 (number));
}

static void
on_delete_kept (GSimpleAction *action, GVariant *number, gpointer session)
{
  sg_games_delete (session, g_variant_get_uint32 (number));
}

static void
on_make_exercise (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  sg_authoring_begin (session);
}

static void
on_open_chosen (GtkWindow *parent, GFile *file, gpointer session)
{
  sg_opener_open (sg_opener_get (session), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = sg_game_filter_new ();

  gtk_file_filter_set_name (filter, _("Sekizgen Games and Exercises"));
  sg_filter_add_sets (filter);
  sg_choose_file (window, &(SgFileQuestion){ _("Open Game"), filter }, on_open_chosen,
                  g_object_ref (g_object_get_data (window, SESSION_KEY)), g_object_unref);
}

static void
on_set_chosen (GtkWindow *parent, GFile *file, gpointer session)
{
  sg_opener_open_set (sg_opener_get (session), file);
}

static void
on_open_set (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = sg_set_filter_new ();

  sg_choose_file (window, &(SgFileQuestion){ _("Open a Set of Exercises"), filter }, on_set_chosen,
                  g_object_ref (g_object_get_data (window, SESSION_KEY)), g_object_unref);
}

static gboolean
on_drop (SgSession *session, const GValue *value)
{
  sg_opener_open (sg_opener_get (session), g_value_get_object (value));
  return TRUE;
}

void
sg_window_add_actions (GtkApplicationWindow *window, SgSession *session)
{
  static const GActionEntry entries[] = {
    { "page", on_page, "s" },
    { "back", on_back },
    { "make-exercise", on_make_exercise },
    { "take-up", on_take_up, "u" },
    { "delete-kept", on_delete_kept, "u" },
  };
  static const GActionEntry with_dialogs[] = { { "open", on_open }, { "open-set", on_open_set } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), session);
  g_object_set_data (G_OBJECT (window), SESSION_KEY, session);
  g_action_map_add_action_entries (G_ACTION_MAP (window), with_dialogs, G_N_ELEMENTS (with_dialogs),
                                   window);
  sg_signal_follow (target, "drop", on_drop, session);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

void
sg_window_offer_page_actions (GtkApplicationWindow *window, SgPage *page)
{
  static const char *const names[] = { "start",    "play-again", "undo",        "redo", "save-as",
                                       "export",   "review",     "turn-board",  "save", "comment",
                                       "end-game", "reopen",     "face-to-face" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GAction *own = sg_page_choose_action (page, names[i]);
      g_autoptr (GAction) disabled =
          g_object_new (G_TYPE_SIMPLE_ACTION, "name", names[i], "enabled", FALSE, NULL);

      g_action_map_add_action (G_ACTION_MAP (window), own != NULL ? own : disabled);
    }
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "back")),
      sg_activity_get_kind (sg_page_get_activity (page))->parent != NULL);
}
