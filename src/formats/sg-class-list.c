/* Reading a class list. */
#include "formats/sg-class-list.h"

#include <string.h>

#include "formats/sg-cells.h"
#include "formats/sg-list-words.h"
#include "formats/sg-mailed-text.h"
#include "formats/sg-names.h"
#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"
#include "util/sg-text.h"

#define REFUSE(error, ...) sg_fail (error, SG_ERROR_BAD_FILE, __VA_ARGS__)

enum
{
  NO_COLUMN = -1,
  /* The separator and the first header are looked for in this many rows. */
  OPENING_ROWS = 200,
  /* That are not empty. Titles and footers never outnumber the pupils by more. */
  MOST_ROWS = 4 * SG_CLASS_LIST_MOST_NAMES
};

typedef struct
{
  int columns[SG_N_COLUMNS];
  guint n_known;
} Header;

typedef struct
{
  SgCells cells;
  /* Whether the list has a header, before which stand only titles. */
  gboolean headed;
  Header header;
  /* The class that the latest title, or the latest cell of a merged column, has named. */
  char *class_name;
  /* Since the header: whether there were pupils and all had numbers, and an empty row after them.
   */
  gboolean numbered;
  gboolean any_pupil;
  gboolean after_gap;

  GArray *pupils;
  /* The numbered pupils, whom a list may repeat. */
  GHashTable *seen;
} Reader;

static const char *
get_cell (const GPtrArray *row, int column)
{
  return column != NO_COLUMN && (guint) column < row->len ? row->pdata[column] : NULL;
}

static const char *
get_field (const Reader *self, const GPtrArray *row, SgColumn column)
{
  return get_cell (row, self->header.columns[column]);
}

/* A header has a column of names. */
static gboolean
read_header (const GPtrArray *row, Header *header)
{
  Header found = { .n_known = 0 };

  /* A numbered row may well have "Öğrenci" in some column. */
  if (get_cell (row, 0) != NULL && g_ascii_isdigit (*get_cell (row, 0)))
    return FALSE;
  for (guint i = 0; i < SG_N_COLUMNS; i++)
    found.columns[i] = NO_COLUMN;
  for (guint i = 0; i < row->len; i++)
    {
      SgColumn column = row->pdata[i] != NULL ? sg_list_read_header (row->pdata[i]) : SG_N_COLUMNS;

      if (column < SG_N_COLUMNS && found.columns[column] == NO_COLUMN)
        {
          found.columns[column] = (int) i;
          found.n_known++;
        }
    }
  *header = found;
  return found.columns[SG_COLUMN_FULL_NAME] != NO_COLUMN
         || found.columns[SG_COLUMN_NAME] != NO_COLUMN
         || found.columns[SG_COLUMN_SURNAME] != NO_COLUMN;
}

/* The separator that gives the fullest header, or else that parts the most rows. */
static void
choose_separator (Reader *self, const char *text)
{
  guint best = 0;

  self->cells = sg_cells_begin (text, '\t');
  for (const char *separator = "\t;|,"; *separator != '\0'; separator++)
    {
      SgCells cells = sg_cells_begin (text, *separator);
      guint n_known = 0;
      guint n_parted = 0;
      gboolean parts_header = FALSE;

      for (guint i = 0; i < OPENING_ROWS && *cells.rest != '\0'; i++)
        {
          const char *line = cells.rest;
          g_autoptr (GPtrArray) row = sg_cells_read_row (&cells);
          Header header;
          gboolean parted =
              row->len > 1
              || (row->len == 1 && memchr (line, *separator, cells.rest - line) != NULL);

          n_parted += parted;
          if (!read_header (row, &header))
            continue;
          n_known = MAX (n_known, header.n_known);
          parts_header |= parted;
        }
      /* Under a lone "Name", a comma is part of "Surname, Name". */
      if (*separator == ',' && n_known > 0 && !parts_header)
        n_parted = 0;
      if (n_known * (OPENING_ROWS + 1) + n_parted > best)
        {
          best = n_known * (OPENING_ROWS + 1) + n_parted;
          self->cells.separator = *separator;
          self->headed = n_known > 0;
        }
    }
}

static void
read_title (Reader *self, const GPtrArray *row)
{
  g_autoptr (GString) whole = g_string_new (NULL);
  char *found = NULL;

  for (guint i = 0; i < row->len && found == NULL; i++)
    if (row->pdata[i] != NULL)
      {
        g_string_append_printf (whole, "%s%s", whole->len > 0 ? " " : "", (char *) row->pdata[i]);
        found = sg_list_find_class (row->pdata[i]);
      }
  if (found == NULL)
    found = sg_list_find_class (whole->str);
  if (found != NULL)
    sg_take_string (&self->class_name, found);
}

static void
pupil_clear (gpointer data)
{
  SgPupil *pupil = data;

  g_free (pupil->class_name);
  g_free (pupil->number);
  g_free (pupil->name);
}

static gboolean
add_pupil (Reader *self, const char *number, const char *name, GError **error)
{
  const char *fields[] = { self->class_name != NULL ? self->class_name : "",
                           number != NULL ? number : "", name, NULL };
  SgPupil pupil;

  for (guint i = 0; fields[i] != NULL; i++)
    if (g_utf8_strlen (fields[i], -1) > SG_LONGEST_NAME)
      {
        g_autofree char *quoted = sg_excerpt (fields[i]);

        return REFUSE (error, _("Line %u is too long to be a pupil: “%s”"), self->cells.line,
                       quoted);
      }
  if (number != NULL && !g_hash_table_add (self->seen, g_strjoinv ("\t", (GStrv) fields)))
    return TRUE;
  if (self->pupils->len == SG_CLASS_LIST_MOST_NAMES)
    return REFUSE (error, _("The list has more than 5,000 names. Add it in parts."));
  /* A spreadsheet may write a whole number with decimals. */
  pupil = (SgPupil){ g_strdup (fields[0]), sg_regex_replace ("^(\\d+)[.,]00?$", fields[1], "\\1"),
                     sg_name_soften (name) };
  g_array_append_val (self->pupils, pupil);
  return TRUE;
}

static void
add_word (GString *name, const char *word)
{
  if (word != NULL)
    g_string_append_printf (name, "%s%s", name->len > 0 ? " " : "", word);
}

static GString *
read_name (const Reader *self, const GPtrArray *row)
{
  GString *name = g_string_new (NULL);
  const char *full = get_field (self, row, SG_COLUMN_FULL_NAME);

  if (full == NULL || get_field (self, row, SG_COLUMN_SURNAME) != NULL)
    for (SgColumn part = SG_COLUMN_NAME; part <= SG_COLUMN_SURNAME; part++)
      add_word (name, get_field (self, row, part));
  if (full != NULL && (name->len == 0 || get_field (self, row, SG_COLUMN_NAME) == NULL))
    g_string_prepend (g_string_prepend (name, name->len > 0 ? " " : ""), full);
  return name;
}

static gboolean
is_number (const char *cell)
{
  return cell != NULL && sg_regex_matches ("\\d", cell) && !sg_list_is_remark (cell);
}

/* A row with a number is a pupil's. Another may be a title, a total or a signature. */
static gboolean
is_pupils_row (Reader *self, const GPtrArray *row, const char *name)
{
  gboolean has_number = FALSE;
  gboolean has_prose = FALSE;

  for (SgColumn column = SG_COLUMN_PUPIL_NUMBER; column <= SG_COLUMN_ROW; column++)
    {
      const char *cell = get_field (self, row, column);

      has_number |= is_number (cell);
      has_prose |= cell != NULL && !is_number (cell) && sg_regex_matches ("\\p{L}{4}", cell);
    }
  if (*name == '\0' || sg_regex_matches ("^[\\d\\s./,_\\p{Pd}]+$", name)
      || sg_list_is_remark (name))
    return FALSE;
  if (!has_number)
    {
      g_autofree char *class_name = sg_list_find_class (name);

      if (has_prose || class_name != NULL || (self->numbered && self->after_gap))
        return FALSE;
    }
  self->numbered = has_number && (self->numbered || !self->any_pupil);
  self->any_pupil = TRUE;
  self->after_gap = FALSE;
  return TRUE;
}

static gboolean
read_headed_row (Reader *self, const GPtrArray *row, GError **error)
{
  g_autoptr (GString) name = read_name (self, row);
  const char *class_name = get_field (self, row, SG_COLUMN_CLASS);
  const char *section = get_field (self, row, SG_COLUMN_SECTION);
  gboolean has_own = self->header.columns[SG_COLUMN_PUPIL_NUMBER] != NO_COLUMN;

  if (!is_pupils_row (self, row, name->str))
    {
      read_title (self, row);
      return TRUE;
    }
  if (class_name != NULL && section != NULL)
    sg_take_string (&self->class_name, g_strconcat (class_name, "/", section, NULL));
  else if (class_name != NULL || section != NULL)
    {
      const char *cell = class_name != NULL ? class_name : section;
      char *found = sg_list_find_class (cell);

      sg_take_string (&self->class_name, found != NULL ? found : g_strdup (cell));
    }
  return add_pupil (self,
                    get_field (self, row, has_own ? SG_COLUMN_PUPIL_NUMBER : SG_COLUMN_NUMBER),
                    name->str, error);
}

/* Without a header, each cell shows what it is. The last number before the name is the pupil's. */
static gboolean
read_bare_row (Reader *self, const GPtrArray *row, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *number = NULL;
  guint n_parts = 0;

  read_title (self, row);
  for (guint i = 0; i < row->len && n_parts < 2; i++)
    {
      /* A list's bullet or count; the pupil's number; the rest. */
      g_auto (GStrv) parts = row->pdata[i] == NULL
                                 ? NULL
                                 : sg_regex_capture ("^(?:[-*•◦▪·–] |\\d+ ?[-.)–] ?(?=\\D|\\d+ )|)"
                                                     "(?:(\\d+)(?: |$))?(.*)$",
                                                     row->pdata[i]);
      g_autofree char *class_name = parts != NULL ? sg_list_find_class (row->pdata[i]) : NULL;

      if (parts == NULL || class_name != NULL)
        continue;
      if (n_parts == 0 && sg_list_is_remark (row->pdata[i]))
        return TRUE;
      if (n_parts == 0 && *parts[1] != '\0')
        sg_take_string (&number, g_strdup (parts[1]));
      if (*parts[2] == '\0' || (row->len > 1 && sg_list_is_detail (parts[2]))
          || sg_regex_matches ("^[\\d\\s./,_=*\\p{Pd}]+$", parts[2]))
        continue;
      add_word (name, parts[2]);
      n_parts++;
    }
  return name->len == 0 || add_pupil (self, number, name->str, error);
}

/* "Ali, Can, Ece" on one line. */
static gboolean
is_line_of_names (const Reader *self, const GPtrArray *row)
{
  if (self->cells.line > 1 || self->cells.rest[strspn (self->cells.rest, " \n")] != '\0')
    return FALSE;
  for (guint i = 0; i < row->len; i++)
    if (row->pdata[i] == NULL || sg_list_is_detail (row->pdata[i]) || is_number (row->pdata[i]))
      return FALSE;
  return row->len > 2 || (row->len == 2 && strchr (row->pdata[1], ' ') != NULL);
}

static gboolean
read_row (Reader *self, const GPtrArray *row, GError **error)
{
  Header header;

  if (row->len == 0)
    self->after_gap = TRUE;
  else if (self->headed && read_header (row, &header)
           && header.n_known >= MIN (self->header.n_known, 2))
    {
      self->header = header;
      self->numbered = self->any_pupil = FALSE;
    }
  else if (self->header.n_known > 0)
    return read_headed_row (self, row, error);
  else if (self->headed)
    read_title (self, row);
  else if (!is_line_of_names (self, row))
    return read_bare_row (self, row, error);
  else
    for (guint i = 0; i < row->len; i++)
      if (!add_pupil (self, NULL, row->pdata[i], error))
        return FALSE;
  return TRUE;
}

static gboolean
begins_with (const char *data, gsize length, const char *signature)
{
  return length >= strlen (signature) && memcmp (data, signature, strlen (signature)) == 0;
}

static char *
decode (const char *data, gsize length, GError **error)
{
  gboolean too_large = length > SG_CLASS_LIST_MOST_BYTES;
  g_autofree char *text = too_large ? NULL : sg_mailed_text_decode (length > 0 ? data : "", length);

  /* Some systems export a web page or XML, and call it a workbook. */
  if (begins_with (data, length, "PK\3\4") || begins_with (data, length, "\xd0\xcf\x11\xe0")
      || (text != NULL && sg_regex_matches ("^\\s*<(?:\\?xml|!doctype|html|table|meta)", text)))
    REFUSE (
        error,
        _("This is a workbook. Open it in your spreadsheet program, copy its cells, and paste them here."));
  else if (begins_with (data, length, "%PDF") || begins_with (data, length, "{\\rtf"))
    REFUSE (error, _("This is a document. Open it, copy its names, and paste them here."));
  else if (too_large)
    REFUSE (error, _("The list is larger than 1 MiB, which no class list is."));
  else if (text == NULL)
    REFUSE (error, _("This is not text. Save the list as CSV, or copy its cells and paste them."));
  else
    return sg_regex_replace ("^\"?sep=.\"?\\n", text, "\n");
  return NULL;
}

GArray *
sg_class_list_read (const char *data, gsize length, GError **error)
{
  g_autofree char *text = decode (data, length, error);
  g_autoptr (GArray) pupils = g_array_new (FALSE, FALSE, sizeof (SgPupil));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader self = { .pupils = pupils, .seen = seen };
  gboolean sound = TRUE;
  guint n_rows = 0;

  if (text == NULL)
    return NULL;
  g_array_set_clear_func (pupils, pupil_clear);
  choose_separator (&self, text);
  while (sound && *self.cells.rest != '\0')
    {
      g_autoptr (GPtrArray) row = sg_cells_read_row (&self.cells);

      n_rows += row->len > 0;
      sound = n_rows <= MOST_ROWS
                  ? read_row (&self, row, error)
                  : REFUSE (error, _("The list has more than 20,000 lines. Add it in parts."));
    }
  g_free (self.class_name);
  if (sound && pupils->len == 0)
    sound = REFUSE (error, _("The list has no names."));
  return sound ? g_steal_pointer (&pupils) : NULL;
}

GArray *
sg_class_list_load (GFile *file, int patience, GError **error)
{
  g_autoptr (GBytes) bytes = sg_file_read (file, SG_CLASS_LIST_MOST_BYTES + 1, patience, error);

  if (bytes == NULL)
    return NULL;
  return sg_class_list_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
