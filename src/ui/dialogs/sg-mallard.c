/* Shows a help page as plain widgets. */
#include "ui/dialogs/sg-mallard.h"

#include "engine/sg-notation.h"
#include "ui/widgets/sg-widgets.h"

typedef struct
{
  GtkBox *box;
  const char *folder;
  const char *media_folder;
  /* The Pango markup of the open title or paragraph. */
  GString *markup;
  /* The open figure, which the paragraph inside it describes. */
  GtkWidget *picture;
  guint n_keys;
} Page;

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
add_picture (Page *page, const char *source)
{
  g_autofree char *path = g_build_filename (page->media_folder, source, NULL);

  page->picture = gtk_picture_new_for_filename (path);
  gtk_widget_set_size_request (page->picture, 300, 300);
  gtk_box_append (page->box,
                  g_object_new (ADW_TYPE_CLAMP, "child", page->picture, "maximum-size", 420, NULL));
}

static void
add_linked_pages (Page *page, const char *groups, GError **error)
{
  g_auto (GStrv) names = sg_split_words (groups);

  for (guint i = 0; names[i] != NULL; i++)
    if (!sg_mallard_append_page (page->box, page->folder, names[i], page->media_folder, error))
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
    add_picture (page, find_attribute (keys, values, "src"));
  else if (g_str_equal (name, "links"))
    add_linked_pages (page, find_attribute (keys, values, "groups"), error);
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
  g_autofree char *markup = g_strjoinv (" ", words);
  GtkWidget *block;

  if (is_inside (context, "media"))
    {
      gtk_picture_set_alternative_text (GTK_PICTURE (page->picture), markup);
      return;
    }
  block = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  if (g_str_equal (name, "title"))
    gtk_widget_add_css_class (block, is_inside (context, "section") ? "title-3" : "title-1");
  else if (is_inside (context, "item"))
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

      gtk_box_append (GTK_BOX (row),
                      g_object_new (GTK_TYPE_LABEL, "label", "•", "yalign", 0.0, NULL));
      gtk_box_append (GTK_BOX (row), block);
      block = row;
    }
  gtk_box_append (page->box, block);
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

gboolean
sg_mallard_append_page (GtkBox *box, const char *folder, const char *name, const char *media_folder,
                        GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (GString) markup = g_string_new (NULL);
  Page page = { box, folder, media_folder, markup };
  g_autofree char *path = g_strdup_printf ("%s/%s.page", folder, name);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &page, NULL);
  g_autofree char *xml = NULL;

  return g_file_get_contents (path, &xml, NULL, error)
         && g_markup_parse_context_parse (context, xml, -1, error)
         && g_markup_parse_context_end_parse (context, error);
}
