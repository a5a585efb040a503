/* The window's state in the settings. */
#include "app/sg-window-state.h"

#include "formats/sg-settings.h"
#include "util/sg-signal.h"

#define SETTINGS_KEY "sg-settings"

/* The surface has both states at once, where the window's properties change one after the other. */
static void
on_state_changed (GtkWindow *window, GParamSpec *pspec, GdkToplevel *surface)
{
  GSettings *settings = g_object_get_data (G_OBJECT (window), SETTINGS_KEY);
  GdkToplevelState state = gdk_toplevel_get_state (surface);
  gboolean full = (state & GDK_TOPLEVEL_STATE_FULLSCREEN) != 0;
  gboolean was_full = g_settings_get_boolean (settings, "window-fullscreen");

  if (!gtk_widget_get_mapped (GTK_WIDGET (window))
      || !gdk_surface_get_mapped (GDK_SURFACE (surface)))
    return;
  sg_settings_remember_value (settings, "window-fullscreen", g_variant_new_boolean (full));
  /* In full screen a desktop may not report, or keep, that the window is maximized as well. */
  if (was_full && !full && g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
  else if (!full)
    sg_settings_remember_value (
        settings, "window-maximized",
        g_variant_new_boolean ((state & GDK_TOPLEVEL_STATE_MAXIMIZED) != 0));
}

static void
on_realize (GtkWindow *window)
{
  sg_signal_follow (gtk_native_get_surface (GTK_NATIVE (window)), "notify::state", on_state_changed,
                    window);
}

void
sg_window_remember_state (GtkWindow *window, GSettings *settings)
{
  g_settings_bind (settings, "window-width", window, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", window, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_object_set (window, "maximized", g_settings_get_boolean (settings, "window-maximized"),
                "fullscreened", g_settings_get_boolean (settings, "window-fullscreen"), NULL);
  g_object_set_data_full (G_OBJECT (window), SETTINGS_KEY, g_object_ref (settings), g_object_unref);
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), NULL);
}
