/* GTK 4.8 has no GtkFileDialog. This chooser works on every version, and uses the portal. */
#include "ui/dialogs/sg-file-chooser.h"

#include <string.h>

#include "ui/dialogs/sg-modal.h"
#include "util/sg-i18n.h"

typedef struct
{
  /* NULL for a file to open. */
  char *ending;
  SgFileChosen chosen;
  gpointer data;
  GDestroyNotify free_data;
} Request;

static void
request_free (gpointer data, GClosure *closure)
{
  Request *request = data;

  request->free_data (request->data);
  g_free (request->ending);
  g_free (request);
}

/* Gives a bare name its ending, unless that would replace a file unasked, or step outside the one
 * file that a sandbox's portal has granted. */
static GFile *
dup_with_ending (GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer_uri = g_strconcat (uri, ending, NULL);
  g_autoptr (GFile) longer = g_file_new_for_uri (longer_uri);
  gboolean stays = strchr (name, '.') != NULL || g_file_query_exists (file, NULL)
                   || g_file_query_exists (longer, NULL)
                   || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);

  return g_object_ref (stays ? file : longer);
}

static void
on_response (GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);

  if (parent != NULL)
    sg_window_set_waiting (parent, FALSE);
  if (file != NULL && parent != NULL)
    {
      g_autoptr (GFile) named = dup_with_ending (file, request->ending);

      request->chosen (parent, named, request->data);
    }
  g_object_unref (dialog);
}

static GtkFileChooser *
make_dialog (GtkWindow *parent, const char *title, GtkFileFilter *filter,
             const char *suggested_name)
{
  GtkFileChooserAction action =
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *dialog =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, parent, action, NULL, NULL));
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

  gtk_file_filter_set_name (everything, _("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  gtk_file_chooser_add_filter (dialog, filter);
  gtk_file_chooser_add_filter (dialog, everything);
  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (dialog, suggested_name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  return dialog;
}

void
sg_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                const char *suggested_name, SgFileChosen chosen, gpointer data,
                GDestroyNotify free_data)
{
  Request request = { NULL, chosen, data, free_data };
  GtkFileChooser *dialog;

  if (sg_window_has_dialog (parent))
    {
      free_data (data);
      return;
    }
  dialog = make_dialog (parent, title, filter, suggested_name);
  request.ending = suggested_name != NULL ? g_strdup (strrchr (suggested_name, '.')) : NULL;
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         g_memdup2 (&request, sizeof request), request_free, 0);
  sg_window_set_waiting (parent, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
