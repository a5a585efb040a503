/* libspeechd is looked up by name, so that the game builds and runs without it. */
#include "ui/speech/sg-dispatcher.h"

#include <gmodule.h>
#include <signal.h>

/* From libspeechd's headers. */
enum
{
  SPD_MODE_SINGLE = 0,
  SPD_NO_REPLY = 0,
  SPD_TEXT = 3
};

static struct
{
  gpointer (*open) (const char *client, const char *name, const char *user, int mode,
                    gconstpointer address, int autospawn, char **error);
  void (*close) (gpointer connection);
  char **(*list_modules) (gpointer connection);
  int (*set_language) (gpointer connection, const char *language);
  int (*say) (gpointer connection, int priority, const char *text);
  int (*cancel) (gpointer connection);
  char *(*send_data) (gpointer connection, const char *message, int wait);
} spd;

static gpointer connection;

static gboolean
load_library (void)
{
  GModule *module = g_module_open ("libspeechd.so.2", G_MODULE_BIND_LOCAL);

  return module != NULL && g_module_symbol (module, "spd_open2", (gpointer *) &spd.open)
         && g_module_symbol (module, "spd_close", (gpointer *) &spd.close)
         && g_module_symbol (module, "spd_list_modules", (gpointer *) &spd.list_modules)
         && g_module_symbol (module, "spd_set_language", (gpointer *) &spd.set_language)
         && g_module_symbol (module, "spd_say", (gpointer *) &spd.say)
         && g_module_symbol (module, "spd_cancel", (gpointer *) &spd.cancel)
         && g_module_symbol (module, "spd_send_data", (gpointer *) &spd.send_data);
}

/* SPEECHD_CMD is libspeechd's own way to name the program that it starts. */
static gboolean
is_server_installed (void)
{
  const char *command = g_getenv ("SPEECHD_CMD");
  g_autofree char *path = g_find_program_in_path (command != NULL ? command : "speech-dispatcher");

  return path != NULL;
}

/* The module "dummy" only plays a recording, which says that there is no other. */
static gboolean
has_synthesiser (void)
{
  g_auto (GStrv) modules = spd.list_modules (connection);

  for (guint i = 0; modules != NULL && modules[i] != NULL; i++)
    if (!g_str_equal (modules[i], "dummy"))
      return TRUE;
  return FALSE;
}

static const char *
connect_anew (gboolean may_start)
{
  g_autofree char *error = NULL;

  g_clear_pointer (&connection, spd.close);
  connection = spd.open ("sekizgen", "main", NULL, SPD_MODE_SINGLE, NULL, may_start, &error);
  if (connection == NULL)
    return "a server";
  if (has_synthesiser ())
    return NULL;
  g_clear_pointer (&connection, spd.close);
  return "a synthesiser";
}

const char *
sg_dispatcher_find (void)
{
  if (!load_library ())
    return "libspeechd";
  /* The library writes to its socket even when the server has gone. */
  (void) signal (SIGPIPE, SIG_IGN);
  return is_server_installed () ? NULL : connect_anew (FALSE);
}

const char *
sg_dispatcher_prepare (void)
{
  sg_dispatcher_hush ();
  return connection != NULL ? NULL : connect_anew (TRUE);
}

static gboolean
say (const char *language, const char *text)
{
  return spd.set_language (connection, language) == 0 && spd.say (connection, SPD_TEXT, text) >= 0;
}

const char *
sg_dispatcher_say (const char *language, const char *text)
{
  if (say (language, text) || (connect_anew (TRUE) == NULL && say (language, text)))
    return NULL;
  return "a server that speaks";
}

void
sg_dispatcher_hush (void)
{
  if (connection != NULL && spd.cancel (connection) != 0)
    g_clear_pointer (&connection, spd.close);
}

/* Every earlier command has been answered, so the socket has room for this one. */
void
sg_dispatcher_leave (void)
{
  if (connection != NULL)
    g_free (spd.send_data (connection, "CANCEL SELF\r\n", SPD_NO_REPLY));
}
