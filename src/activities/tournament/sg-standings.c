/* Tie-breaks in plain words. */
#include "activities/tournament/sg-standings.h"

#include "util/sg-i18n.h"

SgStandings *
sg_standings_new (SgOpenTournament *open)
{
  const SgTournament *tournament = sg_open_tournament_get (open);
  SgStandings *self = g_new0 (SgStandings, 1);

  self->open = g_object_ref (open);
  self->table =
      sg_tournament_dup_crosstable (tournament, sg_tournament_count_finished_rounds (tournament));
  self->system = tournament->system;
  sg_ranking_make (self->table, self->system, self->ranks);
  return self;
}

void
sg_standings_free (SgStandings *self)
{
  g_object_unref (self->open);
  g_free (self->table);
  g_free (self);
}

char *
sg_standings_dup_heading (const SgStandings *self)
{
  if (sg_tournament_is_over (sg_open_tournament_get (self->open)))
    return g_strdup (_("Final Standings"));
  return g_strdup_printf (_("Standings After Round %u"), self->table->n_rounds);
}

char *
sg_quarters_to_string (guint quarters)
{
  static const char *const fractions[SG_QUARTERS] = { "", "¼", "½", "¾" };

  if (quarters > 0 && quarters < SG_QUARTERS)
    return g_strdup (fractions[quarters]);
  return g_strdup_printf ("%u%s", quarters / SG_QUARTERS, fractions[quarters % SG_QUARTERS]);
}

char *
sg_rank_dup_points (const SgRank *rank)
{
  guint quarters = rank->quarters[SG_MEASURE_POINTS];
  g_autofree char *points = sg_quarters_to_string (quarters);

  /* Translators: %s is a number, such as 4½. */
  return g_strdup_printf (
      ngettext ("%s point", "%s points", (quarters + SG_QUARTERS - 1) / SG_QUARTERS), points);
}

char *
sg_standings_dup_reason (const SgStandings *self, guint index)
{
  const SgRank *rank = &self->ranks[index];
  g_autofree char *other = NULL;
  g_autofree char *own_value = NULL;
  g_autofree char *other_value = NULL;

  if (index + 1 == self->table->n_players || rank->lead >= SG_N_MEASURES
      || rank->lead == SG_MEASURE_POINTS)
    return NULL;
  other = sg_open_tournament_dup_name (self->open, rank[1].player);
  own_value = sg_quarters_to_string (rank->quarters[rank->lead]);
  other_value = sg_quarters_to_string (rank[1].quarters[rank->lead]);
  /* Translators: in these five, %1$s is a player with the same points. Attach no suffix to it. The
   * others are two numbers. */
  switch (rank->lead)
    {
    case SG_MEASURE_BUCHHOLZ_CUT:
      return g_strdup_printf (
          _("Ahead of %1$s for stronger opponents, without the weakest: %2$s points to %3$s."),
          other, own_value, other_value);
    case SG_MEASURE_BUCHHOLZ:
      return g_strdup_printf (_("Ahead of %1$s for stronger opponents: %2$s points to %3$s."),
                              other, own_value, other_value);
    case SG_MEASURE_ENCOUNTER:
      return g_strdup_printf (_("Ahead of %1$s by the games among those with equal points."),
                              other);
    case SG_MEASURE_WINS:
      return g_strdup_printf (_("Ahead of %1$s for more wins: %2$s to %3$s."), other, own_value,
                              other_value);
    default:
      return g_strdup_printf (
          _("Ahead of %1$s for scoring against stronger opponents: %2$s to %3$s."), other,
          own_value, other_value);
    }
}

const char *
sg_measure_get_name (SgMeasure measure)
{
  const char *const names[SG_N_MEASURES] = {
    [SG_MEASURE_POINTS] = C_("score", "Points"), [SG_MEASURE_BUCHHOLZ_CUT] = _("Buchholz Cut-1"),
    [SG_MEASURE_BUCHHOLZ] = _("Buchholz"),       [SG_MEASURE_ENCOUNTER] = _("Direct Encounter"),
    [SG_MEASURE_WINS] = C_("tie-break", "Wins"), [SG_MEASURE_SONNEBORN] = _("Sonneborn-Berger"),
  };

  return names[measure];
}

const char *
sg_measure_explain (SgMeasure measure)
{
  const char *const sentences[SG_N_MEASURES] = {
    [SG_MEASURE_POINTS] = _("A win or a bye is 1 point, a draw is ½, and a missed round is 0."),
    [SG_MEASURE_BUCHHOLZ_CUT] =
        _("The opponents’ points added up, leaving out the weakest opponent, or a missed round."),
    [SG_MEASURE_BUCHHOLZ] = _("All the opponents’ points added up."),
    [SG_MEASURE_ENCOUNTER] = _("The points from the games among those who are equal."),
    [SG_MEASURE_WINS] = _("How many games were won."),
    [SG_MEASURE_SONNEBORN] =
        _("The points of each beaten opponent, and half of those of each who was held to a draw."),
  };

  return sentences[measure];
}
