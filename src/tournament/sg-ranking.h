/* The standings of a crosstable. docs/tournaments.md defines each measure. */
#pragma once

#include "tournament/sg-crosstable.h"

/* The numbers are stored. */
typedef enum
{
  SG_SYSTEM_SWISS,
  SG_SYSTEM_ALL_PLAY_ALL,
  SG_N_SYSTEMS
} SgSystem;

typedef enum
{
  SG_MEASURE_POINTS,
  SG_MEASURE_BUCHHOLZ_CUT,
  SG_MEASURE_BUCHHOLZ,
  SG_MEASURE_ENCOUNTER,
  SG_MEASURE_WINS,
  SG_MEASURE_SONNEBORN,
  SG_N_MEASURES
} SgMeasure;

enum
{
  /* The points, and three tie-breaks. */
  SG_MEASURES_PER_SYSTEM = 4,
  /* Measures count in quarters. */
  SG_QUARTERS = 4
};

typedef struct
{
  guint player;
  /* From 1. Equals share one. */
  guint place;
  /* Those of the other system are 0. */
  guint quarters[SG_N_MEASURES];
  /* Whether the encounter was used: others have the same points, and they have all met. */
  gboolean has_encounter;
  /* What puts them above the next, or SG_N_MEASURES if nothing does. */
  SgMeasure lead;
} SgRank;

/* A system's measures, in the order in which they decide. */
const SgMeasure *sg_system_get_measures (SgSystem system);

/* Fills in a rank for each player: the best first, and equals by their seeding. */
void sg_ranking_make (const SgCrosstable *table, SgSystem system, SgRank ranks[SG_MOST_ENTRANTS]);

/* What a round adds to a player's Buchholz, in half points: the score of the opponent, or of a
 * dummy where no game was played. */
guint sg_ranking_count_faced (const SgCrosstable *table, guint player, guint round);
