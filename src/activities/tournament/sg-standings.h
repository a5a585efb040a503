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

/* Such as "9¼". */
char *sg_quarters_to_string (guint quarters);

/* Such as "4½ points". */
char *sg_rank_dup_points (const SgRank *rank);

const char *sg_measure_get_name (SgMeasure measure);

/* A sentence that says what a tie-break is. */
const char *sg_measure_explain (SgMeasure measure);
