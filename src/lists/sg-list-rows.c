/* Which rows are pupils. A row that might be one is never passed over without a doubt. */
#include "lists/sg-list-rows.h"

#include <string.h>

#include "formats/sg-names.h"
#include "lists/sg-list-titles.h"
#include "util/sg-regex.h"
#include "util/sg-text.h"

#define PROSE "^\\D*\\pL{4}\\D*$"
/* "Exported from the records" */
#define SENTENCE "(?-i)^\\p{Lu}.* \\p{Ll}{4}"
#define TURKISH_ONLY "(?-i)[ıİşŞğĞ]"
#define TURKISH "(?-i)[ıİşŞğĞçÇöÖüÜ]"

enum
{
  MOST_TITLE_CELLS = 8
};

/* What a row's cells hold, by their columns' roles. */
typedef struct
{
  const SgSheetRow *source;
  char *fields[SG_N_ROLES];
  char *name;
  gboolean has_number;
  /* Whether its name could be one, and whether any cell could. */
  gboolean is_named;
  const char *word;
  /* The sheet's next header, or NULL; and whether no row up to it is surely a pupil's. */
  const SgSheetRow *header;
  gboolean before_header;
  guint part;
} Facts;

typedef struct
{
  const SgSheet *sheet;
  Facts *facts;
  GArray *rows;
  guint n_headers;
  /* Whether any row is surely a pupil's, which in a list of bare names none is. */
  gboolean is_table;
  /* Since the header or the sheet's top: whether there were pupils, and all had numbers. */
  gboolean has_pupils;
  gboolean numbered;
  gboolean headed;
} Reader;

static void
join (char **text, const char *separator, const char *more)
{
  if (more != NULL)
    sg_take_string (
        text, g_strconcat (*text != NULL ? *text : "", *text != NULL ? separator : "", more, NULL));
}

static gboolean
is_number (const char *cell)
{
  return cell != NULL && sg_regex_matches ("^(?:\\pL{1,3}[. -]{0,2})?\\d[\\d.,) /-]*+\\pL?$", cell)
         && !sg_regex_matches ("\\d[./-]\\d+[./-]\\d|^\\d{1,2} ?[-/]? ?\\pL$", cell);
}

static Facts
gather (const SgSheetRow *source, const GArray *columns)
{
  Facts self = { source };
  char **fields = self.fields;

  for (guint i = 0; i < source->cells->len; i++)
    {
      SgRole role = g_array_index (columns, SgListColumn, i).role;
      const char *cell = source->cells->pdata[i];

      if (role == SG_ROLE_FIRST_NAME || role == SG_ROLE_SURNAME || role == SG_ROLE_CLASS)
        join (&fields[role], role == SG_ROLE_CLASS ? "/" : " ", cell);
      else if (fields[role] == NULL)
        fields[role] = g_strdup (cell);
      if (self.word == NULL && sg_list_may_be_name (cell))
        self.word = cell;
    }
  if (fields[SG_ROLE_FULL_NAME] == NULL
      || (fields[SG_ROLE_FIRST_NAME] != NULL && fields[SG_ROLE_SURNAME] != NULL))
    join (&self.name, " ", fields[SG_ROLE_FIRST_NAME]);
  else
    join (&self.name, " ", fields[SG_ROLE_FULL_NAME]);
  join (&self.name, " ", fields[SG_ROLE_SURNAME]);
  self.has_number = is_number (fields[SG_ROLE_NUMBER]) || is_number (fields[SG_ROLE_COUNT]);
  if (self.name != NULL)
    {
      g_autofree char *class_name = self.has_number ? NULL : sg_list_find_class (self.name);

      self.is_named = class_name == NULL && !sg_list_is_remark (self.name);
    }
  return self;
}

/* It has a name, and more beside it. Words where its number should be make it a footer's. */
static gboolean
is_surely_pupil (const Facts *facts)
{
  const char *number = facts->fields[SG_ROLE_NUMBER];
  const char *count = facts->fields[SG_ROLE_COUNT];

  return facts->is_named && !facts->source->is_header
         && (facts->has_number
             || (sg_cells_count (facts->source->cells) > 1
                 && !sg_regex_matches (PROSE, number != NULL ? number : "")
                 && !sg_regex_matches (PROSE, count != NULL ? count : "")));
}

static gboolean
holds_post (const SgSheet *sheet, guint index)
{
  const GPtrArray *cells = index < sheet->rows->len ? sg_sheet_get_row (sheet, index)->cells : NULL;

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    if (cells->pdata[i] != NULL && sg_list_is_post (cells->pdata[i]))
      return TRUE;
  return FALSE;
}

/* A name with a post beside, above or below it. */
static gboolean
is_signature (const Reader *self, guint index)
{
  return holds_post (self->sheet, index) || (index > 0 && holds_post (self->sheet, index - 1))
         || holds_post (self->sheet, index + 1);
}

/* Above a header, a row is a title unless it looks like the pupils. Among bare names, it must stand
 * apart from the header, or begin one of several lists that all begin so. */
static SgDoubt
doubt_title (const Reader *self, guint index)
{
  const Facts *facts = &self->facts[index];
  const SgSheetRow *next = sg_sheet_get_row (self->sheet, index + 1);
  gboolean fills_header = next == facts->header && !next->after_gap
                          && !sg_list_is_labelled (facts->source->cells)
                          && next->cells->len == facts->source->cells->len
                          && sg_cells_count (next->cells) == sg_cells_count (facts->source->cells);

  if (self->is_table)
    return is_surely_pupil (facts) && (facts->has_number || fills_header) ? SG_DOUBT_STRAY
                                                                          : SG_DOUBT_NONE;
  return !facts->is_named || (!self->has_pupils && !self->headed && next->after_gap)
                 || (facts->source->after_gap && next->is_header && self->n_headers > 1
                     && self->facts[0].is_named && !self->facts[0].source->is_header)
             ? SG_DOUBT_NONE
             : SG_DOUBT_STRAY;
}

/* A form's empty rows have only numbers that count them. Any other number is somebody's. */
static gboolean
has_own_number (const Facts *facts)
{
  const char *cell = facts->fields[SG_ROLE_NUMBER];
  const char *above = facts->source->after_gap ? NULL : (facts - 1)->fields[SG_ROLE_NUMBER];
  guint64 number = is_number (cell) ? g_ascii_strtoull (cell, NULL, 10) : 0;

  return number > 0 && !sg_list_is_labelled (facts->source->cells)
         && (above == NULL || number != g_ascii_strtoull (above, NULL, 10) + 1
             || number > facts->source->number);
}

static void
judge (Reader *self, guint index, SgListRow *row)
{
  const Facts *facts = &self->facts[index];
  gboolean follows = index > 0 && (row - 1)->is_pupil && !facts->source->after_gap;
  gboolean begins = self->headed && !self->has_pupils;
  gboolean is_lone = facts->is_named && sg_cells_count (facts->source->cells) == 1;
  gboolean is_above_header = !self->headed && facts->header != NULL;
  gboolean is_whole = facts->is_named && facts->has_number;

  if (!is_above_header && !is_whole && is_lone && !self->headed && self->n_headers > 0
      && sg_regex_matches (SENTENCE, facts->name))
    return;
  if (is_above_header || (!is_whole && is_lone && facts->before_header && !follows && !begins))
    row->doubt = doubt_title (self, index);
  else if (is_whole || ((is_lone || is_surely_pupil (facts)) && (!self->numbered || follows)))
    row->is_pupil = TRUE;
  else if (facts->has_number
           && (facts->name != NULL ? !sg_list_is_footnote (facts->name)
                                   : facts->word != NULL || has_own_number (facts)))
    row->doubt = SG_DOUBT_NAMELESS;
  else if ((facts->word != NULL && !sg_list_is_labelled (facts->source->cells)
            && !is_signature (self, index) && (!facts->before_header || is_surely_pupil (facts)))
           || (facts->name != NULL && !facts->before_header && sg_list_is_noted_name (facts->name)))
    row->doubt = SG_DOUBT_STRAY;

  /* A sheet without the others' header may be about anything. A lone name may be the next title. */
  if (row->is_pupil
      && ((!self->headed && self->n_headers > 0)
          || (is_lone && self->is_table && index + 1 < self->sheet->rows->len
              && sg_sheet_get_row (self->sheet, index + 1)->is_header)))
    row->doubt = SG_DOUBT_STRAY;
  /* A formula's error, or several names in one cell. */
  if (row->is_pupil && sg_regex_matches ("(?:^| )#\\pL| .*\\n.* ", facts->name))
    {
      row->is_pupil = FALSE;
      row->doubt = SG_DOUBT_NAMELESS;
    }
}

static void
judge_all (Reader *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const SgSheetRow *source = sg_sheet_get_row (self->sheet, i);
      SgListRow *row = &g_array_index (self->rows, SgListRow, i);

      if (source->is_header
          || (i > 0 && source->page != sg_sheet_get_row (self->sheet, i - 1)->page))
        {
          self->headed = source->is_header;
          self->has_pupils = self->numbered = FALSE;
        }
      if (!source->is_header)
        judge (self, i, row);
      if (row->is_pupil)
        self->numbered = self->facts[i].has_number && (self->numbered || !self->has_pupils);
      self->has_pupils |= row->is_pupil;
    }
}

/* Each cell is a title, and so are all together, as "Class:" and "5A" are. */
static void
add_titles (GPtrArray *titles, const GPtrArray *cells)
{
  guint most = titles->len + MOST_TITLE_CELLS;

  g_ptr_array_add (titles, sg_cells_join (cells));
  for (guint i = 0; i < cells->len && titles->len < most; i++)
    if (cells->pdata[i] != NULL)
      g_ptr_array_add (titles, g_strdup (cells->pdata[i]));
}

/* A part begins with a sheet, and with the first row after pupils that is none. */
static GArray *
find_parts (Reader *self)
{
  GArray *parts = sg_list_parts_new ();
  SgListPart *part = NULL;
  guint n_pages = 0;
  guint first = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      guint page = sg_sheet_get_row (self->sheet, i)->page;
      gboolean turns = part == NULL || page != sg_sheet_get_row (self->sheet, first - 1)->page;

      if (!g_array_index (self->rows, SgListRow, i).is_pupil)
        continue;
      n_pages += turns;
      if (turns || first < i)
        part = sg_list_parts_add (parts, turns ? self->sheet->pages->pdata[page] : NULL);
      for (; first < i; first++)
        {
          Facts *above = &self->facts[first];
          SgDoubt doubt = g_array_index (self->rows, SgListRow, first).doubt;

          above->part = parts->len - 1 - (parts->len > 1 && !above->before_header);
          if (above->source->page == page && !above->source->is_header
              && (doubt == SG_DOUBT_NONE || (above->name == NULL && !above->has_number))
              && !(above->word != NULL && is_signature (self, first)))
            add_titles (part->titles, above->source->cells);
        }
      self->facts[first++].part = parts->len - 1;
    }
  if (part == NULL)
    sg_list_parts_add (parts, NULL);
  for (; first < self->rows->len; first++)
    self->facts[first].part = parts->len - 1;
  sg_list_parts_name (parts, n_pages);
  return parts;
}

/* The header's, unless many names are Turkish. Without one, any Turkish letter tells. */
static gboolean
is_turkish (const Reader *self, const GArray *columns)
{
  const char *title = NULL;
  guint n_turkish = 0;
  guint n_names = 0;

  for (guint i = 0; i < columns->len && title == NULL; i++)
    if (g_array_index (columns, SgListColumn, i).heading <= SG_HEADING_SURNAME
        || g_array_index (columns, SgListColumn, i).role == SG_ROLE_FULL_NAME)
      title = g_array_index (columns, SgListColumn, i).title;
  for (guint i = 0; i < self->rows->len; i++)
    if (self->facts[i].name != NULL
        && (title == NULL || g_array_index (self->rows, SgListRow, i).is_pupil))
      {
        n_names++;
        n_turkish += sg_regex_matches (TURKISH, self->facts[i].name);
      }
  if (title == NULL)
    return n_turkish > 0;
  return !sg_list_is_english_heading (title) || 2 * n_turkish >= n_names;
}

static char *
to_line (const char *text)
{
  return g_strdelimit (g_strdup (text != NULL ? text : ""), "\n", ' ');
}

/* A lone letter is a section of the title's year. */
static char *
make_class (const char *cell, const char *titled)
{
  g_autofree char *line = to_line (cell != NULL ? cell : titled);
  char *found = cell != NULL ? sg_list_find_class (line) : NULL;

  if (cell != NULL && titled != NULL && sg_regex_matches ("^\\pL$", line))
    return g_strconcat (titled, "/", line, NULL);
  return found != NULL ? found : g_steal_pointer (&line);
}

static void
fill (Reader *self, const GArray *parts, gboolean turkish)
{
  /* A merged cell names the class once. */
  const char *merged = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Facts *facts = &self->facts[i];
      SgListRow *row = &g_array_index (self->rows, SgListRow, i);
      g_autofree char *line = to_line (facts->name != NULL ? facts->name : facts->word);
      g_autofree char *name = sg_regex_replace ("^(?:[-*•◦▪·–] |\\d+ ?[.)] ?(?=\\D))", line, "");
      g_autofree char *number = to_line (facts->fields[SG_ROLE_NUMBER]);

      if (!row->is_pupil || (i > 0 && facts->part != (facts - 1)->part))
        merged = NULL;
      if (facts->fields[SG_ROLE_CLASS] != NULL && !facts->source->is_header)
        merged = facts->fields[SG_ROLE_CLASS];
      row->class_name =
          make_class (merged, g_array_index (parts, SgListPart, facts->part).class_name);
      /* A spreadsheet may write a whole number with decimals. */
      row->number = sg_regex_replace ("^\\D++$|^(\\d+)[.,]00?$", number, "\\1");
      row->name =
          sg_name_soften (name, turkish || sg_regex_matches (TURKISH_ONLY, name) ? "tr" : "en");
      if (row->is_pupil && !sg_list_row_fits (row))
        *row = (SgListRow){ FALSE, SG_DOUBT_TOO_LONG, row->class_name, row->number, row->name };
    }
}

static void
row_clear (gpointer data)
{
  SgListRow *row = data;

  g_free (row->class_name);
  g_free (row->number);
  g_free (row->name);
  g_free (row->listed);
}

gboolean
sg_list_row_fits (const SgListRow *row)
{
  return *row->name != '\0' && g_utf8_strlen (row->name, -1) <= SG_LONGEST_NAME
         && g_utf8_strlen (row->number, -1) <= SG_LONGEST_NAME
         && g_utf8_strlen (row->class_name, -1) <= SG_LONGEST_NAME;
}

GArray *
sg_list_rows_read (const SgSheet *sheet, const GArray *columns)
{
  guint n_rows = sheet->rows->len;
  g_autofree Facts *facts = g_new0 (Facts, n_rows + 1);
  Reader self = { sheet, facts, g_array_new (FALSE, TRUE, sizeof (SgListRow)) };
  g_autoptr (GArray) parts = NULL;

  g_array_set_clear_func (self.rows, row_clear);
  g_array_set_size (self.rows, n_rows);
  for (guint i = n_rows; i-- > 0;)
    {
      const Facts *next = &facts[i + 1];

      facts[i] = gather (sg_sheet_get_row (sheet, i), columns);
      if (next->source != NULL && next->source->page == facts[i].source->page)
        {
          facts[i].header = next->source->is_header ? next->source : next->header;
          facts[i].before_header =
              (next->source->is_header || next->before_header) && !is_surely_pupil (&facts[i]);
        }
      self.n_headers += facts[i].source->is_header;
      self.is_table |= is_surely_pupil (&facts[i]);
    }
  judge_all (&self);
  parts = find_parts (&self);
  fill (&self, parts, is_turkish (&self, columns));
  for (guint i = 0; i < n_rows; i++)
    {
      for (SgRole role = 0; role < SG_N_ROLES; role++)
        g_free (facts[i].fields[role]);
      g_free (facts[i].name);
    }
  return self.rows;
}
