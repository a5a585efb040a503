/* Reads the help's pages. */
#include "paper/sg-mallard.h"

#include "util/sg-dirs.h"
#include "util/sg-text.h"

#define GUIDE "index.page"

typedef struct
{
  GArray *blocks;
  const char *folder;
  char *name;
  /* The Pango markup of the open title or paragraph. */
  GString *markup;
  guint n_keys;
  guint n_items;
  /* Its group in the guide, or NULL. */
  char *group;
} Page;

static Page *read_page (const char *folder, const char *name, GError **error);

static void
free_page (Page *page)
{
  g_array_unref (page->blocks);
  g_string_free (page->markup, TRUE);
  g_free (page->group);
  g_free (page->name);
  g_free (page);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Page, free_page)

static gboolean
is_inside (GMarkupParseContext *context, const char *name)
{
  return g_slist_find_custom ((GSList *) g_markup_parse_context_get_element_stack (context), name,
                              (GCompareFunc) g_strcmp0)
         != NULL;
}

static const char *
find_pango_tag (const char *name)
{
  if (g_str_equal (name, "gui") || g_str_equal (name, "key"))
    return "b";
  if (g_str_equal (name, "file") || g_str_equal (name, "cmd"))
    return "tt";
  return g_str_equal (name, "em") ? "i" : NULL;
}

static const char *
find_attribute (const char **keys, const char **values, const char *key)
{
  while (*keys != NULL && !g_str_equal (*keys, key))
    keys++, values++;
  return *keys != NULL ? *values : "";
}

static void
add_figure (Page *page, const char *source)
{
  SgBlock block = { SG_BLOCK_FIGURE, g_strdup (""), g_strdup (source) };

  g_array_append_val (page->blocks, block);
}

static gboolean
leads_group (const Page *page)
{
  return page->group != NULL && g_str_has_prefix (page->name, page->group);
}

static int
compare_pages (gconstpointer a, gconstpointer b)
{
  const Page *first = *(Page *const *) a;
  const Page *second = *(Page *const *) b;
  int lead = leads_group (second) - leads_group (first);

  return lead != 0 ? lead : g_strcmp0 (first->name, second->name);
}

static GPtrArray *
read_topics (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) topics = g_ptr_array_new_with_free_func ((GDestroyNotify) free_page);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  const char *name;

  if (dir == NULL)
    return NULL;
  while ((name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".page") && !g_str_equal (name, GUIDE))
      {
        Page *topic = read_page (folder, name, error);

        if (topic == NULL)
          return NULL;
        g_ptr_array_add (topics, topic);
      }
  g_ptr_array_sort (topics, compare_pages);
  return g_steal_pointer (&topics);
}

static void
add_linked_pages (Page *page, const char *groups, GError **error)
{
  g_auto (GStrv) names = sg_split_words (groups);
  g_autoptr (GPtrArray) topics = read_topics (page->folder, error);

  for (guint i = 0; topics != NULL && names[i] != NULL; i++)
    for (guint k = 0; k < topics->len; k++)
      {
        Page *topic = topics->pdata[k];
        gsize n = 0;
        g_autofree SgBlock *blocks =
            g_strcmp0 (topic->group, names[i]) == 0 ? g_array_steal (topic->blocks, &n) : NULL;

        g_array_append_vals (page->blocks, blocks, (guint) n);
      }
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **keys, const char **values,
          gpointer data, GError **error)
{
  Page *page = data;

  if (g_str_equal (name, "p") || g_str_equal (name, "title"))
    g_string_truncate (page->markup, 0);
  else if (g_str_equal (name, "media"))
    add_figure (page, find_attribute (keys, values, "src"));
  else if (g_str_equal (name, "link")
           && g_str_equal (find_attribute (keys, values, "type"), "guide"))
    sg_take_string (&page->group, g_strdup (find_attribute (keys, values, "group")));
  else if (g_str_equal (name, "links") && g_str_equal (page->name, GUIDE))
    add_linked_pages (page, find_attribute (keys, values, "groups"), error);
  else if (g_str_equal (name, "steps"))
    page->n_items = 0;
  else if (g_str_equal (name, "item"))
    page->n_items++;
  else if (g_str_equal (name, "keyseq"))
    page->n_keys = 0;
  else if (g_str_equal (name, "key") && is_inside (context, "keyseq") && page->n_keys++ > 0)
    g_string_append_c (page->markup, '+');
  if (find_pango_tag (name) != NULL)
    g_string_append_printf (page->markup, "<%s>", find_pango_tag (name));
}

static void
add_block (Page *page, GMarkupParseContext *context, const char *name)
{
  g_auto (GStrv) words = sg_split_words (page->markup->str);
  SgBlock block = { SG_BLOCK_PARAGRAPH, g_strjoinv (" ", words) };

  if (is_inside (context, "media"))
    {
      sg_take_string (&g_array_index (page->blocks, SgBlock, page->blocks->len - 1).markup,
                      block.markup);
      return;
    }
  if (g_str_equal (name, "title"))
    block.kind = is_inside (context, "section")    ? SG_BLOCK_SECTION_TITLE
                 : g_str_equal (page->name, GUIDE) ? SG_BLOCK_GUIDE_TITLE
                                                   : SG_BLOCK_PAGE_TITLE;
  else if (is_inside (context, "item"))
    {
      block.kind = SG_BLOCK_ITEM;
      block.bullet =
          is_inside (context, "steps") ? g_strdup_printf ("%u.", page->n_items) : g_strdup ("•");
    }
  g_array_append_val (page->blocks, block);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Page *page = data;

  if (find_pango_tag (name) != NULL)
    g_string_append_printf (page->markup, "</%s>", find_pango_tag (name));
  else if ((g_str_equal (name, "p") || g_str_equal (name, "title")) && !is_inside (context, "info"))
    add_block (page, context, name);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  g_autofree char *escaped = g_markup_escape_text (text, (gssize) length);

  g_string_append (((Page *) data)->markup, escaped);
}

static void
clear_block (gpointer data)
{
  SgBlock *block = data;

  g_free (block->markup);
  g_free (block->source);
  g_free (block->bullet);
}

static Page *
read_page (const char *folder, const char *name, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (Page) page = g_new (Page, 1);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, page, NULL);
  g_autofree char *xml = NULL;

  *page = (Page){ g_array_new (FALSE, FALSE, sizeof (SgBlock)), folder, g_strdup (name),
                  g_string_new (NULL) };
  g_array_set_clear_func (page->blocks, clear_block);
  if (!g_file_get_contents (path, &xml, NULL, error)
      || !g_markup_parse_context_parse (context, xml, -1, error)
      || !g_markup_parse_context_end_parse (context, error))
    return NULL;
  return g_steal_pointer (&page);
}

GArray *
sg_mallard_read (const char *language, GError **error)
{
  g_autofree char *folder = sg_dirs_dup_help_dir (language);
  g_autoptr (Page) guide = read_page (folder, GUIDE, error);

  return guide != NULL ? g_array_ref (guide->blocks) : NULL;
}
