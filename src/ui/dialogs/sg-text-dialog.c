/* A dialog with one entry. */
#include "ui/dialogs/sg-text-dialog.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

GObject *
sg_ask_for_text (GtkWindow *parent, const char *heading, const char *body, const char *text,
                 int longest)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "max-length",
                                   longest, "activates-default", TRUE, NULL);
  g_autofree char *warning =
      text != NULL && g_utf8_strlen (text, -1) > longest ? g_strdup_printf (
          _("Only the first %d characters fit here. If you save, the rest is lost."), longest)
                                                         : NULL;

  sg_widget_set_label (entry, heading);
  return sg_ask_with_form (parent, heading, warning != NULL ? warning : body, entry, _("_Save"));
}

const char *
sg_dialog_get_text (GObject *dialog)
{
  g_autoptr (GtkEditable) entry = NULL;

  g_object_get (dialog, "extra-child", &entry, NULL);
  return gtk_editable_get_text (entry);
}
