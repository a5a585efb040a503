/* Reads the help as one list of blocks. It knows the part of Mallard that help/ uses: titles,
 * sections, paragraphs, lists, steps, figures, and inline markup. In place of a guide's links come
 * the pages themselves, by group. A page that is named for its group leads it. */
#pragma once

#include <glib.h>

typedef enum
{
  SG_BLOCK_GUIDE_TITLE,
  SG_BLOCK_PAGE_TITLE,
  SG_BLOCK_SECTION_TITLE,
  SG_BLOCK_PARAGRAPH,
  SG_BLOCK_ITEM,
  SG_BLOCK_FIGURE
} SgBlockKind;

typedef struct
{
  SgBlockKind kind;
  /* Pango's. For a figure, its description. */
  char *markup;
  /* A figure's file, within the English pages' folder. */
  char *source;
  /* An item's dot or number. */
  char *bullet;
} SgBlock;

/* An array of SgBlock, from the index on. */
GArray *sg_mallard_read (const char *language, GError **error);
