/* One dialog at a time. */
#include "ui/dialogs/sg-modal.h"

#include "ui/compat/sg-compat.h"
#include "util/sg-signal.h"

#define WAITING_KEY "sg-waiting"
#define WATCHER_KEY "sg-cover-watcher"

typedef struct
{
  SgCoverFunc tell;
  gpointer data;
} Watcher;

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

static void
tell_watcher (GtkWindow *window)
{
  const Watcher *watcher = g_object_get_data (G_OBJECT (window), WATCHER_KEY);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  gboolean covered;

  if (watcher == NULL || !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  covered = sg_window_has_dialog (window) || sg_window_is_out_of_sight (window);
  for (GList *each = windows; each != NULL; each = each->next)
    covered |= each->data != window && gtk_window_is_active (each->data)
               && gtk_widget_get_visible (each->data);
  watcher->tell (watcher->data, covered);
}

void
sg_window_set_waiting (GtkWindow *window, gboolean waiting)
{
  g_object_set_data (G_OBJECT (window), WAITING_KEY, GINT_TO_POINTER (waiting));
  tell_watcher (window);
}

static void
on_windows_changed (GtkWindow *window, guint first, guint n_removed, guint n_added,
                    GListModel *windows)
{
  for (guint i = first; i < first + n_added; i++)
    {
      g_autoptr (GObject) other = g_list_model_get_item (windows, i);

      sg_signal_follow (other, "notify::visible", tell_watcher, window);
      sg_signal_follow (other, "notify::is-active", tell_watcher, window);
    }
  tell_watcher (window);
}

static void
on_realize (GtkWindow *window)
{
  sg_signal_follow (gtk_native_get_surface (GTK_NATIVE (window)), "notify::state", tell_watcher,
                    window);
}

void
sg_window_watch_cover (GtkWindow *window, SgCoverFunc tell, gpointer data)
{
  g_object_set_data_full (G_OBJECT (window), WATCHER_KEY,
                          g_memdup2 (&(Watcher){ tell, data }, sizeof (Watcher)), g_free);
  sg_signal_follow (gtk_window_get_toplevels (), "items-changed", on_windows_changed, window);
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  sg_window_follow_held_dialog (window, tell_watcher);
}
