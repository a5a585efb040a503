/* Classes' names from titles. */
#include "lists/sg-list-titles.h"

#include <string.h>

#include "formats/sg-names.h"
#include "lists/sg-list-words.h"
#include "util/sg-regex.h"
#include "util/sg-text.h"

typedef struct
{
  /* In how many parts' titles each line is, and how many parts have a title. */
  GHashTable *lines;
  guint n_titled;
  /* The name that each title has been given, and the folded names. */
  GHashTable *names;
  GHashTable *taken;
} Namer;

static void
part_clear (gpointer part)
{
  g_ptr_array_unref (((SgListPart *) part)->titles);
  g_free (((SgListPart *) part)->class_name);
}

GArray *
sg_list_parts_new (void)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (SgListPart));

  g_array_set_clear_func (parts, part_clear);
  return parts;
}

SgListPart *
sg_list_parts_add (GArray *parts, const char *page)
{
  g_array_append_val (parts, ((SgListPart){ g_ptr_array_new_with_free_func (g_free), page }));
  return &g_array_index (parts, SgListPart, parts->len - 1);
}

/* Whether a line could tell one class from another, as its teacher's name can. */
static gboolean
is_telling (const char *line)
{
  return !sg_list_is_footnote (line) && !sg_list_is_post (line)
         && (strchr (line, ':') == NULL
             || sg_regex_matches ("(?:öğretmen[iİ]?|teacher) ?: ?.", line));
}

static void
count_lines (Namer *self, const SgListPart *part)
{
  g_autoptr (GHashTable) own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < part->titles->len; i++)
    {
      g_auto (GStrv) lines = g_strsplit (part->titles->pdata[i], "\n", -1);

      for (guint k = 0; lines[k] != NULL; k++)
        {
          g_autofree char *line = sg_list_trim_title (lines[k]);
          guint n = GPOINTER_TO_UINT (g_hash_table_lookup (self->lines, line));

          if (*line != '\0' && is_telling (lines[k]) && g_hash_table_add (own, g_strdup (line)))
            g_hash_table_insert (self->lines, g_strdup (line), GUINT_TO_POINTER (n + 1));
        }
    }
  self->n_titled += g_hash_table_size (own) > 0;
}

/* The ways to a name, the surest first. */
typedef enum
{
  SURELY,
  LOOSELY,
  BY_PAGE,
  BY_DIFFERENCE,
  N_WAYS
} Way;

static char *
read_line (const Namer *self, const char *line, Way way)
{
  g_autofree char *title = sg_list_trim_title (line);

  if (way == SURELY)
    return sg_list_find_class (title);
  if (way == LOOSELY)
    return is_telling (line) ? sg_list_guess_class (line) : NULL;
  return way == BY_DIFFERENCE && *title != '\0' && is_telling (line)
                 && GPOINTER_TO_UINT (g_hash_table_lookup (self->lines, title)) < self->n_titled
             ? sg_regex_replace ("^.*: ?", title, "")
             : NULL;
}

/* If another title has the name, this one's whole line is used, and then a number. */
static char *
claim (Namer *self, const char *title, const char *line, const char *wanted)
{
  g_autofree char *trimmed = sg_list_trim_title (title);
  g_autofree char *key = sg_name_fold_class (trimmed);
  g_autofree char *whole = sg_list_trim_title (line);

  for (guint n = 0; !g_hash_table_contains (self->names, key); n++)
    {
      g_autofree char *name =
          n > 1 ? g_strdup_printf ("%s (%u)", wanted, g_hash_table_size (self->taken) + n - 1)
                : g_utf8_substring (
                    n == 0 ? wanted : whole, 0,
                    MIN (g_utf8_strlen (n == 0 ? wanted : whole, -1), SG_LONGEST_NAME));

      if (g_hash_table_add (self->taken, sg_name_fold_class (name)))
        g_hash_table_insert (self->names, g_strdup (key), g_steal_pointer (&name));
    }
  return g_strdup (g_hash_table_lookup (self->names, key));
}

/* The line that is nearest to the pupils counts. */
static char *
find_name (Namer *self, const SgListPart *part, Way way)
{
  g_autofree char *paged =
      way == BY_PAGE && part->page != NULL ? sg_list_find_class (part->page) : NULL;

  if (paged != NULL)
    return claim (self, part->page, part->page, paged);
  for (guint i = part->titles->len; i-- > 0;)
    {
      g_auto (GStrv) lines = g_strsplit (part->titles->pdata[i], "\n", -1);

      for (guint k = g_strv_length (lines); k-- > 0;)
        {
          g_autofree char *name = read_line (self, lines[k], way);

          if (name != NULL && *name != '\0')
            return claim (self, part->titles->pdata[i], lines[k], name);
        }
    }
  return NULL;
}

void
sg_list_parts_name (GArray *parts, guint n_pages)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Namer self = { lines, 0, names, taken };

  for (guint i = 0; i < parts->len; i++)
    count_lines (&self, &g_array_index (parts, SgListPart, i));
  for (guint i = 0; i < parts->len; i++)
    {
      SgListPart *part = &g_array_index (parts, SgListPart, i);

      for (Way way = 0; way < N_WAYS && part->class_name == NULL; way++)
        part->class_name = find_name (&self, part, way);
      if (part->class_name == NULL && part->page != NULL && n_pages > 1)
        part->class_name = claim (&self, part->page, part->page, part->page);
      else if (part->class_name == NULL && i > 0)
        part->class_name = g_strdup ((part - 1)->class_name);
    }
}
