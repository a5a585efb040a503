/* How the window starts, opens and saves games. */
#include "ui/shell/sg-window-games.h"

#include "engine/sg-notation.h"
#include "sg-config.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

#define GAME_KEY "sg-game"

static SgController *
get_table (gpointer window)
{
  return sg_window_get_session (window)->table;
}

static SgLibrary *
get_shelf (gpointer window)
{
  return sg_controller_get_shelf (get_table (window));
}

static void
return_to_game (GtkWindow *window, SgGame *game)
{
  sg_window_put_game (SG_WINDOW (window), game);
}

static void
on_discard (SgWindow *self, const char *response, GObject *dialog)
{
  sg_controller_put_discarding (get_table (self), g_object_get_data (dialog, GAME_KEY));
  sg_session_show (sg_window_get_session (self), SG_PAGE_PLAY);
}

static void
ask_to_discard (SgWindow *self, SgGame *game, const GError *cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *body = g_strdup_printf (_("It could not be put aside, so it would be lost. To keep it, cancel and use Save As.\n\n%s"),
      cause->message);
  GObject *dialog = sg_ask_to_confirm (GTK_WINDOW (self), _("Discard the Unfinished Game?"), body,
                                                             _("_Discard"));

  g_object_set_data_full (dialog, GAME_KEY, g_object_ref (game), g_object_unref);
  sg_signal_follow (dialog, "response::confirm", on_discard, self);
}

/* `notice` is shown if an unfinished game goes on the shelf. */
static void
put_game (SgWindow *self, SgGame *game, const char *notice)
{
  SgController *table = get_table (self);
  g_autoptr (SgGame) unfinished =
      sg_controller_is_unfinished (table) ? g_object_ref (sg_controller_get_game (table)) : NULL;
  g_autoptr (GError) error = NULL;

  if (!sg_controller_put (table, game, &error))
    {
      ask_to_discard (self, game, error);
      return;
    }
  sg_session_show (sg_window_get_session (self), SG_PAGE_PLAY);
  if (unfinished != NULL)
    sg_notice_offer (sg_window_get_notice (self), notice,
                     _("Go Back"), return_to_game, unfinished);
}

void
sg_window_put_game (SgWindow *self, SgGame *game)
{
  put_game (self, game, _("Unfinished game kept on the start page"));
}

void
sg_window_try_again (SgWindow *self, SgGame *game, guint index)
{
  g_autoptr (SgGame) branch = NULL;

  sg_game_set_cursor (game, index);
  if (game != sg_controller_get_game (get_table (self)))
    {
      sg_session_show (sg_window_get_session (self), SG_PAGE_PRACTICE);
      return;
    }
  branch = sg_game_new_branch (game);
  put_game (self, branch, _("Reviewed game kept on the start page"));
}

static char *
dup_file_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  return sg_excerpt (name);
}

void
sg_window_open_file (SgWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) game = sg_record_load (file, &error);
  g_autofree char *name = dup_file_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_("Could Not Open “%s”"), name);

  if (game != NULL)
    sg_window_put_game (self, game);
  else
    sg_show_alert (GTK_WINDOW (self), heading, error->message);
}

static void
on_open_chosen (GtkWindow *window, GFile *file)
{
  sg_window_open_file (SG_WINDOW (window), file);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = dup_file_name (file);
  g_autofree char *text = NULL;

  if (sg_record_save (g_object_get_data (G_OBJECT (window), GAME_KEY), file, &error))
    {
      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_("Saved as “%s”"), name);
      sg_notice_show (sg_window_get_notice (SG_WINDOW (window)), text);
    }
  else
    {
      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_("Could Not Save “%s”"), name);
      sg_show_alert (window, text, error->message);
    }
}

static GtkFileFilter *
make_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Sekizgen Games"));
  gtk_file_filter_add_mime_type (filter, SG_MIME_TYPE);
  gtk_file_filter_add_suffix (filter, &SG_RECORD_SUFFIX[1]);
  return filter;
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = make_filter ();

  sg_choose_file (self, _("Open Game"), filter, NULL, on_open_chosen);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = make_filter ();
  SgController *table = sg_session_get_shown_table (sg_window_get_session (self));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d %H.%M" SG_RECORD_SUFFIX);

  /* The game that was asked for is saved, even if a second launch opens another meanwhile. */
  g_object_set_data_full (self, GAME_KEY,
                          table != NULL ? g_object_ref (sg_controller_get_game (table))
                                        : sg_session_start_game (sg_window_get_session (self)),
                          g_object_unref);
  sg_choose_file (self, _("Save Game"), filter, name, on_save_chosen);
}

static void
on_start (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SgGame) game = sg_session_start_game (sg_window_get_session (self));

  sg_window_put_game (self, game);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SgController *table = sg_session_get_shown_table (sg_window_get_session (self));
  g_autoptr (GRand) rand = sg_controller_next_rand (table);
  g_autoptr (SgGame) game = sg_game_new_rematch (sg_controller_get_game (table), rand);

  if (table == get_table (self))
    sg_window_put_game (self, game);
  else
    sg_controller_put_discarding (table, game);
}

static void
on_take_up (GSimpleAction *action, GVariant *number, gpointer self)
{
  g_autoptr (SgGame) game = sg_library_load (get_shelf (self), g_variant_get_uint32 (number));

  if (game != NULL)
    sg_window_put_game (self, game);
}

static void
undo_delete (GtkWindow *window, SgGame *game)
{
  g_autoptr (GError) error = NULL;

  if (!sg_library_keep (get_shelf (window), game, &error))
    sg_show_alert (window, _("Could Not Bring the Game Back"), error->message);
}

static void
on_delete_kept (GSimpleAction *action, GVariant *number, gpointer self)
{
  g_autoptr (SgGame) game = sg_library_load (get_shelf (self), g_variant_get_uint32 (number));

  if (game == NULL)
    return;
  sg_library_remove (get_shelf (self), g_variant_get_uint32 (number));
  sg_notice_offer (sg_window_get_notice (self), _("Game deleted"), _("Undo"), undo_delete, game);
}

static gboolean
on_drop (SgWindow *self, const GValue *value)
{
  sg_window_open_file (self, g_value_get_object (value));
  return TRUE;
}

static void
on_save_failed (GtkWindow *window, const char *cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *body = g_strdup_printf (_("You can play on, but the latest moves would be lost on closing. Save As can keep the game somewhere else.\n\n%s"),
      cause);

  sg_show_alert (window, _("The Game Is Not Being Saved"), body);
}

static void
on_damaged (GtkWindow *window, const char *message)
{
  sg_show_alert (window, _("Could Not Resume a Game"), message);
}

void
sg_window_add_game_actions (SgWindow *self)
{
  static const GActionEntry entries[] = {
    { "start", on_start },
    { "play-again", on_play_again },
    { "open", on_open },
    { "save-as", on_save_as },
    { "take-up", on_take_up, "u" },
    { "delete-kept", on_delete_kept, "u" },
  };
  SgController *const tables[] = { get_table (self), sg_window_get_session (self)->practice };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  sg_signal_follow (target, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      sg_signal_follow (tables[i], "save-failed", on_save_failed, self);
      sg_signal_follow (sg_controller_get_shelf (tables[i]), "damaged", on_damaged, self);
    }
}
