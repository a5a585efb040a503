/* The About window. */
#include "ui/dialogs/sg-about.h"

#include "sg-config.h"
#include "ui/compat/sg-compat.h"
#include "util/sg-i18n.h"

void
sg_show_about (GtkWindow *parent)
{
  const char *designers[] = { "Dale Walton", NULL };
  const char *comments = _(
      "A path-tile race for two to four players.\n\nSekizgen is an unofficial edition of Octiles, a game designed by Dale Walton. It has art of its own, and is not endorsed by the designer or by the owner of that trademark.");

  sg_show_about_dialog (parent, _("Game designed by"), designers, "application-name",
                        g_get_application_name (), "application-icon", SG_APP_ID, "version",
                        SG_VERSION, "developer-name", _("The Sekizgen developers"), "license-type",
                        GTK_LICENSE_GPL_3_0, "comments", comments, NULL);
}
