/* A tournament's standings after its finished rounds, and the words for them. */
#pragma once

#include "activities/tournament/sg-open-tournament.h"

typedef struct
{
  SgOpenTournament *open;
  SgCrosstable *table;
  SgSystem system;
  /* One for each of the table's players, the best first. */
  SgRank ranks[SG_MOST_ENTRANTS];
} SgStandings;

/* It holds the tournament, and does not follow its changes. */
SgStandings *sg_standings_new (SgOpenTournament *open);
void sg_standings_free (SgStandings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgStandings, sg_standings_free)

char *sg_standings_dup_heading (const SgStandings *self);

/* Why the player at `index` is above the next, although they have the same
 * points; else NULL. */
char *sg_standings_dup_reason (const SgStandings *self, guint index);

/* A sentence that names whoever is first. */
char *sg_standings_dup_winners (const SgStandings *self);

/* A player's name, with a mark if they have withdrawn. */
char *sg_standings_dup_name (const SgStandings *self, guint player);

/* A paragraph for each of a player's rounds, with what it counts for in the tie-breaks. */
char *sg_standings_dup_rounds (const SgStandings *self, guint player);

/* The crosstable in its plain format; and for a spreadsheet, the standings with each round in
 * words. */
GBytes *sg_standings_to_crosstable (const SgStandings *self);
GBytes *sg_standings_to_csv (const SgStandings *self);

/* Such as "9¼". */
char *sg_quarters_to_string (guint quarters);

/* Such as "4½ points". */
char *sg_rank_dup_points (const SgRank *rank);

const char *sg_measure_get_name (SgMeasure measure);

/* A sentence that says what a tie-break is. */
const char *sg_measure_explain (SgMeasure measure);
