/* Tie-breaks in plain words. */
#include "activities/tournament/sg-standings.h"

#include <string.h>

#include "lists/sg-csv.h"
#include "tournament/sg-crosstable-file.h"
#include "util/sg-i18n.h"

enum
{
  MOST_NAMED = 3
};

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

char *
sg_standings_dup_winners (const SgStandings *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n = 0;

  for (; n < self->table->n_players && self->ranks[n].place == 1; n++)
    {
      g_autofree char *name = sg_open_tournament_dup_name (self->open, self->ranks[n].player);

      g_string_append_printf (names, "%s%s", n > 0 ? ", " : "", name);
    }
  if (n > MOST_NAMED)
    return g_strdup_printf (
        ngettext ("%u player shares first place.", "%u players share first place.", n), n);
  /* Translators: %s is one to three names. */
  return g_strdup_printf (_("First place: %s"), names->str);
}

/* For a file, where it needs no marks of direction. */
static char *
dup_plain_name (const SgStandings *self, guint player)
{
  SgPlayerInfo *info = sg_open_tournament_find_player (self->open, player);

  return info != NULL ? sg_player_info_dup_name (info)
                      : sg_open_tournament_dup_name (self->open, player);
}

char *
sg_standings_dup_name (const SgStandings *self, guint player)
{
  g_autofree char *name = sg_open_tournament_dup_name (self->open, player);

  if (!sg_entrants_have (sg_open_tournament_get (self->open)->withdrawn, player))
    return g_steal_pointer (&name);
  /* Translators: %s is a player who has left a tournament. */
  return g_strdup_printf (_("%s (withdrawn)"), name);
}

static char *
describe_cell (SgCell cell, const char *opponent)
{
  if (!sg_cell_has_opponent (cell))
    return g_strdup (cell.kind == SG_CELL_BYE ? _("No game, 1 point") : _("Absent"));
  /* Translators: in these five, %s is the opponent. Attach no suffix to it. */
  if (cell.kind == SG_CELL_FORFEIT)
    return g_strdup_printf (cell.halves > 0 ? _("Won by forfeit against %s")
                                            : _("Lost by forfeit against %s"),
                            opponent);
  if (cell.halves == SG_HALVES_DRAW)
    return g_strdup_printf (_("Drew against %s"), opponent);
  return g_strdup_printf (cell.halves > 0 ? _("Won against %s") : _("Lost against %s"), opponent);
}

/* NULL where a round counts for nothing. */
static char *
describe_worth (const SgStandings *self, guint player, guint round)
{
  SgCell cell = self->table->cells[player][round];
  guint own =
      sg_cell_has_opponent (cell) ? sg_crosstable_count_halves (self->table, cell.opponent) : 0;
  guint counted =
      self->system == SG_SYSTEM_SWISS ? sg_ranking_count_faced (self->table, player, round) : own;
  g_autofree char *points = sg_quarters_to_string (2 * counted);

  if (self->system != SG_SYSTEM_SWISS && !sg_cell_has_opponent (cell))
    return NULL;
  if (self->system == SG_SYSTEM_SWISS && cell.kind != SG_CELL_GAME)
    return g_strdup_printf (_("Counts as an opponent with a score of %s"), points);
  return g_strdup_printf (counted == own
                              ? _("Opponent’s score: %s")
                              : _("Opponent’s score, with ½ for each round since they left: %s"),
                          points);
}

char *
sg_standings_dup_rounds (const SgStandings *self, guint player)
{
  GString *text = g_string_new (NULL);

  for (guint round = 0; round < self->table->n_rounds; round++)
    {
      SgCell cell = self->table->cells[player][round];
      g_autofree char *opponent = sg_open_tournament_dup_name (self->open, cell.opponent);
      g_autofree char *result = describe_cell (cell, opponent);
      g_autofree char *worth = describe_worth (self, player, round);
      g_autofree char *line = g_strjoin (". ", result, worth, NULL);

      g_string_append_printf (text, "%s%u. %s.", round > 0 ? "\n\n" : "", round + 1, line);
    }
  return g_string_free (text, FALSE);
}

GBytes *
sg_standings_to_crosstable (const SgStandings *self)
{
  g_auto (GStrv) names = g_new0 (char *, self->table->n_players + 1);
  char *text;

  for (guint i = 0; i < self->table->n_players; i++)
    names[i] = dup_plain_name (self, i);
  text = sg_crosstable_write (self->table, (const char *const *) names);
  return g_bytes_new_take (text, strlen (text));
}

/* Takes the text. */
static void
write_cell (GString *csv, char separator, char *text)
{
  sg_csv_write_text (g_string_append_c (csv, separator), text);
  g_free (text);
}

GBytes *
sg_standings_to_csv (const SgStandings *self)
{
  const SgMeasure *measures = sg_system_get_measures (self->system);
  char separator = *C_("CSV separator", ",");
  GString *csv = g_string_new ("\ufeff");

  sg_csv_write_text (csv, C_("in standings", "Place"));
  write_cell (csv, separator, g_strdup (_("Full Name")));
  for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
    write_cell (csv, separator, g_strdup (sg_measure_get_name (measures[i])));
  for (guint round = 0; round < self->table->n_rounds; round++)
    write_cell (csv, separator, g_strdup_printf (_("Round %u"), round + 1));
  for (const SgRank *rank = self->ranks; rank < self->ranks + self->table->n_players; rank++)
    {
      g_string_append_printf (csv, "\r\n%u", rank->place);
      write_cell (csv, separator, dup_plain_name (self, rank->player));
      /* A semicolon goes with a decimal comma. */
      for (guint i = 0; i < SG_MEASURES_PER_SYSTEM; i++)
        g_string_append_printf (
            csv, "%c%u%c%02u", separator, rank->quarters[measures[i]] / SG_QUARTERS,
            separator == ';' ? ',' : '.', rank->quarters[measures[i]] % SG_QUARTERS * 25);
      for (guint round = 0; round < self->table->n_rounds; round++)
        {
          SgCell cell = self->table->cells[rank->player][round];
          g_autofree char *opponent = dup_plain_name (self, cell.opponent);

          write_cell (csv, separator, describe_cell (cell, opponent));
        }
    }
  return g_string_free_to_bytes (g_string_append (csv, "\r\n"));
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
    [SG_MEASURE_POINTS] = _(
        "A win or a round without an opponent is 1 point, a draw is ½, and a missed round is 0."),
    [SG_MEASURE_BUCHHOLZ_CUT] =
        _("The opponents’ points added up, leaving out the weakest opponent, or a missed round."),
    [SG_MEASURE_BUCHHOLZ] = _(
        "All the opponents’ points added up, where a round without a game counts as an opponent with one’s own points, up to half the rounds."),
    [SG_MEASURE_ENCOUNTER] = _("The points from the games among those who are equal."),
    [SG_MEASURE_WINS] = _("How many games were won."),
    [SG_MEASURE_SONNEBORN] =
        _("The points of each beaten opponent, and half of those of each who was held to a draw."),
  };

  return sentences[measure];
}
