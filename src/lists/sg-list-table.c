/* One table out of the layouts that lists have. */
#include "lists/sg-list-table.h"

#include <string.h>

#include "util/sg-regex.h"
#include "util/sg-text.h"

enum
{
  /* In bytes. A longer line is no pupil's, and slow to part. */
  LONGEST_PARTED = 200
};

static SgSheetRow *
get_row (SgSheet *sheet, guint index)
{
  return &g_array_index (sheet->rows, SgSheetRow, index);
}

static const char *
get_last_cell (const SgSheetRow *row)
{
  return row->cells->pdata[row->cells->len - 1];
}

static void
set_cell (GPtrArray *cells, guint column, const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  g_ptr_array_set_size (cells, (int) MAX (cells->len, column + 1));
  cells->pdata[column] = g_strdup (text);
}

static SgListColumn *
get_column (GArray *columns, guint index)
{
  while (columns->len <= index)
    g_array_append_val (columns, ((SgListColumn){ .heading = SG_HEADING_UNKNOWN }));
  return &g_array_index (columns, SgListColumn, index);
}

/* Headers */

typedef struct
{
  guint n_known;
  /* The last column of names, and the last that is known otherwise; or -1. */
  int name;
  int number;
} Headings;

static Headings
read_headings (const GPtrArray *cells)
{
  Headings found = { 0, -1, -1 };

  /* A numbered row may well have "Öğrenci" in some column. */
  if (cells->pdata[0] != NULL && g_ascii_isdigit (*(char *) cells->pdata[0]))
    return found;
  for (guint i = 0; i < MIN (cells->len, SG_LIST_MOST_GUESSED); i++)
    {
      SgHeading heading = sg_list_read_heading (cells->pdata[i]);

      found.n_known += heading != SG_HEADING_UNKNOWN;
      if (heading <= SG_HEADING_SURNAME
          || (cells->len == 1 && sg_list_is_run_together (cells->pdata[i])))
        found.name = (int) i;
      else if (heading != SG_HEADING_UNKNOWN)
        found.number = (int) i;
    }
  return found;
}

/* Adi is a name, and "Öğrenci" may be said of each pupil. */
static gboolean
is_among_pupils (SgSheet *sheet, guint index, guint column)
{
  const GPtrArray *cells = get_row (sheet, index)->cells;
  const GPtrArray *above = index > 0 ? get_row (sheet, index - 1)->cells : NULL;
  const char *cell = cells->pdata[column];

  return g_str_equal (cell, "Adi")
         || (sg_list_is_weak_heading (cell)
             && ((above != NULL && sg_cells_count (above) >= sg_cells_count (cells)
                  && sg_list_may_be_name (sg_cells_get (above, column)))
                 || (index + 1 < sheet->rows->len
                     && g_strcmp0 (sg_cells_get (get_row (sheet, index + 1)->cells, column), cell)
                            == 0)));
}

/* A header has a column of names, or else another known one that has a number below it. */
static void
mark_headers (SgSheet *sheet)
{
  const GPtrArray *last = NULL;
  int numbered = -1;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      SgSheetRow *row = get_row (sheet, i);
      Headings found = read_headings (row->cells);
      const char *below = found.number >= 0 && i + 1 < sheet->rows->len
                              ? sg_cells_get (get_row (sheet, i + 1)->cells, found.number)
                              : NULL;

      if (i > 0 && row->page != get_row (sheet, i - 1)->page)
        last = NULL;
      if (found.name >= 0 && found.n_known < 2 && last != NULL)
        row->is_header =
            g_strcmp0 (sg_cells_get (last, found.name), row->cells->pdata[found.name]) == 0;
      else if (found.name >= 0)
        row->is_header = found.n_known >= 2 || !is_among_pupils (sheet, i, found.name);
      if (row->is_header)
        {
          last = row->cells;
          numbered = G_MAXINT;
        }
      else if (numbered < 0 && below != NULL && g_ascii_isdigit (*below))
        numbered = (int) i;
    }
  if (numbered >= 0 && numbered != G_MAXINT)
    get_row (sheet, numbered)->is_header = TRUE;
}

/* Side by side */

/* Where each list begins, if the header repeats itself; and then where the last ends. A pupil's
 * name may be followed by a parent's, so the lists must be numbered or stand apart. */
static GArray *
find_lists (const GPtrArray *header)
{
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *starts = g_array_new (FALSE, TRUE, sizeof (guint));
  const guint *at;
  guint period = 1;
  guint whole;
  gboolean repeats;

  for (guint i = 0; i < header->len; i++)
    if (header->pdata[i] != NULL)
      g_array_append_val (filled, i);
  at = (const guint *) filled->data;
  while (period < filled->len && !g_str_equal (header->pdata[at[period]], header->pdata[at[0]]))
    period++;
  /* A column or two may follow the last list. */
  whole = filled->len - filled->len % period;
  repeats = 2 * period <= whole
            && (at[period] > at[period - 1] + 1 || read_headings (header).number >= 0);
  for (guint i = period; repeats && i < whole; i++)
    repeats = g_str_equal (header->pdata[at[i]], header->pdata[at[i - period]]);
  g_array_set_size (starts, 1);
  for (guint i = period; repeats && i < whole; i += period)
    g_array_append_val (starts, at[i]);
  g_array_append_val (starts, (guint){ G_MAXUINT });
  return starts;
}

static void
append_part (GArray *rows, const SgSheetRow *row, guint start, guint end)
{
  SgSheetRow part = *row;

  part.cells = g_ptr_array_new_with_free_func (g_free);
  for (guint i = start; i < MIN (end, row->cells->len); i++)
    set_cell (part.cells, i - start, row->cells->pdata[i]);
  if (part.cells->len > 0)
    g_array_append_val (rows, part);
  else
    g_ptr_array_unref (part.cells);
}

static gboolean
ends_lists (const SgSheetRow *row, const SgSheetRow *header)
{
  return row->is_header || row->page != header->page
         || (sg_cells_count (row->cells) == 1 && !sg_list_may_be_name (get_last_cell (row))
             && !sg_list_is_detail (get_last_cell (row)));
}

static gboolean
has_title_for_each (SgSheet *sheet, guint header)
{
  g_autoptr (GArray) starts = NULL;

  if (header >= sheet->rows->len || !get_row (sheet, header)->is_header)
    return FALSE;
  starts = find_lists (get_row (sheet, header)->cells);
  return starts->len > 2 && !get_row (sheet, header - 1)->is_header
         && sg_cells_count (get_row (sheet, header - 1)->cells) == starts->len - 1;
}

static void
unfold (SgSheet *sheet)
{
  GArray *rows = sg_sheet_rows_new ();

  for (guint first = 0, end = 1; first < sheet->rows->len; first = end++)
    {
      const SgSheetRow *header = get_row (sheet, first + has_title_for_each (sheet, first + 1));
      g_autoptr (GArray) starts = header->is_header ? find_lists (header->cells) : NULL;

      if (starts == NULL || starts->len == 2)
        {
          append_part (rows, get_row (sheet, first), 0, G_MAXUINT);
          continue;
        }
      end += header != get_row (sheet, first);
      while (end < sheet->rows->len && !ends_lists (get_row (sheet, end), header)
             && !has_title_for_each (sheet, end + 1))
        end++;
      for (guint list = 0; list + 1 < starts->len; list++)
        for (guint i = first; i < end; i++)
          append_part (rows, get_row (sheet, i), g_array_index (starts, guint, list),
                       g_array_index (starts, guint, list + 1));
    }
  g_array_unref (sheet->rows);
  sheet->rows = rows;
}

/* Lines of text */

/* "Ali, Can, Ece" on one line. */
static void
turn_line_of_names (SgSheet *sheet)
{
  g_autoptr (GPtrArray) names = g_ptr_array_ref (get_row (sheet, 0)->cells);
  gboolean are_names = names->len > 2 || (names->len == 2 && strchr (names->pdata[1], ' ') != NULL);

  for (guint i = 0; i < names->len; i++)
    are_names &=
        sg_list_may_be_name (names->pdata[i]) && !sg_regex_matches ("\\d", names->pdata[i]);
  if (!are_names || get_row (sheet, 0)->is_header)
    return;
  g_array_set_size (sheet->rows, 0);
  for (guint i = 0; i < names->len; i++)
    sg_sheet_put (sheet, i + 1, 0, names->pdata[i]);
}

#define SEX "(?:k[ıiI]z|erkek|girl|boy|male|female)"
#define LINE(details)                                                                         \
  "^(?:[-*•◦▪·–] |(\\d+(?: ?[-.)–] ?(?=\\D|\\d+ )| (?=\\d+ )))|)(?:(\\d+) )?(.+?)" \
  "(?: (\\d{1,2}[-/]?\\pL))?((?: (?:" details "))*)$"
#define DATE "\\d+[./-]\\d+[./-]\\d+"

/* A line has a bullet or a count, the pupil's number, the name, the class, and details. Erkek is a
 * surname too, so it is a detail only where most lines end in such a word. */
static void
part_lines (SgSheet *sheet, GArray *columns)
{
  static const SgRole roles[] = { SG_ROLE_COUNT, SG_ROLE_NUMBER, SG_ROLE_FULL_NAME, SG_ROLE_CLASS,
                                  SG_ROLE_NONE };
  guint n_numbered = 0;
  guint n_sexed = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      n_numbered += sg_regex_matches ("^\\d.* ", get_last_cell (get_row (sheet, i)));
      n_sexed += sg_regex_matches ("^\\d\\S*+ \\S++(?: .*)? " SEX "\\b",
                                   get_last_cell (get_row (sheet, i)));
    }
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      SgSheetRow *row = get_row (sheet, i);
      g_autofree char *line = sg_cells_join (row->cells);
      g_auto (GStrv) parts = NULL;

      if (strlen (line) < LONGEST_PARTED && sg_list_may_be_name (line))
        parts = sg_regex_capture (
            2 * n_sexed > n_numbered ? LINE (DATE "|" SEX "(?! " SEX ")") : LINE (DATE), line);
      g_ptr_array_set_size (row->cells, 0);
      for (guint part = 1; parts != NULL && parts[part] != NULL; part++)
        set_cell (row->cells, part - 1, g_strstrip (parts[part]));
      if (parts == NULL)
        set_cell (row->cells, 2, line);
      if (row->is_header)
        sg_take_string (&get_column (columns, 2)->title, g_strdup (line));
    }
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    get_column (columns, i)->role = roles[i];
}

/* Columns */

/* Of two columns for one thing, only the first is used, and the pupil's own number comes before any
 * other. */
static SgRole
find_role (SgHeading heading, guint n_before, gboolean has_own_number)
{
  static const SgRole roles[SG_HEADING_UNKNOWN + 1] = {
    SG_ROLE_FULL_NAME, SG_ROLE_FIRST_NAME, SG_ROLE_FIRST_NAME, SG_ROLE_SURNAME, SG_ROLE_NUMBER,
    SG_ROLE_NUMBER,    SG_ROLE_COUNT,      SG_ROLE_CLASS,      SG_ROLE_CLASS,   SG_ROLE_CLASS,
  };

  if (n_before > 0)
    return SG_ROLE_NONE;
  return heading == SG_HEADING_NUMBER && has_own_number ? SG_ROLE_COUNT : roles[heading];
}

/* The first column from `place` on that no header has named. */
static guint
find_free_column (GArray *columns, guint place)
{
  while (get_column (columns, place)->title != NULL)
    place++;
  return place;
}

/* Sets `places` to where each of a header's columns goes, and gives new ones a place. */
static void
place_header (const GPtrArray *header, GArray *columns, GHashTable *known, GArray *places)
{
  guint n_before[SG_HEADING_UNKNOWN + 1] = { 0 };
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  gboolean has_own_number = FALSE;

  for (guint i = 0; i < header->len; i++)
    has_own_number |= sg_list_read_heading (header->pdata[i]) == SG_HEADING_PUPIL_NUMBER;
  g_array_set_size (places, 0);
  g_array_set_size (places, header->len);
  for (guint i = 0; i < header->len; i++)
    if (header->pdata[i] != NULL)
      {
        SgHeading heading = sg_list_read_heading (header->pdata[i]);
        SgRole role = find_role (heading, n_before[heading]++, has_own_number);
        char *key = role != SG_ROLE_NONE ? g_strdup_printf ("\n%u %u", role, heading)
                                         : g_strdup (header->pdata[i]);
        gpointer place = g_hash_table_lookup (known, key);

        if (place == NULL || g_hash_table_contains (taken, place))
          {
            place = GUINT_TO_POINTER (find_free_column (columns, i) + 1);
            *get_column (columns, GPOINTER_TO_UINT (place) - 1) =
                (SgListColumn){ role, heading, g_strdup (header->pdata[i]) };
          }
        g_hash_table_insert (known, key, place);
        g_hash_table_add (taken, place);
        g_array_index (places, guint, i) = GPOINTER_TO_UINT (place);
      }
}

/* A cell that has no heading goes to a column that has none. */
static void
move_cells (SgSheetRow *row, GArray *columns, const GArray *places)
{
  g_autoptr (GPtrArray) cells = row->cells;
  guint next_free = 0;

  row->cells = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < cells->len; i++)
    {
      guint place = i < places->len ? g_array_index (places, guint, i) : 0;

      if (place == 0)
        place = next_free = find_free_column (columns, MAX (i, next_free)) + 1;
      set_cell (row->cells, place - 1, cells->pdata[i]);
    }
}

static void
align (SgSheet *sheet, GArray *columns)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* From 1, or 0 where the header has no cell. */
  g_autoptr (GArray) places = g_array_new (FALSE, TRUE, sizeof (guint));

  for (guint i = 0; i < sheet->rows->len && sheet->error == NULL; i++)
    {
      if (get_row (sheet, i)->is_header)
        place_header (get_row (sheet, i)->cells, columns, known, places);
      move_cells (get_row (sheet, i), columns, places);
      if (columns->len > SG_SHEET_MOST_COLUMNS)
        sg_sheet_refuse_as_crowded (sheet);
    }
}

static void
column_clear (gpointer column)
{
  g_free (((SgListColumn *) column)->title);
}

GArray *
sg_list_table_arrange (SgSheet *sheet)
{
  GArray *columns = g_array_new (FALSE, TRUE, sizeof (SgListColumn));
  gboolean is_text = TRUE;

  g_array_set_clear_func (columns, column_clear);
  mark_headers (sheet);
  unfold (sheet);
  if (sheet->rows->len == 1)
    turn_line_of_names (sheet);
  /* A title or a total may have more cells than the lines of names do. */
  for (guint i = 0; i < sheet->rows->len; i++)
    is_text &= sg_cells_count (get_row (sheet, i)->cells) == 1
               || sg_list_is_labelled (get_row (sheet, i)->cells);
  if (is_text)
    part_lines (sheet, columns);
  else
    align (sheet, columns);
  return columns;
}
