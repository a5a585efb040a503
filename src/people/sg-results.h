/* How each player's games have ended. */
#pragma once

#include "people/sg-roster.h"

typedef struct
{
  guint n_games;
  /* Shared ones too. */
  guint n_wins;
  /* In the latest game; 0 if that was drawn. */
  guint latest_place;
} SgResults;

SgResults sg_results_read (GSettings *personal);

/* Counts a game of the player `owner`'s library, which has just ended, for each player in it; the
 * only person in a game is the owner. The others also get a copy of it. Only a game's first ending
 * counts. */
gboolean sg_results_add (SgRoster *roster, guint owner, SgGame *game, GError **error);

void sg_results_reset (GSettings *personal);
