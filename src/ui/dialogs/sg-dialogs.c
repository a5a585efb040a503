/* The Preferences and About windows. */
#include "ui/dialogs/sg-dialogs.h"

#include "sg-config.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-language-switch.h"
#include "ui/widgets/sg-side-window.h"
#include "ui/widgets/sg-widgets.h"

static void
fill_preferences (GtkWindow *window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SG_UI_RESOURCE ("sg-preferences.ui"));
  GtkWidget *content = GTK_WIDGET (gtk_builder_get_object (builder, "content"));

  sg_side_window_fill (window, _("Preferences"), content);
  sg_language_switch_focus_in (content);
}

void
sg_show_preferences (GtkWindow *parent, SgSession *session)
{
  GtkWindow *window = sg_side_window_new (parent, 520, 420);

  gtk_window_set_modal (window, TRUE);
  fill_preferences (window);
  sg_signal_follow (session, "language-changed", fill_preferences, window);
  gtk_window_present (window);
}

void
sg_show_about (GtkWindow *parent)
{
  const char *designers[] = { "Dale Walton", NULL };
  const char *comments = _("A path-tile race for two to four players.\n\nSekizgen is an unofficial edition of Octiles, a game designed by Dale Walton. It has art of its own, and is not endorsed by the designer or by the owner of that trademark.");

  sg_show_about_dialog (parent, _("Game designed by"), designers, "application-name",
                                   g_get_application_name (), "application-icon", SG_APP_ID,
                                   "version", SG_VERSION, "developer-name",
                                   _("The Sekizgen developers"), "license-type",
                                      GTK_LICENSE_GPL_3_0, "comments", comments, NULL);
}
