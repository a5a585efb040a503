/* Makes one table of a sheet, in which a column means the same in every row. */
#pragma once

#include "lists/sg-list-words.h"
#include "lists/sg-sheet.h"

enum
{
  /* The columns after these get a role only from a header that is known by these, or from the
     teacher. */
  SG_LIST_MOST_GUESSED = 100
};

typedef struct
{
  SgRole role;
  SgHeading heading;
  /* A cell of a header, or NULL. */
  char *title;
} SgListColumn;

/* Marks the headers. Lists that stand side by side go one below the other, the lines of a text are
 * parted into cells, and the columns under a later header move to where the first has them.
 *
 * Returns an SgListColumn for each column, with the role that its header gives it. */
GArray *sg_list_table_arrange (SgSheet *sheet);
