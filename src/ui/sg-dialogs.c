/* The Preferences and About windows. */
#include "ui/sg-dialogs.h"

#include "sg-config.h"
#include "ui/sg-language-switch.h"
#include "ui/sg-side-window.h"
#include "ui/sg-widgets.h"

static void
fill_preferences (GtkWindow *window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SG_UI_RESOURCE ("sg-preferences.ui"));
  GtkWidget *content = GTK_WIDGET (gtk_builder_get_object (builder, "content"));

  sg_side_window_fill (window, _ ("Preferences"), content);
  sg_language_switch_focus_in (content);
}

void
sg_show_preferences (GtkWindow *parent, SgSession *session)
{
  GtkWindow *window = sg_side_window_new (parent, 520, 480);

  gtk_window_set_modal (window, TRUE);
  fill_preferences (window);
  sg_signal_follow (session, "language-changed", fill_preferences, window);
  gtk_window_present (window);
}

void
sg_show_about (GtkWindow *parent)
{
  const char *designers[] = { "Dale Walton", NULL };
  AdwAboutWindow *about = g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent,
                                        "destroy-with-parent", TRUE, NULL);

  adw_about_window_set_application_name (about, g_get_application_name ());
  adw_about_window_set_application_icon (about, SG_APP_ID);
  adw_about_window_set_version (about, SG_VERSION);
  adw_about_window_set_developer_name (about, _ ("The Sekizgen developers"));
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  adw_about_window_set_comments (
      about,
      _ ("A path-tile race for two to four players.\n\nSekizgen is an unofficial edition of Octiles, a game designed by Dale Walton. It has art of its own, and is not endorsed by the designer or by the owner of that trademark."));
  adw_about_window_add_credit_section (about, _ ("Game designed by"), designers);
  gtk_window_present (GTK_WINDOW (about));
}
