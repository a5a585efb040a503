/* Rows of cells in text. */
#include "formats/sg-cells.h"

#include <string.h>

#include "formats/sg-names.h"

#define FORMULA_SIGNS "=+-@"

enum
{
  MOST_COLUMNS = 100
};

static gboolean
is_formula (const char *text)
{
  return *text != '\0' && strchr (FORMULA_SIGNS, *text) != NULL;
}

/* The quote that closes a cell in quotation marks, or NULL if the cell is not one. */
static const char *
find_closing_quote (const char *cell, const char *ends)
{
  const char *quote = *cell == '"' ? strchr (cell + 1, '"') : NULL;

  while (quote != NULL && quote[1] == '"')
    quote = strchr (quote + 2, '"');
  return quote != NULL && strchr (ends, quote[1 + strspn (quote + 1, " ")]) != NULL ? quote : NULL;
}

/* Leaves `rest` at what ends the cell. */
static GString *
read_cell (SgCells *self)
{
  const char ends[] = { self->separator, '\n', '\0' };
  const char *start = self->rest + strspn (self->rest, " ");
  const char *closing = find_closing_quote (start, ends);
  GString *text = g_string_new (NULL);

  if (closing == NULL)
    g_string_append_len (text, start, (gssize) strcspn (start, ends));
  for (const char *next = start + 1; closing != NULL && next < closing;
       next += *next == '"' ? 2 : 1)
    {
      g_string_append_c (text, *next);
      self->next_line += *next == '\n';
    }
  self->rest = closing != NULL ? closing : start;
  self->rest += strcspn (self->rest, ends);
  return text;
}

/* Both '=1 and ="007" are ways to keep a cell as text. */
static char *
tidy_cell (GString *text)
{
  if (text->str[0] == '\'' && is_formula (text->str + 1))
    g_string_erase (text, 0, 1);
  else if (text->len > 2 && g_str_has_prefix (text->str, "=\"")
           && g_str_has_suffix (text->str, "\""))
    g_string_erase (g_string_truncate (text, text->len - 1), 0, 2);
  return text->len > 0 ? sg_name_tidy (text->str) : NULL;
}

GPtrArray *
sg_cells_read_row (SgCells *self)
{
  GPtrArray *row;

  if (*self->rest == '\0')
    return NULL;
  row = g_ptr_array_new_with_free_func (g_free);
  self->line = self->next_line++;
  for (guint column = 0;; column++, self->rest++)
    {
      g_autoptr (GString) text = read_cell (self);
      char *cell = column < MOST_COLUMNS ? tidy_cell (text) : NULL;

      if (cell != NULL)
        {
          g_ptr_array_set_size (row, (int) column);
          g_ptr_array_add (row, cell);
        }
      if (*self->rest != self->separator)
        break;
    }
  self->rest += *self->rest == '\n';
  return row;
}

void
sg_cells_write_text (GString *csv, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);

  g_string_replace (escaped, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s%s\"", is_formula (text) ? "'" : "", escaped->str);
}
