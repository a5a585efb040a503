/* Which of a table's rows are pupils, and what they say of each. */
#pragma once

#include "lists/sg-list-table.h"

typedef enum
{
  SG_DOUBT_NONE,
  /* It has a name, but does not stand as the pupils do. */
  SG_DOUBT_STRAY,
  /* It stands as they do, but has no name, or something else in its place. */
  SG_DOUBT_NAMELESS,
  SG_DOUBT_TOO_LONG,
} SgDoubt;

typedef struct
{
  gboolean is_pupil;
  SgDoubt doubt;
  /* Each is a line of plain text, and may be empty. A row that is no pupil's has what it would give
   * if it were. */
  char *class_name;
  char *number;
  char *name;
  /* Once that name has been edited, the file's; else NULL. */
  char *listed;
} SgListRow;

/* Whether it has a name, and nothing that is too long. */
gboolean sg_list_row_fits (const SgListRow *row);

/* An SgListRow for each of the sheet's rows, by the roles of the SgListColumns. */
GArray *sg_list_rows_read (const SgSheet *sheet, const GArray *columns);
