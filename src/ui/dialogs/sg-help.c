/* Yelp is named, and given the pages' folder. A help: link would go to KDE's viewer, which cannot
 * read Mallard, or to a running Yelp, which looks it up in the language that it started in. */
#include "ui/dialogs/sg-help.h"

#include "ui/compat/sg-compat.h"
#include "util/sg-dirs.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"

void
sg_show_help (GtkWindow *parent)
{
  g_autofree char *installed = g_find_program_in_path ("yelp");
  g_autoptr (GAppInfo) yelp = g_app_info_create_from_commandline (
      "yelp", NULL,
      G_APP_INFO_CREATE_SUPPORTS_URIS | G_APP_INFO_CREATE_SUPPORTS_STARTUP_NOTIFICATION, NULL);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (parent)));
  g_autofree char *folder = sg_dirs_dup_help_dir (sg_language_get ());
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autoptr (GError) error = NULL;

  if (installed == NULL
      || !g_app_info_launch_uris (yelp, &(GList){ uri }, G_APP_LAUNCH_CONTEXT (context), &error))
    sg_show_alert (parent, _("Could Not Open the Help"),
                   error != NULL ? error->message : _("Install Yelp, the program that shows it."));
}
