/* A crosstable's sums, and the notation of its cells. */
#include "tournament/sg-crosstable.h"

#include <string.h>

#include "util/sg-regex.h"

/* By half points. */
static const char signs[] = "-=+";

guint
sg_crosstable_count_halves (const SgCrosstable *self, guint player)
{
  guint halves = 0;

  for (guint round = 0; round < self->n_rounds; round++)
    halves += self->cells[player][round].halves;
  return halves;
}

SgEntrants
sg_crosstable_find_opponents (const SgCrosstable *self, guint player, SgCellKind kind)
{
  SgEntrants opponents = 0;

  for (guint round = 0; round < self->n_rounds; round++)
    if (self->cells[player][round].kind == kind)
      opponents |= sg_entrant_bit (self->cells[player][round].opponent);
  return opponents;
}

char *
sg_cell_to_string (SgCell cell)
{
  const char *role = cell.starts ? "W" : "B";

  if (cell.kind == SG_CELL_ABSENT)
    return g_strdup ("--");
  if (cell.kind == SG_CELL_BYE)
    return g_strdup_printf ("%cBYE", signs[cell.halves]);
  return g_strdup_printf ("%c%s%u", signs[cell.halves], cell.kind == SG_CELL_GAME ? role : "F",
                          cell.opponent + 1U);
}

gboolean
sg_cell_parse (const char *text, SgCell *cell, guint *number)
{
  g_autofree char *tight = sg_regex_replace ("\\s", text, "");
  g_autofree char *dashed = sg_regex_replace ("[\\p{Pd}\\x{2212}]", tight, "-");
  g_autofree char *plain = g_ascii_strup (dashed, -1);

  *cell = (SgCell){ SG_CELL_ABSENT };
  *number = 0;
  /* Editors make one long dash of two short ones. */
  if (sg_regex_matches ("^--?$", plain))
    return TRUE;
  if (!sg_regex_matches ("^(?:[+=]BYE|(?:[-+=][WB]|[-+]F)[0-9]{1,6})$", plain))
    return FALSE;
  cell->halves = (guint8) (strchr (signs, plain[0]) - signs);
  cell->starts = plain[1] == 'W';
  cell->kind = plain[1] == 'F' ? SG_CELL_FORFEIT : SG_CELL_GAME;
  if (plain[2] == 'Y')
    cell->kind = SG_CELL_BYE;
  else
    *number = (guint) g_ascii_strtoull (plain + 2, NULL, 10);
  return TRUE;
}
