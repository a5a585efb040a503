/* Reads the help's pages. */
#include "paper/sg-mallard.h"

#include "util/sg-dirs.h"
#include "util/sg-text.h"

typedef struct
{
  GArray *blocks;
  const char *folder;
  /* The Pango markup of the open title or paragraph. */
  GString *markup;
  guint n_keys;
  guint n_items;
} Page;

static gboolean read_page (GArray *blocks, const char *folder, const char *name, GError **error);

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

static void
add_linked_pages (Page *page, const char *groups, GError **error)
{
  g_auto (GStrv) names = sg_split_words (groups);

  for (guint i = 0; names[i] != NULL; i++)
    if (!read_page (page->blocks, page->folder, names[i], error))
      return;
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
  else if (g_str_equal (name, "links"))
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
    block.kind = is_inside (context, "section") ? SG_BLOCK_SECTION_TITLE
                 : page->blocks->len > 0        ? SG_BLOCK_PAGE_TITLE
                                                : SG_BLOCK_GUIDE_TITLE;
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

static gboolean
read_page (GArray *blocks, const char *folder, const char *name, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (GString) markup = g_string_new (NULL);
  Page page = { blocks, folder, markup };
  g_autofree char *path = g_strdup_printf ("%s/%s.page", folder, name);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &page, NULL);
  g_autofree char *xml = NULL;

  return g_file_get_contents (path, &xml, NULL, error)
         && g_markup_parse_context_parse (context, xml, -1, error)
         && g_markup_parse_context_end_parse (context, error);
}

static void
clear_block (gpointer data)
{
  SgBlock *block = data;

  g_free (block->markup);
  g_free (block->source);
  g_free (block->bullet);
}

GArray *
sg_mallard_read (const char *language, GError **error)
{
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (SgBlock));
  g_autofree char *folder = sg_dirs_dup_help_dir (language);

  g_array_set_clear_func (blocks, clear_block);
  return read_page (blocks, folder, "index", error) ? g_steal_pointer (&blocks) : NULL;
}
