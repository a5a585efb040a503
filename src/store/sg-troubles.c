/* Files that could not be taken in. */
#include "store/sg-troubles.h"

#include "util/sg-i18n.h"
#include "util/sg-text.h"

void
sg_troubles_add (SgDb *db, const char *path, const char *cause)
{
  sg_db_run (db, "INSERT INTO troubles VALUES (?1, ?2, 0) ON CONFLICT DO UPDATE SET cause = ?2",
             SG_TEXT (path), SG_TEXT (cause));
}

static GPtrArray *
list (SgStore *store, const char *ending, gboolean only_new)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (store),
      "SELECT path, cause FROM troubles WHERE NOT (?1 AND told) ORDER BY 1", SG_INT (only_new));
  GPtrArray *troubles = g_ptr_array_new_with_free_func (g_free);

  while (sg_rows_next (rows))
    {
      g_autofree char *path =
          g_build_filename (sg_store_get_folder (store), sg_rows_get_text (rows, 0), NULL);
      g_autofree char *where = sg_isolate (path);
      g_autofree char *cause = sg_rows_dup_text (rows, 1);

      if (g_str_has_suffix (path, ending) && (only_new || g_file_test (path, G_FILE_TEST_EXISTS)))
        g_ptr_array_add (troubles, g_strconcat (where, ":\n", cause, NULL));
    }
  return troubles;
}

GPtrArray *
sg_troubles_list (SgStore *store, const char *ending)
{
  return list (store, ending, FALSE);
}

GPtrArray *
sg_troubles_list_new (SgStore *store)
{
  return list (store, "", TRUE);
}

void
sg_troubles_note_told (SgStore *store)
{
  sg_store_write (store, SG_TOPIC_NONE, "UPDATE troubles SET told = 1");
}

char *
sg_troubles_join (const GPtrArray *troubles)
{
  const guint most = 3;
  GString *text = g_string_new (ngettext ("The file has been kept as it was.",
                                          "The files have been kept as they were.", troubles->len));

  for (guint i = 0; i < MIN (troubles->len, most); i++)
    g_string_append_printf (text, "\n\n%s", (const char *) troubles->pdata[i]);
  return g_string_free (g_string_append (text, troubles->len > most ? "\n\n…" : ""), FALSE);
}
