/* Reading a crosstable's cells and checking them against each other, and writing one. */
#include "tournament/sg-crosstable-file.h"

#include <stdlib.h>
#include <string.h>

#include "lists/sg-csv.h"
#include "lists/sg-list-file.h"
#include "util/sg-error.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"
#include "util/sg-text.h"

enum
{
  MOST_NUMBER = 999999,
  NO_COLUMN = SG_SHEET_MOST_COLUMNS
};

typedef struct
{
  guint number;
  const SgSheetRow *row;
} Line;

typedef struct
{
  const SgSheetRow *header;
  guint number_column;
  guint name_column;
  guint round_columns[SG_MOST_ROUNDS];
  Line lines[SG_MOST_ENTRANTS];
  SgCrosstable *table;
  GError **error;
} Reader;

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (Reader *self, const SgSheetRow *row, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list values;

  va_start (values, format);
  cause = g_strdup_vprintf (format, values);
  va_end (values);
  return sg_fail (self->error, SG_ERROR_BAD_FILE, _("Line %u: %s"), row->number, cause);
}

static guint
find_column (const SgSheetRow *row, const char *heading)
{
  for (guint i = 0; i < row->cells->len; i++)
    if (row->cells->pdata[i] != NULL && g_ascii_strcasecmp (row->cells->pdata[i], heading) == 0)
      return i;
  return NO_COLUMN;
}

static gboolean
is_round_column (const Reader *self, guint column)
{
  const char *heading = sg_cells_get (self->header->cells, column);

  return heading != NULL && sg_regex_matches ("^r[0-9]+$", heading);
}

static gboolean
read_header (Reader *self)
{
  guint n_rounds = 0;

  for (guint i = 0; i < self->header->cells->len; i++)
    n_rounds += is_round_column (self, i);
  if (n_rounds > SG_MOST_ROUNDS)
    return refuse (self, self->header, _("A crosstable can have at most 64 rounds."));
  for (guint round = 0; round < n_rounds; round++)
    {
      g_autofree char *heading = g_strdup_printf ("r%u", round + 1);

      self->round_columns[round] = find_column (self->header, heading);
      if (self->round_columns[round] == NO_COLUMN)
        return refuse (self, self->header, _("The header has no column “%s”."), heading);
    }
  self->table->n_rounds = n_rounds;
  return TRUE;
}

/* The index of the player with a number, or SG_NOBODY. */
static guint
find_player (const Reader *self, guint number)
{
  for (guint i = 0; i < self->table->n_players; i++)
    if (self->lines[i].number == number)
      return i;
  return SG_NOBODY;
}

/* Other columns, such as one of points, are ignored. A result in one would be lost. */
static gboolean
has_stray_result (const Reader *self, const SgSheetRow *row)
{
  for (guint column = 0; column < row->cells->len; column++)
    {
      SgCell cell;
      guint number;

      if (!is_round_column (self, column) && column != self->name_column
          && row->cells->pdata[column] != NULL
          && sg_cell_parse (row->cells->pdata[column], &cell, &number)
          && cell.kind != SG_CELL_ABSENT)
        return TRUE;
    }
  return FALSE;
}

static gboolean
add_line (Reader *self, const SgSheetRow *row)
{
  const char *text = sg_cells_get (row->cells, self->number_column);
  g_autofree char *quoted = sg_excerpt (text != NULL ? text : "");
  g_autofree char *whole = sg_regex_replace ("[.,]0{0,2}$", text != NULL ? text : "", "");
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (whole, 10, 1, MOST_NUMBER, &number, NULL))
    return refuse (self, row, _("“%s” is not a player’s number."), quoted);
  for (const Line *line = self->lines; line < self->lines + self->table->n_players; line++)
    if (line->number == number)
      return refuse (self, row, _("Number %u is on line %u too."), line->number,
                     line->row->number);
  if (self->table->n_players == SG_MOST_ENTRANTS)
    return refuse (self, row, _("A tournament can have at most 64 players."));
  if (has_stray_result (self, row))
    return refuse (self, row, _("There is a result in a column that the header gives no round."));
  self->lines[self->table->n_players++] = (Line){ (guint) number, row };
  return TRUE;
}

/* A title may stand above the header. */
static gboolean
find_lines (Reader *self, const SgSheet *sheet)
{
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const SgSheetRow *row = sg_sheet_get_row (sheet, i);

      if (self->header != NULL)
        {
          if (!add_line (self, row))
            return FALSE;
          continue;
        }
      self->number_column = find_column (row, "no");
      self->name_column = find_column (row, "name");
      if (self->number_column != NO_COLUMN && self->name_column != NO_COLUMN)
        self->header = row;
      if (self->header != NULL && !read_header (self))
        return FALSE;
    }
  if (self->header == NULL)
    return refuse (self, &(SgSheetRow){ .number = 1 },
                   _("A crosstable begins with a header: no, name, r1, r2 and so on."));
  return self->table->n_players >= 2
         || refuse (self, self->header, _("At least two players must follow the header."));
}

static const char *
get_text (const Reader *self, guint player, guint round)
{
  return sg_cells_get (self->lines[player].row->cells, self->round_columns[round]);
}

/* The header may name rounds that are still to come. */
static void
drop_empty_rounds (Reader *self)
{
  for (; self->table->n_rounds > 0; self->table->n_rounds--)
    for (guint player = 0; player < self->table->n_players; player++)
      if (get_text (self, player, self->table->n_rounds - 1) != NULL)
        return;
}

static gboolean
read_cell (Reader *self, guint player, guint round)
{
  const SgSheetRow *row = self->lines[player].row;
  const char *text = get_text (self, player, round);
  SgCell *cell = &self->table->cells[player][round];
  g_autofree char *quoted = NULL;
  guint number = 0;

  if (text == NULL)
    return refuse (self, row, _("Round %u has no result. Write “--” for an absence."), round + 1);
  if (!sg_cell_parse (text, cell, &number))
    {
      quoted = sg_excerpt (text);
      return refuse (self, row, _("In round %u, “%s” is not a result such as +W9, -F11 or =BYE."),
                     round + 1, quoted);
    }
  if (!sg_cell_has_opponent (*cell))
    return TRUE;
  cell->opponent = (guint8) find_player (self, number);
  if (cell->opponent == SG_NOBODY)
    return refuse (self, row, _("In round %u the opponent is number %u, whom no line has."),
                   round + 1, number);
  return cell->opponent != player
         || refuse (self, row, _("In round %u the player is their own opponent."), round + 1);
}

/* NULL if two cells tell of the same table. Both players may forfeit. */
static const char *
find_contradiction (SgCell mine, SgCell theirs, guint player)
{
  guint halves = (guint) mine.halves + theirs.halves;

  if (!sg_cell_has_opponent (theirs) || theirs.opponent != player)
    return _("They do not name each other.");
  if (mine.kind != theirs.kind)
    return _("One has a game, and the other a forfeit.");
  if (halves != SG_HALVES_WIN && (mine.kind == SG_CELL_GAME || halves != 0))
    return _("The results do not add up to one point.");
  if (mine.kind == SG_CELL_GAME && mine.starts == theirs.starts)
    return _("One of them must have W, and the other B.");
  return NULL;
}

static gboolean
check_cell (Reader *self, guint player, guint round)
{
  SgCell cell = self->table->cells[player][round];
  const char *cause =
      sg_cell_has_opponent (cell)
          ? find_contradiction (cell, self->table->cells[cell.opponent][round], player)
          : NULL;
  g_autofree char *mine = NULL;
  g_autofree char *theirs = NULL;

  if (cause == NULL)
    return TRUE;
  mine = sg_text_to_line (get_text (self, player, round));
  theirs = sg_text_to_line (get_text (self, cell.opponent, round));
  return refuse (
      self, self->lines[player].row,
      /* Translators: the last %s is a sentence, such as "They do not name each other." */
      _("In round %u, “%s” contradicts “%s” on line %u. %s"), round + 1, mine, theirs,
      self->lines[cell.opponent].row->number, cause);
}

static gboolean
visit_cells (Reader *self, gboolean (*visit) (Reader *self, guint player, guint round))
{
  for (guint player = 0; player < self->table->n_players; player++)
    for (guint round = 0; round < self->table->n_rounds; round++)
      if (!visit (self, player, round))
        return FALSE;
  return TRUE;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const Line *) a)->number - (int) ((const Line *) b)->number;
}

SgCrosstable *
sg_crosstable_read (const char *data, gsize length, guint numbers[SG_MOST_ENTRANTS], GError **error)
{
  g_autofree SgCrosstable *table = g_new0 (SgCrosstable, 1);
  g_autoptr (SgSheet) sheet = NULL;
  Reader self = { .table = table, .error = error };

  if (length > SG_CROSSTABLE_MOST_BYTES)
    {
      sg_fail (error, SG_ERROR_BAD_FILE, _("A crosstable can be at most 1 MiB large."));
      return NULL;
    }
  sheet = sg_list_file_read (data, length);
  if (sheet->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&sheet->error));
      return NULL;
    }
  if (!find_lines (&self, sheet))
    return NULL;
  qsort (self.lines, table->n_players, sizeof (Line), compare_lines);
  drop_empty_rounds (&self);
  for (guint i = 0; i < table->n_players; i++)
    numbers[i] = self.lines[i].number;
  return visit_cells (&self, read_cell) && visit_cells (&self, check_cell)
             ? g_steal_pointer (&table)
             : NULL;
}

char *
sg_crosstable_write (const SgCrosstable *self, const char *const *names)
{
  GString *text = g_string_new ("no\tname");

  for (guint round = 0; round < self->n_rounds; round++)
    g_string_append_printf (text, "\tr%u", round + 1);
  for (guint player = 0; player < self->n_players; player++)
    {
      g_string_append_printf (text, "\n%u\t", player + 1);
      if (sg_regex_matches ("^[-+=@]|[\",;]", names[player]))
        sg_csv_write_text (text, names[player]);
      else
        g_string_append (text, names[player]);
      for (guint round = 0; round < self->n_rounds; round++)
        {
          g_autofree char *cell = sg_cell_to_string (self->cells[player][round]);

          g_string_append_printf (text, "\t%s", cell);
        }
    }
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
