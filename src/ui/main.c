/* sekizgen: the game in its window. */
#include "model/sg-language.h"
#include "ui/sg-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (SgApplication) application = NULL;

  /* GTK would undo the locale that lets the language be switched. */
  gtk_disable_setlocale ();
  sg_language_init ();
  g_set_application_name ("Sekizgen");
  application = sg_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
