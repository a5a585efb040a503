/* Cells in text, through libcsv. */
#include "lists/sg-csv.h"

#include <csv.h>
#include <string.h>

#include "util/sg-i18n.h"

typedef struct
{
  SgSheet *sheet;
  guint row;
  guint column;
  /* The first row with a cell of several lines that has a quotation mark in it, or 0. */
  guint suspect;
} Reader;

static gboolean
is_formula (const char *text)
{
  return *text != '\0' && strchr ("=+-@", *text) != NULL;
}

/* Both '=1 and ="007" are ways to keep a cell as text. */
static void
on_cell (void *cell, size_t length, void *data)
{
  Reader *self = data;
  char *text = cell;

  if (self->suspect == 0 && strchr (text, '\n') != NULL && strchr (text, '"') != NULL)
    self->suspect = self->row;
  if (text[0] == '\'' && is_formula (text + 1))
    text++;
  else if (length > 2 && g_str_has_prefix (text, "=\"") && text[length - 1] == '"')
    {
      text[length - 1] = '\0';
      text += 2;
    }
  sg_sheet_put (self->sheet, self->row, self->column++, text);
}

static void
on_row_end (int end, void *data)
{
  ((Reader *) data)->row++;
  ((Reader *) data)->column = 0;
}

/* Whether every quotation mark was closed. Without a reader, it parses strictly. */
static gboolean
parse (Reader *self, const char *text, gsize length, char separator)
{
  const guchar options = CSV_APPEND_NULL | CSV_REPALL_NL;
  struct csv_parser parser;
  gboolean sound;

  csv_init (&parser, options | (self == NULL ? CSV_STRICT : 0));
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, length + 2);
  sound = csv_parse (&parser, text, length, self != NULL ? on_cell : NULL,
                     self != NULL ? on_row_end : NULL, self)
          == length;
  csv_set_opts (&parser, options | CSV_STRICT | CSV_STRICT_FINI);
  sound &= csv_fini (&parser, self != NULL ? on_cell : NULL, NULL, self) == 0;
  csv_free (&parser);
  return sound;
}

/* People put quotation marks inside names, which a strict parse refuses. A lenient one lets a stray
 * mark swallow the rows up to the next. */
void
sg_csv_read (SgSheet *sheet, const char *text, gsize length, char separator)
{
  Reader self = { sheet, 1 };

  sg_sheet_begin_page (sheet, NULL);
  if (!parse (&self, text, length, separator)
      || (self.suspect != 0 && !parse (NULL, text, length, separator)))
    sg_sheet_refuse (sheet, _("Row %u has a quotation mark that is not closed."),
                     self.suspect != 0 ? self.suspect : self.row);
}

void
sg_csv_write_text (GString *csv, const char *text)
{
  g_autofree char *cell = g_strconcat (is_formula (text) ? "'" : "", text, NULL);
  gsize start = csv->len;

  g_string_set_size (csv, start + csv_write (NULL, 0, cell, strlen (cell)));
  csv_write (csv->str + start, csv->len - start, cell, strlen (cell));
}
