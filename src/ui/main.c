/* sekizgen: the game in its window. */
#include "model/sg-language.h"
#include "ui/sg-application.h"
#include "ui/sg-toolkit.h"

int
main (int argc, char **argv)
{
  g_autoptr (SgApplication) application = NULL;

  sg_toolkit_prepare ();
  sg_language_init ();
  g_set_application_name ("Sekizgen");
  application = sg_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
