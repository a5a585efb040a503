/* When the portal refuses a call, as where printing or saving is locked down, GtkPrintOperation
 * emits no signal, and neither does a newer GtkFileChooserNative. So the refusal is read off the
 * bus. */
#include "ui/dialogs/sg-portal.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "util/sg-i18n.h"

/* There is one dialog at a time. */
static GtkWindow *asker;
static const char *failure;

static void
report (GObject *bus, GAsyncResult *result, gpointer refusal)
{
  g_autoptr (GError) error = refusal;
  g_autofree char *body = NULL;

  if (asker == NULL)
    return;
  g_dbus_error_strip_remote_error (error);
  /* Translators: %s is the cause, often in English. */
  body = g_strdup_printf (_("The desktop refused: %s"), error->message);
  sg_window_set_waiting (asker, FALSE);
  /* An older GTK has opened a chooser of its own instead. */
  if (!sg_window_has_dialog (asker))
    sg_show_alert (asker, failure, body);
}

/* Replies come in order, so GTK has had the refusal when this one comes. */
static void
on_refused (gpointer error)
{
  g_dbus_connection_call (g_application_get_dbus_connection (g_application_get_default ()),
                          "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                          "GetId", NULL, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, report, error);
}

/* On GDBus's own thread. */
static GDBusMessage *
on_message (GDBusConnection *bus, GDBusMessage *message, gboolean incoming, gpointer data)
{
  static guint32 call;
  const char *interface = g_dbus_message_get_interface (message);
  GError *error = NULL;

  if (!incoming
      && (g_strcmp0 (interface, "org.freedesktop.portal.Print") == 0
          || g_strcmp0 (interface, "org.freedesktop.portal.FileChooser") == 0))
    call = g_dbus_message_get_serial (message);
  else if (incoming && g_dbus_message_get_reply_serial (message) == call
           && g_dbus_message_to_gerror (message, &error))
    g_idle_add_once (on_refused, error);
  return message;
}

void
sg_window_await_portal (GtkWindow *window, const char *heading)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());

  if (failure == NULL && bus != NULL)
    g_dbus_connection_add_filter (bus, on_message, NULL, NULL);
  failure = g_intern_string (heading);
  g_set_weak_pointer (&asker, window);
  sg_window_set_waiting (window, TRUE);
}
