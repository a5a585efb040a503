/* sekizgen: the game in its window. */
#include "app/sg-application.h"
#include "app/sg-toolkit.h"
#include "ui/speech/sg-voice.h"
#include "util/sg-language.h"
#include "util/sg-output.h"

int
main (int argc, char **argv)
{
  g_autoptr (SgApplication) application = NULL;
  int status;

  sg_toolkit_prepare ();
  sg_language_init ();
  sg_output_watch ();
  g_set_application_name ("Sekizgen");
  application = sg_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  /* All has been saved by now, and a speech server that hangs must not keep the program alive. */
  if (sg_voice_is_waiting ())
    _Exit (status);
  return status;
}
