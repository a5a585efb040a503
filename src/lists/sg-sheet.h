/* The cells of a workbook or a text, as a reader finds them, within bounds. */
#pragma once

#include <glib.h>

enum
{
  /* In bytes. It holds any title, and is too long for a name. */
  SG_SHEET_LONGEST_CELL = 600,
  SG_SHEET_MOST_COLUMNS = 1000
};

typedef struct
{
  /* Each is tidy, though it may have several lines, or NULL if it is empty. The last is not. */
  GPtrArray *cells;
  /* As a spreadsheet numbers it. */
  guint number;
  /* Which of the workbook's sheets it is on. */
  guint page;
  gboolean after_gap;
  gboolean is_header;
} SgSheetRow;

typedef struct
{
  /* SgSheetRow, without the empty ones. */
  GArray *rows;
  /* The name of each sheet. */
  GPtrArray *pages;
  gsize n_cells;
  gsize n_bytes;
  /* The first refusal. After it, nothing is added. */
  GError *error;
} SgSheet;

/* An empty array of SgSheetRow, which owns their cells. */
GArray *sg_sheet_rows_new (void);

SgSheet *sg_sheet_new (void);
void sg_sheet_free (SgSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgSheet, sg_sheet_free)

/* Sets the error, unless there is one. */
void sg_sheet_refuse (SgSheet *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sg_sheet_refuse_as_damaged (SgSheet *self);
void sg_sheet_refuse_as_crowded (SgSheet *self);

void sg_sheet_begin_page (SgSheet *self, const char *name);

/* Rows count from 1 and columns from 0, and both come in order. A very long text is cut. */
void sg_sheet_put (SgSheet *self, guint64 row, guint64 column, const char *text);
void sg_sheet_put_number (SgSheet *self, guint64 row, guint64 column, double number);

static inline const SgSheetRow *
sg_sheet_get_row (const SgSheet *self, guint index)
{
  return &g_array_index (self->rows, SgSheetRow, index);
}

/* NULL beyond the last. */
static inline const char *
sg_cells_get (const GPtrArray *cells, guint column)
{
  return column < cells->len ? cells->pdata[column] : NULL;
}

/* With spaces between them, and not much longer than one cell may be. */
char *sg_cells_join (const GPtrArray *cells);

/* How many are not empty. */
guint sg_cells_count (const GPtrArray *cells);
