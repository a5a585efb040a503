/* Full screen for a class. */
#include "app/sg-full-screen.h"

#include "ui/widgets/sg-widgets.h"
#include "ui/widgets/sg-zoom.h"

/* The screen on which everything has its usual size. */
enum
{
  USUAL_WIDTH = 1100,
  USUAL_HEIGHT = 680
};

static void
fit_zoom (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      surface != NULL
          ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
          : NULL;
  GdkRectangle screen = { 0 };

  if (monitor != NULL && gtk_window_is_fullscreen (window))
    gdk_monitor_get_geometry (monitor, &screen);
  sg_zoom_set (MIN ((double) screen.width / USUAL_WIDTH, (double) screen.height / USUAL_HEIGHT));
}

/* A window that opens in full screen has no monitor until it is shown, and may be sent to another.
 */
static void
watch_monitor (GtkWindow *window)
{
  sg_signal_follow (gtk_native_get_surface (GTK_NATIVE (window)), "enter-monitor", fit_zoom,
                    window);
}

static void
shrink (GtkWidget *window)
{
  gtk_window_unfullscreen (GTK_WINDOW (window));
}

/* The zoom ends first: a window manager would not give a zoomed window its old size back. */
static void
leave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gtk_window_is_fullscreen (window))
    return;
  sg_zoom_set (1);
  sg_widget_after_layout (window, shrink);
}

static void
toggle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gtk_window_is_fullscreen (window))
    leave (action, parameter, window);
  else
    gtk_window_fullscreen (window);
}

static void
show_state (GSimpleAction *action, GParamSpec *pspec, GtkWindow *window)
{
  g_simple_action_set_state (action, g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

void
sg_window_add_full_screen (GtkWindow *window)
{
  /* A GPropertyAction would hold the window that holds it. */
  static const GActionEntry entries[] = { { "full-screen", toggle, NULL, "false" },
                                          { "leave-full-screen", leave } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  sg_signal_follow (window, "notify::fullscreened", show_state,
                    g_action_map_lookup_action (G_ACTION_MAP (window), "full-screen"));
  g_signal_connect (window, "notify::fullscreened", G_CALLBACK (fit_zoom), NULL);
  g_signal_connect_after (window, "map", G_CALLBACK (fit_zoom), NULL);
  g_signal_connect_after (window, "realize", G_CALLBACK (watch_monitor), NULL);
  show_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "full-screen")),
              NULL, window);
}
