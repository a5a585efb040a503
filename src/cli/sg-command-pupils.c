/* The command that reads a class list. */
#include "cli/sg-cli.h"

#include "formats/sg-class-list.h"
#include "util/sg-file.h"

SgExit
sg_command_pupils (GStrv args)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = sg_file_new_local (args[0]);
  g_autoptr (GArray) pupils = sg_class_list_load (file, -1, &error);

  if (pupils == NULL)
    return sg_cli_refuse ("bad-file", error->message);
  for (guint i = 0; i < pupils->len; i++)
    {
      const SgPupil *pupil = &g_array_index (pupils, SgPupil, i);

      g_print ("%s\t%s\t%s\n", pupil->class_name, pupil->number, pupil->name);
    }
  return SG_EXIT_DONE;
}
