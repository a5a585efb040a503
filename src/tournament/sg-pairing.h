/* Who plays whom in one round. docs/tournaments.md has the rules. */
#pragma once

#include "tournament/sg-crosstable.h"
#include "util/sg-id.h"

/* The numbers are stored. */
typedef enum
{
  SG_PAIR_OPEN,
  SG_PAIR_FIRST_WON,
  SG_PAIR_DRAWN,
  SG_PAIR_SECOND_WON,
  /* Whoever is absent loses by forfeit. */
  SG_PAIR_FIRST_ABSENT,
  SG_PAIR_SECOND_ABSENT,
  SG_PAIR_BOTH_ABSENT,
  SG_N_PAIR_RESULTS
} SgPairResult;

/* A table, or with SG_NOBODY as its second, the bye, which its first has won. */
typedef struct
{
  /* The one who starts. */
  guint first;
  guint second;
  SgPairResult result;
  /* The family of its game, if that is played on the screen; else 0. */
  SgId game;
} SgPair;

/* The tables in order, and then the bye. */
typedef struct
{
  guint n_pairs;
  SgPair pairs[SG_MOST_ENTRANTS / 2];
} SgPairing;

static inline gboolean
sg_pair_is_bye (const SgPair *pair)
{
  return pair->second == SG_NOBODY;
}

/* Adds a table before the bye, or the bye itself. */
void sg_pairing_add (SgPairing *self, guint first, guint second);

/* The round that follows the crosstable's, for the players who are `here`. */
void sg_pairing_make_swiss (SgPairing *self, const SgCrosstable *before, SgEntrants here);

/* How many rounds it takes for everyone to meet everyone, and one of them, counted from 0. */
guint sg_pairing_count_berger_rounds (guint n_players);
void sg_pairing_make_berger (SgPairing *self, guint n_players, guint round);

/* How many of its tables have played each other before. A forfeit was no meeting. */
guint sg_pairing_count_rematches (const SgPairing *self, const SgCrosstable *before);

/* A sentence that says so; NULL if there are none. */
char *sg_pairing_dup_rematch_note (const SgPairing *self, const SgCrosstable *before);
