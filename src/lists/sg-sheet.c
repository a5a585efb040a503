/* Cells within bounds. Each bound is checked before the work that it limits. */
#include "lists/sg-sheet.h"

#include <string.h>

#include "formats/sg-names.h"
#include "util/sg-error.h"
#include "util/sg-i18n.h"

enum
{
  MOST_ROWS = 20000,
  MOST_PAGES = 1000,
  /* With the empty ones between the others. */
  MOST_CELLS = 500000,
  MOST_BYTES = 2 * 1024 * 1024
};

static void
row_clear (gpointer row)
{
  g_ptr_array_unref (((SgSheetRow *) row)->cells);
}

GArray *
sg_sheet_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (SgSheetRow));

  g_array_set_clear_func (rows, row_clear);
  return rows;
}

SgSheet *
sg_sheet_new (void)
{
  SgSheet *self = g_new0 (SgSheet, 1);

  self->rows = sg_sheet_rows_new ();
  self->pages = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
sg_sheet_free (SgSheet *self)
{
  g_array_unref (self->rows);
  g_ptr_array_unref (self->pages);
  g_clear_error (&self->error);
  g_free (self);
}

void
sg_sheet_refuse (SgSheet *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (SG_ERROR, SG_ERROR_BAD_FILE, format, arguments);
  va_end (arguments);
}

void
sg_sheet_refuse_as_damaged (SgSheet *self)
{
  sg_sheet_refuse (
      self,
      _("This workbook is damaged, or has a password. Open it in your spreadsheet program, copy its cells, and paste them here."));
}

void
sg_sheet_refuse_as_crowded (SgSheet *self)
{
  sg_sheet_refuse (
      self,
      _("The table has too many cells for a class list. Copy only the pupils’ columns, and paste them here."));
}

static char *
tidy (const char *text)
{
  const char *start = text + strspn (text, " \t\n");
  g_autofree char *valid =
      g_utf8_make_valid (start, (gssize) strnlen (start, SG_SHEET_LONGEST_CELL));
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
  GString *cell = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = sg_name_tidy (lines[i]);

      if (line != NULL)
        g_string_append (cell->len > 0 ? g_string_append_c (cell, '\n') : cell, line);
    }
  return g_string_free (cell, cell->len == 0);
}

void
sg_sheet_begin_page (SgSheet *self, const char *name)
{
  if (self->pages->len == MOST_PAGES)
    sg_sheet_refuse (self, _("The workbook has more than 1,000 sheets. Add it in parts."));
  g_ptr_array_add (self->pages, tidy (name != NULL ? name : ""));
}

static GPtrArray *
find_row (SgSheet *self, guint number)
{
  const SgSheetRow *last =
      self->rows->len > 0 ? sg_sheet_get_row (self, self->rows->len - 1) : NULL;
  SgSheetRow row = { NULL, number, self->pages->len - 1 };

  if (last != NULL && last->page == row.page && last->number == number)
    return last->cells;
  if (self->rows->len == MOST_ROWS)
    sg_sheet_refuse (self, _("The list has more than 20,000 lines. Add it in parts."));
  row.cells = g_ptr_array_new_with_free_func (g_free);
  row.after_gap = last == NULL || last->page != row.page || last->number + 1 != number;
  g_array_append_val (self->rows, row);
  return row.cells;
}

void
sg_sheet_put (SgSheet *self, guint64 row, guint64 column, const char *text)
{
  g_autofree char *cell = NULL;
  GPtrArray *cells;

  if (*text == '\0' || self->error != NULL)
    return;
  self->n_bytes += strnlen (text, SG_SHEET_LONGEST_CELL);
  cell = tidy (text);
  if (self->n_bytes > MOST_BYTES || self->n_cells > MOST_CELLS
      || (cell != NULL && column >= SG_SHEET_MOST_COLUMNS))
    sg_sheet_refuse_as_crowded (self);
  if (cell == NULL || self->error != NULL)
    return;
  cells = find_row (self, (guint) row);
  if (column < cells->len)
    {
      sg_sheet_refuse_as_damaged (self);
      return;
    }
  self->n_cells += column + 1 - cells->len;
  g_ptr_array_set_size (cells, (int) column);
  g_ptr_array_add (cells, g_steal_pointer (&cell));
}

void
sg_sheet_put_number (SgSheet *self, guint64 row, guint64 column, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  sg_sheet_put (self, row, column, g_ascii_formatd (text, sizeof text, "%.15g", number));
}

char *
sg_cells_join (const GPtrArray *cells)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cells->len && text->len < SG_SHEET_LONGEST_CELL; i++)
    if (cells->pdata[i] != NULL)
      g_string_append (text->len > 0 ? g_string_append_c (text, ' ') : text, cells->pdata[i]);
  return g_string_free (text, FALSE);
}

guint
sg_cells_count (const GPtrArray *cells)
{
  guint n = 0;

  for (guint i = 0; i < cells->len; i++)
    n += cells->pdata[i] != NULL;
  return n;
}
