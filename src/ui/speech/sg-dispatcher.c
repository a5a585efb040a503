/* Speaks through libspeechd. The server need not be installed. */
#include "ui/speech/sg-dispatcher.h"

#include <libspeechd.h>
#include <signal.h>

static SPDConnection *connection;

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
  g_auto (GStrv) modules = spd_list_modules (connection);

  for (guint i = 0; modules != NULL && modules[i] != NULL; i++)
    if (!g_str_equal (modules[i], "dummy"))
      return TRUE;
  return FALSE;
}

static const char *
connect_anew (gboolean may_start)
{
  g_autofree char *error = NULL;

  g_clear_pointer (&connection, spd_close);
  connection = spd_open2 ("sekizgen", "main", NULL, SPD_MODE_SINGLE, NULL, may_start, &error);
  if (connection == NULL)
    return "a server";
  if (has_synthesiser ())
    return NULL;
  g_clear_pointer (&connection, spd_close);
  return "a synthesiser";
}

const char *
sg_dispatcher_find (void)
{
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
  return spd_set_language (connection, language) == 0 && spd_say (connection, SPD_TEXT, text) >= 0;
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
  if (connection != NULL && spd_cancel (connection) != 0)
    g_clear_pointer (&connection, spd_close);
}

/* Every earlier command has been answered, so the socket has room for this one. */
void
sg_dispatcher_leave (void)
{
  if (connection != NULL)
    g_free (spd_send_data (connection, "CANCEL SELF\r\n", SPD_NO_REPLY));
}
