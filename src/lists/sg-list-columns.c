/* What a table's columns are for, by their cells. */
#include "lists/sg-list-columns.h"

#include <string.h>

#include "util/sg-regex.h"

/* How many of a column's cells are of each kind. */
typedef struct
{
  guint all;
  guint numbers;
  guint counts;
  guint classes;
  guint words;
  guint phrases;
} Profile;

static SgListColumn *
get_column (GArray *columns, guint index)
{
  return &g_array_index (columns, SgListColumn, index);
}

/* A school's year, perhaps with its section: not 85, nor B+, nor 2016. */
static gboolean
holds_years (const SgSheet *sheet, guint column)
{
  guint n_years = 0;
  guint n_others = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const SgSheetRow *row = sg_sheet_get_row (sheet, i);
      const char *cell = sg_cells_get (row->cells, column);

      if (cell == NULL || row->is_header || sg_cells_count (row->cells) == 1)
        continue;
      if (sg_regex_matches ("^(?:\\d[\\d.,%/ ]*+(?:e[-+]\\d+)?|[a-f][-+]?)$", cell)
          && !sg_regex_matches ("^(?:0?\\d|1[0-3])\\.?$", cell))
        n_others++;
      else
        n_years++;
    }
  return n_years > 0 && n_others == 0;
}

static Profile
take_profile (const SgSheet *sheet, guint column, guint first)
{
  Profile self = { 0 };

  for (guint i = first; i < sheet->rows->len; i++)
    {
      const GPtrArray *cells = sg_sheet_get_row (sheet, i)->cells;
      const char *cell = sg_cells_get (cells, column);
      g_autofree char *class_name = cell != NULL ? sg_list_find_class (cell) : NULL;
      gboolean is_word = sg_list_may_be_name (cell);

      if (cell == NULL || (!is_word && sg_cells_count (cells) == 1))
        continue;
      self.all++;
      /* A longer number is a citizen's or a telephone's. */
      self.numbers += sg_regex_matches ("^\\pL?\\d{1,9}(?:[.,]00?)?$", cell);
      self.counts += sg_regex_matches ("^\\d+ ?[-.)]$", cell);
      self.classes += class_name != NULL;
      self.words += is_word && sg_regex_matches ("\\pL\\pL", cell);
      self.phrases += is_word && strchr (cell, ' ') != NULL;
    }
  return self;
}

/* The first column of words has the names, and a second the surnames. Of the numbers before them,
 * the last is the pupil's. */
static gboolean
guess_by_cells (GArray *columns, const SgSheet *sheet, guint first)
{
  SgListColumn *names = NULL;
  SgListColumn *numbers = NULL;
  Profile named = { 0 };
  guint n_worded = 0;
  gboolean has_class = FALSE;
  gboolean sure = TRUE;

  for (guint i = 0; i < MIN (columns->len, SG_LIST_MOST_GUESSED); i++)
    {
      SgListColumn *column = get_column (columns, i);
      Profile profile =
          column->role == SG_ROLE_NONE ? take_profile (sheet, i, first) : (Profile){ 0 };
      guint half = profile.all / 2;

      if (profile.words > half && ++n_worded == 1)
        {
          column->role = SG_ROLE_FULL_NAME;
          names = column;
          named = profile;
        }
      else if (profile.words > half)
        {
          gboolean were_whole = named.all > 1 && 4 * named.phrases > 3 * named.all;

          sure &= n_worded == 2 && !were_whole && 2 * profile.all > named.all;
          if (n_worded == 2 && sure)
            {
              names->role = SG_ROLE_FIRST_NAME;
              column->role = SG_ROLE_SURNAME;
            }
        }
      else if (profile.classes > half && !has_class)
        {
          column->role = SG_ROLE_CLASS;
          has_class = TRUE;
        }
      else if (profile.counts > half && names == NULL)
        column->role = SG_ROLE_COUNT;
      else if (profile.numbers > half && names == NULL && first == 0)
        {
          if (numbers != NULL)
            numbers->role = SG_ROLE_COUNT;
          column->role = SG_ROLE_NUMBER;
          numbers = column;
        }
    }
  return sure;
}

gboolean
sg_list_columns_guess (GArray *columns, const SgSheet *sheet)
{
  gboolean has_names = FALSE;
  gboolean has_class = FALSE;
  gboolean sure = TRUE;
  guint first = 0;

  for (guint i = 0; i < columns->len; i++)
    {
      const SgListColumn *column = get_column (columns, i);

      has_names |= sg_role_is_name (column->role);
      has_class |= column->heading == SG_HEADING_CLASS;
      sure &= column->heading > SG_HEADING_SURNAME || column->role != SG_ROLE_NONE;
    }
  for (guint i = 0; i < columns->len; i++)
    if (get_column (columns, i)->heading == SG_HEADING_GRADE
        && (has_class || !holds_years (sheet, i)))
      get_column (columns, i)->role = SG_ROLE_NONE;
  for (guint i = 0; i < sheet->rows->len && first == 0; i++)
    first = sg_sheet_get_row (sheet, i)->is_header ? i + 1 : 0;
  return has_names ? sure : guess_by_cells (columns, sheet, first);
}
