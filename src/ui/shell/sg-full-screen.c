/* Full screen for a class. */
#include "ui/shell/sg-full-screen.h"

#include "ui/widgets/sg-widgets.h"

/* The screen on which text has its usual size. */
enum
{
  USUAL_WIDTH = 1100,
  USUAL_HEIGHT = 680
};

/* A page without a board is a column of fixed width, in which larger text would be cramped. */
enum
{
  MOST_COLUMN_PERCENT = 150
};

static void
scale_text (GtkCssProvider *provider, GParamSpec *pspec, GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      surface != NULL
          ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
          : NULL;
  g_autofree char *css = NULL;
  GdkRectangle screen = { 0 };
  int percent;

  if (monitor != NULL && gtk_window_is_fullscreen (window))
    gdk_monitor_get_geometry (monitor, &screen);
  percent = MIN (100 * screen.width / USUAL_WIDTH, 100 * screen.height / USUAL_HEIGHT);
  css = g_strdup_printf ("board-layout { font-size: %d%%; } .column { font-size: %d%%; }",
                         MAX (percent, 100), CLAMP (percent, 100, MOST_COLUMN_PERCENT));
  gtk_css_provider_load_from_data (provider, css, -1);
}

static void
on_map (GtkCssProvider *provider, GtkWindow *window)
{
  if (gtk_window_is_fullscreen (window))
    scale_text (provider, NULL, window);
}

static void
toggle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
show_state (GSimpleAction *action, GParamSpec *pspec, GtkWindow *window)
{
  g_simple_action_set_state (action, g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

void
sg_window_add_full_screen (GtkWindow *window)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  /* A GPropertyAction would hold the window that holds it. */
  g_action_map_add_action_entries (
      G_ACTION_MAP (window), &(GActionEntry){ "full-screen", toggle, NULL, "false" }, 1, window);
  sg_signal_follow (window, "notify::fullscreened", show_state,
                    g_action_map_lookup_action (G_ACTION_MAP (window), "full-screen"));
  gtk_style_context_add_provider_for_display (gtk_widget_get_display (GTK_WIDGET (window)),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  sg_signal_follow (window, "notify::fullscreened", scale_text, provider);
  /* A window that opens in full screen has no monitor until it is shown. */
  g_signal_connect_object (window, "map", G_CALLBACK (on_map), provider,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  show_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "full-screen")),
              NULL, window);
}
