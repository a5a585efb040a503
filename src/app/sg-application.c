/* The application. A launch checks its own arguments, then hands them to the running instance. */
#include "app/sg-application.h"

#include <glib-unix.h>

#include "activities/play/sg-play.h"
#include "app/sg-activities.h"
#include "app/sg-opener.h"
#include "app/sg-save-warning.h"
#include "app/sg-tap-guard.h"
#include "app/sg-toolkit.h"
#include "app/sg-window.h"
#include "course/sg-course.h"
#include "engine/sg-notation.h"
#include "formats/sg-settings.h"
#include "sg-config.h"
#include "ui/dialogs/sg-about.h"
#include "ui/dialogs/sg-help.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-preferences.h"
#include "ui/dialogs/sg-shortcuts-window.h"
#include "ui/dialogs/sg-shortcuts.h"
#include "ui/speech/sg-voice.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"

enum
{
  GO_ON = -1,
  EXIT_REFUSED = 1,
  EXIT_USAGE = 2,
  /* How long the window waits to be shown with the file that is being opened. */
  OPENING_MILLISECONDS = 200
};

struct _SgApplication
{
  AdwApplication parent_instance;

  SgSession *session;
  SgOpener *opener;
  SgWindow *window;
  guint present_source;
  /* A second launch returns once its file is open, so that a script can go on from there. */
  GApplicationCommandLine *waiting;
};

G_DEFINE_FINAL_TYPE (SgApplication, sg_application, ADW_TYPE_APPLICATION)

static const GOptionEntry option_entries[] = {
  { "position", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_("Go straight to the board, with this position"), N_("POSITION") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Make the shuffle repeatable"), "N" },
  { "language", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Use this language, for this run alone"),
    "tr|en" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_("[FILE]") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const char *language;
  const char *file;
  gboolean has_position;
  SgPosition position;
  gboolean has_seed;
  guint64 seed;
} Options;

static int
misused (const char *message)
{
  g_printerr ("sekizgen: %s\n", message);
  return EXIT_USAGE;
}

/* Returns GO_ON, or else prints the cause and returns the exit status. */
static int
read_options (GVariantDict *given, Options *options)
{
  g_autofree const char **files = NULL;
  g_autoptr (GError) error = NULL;
  const char *text = NULL;

  if (g_variant_dict_lookup (given, "language", "&s", &options->language)
      && !g_strv_contains (sg_language_list (), options->language))
    {
      g_autofree char *codes = g_strjoinv (", ", (GStrv) sg_language_list ());
      /* Translators: %s is a list of codes, such as tr, en. */
      g_autofree char *message = g_strdup_printf (_("--language must be one of: %s"), codes);

      return misused (message);
    }

  options->has_seed = g_variant_dict_lookup (given, "seed", "&s", &text);
  if (options->has_seed
      && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &options->seed, NULL))
    return misused (_("--seed must be a whole number, 0 or more."));

  options->has_position = g_variant_dict_lookup (given, "position", "&s", &text);
  if (g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &files))
    options->file = files[0];
  if (options->file != NULL && (options->has_position || files[1] != NULL))
    return misused (_("Give one file or one position."));
  if (options->has_position && !sg_position_parse (text, &options->position, &error))
    {
      g_printerr ("bad-position: %s\n", error->message);
      return EXIT_REFUSED;
    }
  return GO_ON;
}

static int
sg_application_handle_local_options (GApplication *application, GVariantDict *given)
{
  Options options = { 0 };

  if (g_variant_dict_contains (given, "version"))
    {
      g_print ("sekizgen " SG_VERSION "\n");
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (given, "language", "&s", &options.language))
    sg_language_set (options.language);
  return read_options (given, &options);
}

/* The window is presented only after it has its game, so that no page is built in vain. */
static void
ensure_window (SgApplication *self)
{
  if (self->window != NULL)
    return;
  g_set_weak_pointer (&self->window, sg_window_new (GTK_APPLICATION (self), self->session));
  sg_session_restore (self->session);
}

static gboolean
present (gpointer data)
{
  SgApplication *self = data;

  g_clear_handle_id (&self->present_source, g_source_remove);
  if (self->window != NULL)
    sg_window_present (self->window);
  return G_SOURCE_REMOVE;
}

static void
on_opening_changed (SgApplication *self)
{
  if (sg_opener_is_busy (self->opener))
    return;
  if (self->present_source != 0)
    present (self);
  g_clear_object (&self->waiting);
}

static void
sg_application_activate (GApplication *application)
{
  SgApplication *self = SG_APPLICATION (application);

  ensure_window (self);
  if (!sg_opener_is_busy (self->opener))
    present (self);
  else if (self->present_source == 0)
    self->present_source = g_timeout_add (OPENING_MILLISECONDS, present, self);
}

static void
sg_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  ensure_window (SG_APPLICATION (application));
  sg_opener_open (SG_APPLICATION (application)->opener, files[0]);
  sg_application_activate (application);
}

static int
sg_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  SgApplication *self = SG_APPLICATION (application);
  Options options = { 0 };
  int status = read_options (g_application_command_line_get_options_dict (command_line), &options);

  if (status != GO_ON)
    return status;
  if (options.language != NULL)
    sg_session_set_language (self->session, options.language, FALSE);
  if (options.has_seed)
    sg_session_set_seed (self->session, options.seed);
  ensure_window (self);

  if (options.has_position)
    sg_play_position (self->session, &options.position);
  else if (options.file != NULL)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, options.file);

      sg_opener_open (self->opener, file);
      g_set_object (&self->waiting, command_line);
    }
  sg_application_activate (application);
  return EXIT_SUCCESS;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SgWindow *window = SG_APPLICATION (self)->window;

  if (window != NULL
      && !sg_save_before_closing (GTK_WINDOW (window), sg_window_get_session (window)))
    return;
  for (GList *windows; (windows = gtk_application_get_windows (self)) != NULL;)
    gtk_window_destroy (windows->data);
}

static gboolean
can_open_dialog (SgApplication *self)
{
  return self->window != NULL && !sg_window_has_dialog (GTK_WINDOW (self->window));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (can_open_dialog (self))
    sg_show_about (GTK_WINDOW (SG_APPLICATION (self)->window));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (can_open_dialog (self))
    sg_show_preferences (GTK_WINDOW (SG_APPLICATION (self)->window),
                         SG_APPLICATION (self)->session);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sg_show_help (GTK_WINDOW (SG_APPLICATION (self)->window));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (can_open_dialog (self))
    sg_show_shortcuts (GTK_WINDOW (SG_APPLICATION (self)->window));
}

static void
on_language (GSimpleAction *action, GVariant *code, gpointer self)
{
  sg_session_set_language (SG_APPLICATION (self)->session, g_variant_get_string (code, NULL), TRUE);
}

static void
on_language_changed (SgApplication *self)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "language")),
      g_variant_new_string (sg_language_get ()));
}

static void
add_actions (SgApplication *self)
{
  static const GActionEntry entries[] = {
    { "quit", on_quit }, { "about", on_about },         { "preferences", on_preferences },
    { "help", on_help }, { "shortcuts", on_shortcuts }, { "language", on_language, "s", "''" },
  };
  static const char *const switches[] = { "show-possible-moves", "show-coordinates",
                                          "both-languages",      "sound",
                                          "read-aloud",          "pen" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (sg_session_get_settings (self->session), switches[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  sg_shortcuts_bind_application (GTK_APPLICATION (self));
}

/* As at logging out. There is nobody to ask, but the latest move is still waited for. */
static gboolean
on_terminated (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static gpointer
load_courses (gpointer data)
{
  g_object_unref (sg_course_ref_lessons ());
  g_object_unref (sg_course_ref_puzzles ());
  return NULL;
}

static void
sg_application_startup (GApplication *application)
{
  SgApplication *self = SG_APPLICATION (application);
  g_autoptr (GSettings) settings = sg_settings_open (NULL);
  /* These are read while the toolkit starts. */
  g_autoptr (SgStore) store = sg_store_new_for_user ();
  GThread *helper = g_thread_new ("courses", load_courses, NULL);

  G_APPLICATION_CLASS (sg_application_parent_class)->startup (application);
  g_thread_join (helper);
  sg_toolkit_adjust ();
  g_unix_signal_add (SIGTERM, on_terminated, self);
  gtk_window_set_default_icon_name (SG_APP_ID);

  self->session = sg_session_new (settings, store, sg_activities);
  sg_tap_guard_install (sg_session_get_lock (self->session));
  self->opener = sg_opener_get (self->session);
  add_actions (self);
  sg_signal_follow (self->session, "language-changed", on_language_changed, self);
  sg_signal_follow (self->opener, "notify::busy", on_opening_changed, self);
  on_language_changed (self);
}

static void
sg_application_shutdown (GApplication *application)
{
  SgApplication *self = SG_APPLICATION (application);

  g_clear_handle_id (&self->present_source, g_source_remove);
  g_clear_object (&self->waiting);
  sg_voice_shut_down ();
  sg_session_close (self->session);
  G_APPLICATION_CLASS (sg_application_parent_class)->shutdown (application);
}

static void
sg_application_dispose (GObject *object)
{
  g_clear_weak_pointer (&SG_APPLICATION (object)->window);
  g_clear_object (&SG_APPLICATION (object)->session);
  G_OBJECT_CLASS (sg_application_parent_class)->dispose (object);
}

static void
sg_application_class_init (SgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_application_dispose;
  application_class->handle_local_options = sg_application_handle_local_options;
  application_class->startup = sg_application_startup;
  application_class->shutdown = sg_application_shutdown;
  application_class->activate = sg_application_activate;
  application_class->open = sg_application_open;
  application_class->command_line = sg_application_command_line;
}

static void
sg_application_init (SgApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), option_entries);
}

SgApplication *
sg_application_new (void)
{
  return g_object_new (SG_TYPE_APPLICATION, "application-id", SG_APP_ID, "resource-base-path",
                       "/sekizgen/ui", "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
