/* The window's actions. */
#include "app/sg-window-actions.h"

static void
on_page (GSimpleAction *action, GVariant *name, gpointer session)
{
  sg_session_show (session, sg_page_id_from_name (g_variant_get_string (name, NULL)));
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  sg_session_go_back (session);
}

static void
on_take_up (GSimpleAction *action, GVariant *number, gpointer session)
{
  sg_session_take_up (session, g_variant_get_uint32 (number));
}

static void
on_delete_kept (GSimpleAction *action, GVariant *number, gpointer session)
{
  sg_session_delete_kept (session, g_variant_get_uint32 (number));
}

static void
on_make_exercise (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  sg_session_make_exercise (session);
}

static gboolean
on_drop (SgSession *session, const GValue *value)
{
  sg_session_open_file (session, g_value_get_object (value));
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
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), session);
  sg_signal_follow (target, "drop", on_drop, session);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

void
sg_window_offer_page_actions (GtkApplicationWindow *window, SgPage *page)
{
  static const char *const names[] = { "start",   "play-again", "undo",     "redo",
                                       "save-as", "export",     "review",   "turn-board",
                                       "save",    "comment",    "end-game", "reopen" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GAction *own = sg_page_choose_action (page, names[i]);
      g_autoptr (GAction) disabled =
          g_object_new (G_TYPE_SIMPLE_ACTION, "name", names[i], "enabled", FALSE, NULL);

      g_action_map_add_action (G_ACTION_MAP (window), own != NULL ? own : disabled);
    }
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "back")),
      sg_session_get_page (sg_page_get_session (page)) != SG_PAGE_WELCOME);
}
