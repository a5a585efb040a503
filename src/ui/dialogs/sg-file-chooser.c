/* GTK 4.8 has no GtkFileDialog. This chooser works on every version, and uses the portal. */
#include "ui/dialogs/sg-file-chooser.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-portal.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* Each dialog that is asked on its behalf holds a reference. */
typedef struct
{
  GtkWindow *parent;
  char *title;
  GtkFileFilter *filter;
  const char *const *endings;
  GFile *file;
  SgFileChosen chosen;
  gpointer data;
  GDestroyNotify free_data;
} Request;

static void
request_clear (gpointer data)
{
  Request *request = data;

  request->free_data (request->data);
  g_clear_weak_pointer (&request->parent);
  g_free (request->title);
  g_object_unref (request->filter);
  g_clear_object (&request->file);
}

static void
request_release (gpointer request, GClosure *closure)
{
  g_rc_box_release_full (request, request_clear);
}

static void
answer (Request *request)
{
  if (request->parent != NULL)
    request->chosen (request->parent, request->file, request->data);
}

static gboolean
has_ending (const char *name, const char *const *endings)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (guint i = 0; endings[i] != NULL; i++)
    if (g_str_has_suffix (lower, endings[i]))
      return TRUE;
  return FALSE;
}

static void
ask_to_replace (Request *request, const char *name)
{
  g_autofree char *quoted = sg_excerpt (name);
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_("Replace “%s”?"), quoted);
  GObject *dialog = sg_ask_to_confirm (request->parent, heading,
                                       _("There is already a file of that name."), _("_Replace"));

  g_signal_connect_data (dialog, "response::confirm", G_CALLBACK (answer),
                         g_rc_box_acquire (request), request_release, G_CONNECT_SWAPPED);
}

static void show_chooser (Request *request, const char *name, GFile *folder);

/* The chooser has asked before replacing the file that was named, but knows nothing of this one. */
static void
complete_name (Request *request, const char *bare_name)
{
  g_autofree char *uri = g_file_get_uri (request->file);
  g_autofree char *longer = g_strconcat (uri, request->endings[0], NULL);
  g_autofree char *name = g_strconcat (bare_name, request->endings[0], NULL);

  g_object_unref (request->file);
  request->file = g_file_new_for_uri (longer);
  /* A sandbox may write only the very file that was chosen. */
  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    show_chooser (request, name, NULL);
  else if (g_file_query_exists (request->file, NULL))
    ask_to_replace (request, name);
  else
    answer (request);
}

static void
on_response (GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  g_autofree char *base = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : NULL;

  g_set_object (&request->file, file);
  if (request->parent != NULL)
    sg_window_set_waiting (request->parent, FALSE);
  if (name != NULL && request->parent != NULL && request->endings != NULL
      && !has_ending (name, request->endings))
    complete_name (request, name);
  else if (file != NULL)
    answer (request);
  g_object_unref (dialog);
}

static void
show_chooser (Request *request, const char *name, GFile *folder)
{
  GtkFileChooserAction action =
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (request->title, request->parent, action, NULL, NULL));
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

  gtk_file_filter_set_name (everything, _("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  gtk_file_chooser_add_filter (dialog, request->filter);
  gtk_file_chooser_add_filter (dialog, everything);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (dialog, folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (dialog, name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), g_rc_box_acquire (request),
                         request_release, 0);
  sg_window_await_portal (request->parent, _("Could Not Choose a File"));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
sg_choose_file (GtkWindow *parent, const SgFileQuestion *question, SgFileChosen chosen,
                gpointer data, GDestroyNotify free_data)
{
  Request *request = g_rc_box_new (Request);

  *request = (Request){ NULL,
                        g_strdup (question->title),
                        g_object_ref (question->filter),
                        question->endings,
                        NULL,
                        chosen,
                        data,
                        free_data };
  g_set_weak_pointer (&request->parent, parent);
  if (!sg_window_has_dialog (parent))
    show_chooser (request, question->name, question->folder);
  request_release (request, NULL);
}
