/* Rows of cells in text, as spreadsheets copy and save them. */
#pragma once

#include <glib.h>

typedef struct
{
  /* Valid UTF-8, with a line feed at the end of each line. */
  const char *rest;
  char separator;
  /* Where the last row began, from 1, and where the next does. */
  guint line;
  guint next_line;
} SgCells;

static inline SgCells
sg_cells_begin (const char *text, char separator)
{
  return (SgCells){ text, separator, 0, 1 };
}

/* The next row, or NULL at the end. Each cell is tidy, or NULL if it is empty, and the last is not
 * empty. A quotation mark that closes no cell is text. Columns past the hundredth are left out. */
GPtrArray *sg_cells_read_row (SgCells *self);

/* Adds a cell that a spreadsheet takes as text, whatever it begins with. Reading undoes that. */
void sg_cells_write_text (GString *csv, const char *text);
