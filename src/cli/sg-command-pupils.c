/* The command that reads a class list. */
#include "cli/sg-cli.h"

#include "formats/sg-names.h"
#include "lists/sg-class-list.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"

/* A class that is spelt in several ways is printed in the first. */
static void
print_pupils (const SgClassList *list)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < sg_class_list_count_rows (list); i++)
    {
      const SgListRow *row = sg_class_list_get_row (list, i);
      g_autofree char *folded = sg_name_fold_class (row->class_name);

      if (!row->is_pupil || sg_class_list_is_repeat (list, i))
        continue;
      if (!g_hash_table_contains (spellings, folded))
        g_hash_table_insert (spellings, g_strdup (folded), row->class_name);
      g_print ("%s\t%s\t%s\n", (char *) g_hash_table_lookup (spellings, folded), row->number,
               row->name);
    }
}

SgExit
sg_command_pupils (GStrv args)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = sg_file_new_local (args[0]);
  g_autoptr (SgClassList) list = sg_class_list_load (file, -1, &error);
  g_autofree char *doubt = list != NULL ? sg_class_list_dup_doubt (list, &(guint){ 0 }) : NULL;
  g_autofree char *cause = NULL;

  if (list == NULL)
    return sg_cli_refuse ("bad-file", error->message);
  if (doubt != NULL)
    {
      /* Translators: %s is a sentence about a class list, such as "The list has no names." */
      cause = g_strdup_printf (_("%s Mend the file, or open it under Classes and decide there."),
                               doubt);
      return sg_cli_refuse ("bad-file", cause);
    }
  print_pupils (list);
  return SG_EXIT_DONE;
}
