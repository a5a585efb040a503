/* The help, with or without Yelp. */
#include "ui/dialogs/sg-help-window.h"

#include "ui/dialogs/sg-help-view.h"
#include "ui/widgets/sg-side-window.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-dirs.h"
#include "util/sg-language.h"

/* A running Yelp is reused, and would look a help: link up in the language that it started in. So
 * it is given the pages' folder. */
static gboolean
launch_yelp (GtkWindow *parent)
{
  g_autoptr (GAppInfo) viewer = g_app_info_get_default_for_uri_scheme ("help");
  g_autofree char *folder = sg_dirs_dup_help_dir (sg_language_get ());
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autoptr (GdkAppLaunchContext) context = NULL;

  /* In the build folder, the translated pages have no figures beside them. */
  if (viewer == NULL || sg_dirs_get_build_root () != NULL)
    return FALSE;
  context = gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (parent)));
  return g_app_info_launch_uris (viewer, &(GList){ uri }, G_APP_LAUNCH_CONTEXT (context), NULL);
}

static void
fill (GtkWindow *window)
{
  GtkWidget *view = sg_help_view_new ();

  sg_side_window_fill (window, _("Sekizgen Help"), view);
  gtk_widget_grab_focus (view);
}

void
sg_show_help (GtkWindow *parent, SgSession *session)
{
  static GtkWindow *window;

  if (window == NULL && launch_yelp (parent))
    return;
  if (window == NULL)
    {
      g_set_weak_pointer (&window, sg_side_window_new (parent, 720, 560));
      fill (window);
      sg_signal_follow (session, "language-changed", fill, window);
    }
  gtk_window_present (window);
}
