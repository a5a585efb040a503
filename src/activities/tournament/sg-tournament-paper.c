/* Pairings and standings on paper: a heading, a table, and notes below it. */
#include "activities/tournament/sg-tournament-paper.h"

#include "activities/tournament/sg-standings.h"
#include "paper/sg-type.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* In points. */
enum
{
  TITLE_HEIGHT = 58,
  HEAD_HEIGHT = 26,
  LEAST_ROW_HEIGHT = 18,
  MOST_ROW_HEIGHT = 34,
  PADDING = 5,
  MOST_COLUMNS = 6
};

static const SgType note_type = { 9 };

typedef struct
{
  const char *heading;
  /* 0 for a name, which gets a share of what the others leave. */
  double width;
  gboolean bold;
} Column;

typedef struct
{
  char *title;
  char *subtitle;
  guint n_columns;
  Column columns[MOST_COLUMNS];
  /* Row by row. */
  GPtrArray *cells;
  GString *notes;
} Sheet;

static void
sheet_free (gpointer data)
{
  Sheet *self = data;

  g_free (self->title);
  g_free (self->subtitle);
  g_ptr_array_unref (self->cells);
  g_string_free (self->notes, TRUE);
  g_free (self);
}

static guint
count_rows (const Sheet *self)
{
  return self->cells->len / self->n_columns;
}

static double
find_room (const Sheet *self, SgArea area)
{
  return MAX (LEAST_ROW_HEIGHT, area.height - TITLE_HEIGHT - HEAD_HEIGHT - 2 * PADDING
                                    - sg_type_get_height (note_type, self->notes->str, area.width));
}

static guint
count_pages (gpointer data, SgArea area)
{
  guint most = (guint) (find_room (data, area) / LEAST_ROW_HEIGHT);

  return (count_rows (data) + most - 1) / most;
}

static double
find_width (const Sheet *self, guint column, SgArea area)
{
  guint n_names = 0;

  if (self->columns[column].width > 0)
    return self->columns[column].width;
  for (guint i = 0; i < self->n_columns; i++)
    {
      area.width -= self->columns[i].width;
      n_names += self->columns[i].width == 0;
    }
  return area.width / MAX (n_names, 1);
}

/* Without `cells`, it is the head. */
static void
paint_row (const Sheet *self, cairo_t *cr, char **cells, double y, SgArea size)
{
  double x = 0;

  for (guint i = 0; i < self->n_columns; i++)
    {
      const Column *column = &self->columns[i];
      const char *text = cells != NULL ? cells[i] : column->heading;
      double width = find_width (self, i, size) - 2 * PADDING;
      SgType type = { cells != NULL ? MIN (13, size.height * 0.6) : 8.5,
                      cells == NULL || column->bold,
                      column->width > 0 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT, size.height };

      /* A long name is made smaller before it is cut. */
      if (column->width == 0)
        type.size *= CLAMP (0.98 * width / MAX (1, sg_type_get_width (type, text)), 0.65, 1);
      sg_type_show (cr, type, text, x + PADDING,
                    y + (size.height - sg_type_get_height (type, text, width)) / 2, width);
      x += width + 2 * PADDING;
    }
  cairo_set_line_width (cr, cells != NULL ? 0.3 : 1.1);
  cairo_move_to (cr, 0, y + size.height);
  cairo_rel_line_to (cr, size.width, 0);
  cairo_stroke (cr);
}

static void
paint (gpointer data, cairo_t *cr, guint page, SgArea area)
{
  const Sheet *self = data;
  guint n_pages = count_pages (data, area);
  guint per_page = (count_rows (self) + n_pages - 1) / n_pages;
  double height = MIN (MOST_ROW_HEIGHT, find_room (self, area) / per_page);
  double y = TITLE_HEIGHT + HEAD_HEIGHT;

  sg_type_show (cr, (SgType){ 20, TRUE, .most_height = 28 }, self->title, 0, 0, area.width);
  sg_type_show (cr, (SgType){ 11, .most_height = 28 }, self->subtitle, 0, 28, area.width);
  paint_row (self, cr, NULL, TITLE_HEIGHT, (SgArea){ area.width, HEAD_HEIGHT });
  for (guint row = page * per_page; row < MIN (count_rows (self), (page + 1) * per_page); row++)
    {
      paint_row (self, cr, (char **) self->cells->pdata + (gsize) row * self->n_columns, y,
                 (SgArea){ area.width, height });
      y += height;
    }
  sg_type_show (cr, note_type, self->notes->str, 0, y + 2 * PADDING, area.width);
}

/* Takes `title`. */
static Sheet *
begin (SgOpenTournament *open, char *title)
{
  g_autofree char *label = sg_tournament_dup_label (sg_open_tournament_get (open));
  g_autofree char *date = sg_open_tournament_dup_date (open);
  Sheet sheet = { title, g_strjoin (" · ", "Sekizgen", label, date, NULL),
                  .cells = g_ptr_array_new_with_free_func (g_free), .notes = g_string_new (NULL) };

  return g_memdup2 (&sheet, sizeof sheet);
}

static void
add_column (Sheet *self, const char *heading, double width, gboolean bold)
{
  self->columns[self->n_columns++] = (Column){ heading, width, bold };
}

static SgPaper *
finish (Sheet *self)
{
  static const SgPaperFuncs funcs = { count_pages, paint, sheet_free };

  return sg_paper_new (self->title, &funcs, self);
}

static const char *
spell_result (const SgPair *pair)
{
  static const char *const results[SG_N_PAIR_RESULTS] = { "___ : ___", "1 : 0", "½ : ½", "0 : 1",
                                                          "– : +",     "+ : –", "– : –" };

  return sg_pair_is_bye (pair) ? "1" : results[pair->result];
}

SgPaper *
sg_pairings_to_paper (SgOpenTournament *open, guint round)
{
  const SgTournament *tournament = sg_open_tournament_get (open);
  const SgPairing *pairing = &tournament->rounds[round];
  Sheet *self =
      begin (open, g_strdup_printf (_("Round %1$u of %2$u"), round + 1, tournament->n_planned));
  gboolean has_forfeit = FALSE;

  add_column (self, C_("in a tournament", "Table"), 46, TRUE);
  add_column (self, _("Starts the Game"), 0, FALSE);
  add_column (self, _("Result"), 84, FALSE);
  add_column (self, _("Plays Second"), 0, FALSE);
  for (const SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
    {
      gboolean is_bye = sg_pair_is_bye (pair);

      g_ptr_array_add (self->cells,
                       is_bye ? g_strdup ("")
                              : g_strdup_printf ("%u", (guint) (pair - pairing->pairs) + 1));
      g_ptr_array_add (self->cells, sg_open_tournament_dup_name (open, pair->first));
      g_ptr_array_add (self->cells, g_strdup (spell_result (pair)));
      g_ptr_array_add (self->cells, is_bye ? g_strdup (_("Bye: no game this round"))
                                           : sg_open_tournament_dup_name (open, pair->second));
      has_forfeit |= pair->result >= SG_PAIR_FIRST_ABSENT;
    }
  if (has_forfeit)
    g_string_append (self->notes,
                     _("A player with – was absent, and one with + wins by forfeit."));
  return finish (self);
}

SgPaper *
sg_standings_to_paper (SgOpenTournament *open)
{
  g_autoptr (SgStandings) standings = sg_standings_new (open);
  const SgMeasure *measures = sg_system_get_measures (standings->system);
  Sheet *self = begin (open, sg_standings_dup_heading (standings));

  add_column (self, C_("in standings", "Place"), 42, TRUE);
  add_column (self, _("Full Name"), 0, FALSE);
  for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
    {
      add_column (self, sg_measure_get_name (measures[i]), i == 0 ? 48 : 70, i == 0);
      g_string_append_printf (self->notes, "%s%s: %s", i > 0 ? "\n" : "",
                              sg_measure_get_name (measures[i]), sg_measure_explain (measures[i]));
    }
  for (const SgRank *rank = standings->ranks; rank < standings->ranks + standings->table->n_players;
       rank++)
    {
      g_ptr_array_add (self->cells, g_strdup_printf ("%u", rank->place));
      g_ptr_array_add (self->cells, sg_standings_dup_name (standings, rank->player));
      for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
        g_ptr_array_add (self->cells, measures[i] != SG_MEASURE_ENCOUNTER || rank->has_encounter
                                          ? sg_quarters_to_string (rank->quarters[measures[i]])
                                          : g_strdup (""));
    }
  return finish (self);
}
