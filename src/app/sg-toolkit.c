/* Brings GTK up. */
#include "app/sg-toolkit.h"

#include <adwaita.h>

#include "sg-config.h"
#include "ui/widgets/sg-template.h"
#include "util/sg-signal.h"

void
sg_toolkit_prepare (void)
{
  /* GTK would undo the locale that lets the language be switched. */
  gtk_disable_setlocale ();
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, SG_APP_ID));
}

/* GtkApplication's start-up discards the icon theme that GTK has read in the background, and the
 * first icon would read it again on this thread. Look-ups are safe from any thread. */
static void
preload_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}

/* Under high contrast, Adwaita dims text less than this style sheet would. */
static void
load_dim_text (GtkCssProvider *provider, GParamSpec *pspec, AdwStyleManager *style)
{
  if (adw_style_manager_get_high_contrast (style))
    gtk_css_provider_load_from_data (provider, "", -1);
  else
    gtk_css_provider_load_from_resource (provider, SG_RESOURCE ("ui/dim-text.css"));
}

void
sg_toolkit_adjust (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  AdwStyleManager *style = adw_style_manager_get_default ();

  preload_icons ();
  /* GTK takes the direction from the desktop's locale, but our languages run left to right. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);

  load_dim_text (provider, NULL, style);
  sg_signal_follow (style, "notify::high-contrast", load_dim_text, provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
