/* The question before a backup is restored. */
#include "ui/dialogs/sg-restore-dialog.h"

#include "ui/compat/sg-compat.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"

static void
on_answered (SgBackups *backups, const char *response)
{
  if (g_str_equal (response, "confirm"))
    sg_backups_accept (backups);
  else
    sg_backups_decline (backups);
}

static void
withdraw (GObject *dialog, SgBackups *backups)
{
  if (g_signal_handlers_disconnect_by_func (dialog, on_answered, backups) > 0)
    sg_close_dialog (dialog);
}

static void
forget (GObject *dialog, const char *response, SgBackups *backups)
{
  g_signal_handlers_disconnect_by_func (backups, withdraw, dialog);
}

void
sg_ask_to_restore (GtkWindow *parent, SgBackups *backups)
{
  GObject *dialog = sg_ask_to_go_on (parent, sg_backups_get_heading (backups),
                                     sg_backups_get_offer (backups), _("_Restore"));

  sg_signal_follow (dialog, "response", on_answered, backups);
  g_signal_connect_object (dialog, "response", G_CALLBACK (forget), backups, 0);
  sg_signal_follow (backups, "offered", withdraw, dialog);
}
