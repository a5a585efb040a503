/* The command for a forgotten PIN. */
#include "cli/sg-cli.h"

#include "formats/sg-settings.h"
#include "session/sg-lock.h"

SgExit
sg_command_forget_pin (GStrv args)
{
  g_autoptr (GSettings) settings = sg_settings_open (NULL);
  g_autoptr (SgLock) lock = sg_lock_new (settings);

  if (!sg_lock_has_pin (lock))
    {
      g_print ("%s\n", _("There is no PIN."));
      return SG_EXIT_DONE;
    }
  if (!sg_lock_forget_pin (lock))
    return sg_cli_refuse ("bad-file",
                          _("The settings could not be written, so the PIN is still there."));
  g_print ("%s\n", _("The PIN has been removed."));
  return SG_EXIT_DONE;
}
