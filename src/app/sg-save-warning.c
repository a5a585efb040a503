/* What the window shows while saving fails. */
#include "app/sg-save-warning.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

#define ASKING_KEY "sg-asking-to-close"

static void
show_failure (GtkWidget *label, GParamSpec *pspec, GObject *store)
{
  const char *cause = sg_store_get_failure (SG_STORE (store));
  /* Translators: %s is the cause. */
  g_autofree char *text =
      cause != NULL ? g_strdup_printf (
          _("Games and stars are not being saved. Sekizgen keeps trying.\n%s"), cause)
                    : NULL;

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, text != NULL);
  if (text != NULL)
    sg_announce (label, text);
}

GtkWidget *
sg_save_warning_new (SgSession *session)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                    GTK_JUSTIFY_CENTER, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  gtk_widget_add_css_class (label, "save-warning");
  sg_widget_follow_property (label, show_failure, sg_session_get_store (session), "failure");
  return label;
}

static void
on_answered (GtkWindow *window, const char *response)
{
  g_object_set_data (G_OBJECT (window), ASKING_KEY, NULL);
  if (g_str_equal (response, "confirm"))
    g_application_quit (g_application_get_default ());
}

gboolean
sg_save_before_closing (GtkWindow *window, SgSession *session)
{
  g_autofree char *body = NULL;
  GObject *dialog;

  if (sg_session_flush (session))
    return TRUE;
  if (g_object_get_data (G_OBJECT (window), ASKING_KEY) != NULL)
    return FALSE;
  /* Translators: %s is the cause. */
  body = g_strdup_printf (
      _("The latest moves and stars could not be saved, and would be lost. To keep them, cancel, and make room on the disk or save a backup elsewhere.\n\n%s"),
      sg_store_get_failure (sg_session_get_store (session)));
  dialog = sg_ask_to_confirm (window, _("Quit Without Saving?"), body, _("_Quit"));
  g_object_set_data (G_OBJECT (window), ASKING_KEY, dialog);
  sg_signal_follow (dialog, "response", on_answered, window);
  return FALSE;
}
