/* Points and tie-breaks. */
#include "tournament/sg-ranking.h"

const SgMeasure *
sg_system_get_measures (SgSystem system)
{
  static const SgMeasure measures[SG_N_SYSTEMS][SG_MEASURES_PER_SYSTEM] = {
    { SG_MEASURE_POINTS, SG_MEASURE_BUCHHOLZ_CUT, SG_MEASURE_BUCHHOLZ, SG_MEASURE_SONNEBORN },
    { SG_MEASURE_POINTS, SG_MEASURE_ENCOUNTER, SG_MEASURE_WINS, SG_MEASURE_SONNEBORN },
  };

  return measures[system];
}

/* As opposed to missing the round, forfeiting it, or asking for a bye. */
static gboolean
was_available (SgCell cell)
{
  return cell.kind == SG_CELL_GAME || cell.halves == SG_HALVES_WIN;
}

/* Nobody should suffer for an opponent who has left, so that one draws the remaining rounds. */
static guint
count_as_opponent (const SgCrosstable *table, guint player)
{
  guint halves = sg_crosstable_count_halves (table, player);

  for (guint round = table->n_rounds; round > 0 && !was_available (table->cells[player][round - 1]);
       round--)
    halves += table->cells[player][round - 1].kind == SG_CELL_ABSENT;
  return halves;
}

guint
sg_ranking_count_faced (const SgCrosstable *table, guint player, guint round)
{
  SgCell cell = table->cells[player][round];
  guint most = sg_cell_has_opponent (cell) ? count_as_opponent (table, cell.opponent)
                                           : table->n_rounds * SG_HALVES_DRAW;

  return cell.kind == SG_CELL_GAME ? most : MIN (most, sg_crosstable_count_halves (table, player));
}

static void
measure_swiss (const SgCrosstable *table, SgRank *rank)
{
  guint lowest = G_MAXUINT;
  guint lowest_missed = G_MAXUINT;

  for (guint round = 0; round < table->n_rounds; round++)
    {
      SgCell cell = table->cells[rank->player][round];
      guint faced = sg_ranking_count_faced (table, rank->player, round);

      rank->quarters[SG_MEASURE_BUCHHOLZ] += 2 * faced;
      rank->quarters[SG_MEASURE_SONNEBORN] += faced * cell.halves;
      lowest = MIN (lowest, faced);
      if (!was_available (cell))
        lowest_missed = MIN (lowest_missed, faced);
    }
  if (table->n_rounds > 0)
    rank->quarters[SG_MEASURE_BUCHHOLZ_CUT] =
        rank->quarters[SG_MEASURE_BUCHHOLZ]
        - 2 * (lowest_missed != G_MAXUINT ? lowest_missed : lowest);
}

static void
measure_all_play_all (const SgCrosstable *table, SgRank *rank)
{
  for (guint round = 0; round < table->n_rounds; round++)
    {
      SgCell cell = table->cells[rank->player][round];

      if (!sg_cell_has_opponent (cell))
        continue;
      rank->quarters[SG_MEASURE_WINS] += cell.halves == SG_HALVES_WIN ? SG_QUARTERS : 0;
      rank->quarters[SG_MEASURE_SONNEBORN] +=
          sg_crosstable_count_halves (table, cell.opponent) * cell.halves;
    }
}

/* Scores the games among some players, if they have all met. */
static void
measure_encounter (const SgCrosstable *table, SgRank *ranks, guint n)
{
  SgEntrants tied = 0;

  for (guint i = 0; i < n; i++)
    tied |= sg_entrant_bit (ranks[i].player);
  for (guint i = 0; i < n; i++)
    if ((tied & ~sg_crosstable_find_opponents (table, ranks[i].player, SG_CELL_GAME)
         & ~sg_crosstable_find_opponents (table, ranks[i].player, SG_CELL_FORFEIT))
        != sg_entrant_bit (ranks[i].player))
      return;
  for (guint i = 0; i < n; i++)
    {
      ranks[i].has_encounter = TRUE;
      ranks[i].quarters[SG_MEASURE_ENCOUNTER] = 0;
      for (guint round = 0; round < table->n_rounds; round++)
        {
          SgCell cell = table->cells[ranks[i].player][round];

          if (sg_cell_has_opponent (cell) && sg_entrants_have (tied, cell.opponent))
            ranks[i].quarters[SG_MEASURE_ENCOUNTER] += 2U * cell.halves;
        }
    }
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const SgRank *one = a;
  const SgRank *other = b;
  SgMeasure measure = *(const SgMeasure *) data;

  return one->quarters[measure] != other->quarters[measure]
             ? (int) other->quarters[measure] - (int) one->quarters[measure]
             : (int) one->player - (int) other->player;
}

/* Orders `n` players who are equal so far, by the measures from `measures` up to `end`. */
static void
part (const SgCrosstable *table, SgRank *ranks, guint n, const SgMeasure *measures,
      const SgMeasure *end)
{
  SgMeasure measure;
  guint encounters[SG_MOST_ENTRANTS];

  if (n < 2 || measures == end)
    return;
  measure = *measures;
  if (measure == SG_MEASURE_ENCOUNTER)
    measure_encounter (table, ranks, n);
  g_qsort_with_data (ranks, (int) n, sizeof (SgRank), compare_ranks, &measure);
  for (guint i = 0; i < n; i++)
    encounters[i] = ranks[i].quarters[SG_MEASURE_ENCOUNTER];
  for (guint from = 0, to = 0; from < n; from = to)
    {
      while (to < n && ranks[to].quarters[measure] == ranks[from].quarters[measure])
        to++;
      /* Fewer who are still equal have fewer games among them, which may part them. */
      part (table, ranks + from, to - from,
            measures + (measure != SG_MEASURE_ENCOUNTER || to - from == n), end);
      if (to < n)
        ranks[to - 1].lead = measure;
    }
  /* What is shown is the score among all who had the same points. */
  for (guint i = 0; i < n && measure == SG_MEASURE_ENCOUNTER; i++)
    ranks[i].quarters[SG_MEASURE_ENCOUNTER] = encounters[i];
}

void
sg_ranking_make (const SgCrosstable *table, SgSystem system, SgRank ranks[SG_MOST_ENTRANTS])
{
  const SgMeasure *measures = sg_system_get_measures (system);

  for (guint player = 0; player < table->n_players; player++)
    {
      ranks[player] = (SgRank){ player, .lead = SG_N_MEASURES };
      ranks[player].quarters[SG_MEASURE_POINTS] = 2 * sg_crosstable_count_halves (table, player);
      (system == SG_SYSTEM_SWISS ? measure_swiss : measure_all_play_all) (table, &ranks[player]);
    }
  part (table, ranks, table->n_players, measures, measures + SG_MEASURES_PER_SYSTEM);
  for (guint i = 0; i < table->n_players; i++)
    ranks[i].place = i > 0 && ranks[i - 1].lead == SG_N_MEASURES ? ranks[i - 1].place : i + 1;
}
