/* The help for paper. */
#include "paper/sg-handbook.h"

#include "paper/sg-galley.h"
#include "paper/sg-mallard.h"
#include "sg-figure-resources.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"

#define FIGURE_SIZE 190.0
#define INDENT 18.0
#define ENTRY_HEIGHT 17.0

static const struct
{
  SgType type;
  double above;
} styles[] = {
  [SG_BLOCK_GUIDE_TITLE] = { { 26, TRUE, .markup = TRUE } },
  [SG_BLOCK_PAGE_TITLE] = { { 17, TRUE, .markup = TRUE }, 22 },
  [SG_BLOCK_SECTION_TITLE] = { { 12, TRUE, .markup = TRUE }, 12 },
  [SG_BLOCK_PARAGRAPH] = { { 10, .markup = TRUE }, 6 },
  [SG_BLOCK_ITEM] = { { 10, .markup = TRUE }, 4 },
  [SG_BLOCK_FIGURE] = { { 9, .markup = TRUE }, 8 },
};

/* From the table that the screen's figures are drawn from. */
static gboolean
draw_figure (SgDiagram *diagram, const char *source)
{
  g_autoptr (GBytes) table =
      g_resource_lookup_data (sg_figure_get_resource (), "/sekizgen/help/figures.tsv", 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (table, NULL), "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) row = g_strsplit (lines[i], "\t", -1);
      g_autofree char *name =
          g_strv_length (row) > 1 ? g_strdup_printf ("figures/%s.png", row[0]) : NULL;

      if (g_strcmp0 (name, source) == 0)
        return sg_diagram_parse (diagram, row[1], row[2]);
    }
  return FALSE;
}

static double
measure (const SgBlock *block, double width)
{
  return styles[block->kind].above
         + (block->kind == SG_BLOCK_FIGURE
                ? FIGURE_SIZE
                : sg_type_get_height (styles[block->kind].type, block->markup,
                                      width - INDENT * (block->kind == SG_BLOCK_ITEM)));
}

/* The description stands beside it. As that speaks of colours, so do the stones below it. */
static void
add_figure (SgGalley *galley, const SgBlock *block, SgVec at)
{
  double x = FIGURE_SIZE + INDENT;
  SgType type = styles[block->kind].type;
  SgDiagram diagram;

  type.most_height = FIGURE_SIZE / 2;
  at.y += FIGURE_SIZE / 3;
  at.y +=
      sg_galley_add_text (galley, type, block->markup, (SgVec){ x, at.y }, galley->area.width - x);
  if (!draw_figure (&diagram, block->source))
    return;
  sg_galley_add_diagram (galley, &diagram, (SgVec){ 0, galley->y + styles[block->kind].above },
                         FIGURE_SIZE);
  sg_galley_add_legend (galley, diagram.scene.position.stones, (SgVec){ x, at.y + 6 });
}

/* A title stays with what follows it, and a figure with what leads to it. */
static void
add_block (SgGalley *galley, const SgBlock *block, const SgBlock *end)
{
  double width = galley->area.width;
  double needed = measure (block, width);
  double indent = INDENT * (block->kind == SG_BLOCK_ITEM);
  SgVec at;

  for (const SgBlock *next = block;
       next + 1 < end && (next->kind <= SG_BLOCK_SECTION_TITLE || next[1].kind == SG_BLOCK_FIGURE);
       next++)
    needed += measure (next + 1, width);
  if (galley->y > 0 && galley->y + needed > sg_galley_get_foot (galley))
    sg_galley_add_numbered_page (galley);
  if (galley->y == 0)
    galley->y = -styles[block->kind].above;
  at = (SgVec){ indent, galley->y + styles[block->kind].above };
  if (block->kind == SG_BLOCK_ITEM)
    sg_galley_add_text (galley, styles[block->kind].type, block->bullet, (SgVec){ 0, at.y },
                        INDENT);
  if (block->kind == SG_BLOCK_FIGURE)
    add_figure (galley, block, at);
  else
    sg_galley_add_text (galley, styles[block->kind].type, block->markup, at, width - indent);
  galley->y += measure (block, width);
}

static void
add_contents (SgGalley *galley, const GArray *blocks, const guint *pages)
{
  const SgType type = { 10.5, .most_height = 1, .markup = TRUE };
  double width = MIN (galley->area.width, 320);

  galley->y += 12;
  for (guint i = 1; i < blocks->len; i++)
    {
      const SgBlock *block = &g_array_index (blocks, SgBlock, i);
      g_autofree char *number = g_strdup_printf ("%u", pages[i]);

      if (block->kind != SG_BLOCK_PAGE_TITLE)
        continue;
      if (galley->y + ENTRY_HEIGHT > sg_galley_get_foot (galley))
        sg_galley_add_numbered_page (galley);
      sg_galley_add_text (galley, (SgType){ 10.5, FALSE, PANGO_ALIGN_RIGHT }, number,
                          (SgVec){ 0, galley->y }, 20);
      sg_galley_add_text (galley, type, block->markup, (SgVec){ 32, galley->y }, width - 32);
      galley->y += ENTRY_HEIGHT;
    }
}

/* The first time round only finds the pages' numbers, for the contents. */
static void
typeset (gpointer data, SgGalley *galley)
{
  const GArray *blocks = data;
  const SgBlock *first = &g_array_index (blocks, SgBlock, 0);
  g_autofree guint *pages = g_new0 (guint, blocks->len);

  for (guint round = 0; round < 2; round++)
    {
      guint n_titles = 0;

      sg_galley_clear (galley);
      sg_galley_add_numbered_page (galley);
      for (guint i = 0; i < blocks->len; i++)
        {
          if (first[i].kind == SG_BLOCK_PAGE_TITLE && n_titles++ == 0)
            add_contents (galley, blocks, pages);
          add_block (galley, first + i, first + blocks->len);
          pages[i] = galley->pages->len;
        }
    }
}

SgPaper *
sg_handbook_new (GError **error)
{
  const char *language = sg_i18n_get_pushed_language ();
  GArray *blocks = sg_mallard_read (language != NULL ? language : sg_language_get (), error);

  if (blocks == NULL)
    return NULL;
  return sg_galley_new_paper (_("Sekizgen Help"), typeset, blocks, (GDestroyNotify) g_array_unref);
}
