/* One dialog at a time. */
#include "ui/dialogs/sg-modal.h"

#include "ui/compat/sg-compat.h"

#define WAITING_KEY "sg-waiting"

gboolean
sg_window_has_dialog (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each != NULL; each = each->next)
    if (gtk_window_get_modal (each->data) && gtk_widget_get_visible (each->data))
      return TRUE;
  return sg_window_holds_dialog (window)
         || g_object_get_data (G_OBJECT (window), WAITING_KEY) != NULL;
}

void
sg_window_set_waiting (GtkWindow *window, gboolean waiting)
{
  g_object_set_data (G_OBJECT (window), WAITING_KEY, GINT_TO_POINTER (waiting));
}
