/* The program sekizgen-xls, which sg-xls.c runs. It reads an Excel 97 workbook from its standard
 * input, which must be a file, and writes "ROW COLUMN TEXT" and a null byte for each cell. A sheet
 * begins with its name, in row 0. It fails if the workbook is damaged or has a password. */
#include <freexl.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum
{
  MOST_SECONDS = 10,
  /* Both are more than a sheet takes. */
  LONGEST_CELL = 1000,
  MOST_BYTES = 16 * 1024 * 1024
};

static int
dump_cell (unsigned row, unsigned column, const FreeXL_CellValue *cell)
{
  if (cell->type == FREEXL_CELL_INT)
    return printf ("%u %u %d%c", row, column, cell->value.int_value, '\0');
  if (cell->type == FREEXL_CELL_DOUBLE)
    return printf ("%u %u %.15g%c", row, column, cell->value.double_value, '\0');
  if (cell->type == FREEXL_CELL_NULL || cell->value.text_value == NULL
      || *cell->value.text_value == '\0')
    return 0;
  return printf ("%u %u %.*s%c", row, column, LONGEST_CELL, cell->value.text_value, '\0');
}

static bool
dump_page (const void *book, unsigned short index, long *n_bytes)
{
  const char *name = NULL;
  unsigned n_rows = 0;
  unsigned short n_columns = 0;
  FreeXL_CellValue cell;

  if (freexl_get_worksheet_name (book, index, &name) != FREEXL_OK
      || freexl_select_active_worksheet (book, index) != FREEXL_OK
      || freexl_worksheet_dimensions (book, &n_rows, &n_columns) != FREEXL_OK)
    return false;
  printf ("0 0 %s%c", name != NULL ? name : "", '\0');
  for (unsigned row = 0; row < n_rows && *n_bytes < MOST_BYTES; row++)
    for (unsigned column = 0; column < n_columns; column++)
      if (freexl_get_cell_value (book, row, column, &cell) == FREEXL_OK)
        *n_bytes += dump_cell (row + 1, column, &cell);
  return true;
}

int
main (void)
{
  const void *book = NULL;
  unsigned locked = 0;
  unsigned n_pages = 0;
  long n_bytes = 0;
  bool sound;

  /* A dump of its memory would hold pupils' names. */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  alarm (MOST_SECONDS);
  sound = freexl_open ("/proc/self/fd/0", &book) == FREEXL_OK
          && freexl_get_info (book, FREEXL_BIFF_PASSWORD, &locked) == FREEXL_OK
          && locked != FREEXL_BIFF_OBFUSCATED
          && freexl_get_info (book, FREEXL_BIFF_SHEET_COUNT, &n_pages) == FREEXL_OK;
  for (unsigned i = 0; sound && i < n_pages; i++)
    sound = dump_page (book, i, &n_bytes);
  _exit (sound && fflush (stdout) == 0 ? 0 : 1);
}
